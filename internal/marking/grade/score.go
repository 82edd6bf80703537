package grade

import (
	"errors"
	"slices"
	"strings"

	"tavoliere/internal/marking/verdict"
)

// Level is how much of a row was earned. Its values are stored.
type Level string

// The levels. An Open row waits for the teacher.
const (
	Open   Level = ""
	Full   Level = "full"
	Partly Level = "half"
	None   Level = "none"
)

// Levels lists those that a teacher can give, in the order in which ticking goes through them.
var Levels = []Level{Full, Partly, None}

// LevelOf is what a requirement's standing earns. One that is not known is never counted as failed.
func LevelOf(standing verdict.Standing) Level {
	switch standing {
	case verdict.Met:
		return Full
	case verdict.NotMet:
		return None
	}
	return Open
}

// Line is a row as one student stands on it.
type Line struct {
	Row
	// Found is the marker's level, and Given the teacher's, which comes first.
	Found, Given Level
}

// Level is the one that counts.
func (l Line) Level() Level {
	if l.Given != Open {
		return l.Given
	}
	return l.Found
}

// Earned is the line's points.
func (l Line) Earned() Value {
	switch l.Level() {
	case Full:
		return l.Points
	case Partly:
		return nearest(l.Points, 2)
	}
	return 0
}

// Ticked is what the teacher gives by ticking the line once more. Going all the way round gives the row back to the marker.
func (l Line) Ticked() Level {
	if l.Level() == None && l.Found == Open {
		return Open
	}
	next := Levels[(slices.Index(Levels, l.Level())+1)%len(Levels)]
	if next == l.Found {
		return Open
	}
	return next
}

// Typed is a grade as the teacher wrote it, and the scale that it was meant on.
type Typed struct {
	Text string `json:"text"`
	Kind Kind   `json:"kind"`
}

// ErrOtherScale reports a grade that was typed before the scale changed: a 7 out of ten is no 7 out of thirty.
var ErrOtherScale = errors.New("the grade was typed on another scale")

// Score is a student's points and grade.
type Score struct {
	Lines         []Line
	Earned, Total Value
	// Waiting counts the rows that are worth points and still open. While there are any, nothing is proposed.
	Waiting  int
	Proposal Value

	// Grade is the typed one, or else the proposal. It means nothing unless Decided.
	Grade   Value
	Decided bool
	// Written is a typed grade in the teacher's own way, such as 6+, and Fault why it cannot be used.
	Written string
	Fault   error
}

// Score grades a student from the marker's levels and the teacher's.
func (r Rubric) Score(found, given map[RowID]Level, typed Typed) Score {
	score := Score{Total: r.Total(), Written: strings.TrimSpace(typed.Text)}
	for _, row := range r.Rows {
		line := Line{Row: row, Given: given[row.ID]}
		if !row.Judged {
			line.Found = found[row.ID]
		}
		if line.Level() == Open && row.Points > 0 {
			score.Waiting++
		}
		score.Lines, score.Earned = append(score.Lines, line), score.Earned+line.Earned()
	}
	if score.Waiting == 0 {
		score.Proposal = r.Scale.Propose(score.Earned, score.Total)
	}
	switch {
	case score.Written == "":
		score.Grade, score.Decided = score.Proposal, score.Waiting == 0
	case typed.Kind != r.Scale.Kind:
		score.Fault = ErrOtherScale
	default:
		score.Grade, score.Fault = r.Scale.Parse(score.Written, score.Total)
		score.Decided = score.Fault == nil
	}
	return score
}
