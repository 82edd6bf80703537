package report_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/verdict"
)

const mario, niccolo = "Mario Rossi_11_assignsubmission_file", "Niccolò Verdi_12_assignsubmission_file_"

// marked is a class in which everybody's program floods the screen with the first student's name.
func marked() gradebook.Class {
	flood := converse.Transcript{Turns: []converse.Turn{{Output: strings.Repeat("menu (\\) di Mario Rossi 1\n", 400)}}}
	evidence := &verdict.Evidence{Expected: "Acqua", Got: "=1+1", Transcript: flood, Sea: &verdict.SeaPicture{Shots: []grid.Cell{{}}, Heard: []verdict.Meaning{verdict.Hit}}}
	wrong := verdict.Of([]verdict.Check{
		{Requirement: "load", Standing: verdict.Met}, {Requirement: "water", Standing: verdict.NotMet, Reason: verdict.WrongAnswer, Evidence: evidence}, {Requirement: "save"},
	})
	var found []handin.HandIn
	for _, name := range []string{mario, niccolo, "007", "=cmd"} {
		found = append(found, handin.HandIn{Name: name, Files: handin.Files{"main.c": []byte("// Rossi Mario\nint x;")}})
	}
	class, _ := gradebook.New("4B", "battleship", []verdict.Requirement{"load", "water", "save"}).Adding(gradebook.NewDownload("4B", found, error.Error))
	class = class.WithEach(class.Keys(gradebook.Student.HandedIn), func(s *gradebook.Student) { s.Verdict = &wrong })
	return class.With(3, func(s *gradebook.Student) { s.Remark = "@tutti" }).With(4, func(s *gradebook.Student) { s.Overrule(verdict.Correct) })
}

func graded() gradebook.Class {
	class := marked()
	class = class.WithRubric(class.Rubric).With(1, func(s *gradebook.Student) { s.Tick("save", grade.Full) })
	return class.With(2, func(s *gradebook.Student) {
		s.TypeGrade("6+", grade.OutOfTen)
		s.Remark = "Uguale a quello di Mario"
	}).WithRoster([]string{"Verdi Niccolò", "Neri Ugo", "Rossi Mario"})
}

func reportOf(class gradebook.Class) report.Report {
	return report.Report{Class: class, Words: i18n.Italian}
}

func encoded(t *testing.T, class gradebook.Class, name string) []byte {
	t.Helper()
	data, _, err := reportOf(class).Encode(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func pagesOf(t *testing.T, pdf io.Reader) []string {
	t.Helper()
	reader := exec.Command("pdftotext", "-layout", "-", "-")
	reader.Stdin = pdf
	text, err := reader.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestStudentsTextStaysText(t *testing.T) {
	if table := string(encoded(t, marked(), "a.csv")); !strings.Contains(table, "007;Sbagliato;Risposta sbagliata;1;3;Acqua;'=1+1;;'@tutti\r\n'=cmd;") {
		t.Error(table)
	}
	book, err := excelize.OpenReader(bytes.NewReader(encoded(t, graded(), "a.XLSX")))
	if err != nil {
		t.Fatal(err)
	}
	sheet := book.GetSheetName(0)
	for cell, want := range map[string]string{"B1": "Voto", "B2": "6.25", "C3": "Non ha consegnato", "A5": "007", "B5": "", "H5": "=1+1", "C6": "Corretto (deciso dall'insegnante)"} {
		value, _ := book.GetCellValue(sheet, cell)
		if formula, _ := book.GetCellFormula(sheet, cell); value != want || formula != "" {
			t.Errorf("%s is %q, with the formula %q", cell, value, formula)
		}
	}
}

func TestGradesGoOutInTheRostersOrder(t *testing.T) {
	if got := reportOf(graded()).Register(); got != "Verdi Niccolò\t6,25\nNeri Ugo\t\nRossi Mario\t6,5\n007\t\n'=cmd\t10\n" {
		t.Errorf("%q", got)
	}
	filled, err := reportOf(graded()).Worksheet([]byte("Id,Nome,Voto,Massimo\nP 11,?,,100.00\nP 12,?,,100.00\nP 13,Ugo Neri,,100.00\n"))
	if string(filled.Data) != "Id,Nome,Voto,Massimo\nP 11,?,65,100.00\nP 12,?,62.5,100.00\nP 13,Ugo Neri,,100.00\n" || !slices.Equal(filled.Missing, []string{"=cmd"}) {
		t.Errorf("%s %q %v", filled.Data, filled.Missing, err)
	}
}

func TestJSONHasTheRequirements(t *testing.T) {
	data, err := reportOf(marked()).JSON()
	var compact bytes.Buffer
	if err != nil || json.Compact(&compact, data) != nil {
		t.Fatal(err)
	}
	const want = `"requirements":[{"id":"load","met":true},{"id":"water","met":false},{"id":"save","met":null}],"points":1,"out_of":3`
	if strings.Count(compact.String(), want) != 3 || !strings.Contains(compact.String(), `"met":true}],"points":3,"out_of":3`) {
		t.Error(compact.String()[:600])
	}
}

func TestEachStudentGetsOnePageWithNobodyElsesName(t *testing.T) {
	data, notices, err := reportOf(graded()).Encode(t.Context(), "a.zip")
	archive, zipErr := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || zipErr != nil || !strings.Contains(i18n.English.Error(notices), "a remark for Verdi Niccolò has “Mario”") {
		t.Fatal(err, zipErr, notices)
	}
	var paths []string
	for _, file := range archive.File {
		content, _ := file.Open()
		pages := pagesOf(t, content)
		paths = append(paths, file.Name)
		if len(pages) != 1 || strings.Contains(pages[0], "Rossi") != strings.HasPrefix(file.Name, "Mario") {
			t.Errorf("%s: %q", file.Name, pages)
		}
		for _, words := range []string{"6+", "Carica il campo", "0/1", "Non valutato", "Uguale a quello", "Secondo il programma", `menu (\) di … …`} {
			if strings.HasPrefix(file.Name, "Niccolò") && !strings.Contains(pages[0], words) {
				t.Errorf("%q is not in:\n%s", words, pages[0])
			}
		}
	}
	if want := []string{niccolo + "/Verdi Niccolò.pdf", mario + "/Rossi Mario.pdf", "007/007.pdf", "=cmd/=cmd.pdf"}; !slices.Equal(paths, want) {
		t.Errorf("%q", paths)
	}
}

func TestTheTeachersWordsAreNeverCut(t *testing.T) {
	class := marked().With(1, func(s *gradebook.Student) { s.Remark = strings.Repeat("riga\n", 25) + "fine" })
	if pages := pagesOf(t, bytes.NewReader(encoded(t, class, "a.pdf"))); len(pages) != 4 || !strings.Contains(pages[0], "fine") || strings.Contains(pages[0], "voto") {
		t.Errorf("%d pages, from %s", len(pages), pages[0])
	}
	class = class.With(1, func(s *gradebook.Student) {
		for range 30 {
			s.RemarkOn("main.c", 2, "Un nome migliore")
		}
	})
	if pages := pagesOf(t, bytes.NewReader(encoded(t, class, "a.pdf"))); len(pages) <= 4 || strings.Count(strings.Join(pages, ""), "main.c, riga 2") != 30 {
		t.Errorf("%q", pages)
	}
}
