package cellarfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarpdf"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
)

func exported(t *testing.T, data []byte, path string) []byte {
	t.Helper()
	document, _, err := cellarfile.Parse(t.Context(), data, mapping.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := document.Export(t.Context(), path, document.Listing(), cellarpdf.Labels{}, recognise.MayBeCellar)
	if err != nil {
		t.Fatal(err)
	}
	return encoded.Data
}

// converted is a file as CSV, without its byte order mark and carriage returns.
func converted(t *testing.T, data []byte) string {
	t.Helper()
	return strings.NewReplacer("\ufeff", "", "\r", "").Replace(string(exported(t, data, "out.csv")))
}

// book makes a workbook. Text that starts with "=" is a formula with no stored value.
func book(t *testing.T, sheets map[string][][]any, finish func(*excelize.File) error) []byte {
	file := excelize.NewFile()
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		_, err := file.NewSheet(name)
		errs = append(errs, err)
		for line, cells := range sheets[name] {
			for column, cell := range cells {
				address, _ := excelize.CoordinatesToCellName(column+1, line+1)
				if text, _ := cell.(string); strings.HasPrefix(text, "=") {
					errs = append(errs, file.SetCellFormula(name, address, text[1:]))
				} else {
					errs = append(errs, file.SetCellValue(name, address, cell))
				}
			}
		}
	}
	if finish != nil {
		errs = append(errs, finish(file))
	}
	data, err := file.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestWorkbooksAsPeopleKeepThem(t *testing.T) {
	for name, want := range map[string]string{
		"merged-cells.xlsx": "Vino;Bottiglie;Produttore;Annata\nBarolo;6;Ca Finta;2016\nBarbera;3;Ca Finta;2020\nTaurasi;2;Poggio Finto;2015\nBarbera;5;Poggio Finto;2020\n",
		"three-sheets.xlsx": "Vino;Bottiglie;Produttore;Annata;Foglio\nBarolo Alto;6;Ca Finta;2016;Rossi\nTaurasi Vecchio;3;Poggio Finto;2015;Rossi\n" +
			"Fiano Chiaro;12;Poggio Finto;2022;Bianchi\nBrut Rosa;4;Villa Finta;s.a.;Bollicine\n",
		"hidden-sheet.xlsx": "Vino;Bottiglie\nBarolo;6\n",
		"dates-and-prices.xlsx": "Vino;Bottiglie;Prezzo;Bere entro;Acquisto\nShortDate 4 marzo 2024;1;10;;2024-03-04\nmmm-yy;1;10;;2024-03-04\nd-mmm;1;10;;2024-03-04\n" +
			"long date;1;10;;2024-03-04\nyyyy;1;10;2030;\nPrice 74.25/6;6;12,3750;;\nPrice third;3;33,3333;;\nPrice 0.1+;3;12,9;;\n",
	} {
		if got := converted(t, []byte(sample(name))); got != want {
			t.Errorf("%s: %q", name, got)
		}
		if got := converted(t, exported(t, []byte(sample(name)), "again.xlsx")); got != want {
			t.Errorf("%s, through a workbook of ours: %q", name, got)
		}
	}
}

func TestSheetsThatAreNotReadAreNamed(t *testing.T) {
	_, warnings, _ := cellarfile.Parse(t.Context(), []byte(sample("hidden-sheet.xlsx")), mapping.Choices{})
	if got := i18n.English.Error(warnings); got != "the sheet “2019” is hidden, and was not read" {
		t.Error(got)
	}
	data := book(t, map[string][][]any{
		"A": {{"Vino", "Bottiglie", "Uva"}, {"Barolo", 6, "Nebbiolo"}, {"Totale", 6}},
		"B": {{"Voto", "Uva", "Qtà", "Nome"}, {91, "Garganega", 2, "Soave"}, {90, "Fiano", "molte", "Fiano"}},
		"C": {{"Tipo", "Bottiglie"}, {"Rossi", 6}},
	}, nil)
	document, warnings, _ := cellarfile.Parse(t.Context(), data, mapping.Choices{})
	warnings.Append(document.Report.Warnings())
	said := i18n.English.Error(warnings)
	if got := converted(t, data); got != "Vino;Bottiglie;Foglio;Uva;Voto\nBarolo;6;A;Nebbiolo;\nSoave;2;B;Garganega;91\n" ||
		!strings.Contains(said, "sheet “C” does not look") || !strings.Contains(said, "sheet “B”, line 3: “molte”") {
		t.Errorf("%q, with %s", got, said)
	}
	if document, _, _ = cellarfile.Parse(t.Context(), []byte(sample("hidden-sheet.xlsx")), mapping.Choices{Sheet: "2019"}); summary(document.Cellar) != "Vecchio=99" {
		t.Errorf("the sheet asked for gives %s", summary(document.Cellar))
	}
}

func TestFormulasAreWorkedOutAndAMergedCountCountsOnce(t *testing.T) {
	data := book(t, map[string][][]any{"A": {
		{"Vino", "Casse", "Bottiglie"}, {"Barolo", 2, "=B2*6"}, {"Soave", 1, "=NOSUCH(B3)"}, {"Fiano", 1, 6}, {"Greco", 1},
	}}, func(file *excelize.File) error { return file.MergeCell("A", "C4", "C5") })
	document, warnings, err := cellarfile.Parse(t.Context(), data, mapping.Choices{})
	if got := summary(document.Cellar); err != nil || got != "Barolo=12|Fiano=6|Greco=0" || len(document.Report.LeftOut) != 1 ||
		!errors.Is(warnings, problem.FormulasComputed) || !errors.Is(warnings, problem.FormulaFailed) {
		t.Errorf("%s: %v, %v", got, warnings, err)
	}
}

func TestOwnColumnsKeepTheirTypes(t *testing.T) {
	day := time.Date(2024, 3, 4, 0, 0, 0, 0, time.UTC)
	data := book(t, map[string][][]any{"A": {
		{"Vino", "Bottiglie", "Voto", "Comprato", "Lotto", "Scarto", "Appunto"}, {"Barolo", 1, 4.5, day, "1.5", -3, "@casa"}, {"Soave", 1, "007"},
	}}, nil)
	if got := converted(t, data); got != "Vino;Bottiglie;Voto;Comprato;Lotto;Scarto;Appunto\nBarolo;1;4,5;2024-03-04;1.5;-3;'@casa\nSoave;1;007;;;;\n" {
		t.Errorf("as CSV: %q", got)
	}
	for source, data := range map[string][]byte{"workbook": data, "CSV": exported(t, data, "out.csv")} {
		file, err := excelize.OpenReader(bytes.NewReader(exported(t, data, "out.xlsx")), excelize.Options{RawCellValue: true})
		if err != nil {
			t.Fatal(err)
		}
		for address, want := range map[string]string{"C2": "4.5", "D2": "45355", "E2": "text 1.5", "F2": "-3", "G2": "text @casa", "C3": "text 007"} {
			got, _ := file.GetCellValue("Cantina", address)
			if stored, _ := file.GetCellType("Cantina", address); stored == excelize.CellTypeInlineString || stored == excelize.CellTypeSharedString {
				got = "text " + got
			}
			if got != want {
				t.Errorf("from the %s, %s is %q", source, address, got)
			}
		}
	}
}

func TestOtherSpreadsheetsAreToldHowToBeSaved(t *testing.T) {
	var ods bytes.Buffer
	archive := zip.NewWriter(&ods)
	_, err := archive.Create("content.xml")
	err = errors.Join(err, archive.Close())
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{ods.Bytes(), []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00")} {
		if _, err := cellarfile.Open(t.Context(), data); !errors.Is(err, problem.OtherSpreadsheet) {
			t.Errorf("%.8q: %v", data, err)
		}
	}
}
