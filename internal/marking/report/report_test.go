package report_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/report"
)

func encoded(t *testing.T, name string) []byte {
	t.Helper()
	flood := drive.Run{Turns: []drive.Turn{{Output: strings.Repeat("menu (\\) \n", 900)}}}
	wrong := marking.Result{Verdict: judge.Verdict{Outcome: judge.Wrong, Reason: judge.WrongAnswer, Passed: 3, Cases: 5, Shown: &judge.Case{Expected: "Acqua", Got: "=1+1", Run: flood}}}
	rows := []report.Row{{Student: "007", Result: wrong, Remark: "@tutti"}, {Student: "Niccolò", Result: wrong, Overruled: judge.Correct}}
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
