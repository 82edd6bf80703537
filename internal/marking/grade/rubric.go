package grade

import (
	"errors"
	"slices"

	"tavoliere/internal/marking/verdict"
)

// RowID names a row of a rubric. A requirement's row has the requirement's name.
type RowID string

// The rows that the Hex exam has the teacher judge.
const (
	Modularity RowID = "modularity"
	Comments   RowID = "comments"
)

// Row is one thing that earns points.
type Row struct {
	ID RowID `json:"id"`
	// Title is empty for a row that Tavoliere names, in the reader's language.
	Title  string `json:"title,omitempty"`
	Points Value  `json:"points"`
	// Judged is set if only the teacher can tell, and not the marker.
	Judged bool `json:"judged,omitempty"`
}

// Rubric is how a class is graded. It is never changed in place.
type Rubric struct {
	Rows  []Row `json:"rows"`
	Scale Scale `json:"scale"`
}

// Plain gives a point for each requirement, and grades out of ten.
func Plain(requirements []verdict.Requirement) Rubric {
	return Rubric{Scale: Usual(OutOfTen)}.Fitted(requirements)
}

// Suggested is the rubric that a teacher starts from: Plain, with whatever else the exercise's text weighs.
func Suggested(exercise string, requirements []verdict.Requirement) Rubric {
	rubric := Plain(requirements)
	if exercise == "hex" {
		for i := range rubric.Rows {
			rubric.Rows[i].Points = 2 * One
		}
		rubric.Rows = append(rubric.Rows, Row{ID: Modularity, Points: One, Judged: true}, Row{ID: Comments, Points: One, Judged: true})
	}
	return rubric
}

// Fitted is the rubric for some requirements: it keeps the rows that it has for them, and those that are judged.
func (r Rubric) Fitted(requirements []verdict.Requirement) Rubric {
	fitted := Rubric{Scale: r.Scale}
	for _, requirement := range requirements {
		row := Row{ID: RowID(requirement), Points: One}
		if at := r.index(row.ID); at >= 0 && !r.Rows[at].Judged {
			row = r.Rows[at]
		}
		fitted.Rows = append(fitted.Rows, row)
	}
	for _, row := range r.Rows {
		if row.Judged && fitted.index(row.ID) < 0 {
			fitted.Rows = append(fitted.Rows, row)
		}
	}
	if fitted.Check() != nil { // its points were all on rows that have gone
		return fitted.withAPointEach()
	}
	return fitted
}

func (r Rubric) withAPointEach() Rubric {
	for i := range r.Rows {
		r.Rows[i].Points = One
	}
	r.Scale = Usual(r.Scale.Kind)
	return r
}

func (r Rubric) index(id RowID) int {
	return slices.IndexFunc(r.Rows, func(row Row) bool { return row.ID == id })
}

// Total is the points of all the rows.
func (r Rubric) Total() (total Value) {
	for _, row := range r.Rows {
		total += row.Points
	}
	return total
}

// Top is the highest grade.
func (r Rubric) Top() Value {
	_, top := r.Scale.Range(r.Total())
	return top
}

// MostPoints is the most that a row may be worth.
const MostPoints = 1000 * One

// What can be wrong with a rubric, besides its scale.
var (
	ErrNoPoints = errors.New("the rubric has no points")
	ErrBadRow   = errors.New("a row is repeated, or its points are out of range")
)

// Check says why the rubric cannot give grades, if so.
func (r Rubric) Check() error {
	for at, row := range r.Rows {
		if r.index(row.ID) != at || row.Points < 0 || row.Points > MostPoints {
			return ErrBadRow
		}
	}
	if r.Total() == 0 {
		return ErrNoPoints
	}
	return r.Scale.check(r.Total())
}
