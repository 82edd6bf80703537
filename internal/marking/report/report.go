// Package report writes a marked class as a table, as JSON, or as a page of feedback for each student.
package report

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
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
	Outcome(verdict.Outcome) string
	Finding(verdict.Finding) string
	Summary(verdict.Verdict) string
}

// Row is one hand-in, with what the teacher has said of it.
type Row struct {
	// Name is the folder's or the file's, and Student the same without what Moodle adds.
	Name, Student string
	verdict.Verdict
	Remark    string
	Overruled verdict.Outcome
}

// RowOf puts a result together with its entry in a book.
func RowOf(work handin.HandIn, result verdict.Verdict, book marking.Book) Row {
	return Row{work.Name, work.Student(), result, book[work.Name].Remark, book.Overruled(work)}
}

// Shown is the evidence behind the outcome, if there is any.
func (r Row) Shown() *verdict.Evidence {
	decisive, _ := r.Decisive()
	return decisive.Evidence
}

// Final is the outcome that stands.
func (r Row) Final() verdict.Outcome { return cmp.Or(r.Overruled, r.Outcome) }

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
	why := words.Summary(row.Verdict)
	if row.Mistake != verdict.Nothing {
		why = words.Finding(row.Reason) + ". " + why
	}
	add(labels.Why, why, false)
	add(labels.Remark, row.Remark, false)
	if shown := row.Shown(); shown != nil {
		add(labels.Expected, shown.Expected, true)
		add(labels.Got, shown.Got, true)
		for _, name := range slices.Sorted(maps.Keys(shown.Transcript.Given)) {
			add(labels.File+" "+name, shown.Transcript.Given[name], true)
		}
		transcript := shown.Transcript.Screen()
		if len(shown.Transcript.Args) > 0 {
			transcript = "> java Esercizio " + strings.Join(shown.Transcript.Args, " ") + "\n" + transcript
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
	HandIn    string          `json:"hand_in"`
	Outcome   verdict.Outcome `json:"outcome"`
	Overruled bool            `json:"overruled,omitempty"`
	Why       string          `json:"why"`
	Mistake   string          `json:"mistake,omitempty"`
	Passed    int             `json:"passed"`
	Cases     int             `json:"cases"`
	Case      *jsonCase       `json:"case,omitempty"`
	Notes     []string        `json:"notes,omitempty"`
	Compiler  string          `json:"compiler,omitempty"`
	Remark    string          `json:"remark,omitempty"`
}

// JSON is the report for teachers' scripts.
func (r Report) JSON() ([]byte, error) {
	var rows []jsonRow
	for _, row := range r.Rows {
		printed := jsonRow{
			HandIn: row.Name, Outcome: row.Final(), Overruled: row.Overruled != "", Why: r.Words.Summary(row.Verdict), Mistake: r.Words.Finding(row.Mistake),
			Passed: row.Count(verdict.Met), Cases: len(row.Checks), Notes: notesOf(r.Words, row), Compiler: row.Messages, Remark: row.Remark,
		}
		if shown := row.Shown(); shown != nil {
			printed.Case = &jsonCase{map[string]string{}, shown.Transcript.Args, shown.Transcript.Typed(), shown.Expected, shown.Got, shown.Transcript.Screen()}
			for name, content := range shown.Transcript.Given {
				printed.Case.Files[name] = content
			}
		}
		rows = append(rows, printed)
	}
	return json.MarshalIndent(rows, "", "  ")
}
