// Package report writes a marked class for other programs: as a table, as JSON, as feedback, or into Moodle's worksheet.
package report

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking/feedback"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/moodle"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// Extensions lists the kinds of report.
var Extensions = []string{".csv", ".xlsx", vector.Extension, ".zip"}

// Labels is the table's headings, and its fixed words.
type Labels struct {
	HandIn, Grade, Outcome, Why, Passed, Cases, Expected, Got string
	Notes, Remark, Overruled, NotHandedIn                     string
}

// Wording phrases a report.
type Wording interface {
	feedback.Wording
	ReportLabels() Labels
}

// Report is a marked class.
type Report struct {
	Class gradebook.Class
	Date  time.Time
	Words Wording
}

// Papers is the students' feedback.
func (r Report) Papers() feedback.Papers {
	return feedback.Papers{Class: r.Class, Date: r.Date, Words: r.Words}
}

// Encode writes the kind of report that a path's extension names.
func (r Report) Encode(ctx context.Context, path string) (data []byte, notices problem.List, err error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		data, err = r.csv()
	case ".xlsx":
		data, err = r.workbook()
	case vector.Extension:
		return r.Papers().Booklet(ctx)
	case ".zip":
		return r.Papers().Zip(ctx)
	default:
		err = problem.NotAReport.With(strings.Join(Extensions, ", "))
	}
	return data, notices, problem.In(path, err)
}

// CheckName says whether Encode will know a path's extension.
func CheckName(path string) bool {
	return slices.Contains(Extensions, strings.ToLower(filepath.Ext(path)))
}

// gradeOf reports false for a grade that waits, and if there are no grades.
func (r Report) gradeOf(s gradebook.Student) (grade.Value, bool) {
	score := r.Class.Score(s)
	return score.Grade, r.Class.Grading && score.Decided
}

// Worksheet is Moodle's grading worksheet with the grades in it.
func (r Report) Worksheet(data []byte) (moodle.Filled, error) {
	var grades []moodle.Grade
	for _, s := range r.Class.Students {
		if value, decided := r.gradeOf(s); decided && s.HandedIn() && s.Work.MoodleID != "" {
			grades = append(grades, moodle.Grade{ID: s.Work.MoodleID, Student: s.Name, Value: value})
		} else if decided {
			grades = append(grades, moodle.Grade{Student: s.Person(), Value: value})
		}
	}
	return moodle.Fill(data, grades, r.Class.Rubric.Top())
}

// shownOf is the evidence behind the marker's outcome, if there is any.
func shownOf(found verdict.Verdict) *verdict.Evidence {
	decisive, _ := found.Decisive()
	return decisive.Evidence
}

func (r Report) notesOf(found verdict.Verdict) (notes []string) {
	for _, note := range found.Notes {
		notes = append(notes, r.Words.Finding(note))
	}
	return notes
}
