package classlist_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/problem"
)

var register = classlist.List{Title: "Classe 4B", Pupils: []classlist.Pupil{
	{Display: "Primo Allievo", Surname: "Primo", Name: "Allievo"},
	{Display: "De Seconda Allieva", Surname: "De Seconda", Name: "Allieva"},
	{Display: "王小明", Surname: "王", Name: "小明"},
	{Display: "العلي محمد", Surname: "العلي", Name: "محمد"},
	{Display: "Nguyễn Thị Hồng", Surname: "Nguyễn", Name: "Thị Hồng"},
}}

func registerText(tb testing.TB) string {
	data, err := os.ReadFile("testdata/register.csv")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// workbook has a sheet for each table.
func workbook(tb testing.TB, tables ...string) string {
	book := excelize.NewFile()
	for i, table := range tables {
		sheet := fmt.Sprint("Sheet", i+1)
		_, err := book.NewSheet(sheet)
		for line, text := range strings.Split(table, "\n") {
			cells := strings.Split(text, ";")
			err = errors.Join(err, book.SetSheetRow(sheet, fmt.Sprint("B", line+1), &cells))
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		tb.Fatal(err)
	}
	return data.String()
}

func TestARegisterGivesItsNamesAndNothingElse(t *testing.T) {
	file := registerText(t)
	for form, data := range map[string]string{
		"csv": file, "pasted": strings.ReplaceAll(file, ";", "\t"), "commas": strings.ReplaceAll(file, ";", ","),
		"xlsx": workbook(t, file), "its own text": register.Text(), "for Excel": "sep=;\r\n" + file,
	} {
		list, warnings, err := classlist.Parse(t.Context(), []byte(data))
		if err != nil || !warnings.Empty() || !reflect.DeepEqual(list, register) || list.Class() != "4B" {
			t.Errorf("%s gives %+v, %v, %v", form, list, warnings, err)
		}
	}
}

func TestListsAsPeopleHaveThem(t *testing.T) {
	for _, c := range []struct {
		file, class, names string
		warning            error
	}{
		{"Alunno 1\nAlunno 2", "", "Alunno 1/Alunno 2", nil},
		{"Alunno A\nAlunno B", "", "Alunno A/Alunno B", nil},
		{"Alunno\n1. Alunno 1\n2\tAlunno 2", "", "Alunno 1/Alunno 2", nil},
		{"Primo;Allievo\nSeconda;Allieva", "", "Primo Allievo/Seconda Allieva", nil},
		{"1;Primo;Allievo;01/02/2010;Roma\n2;Seconda;Allieva;3 aprile 2010;Bari", "", "Primo Allievo/Seconda Allieva", nil},
		{"4B\nRossi, Ada\nRossi, Ada", "4B", "Rossi Ada/Rossi Ada", nil},
		{"N. Cognome Nome Data di nascita\n1 De Rossi Ada 01/02/2010 Roma", "", "De Rossi Ada", nil},
		{"Nome;Cognome;Nome del padre;Classe\nAda;Rossi;Ugo;3A", "3A", "Rossi Ada", nil},
		{"Matricola;Alunno/a;Luogo\nA17;\"ROSSI, ADA\";Roma", "", "ROSSI ADA", nil},
		{"First name,Last name,Email address\nAda,Rossi,ada@example.org", "", "Rossi Ada", nil},
		{"Cognome dell'alunno;Nome dell'alunno\nRossi;Ada\nCognome dell'alunno;Nome dell'alunno\nNeri;Ugo", "", "Rossi Ada/Neri Ugo", nil},
		{"\"Pippo Rossi\nNeri Ugo", "", "\"Pippo Rossi/Neri Ugo", nil},
		{"Liceo Uno\nElenco della classe 2 C - a.s. 2025/26\nCognome;Nome\nRossi;Ada", "2 C", "Rossi Ada", problem.TextIgnored},
		{"Cognome;Nome\nRossi;Ada\nTotale;1", "", "Rossi Ada", problem.TextIgnored},
		{"N.;Cognome;Nome\n1;Rossi;Ada\nNeri Ugo", "", "Rossi Ada/Neri Ugo", problem.TakenAsPupil},
		{"N.;Cognome;Nome\n1;Rossi;Ada\n2;;", "", "Rossi Ada", problem.NoPupil},
		{"Neri Ugo\nCognome;Nome\nRossi;Ada", "", "Rossi Ada", problem.TitleNotPupil},
		{"N.;Cognome;Nome\n#N/A;Rossi;Ada\n;Pagina;Ugo", "", "Rossi Ada/Pagina Ugo", nil},
		{"N.;Cognome;Nome\n1;;Ada", "", "Ada", problem.HalfName},
		{"Rossi\tAda\tRoma", "", "Rossi Ada", problem.GuessedPupil},
		{"Cognome;Nome\n?;??", "", "? ??", problem.LostLetters},
		{workbook(t, "Appunti", "Cognome;Nome\nRossi;Ada"), "", "Rossi Ada", problem.OneClassRead},
	} {
		list, warnings, err := classlist.Parse(t.Context(), []byte(c.file))
		if err != nil || strings.Join(list.Names(), "/") != c.names || list.Class() != c.class || !errors.Is(warnings.Err(), c.warning) {
			t.Errorf("%.90q gives %+v, %v, %v", c.file, list, warnings, err)
		}
		if again, _, err := classlist.Parse(t.Context(), []byte(list.Text())); !reflect.DeepEqual(again, list) {
			t.Errorf("%q reads back as %+v, %v", list.Text(), again, err)
		}
	}
}

func TestNamesSurviveHowListsAreTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[BRZ][a-zòè']{1,9} [BRZ][a-z]{1,9}`), 1, 30).Draw(t, "names")
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "spacing") }
		file := pick("", "\ufeff") + pick("", "N. Cognome Nome\n", "Cognome e nome\r\n")
		for _, name := range names {
			file += pick("", " ", "7\t", "12. ") + strings.Replace(name, " ", pick(" ", "\t", "  "), 1) + pick("\n", "\r\n", " \n\n")
		}
		if got, _, err := classlist.Parse(t.Context(), []byte(file)); err != nil || !slices.Equal(got.Names(), names) {
			t.Fatalf("%q gives %q, %v", file, got, err)
		}
	})
}

func TestWhatIsNoClassList(t *testing.T) {
	for file, want := range map[string]error{
		"\n\t\n": problem.NoNames, "Cognome;Nome\n": problem.NoNames, "Ada\n" + strings.Repeat("Rossi, ", 30): problem.LongName,
		"PK\x03\x04 cut off": problem.BadWorkbook, "\xd0\xcf\x11\xe0": problem.OtherSpreadsheet, "<html><table>": problem.OtherSpreadsheet,
	} {
		if _, _, err := classlist.Parse(t.Context(), []byte(file)); !errors.Is(err, want) {
			t.Errorf("%q gives %v", file, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{registerText(f), workbook(f, registerText(f)), "Alunno 1\n2. Rossi\tAda\n\"", ""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, _, err := classlist.Parse(t.Context(), data)
		if (err == nil) != (len(list.Pupils) > 0) {
			t.Fatalf("%+v, %v", list, err)
		}
		for _, p := range list.Pupils {
			length := utf8.RuneCountInString(p.Display)
			if length == 0 || length > classlist.LongestName || strings.ContainsAny(p.Display, ";\t\n") || (p.Surname == "") != (p.Name == "") {
				t.Fatalf("%+v", p)
			}
		}
	})
}
