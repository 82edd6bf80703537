// Package report writes a marked class as a table, as JSON, or as a page of feedback for each student.
package report

import (
	"cmp"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// Extensions lists the kinds of report.
var Extensions = []string{".csv", ".xlsx", vector.Extension}

// Labels is the report's headings.
type Labels struct {
	HandIn, Outcome, Why, Passed, Cases, Expected, Got string
	Notes, Remark, Overruled                           string
	File, Transcript, Compiler                         string
}

// Wording phrases a report.
type Wording interface {
	ReportLabels() Labels
	Outcome(judge.Outcome) string
	Finding(judge.Finding) string
	Summary(marking.Result) string
}

// Row is one hand-in, with what the teacher has said of it.
type Row struct {
	// Name is the folder's or the file's, and Student the same without what Moodle adds.
	Name, Student string
	marking.Result
	Remark    string
	Overruled judge.Outcome
}

// RowOf puts a result together with its entry in a book.
func RowOf(work handin.HandIn, result marking.Result, book marking.Book) Row {
	return Row{work.Name, work.Student(), result, book[work.Name].Remark, book.Overruled(work)}
}

// Final is the outcome that stands.
func (r Row) Final() judge.Outcome { return cmp.Or(r.Overruled, r.Outcome) }

// Report is a marked class.
type Report struct {
	Title string
	Date  time.Time
	Rows  []Row
	Words Wording
}

// Encode writes the kind of report that a path's extension names.
func (r Report) Encode(ctx context.Context, path string) (data []byte, notices problem.List, err error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		data, err = r.csv()
	case ".xlsx":
		data, err = r.workbook()
	case vector.Extension:
		return r.feedback().PDF(ctx)
	default:
		err = problem.NotAReport.With(strings.Join(Extensions, ", "))
	}
	return data, notices, problem.In(path, err)
}

// CheckName says whether Encode will know a path's extension.
func CheckName(path string) bool {
	return slices.Contains(Extensions, strings.ToLower(filepath.Ext(path)))
}

func (r Report) outcomeOf(row Row) string {
	if row.Overruled != "" {
		return r.Words.Outcome(row.Overruled) + " (" + r.Words.ReportLabels().Overruled + ")"
	}
	return r.Words.Outcome(row.Outcome)
}

func notesOf(words Wording, row Row) (notes []string) {
	for _, note := range row.Notes {
		notes = append(notes, words.Finding(note))
	}
	return notes
}

// Section is a heading and its text.
type Section struct {
	Heading, Text string
	// Verbatim text comes from a program or a file, and keeps its lines.
	Verbatim bool
}

// Sections is all that there is to say of a hand-in, with what it takes to run its case again.
func Sections(words Wording, row Row) (sections []Section) {
	labels := words.ReportLabels()
	add := func(heading, text string, verbatim bool) {
		if text = strings.TrimRight(text, " \r\n"); text != "" {
			sections = append(sections, Section{heading, strings.ReplaceAll(text, "\t", "    "), verbatim})
		}
	}
	why := words.Summary(row.Result)
	if row.Mistake != judge.Nothing {
		why = words.Finding(row.Reason) + ". " + why
	}
	add(labels.Why, why, false)
	add(labels.Remark, row.Remark, false)
	if shown := row.Shown; shown != nil {
		add(labels.Expected, shown.Expected, true)
		add(labels.Got, shown.Got, true)
		for _, name := range shown.Run.Given.Names() {
			add(labels.File+" "+name, string(shown.Run.Given[name]), true)
		}
		transcript := shown.Run.Transcript()
		if len(shown.Run.Args) > 0 {
			transcript = "> java Esercizio " + strings.Join(shown.Run.Args, " ") + "\n" + transcript
		}
		add(labels.Transcript, transcript, true)
	}
	add(labels.Notes, strings.Join(notesOf(words, row), "\n"), false)
	add(labels.Compiler, row.Messages, true)
	return sections
}

type jsonCase struct {
	Files      map[string]string `json:"files,omitempty"`
	Arguments  []string          `json:"arguments,omitempty"`
	Typed      []string          `json:"typed,omitempty"`
	Expected   string            `json:"expected"`
	Got        string            `json:"got"`
	Transcript string            `json:"transcript"`
}

type jsonRow struct {
	HandIn    string        `json:"hand_in"`
	Outcome   judge.Outcome `json:"outcome"`
	Overruled bool          `json:"overruled,omitempty"`
	Why       string        `json:"why"`
	Mistake   string        `json:"mistake,omitempty"`
	Passed    int           `json:"passed"`
	Cases     int           `json:"cases"`
	Case      *jsonCase     `json:"case,omitempty"`
	Notes     []string      `json:"notes,omitempty"`
	Compiler  string        `json:"compiler,omitempty"`
	Remark    string        `json:"remark,omitempty"`
}

// JSON is the report for teachers' scripts.
func (r Report) JSON() ([]byte, error) {
	var rows []jsonRow
	for _, row := range r.Rows {
		printed := jsonRow{
			HandIn: row.Name, Outcome: row.Final(), Overruled: row.Overruled != "", Why: r.Words.Summary(row.Result), Mistake: r.Words.Finding(row.Mistake),
			Passed: row.Passed, Cases: row.Cases, Notes: notesOf(r.Words, row), Compiler: row.Messages, Remark: row.Remark,
		}
		if shown := row.Shown; shown != nil {
			printed.Case = &jsonCase{map[string]string{}, shown.Run.Args, shown.Run.Typed(), shown.Expected, shown.Got, shown.Run.Transcript()}
			for name, content := range shown.Run.Given {
				printed.Case.Files[name] = string(content)
			}
		}
		rows = append(rows, printed)
	}
	return json.MarshalIndent(rows, "", "  ")
}
