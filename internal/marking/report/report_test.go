package report_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/verdict"
)

func encoded(t *testing.T, name string) []byte {
	t.Helper()
	flood := converse.Transcript{Turns: []converse.Turn{{Output: strings.Repeat("menu (\\) \n", 900)}}}
	wrong := verdict.Of([]verdict.Check{
		{Standing: verdict.Met}, {Standing: verdict.Met}, {Standing: verdict.Met}, {},
		{Standing: verdict.NotMet, Reason: verdict.WrongAnswer, Evidence: &verdict.Evidence{Expected: "Acqua", Got: "=1+1", Transcript: flood}},
	})
	rows := []report.Row{{Student: "007", Verdict: wrong, Remark: "@tutti"}, {Student: "Niccolò", Verdict: wrong, Overruled: verdict.Correct}}
	data, _, err := report.Report{Title: "Hex", Rows: rows, Words: i18n.English}.Encode(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestStudentsTextStaysText(t *testing.T) {
	if table := string(encoded(t, "a.csv")); !strings.Contains(table, "007;Wrong;Wrong answer;3;5;Acqua;'=1+1;;'@tutti\r\n") {
		t.Error(table)
	}
	book, err := excelize.OpenReader(bytes.NewReader(encoded(t, "a.XLSX")))
	if err != nil {
		t.Fatal(err)
	}
	sheet := book.GetSheetName(0)
	for cell, want := range map[string]string{"A2": "007", "G2": "=1+1", "B3": "Correct (the teacher's decision)"} {
		value, _ := book.GetCellValue(sheet, cell)
		if formula, _ := book.GetCellFormula(sheet, cell); value != want || formula != "" {
			t.Errorf("%s is %q, with the formula %q", cell, value, formula)
		}
	}
}

func TestFeedbackIsOnePageEach(t *testing.T) {
	reader := exec.Command("pdftotext", "-", "-")
	reader.Stdin = bytes.NewReader(encoded(t, "a.pdf"))
	text, err := reader.Output()
	pages := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
	if err != nil || len(pages) != 2 || !strings.Contains(pages[0], "@tutti") || !strings.Contains(pages[1], "Niccolò") || !strings.Contains(pages[1], `menu (\)`) {
		t.Errorf("%q, %v", pages, err)
	}
}
