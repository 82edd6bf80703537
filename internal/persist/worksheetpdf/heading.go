package worksheetpdf

import (
	"fmt"
	"strconv"

	"tavoliere/internal/persist/vector"
)

// heading is on each of a student's pages, so that a loose one finds its owner.
func (s *sheet) heading() {
	number := s.labels.Sheet + " " + strconv.Itoa(s.number)
	s.Add(vector.Text{Text: s.title, At: at(margin, s.y+8), Face: vector.Bold, Size: s.either(20, 24), Colour: black},
		vector.Text{Text: number, At: at(margin+textWidth, s.y+10), Anchor: vector.FromRight, Size: s.either(13, 17), Colour: black})
	if s.large {
		s.y += 42
		s.field(s.labels.Name, s.name, at(margin, s.y), textWidth)
		s.y += 32
		s.field(s.labels.Class, s.set.Class, at(margin, s.y), 160)
		s.field(s.labels.Date, s.set.Day, at(margin+172, s.y), 165)
		s.score(at(margin+349, s.y), textWidth-349)
	} else {
		s.score(at(margin+305, s.y+10), 110)
		s.y += 42
		s.field(s.labels.Name, s.name, at(margin, s.y), 265)
		s.field(s.labels.Class, s.set.Class, at(margin+275, s.y), 105)
		s.field(s.labels.Date, s.set.Day, at(margin+390, s.y), textWidth-390)
	}
	s.y += 20
	s.Add(line(thick, at(margin, s.y), at(margin+textWidth, s.y)))
	s.y += 4
}

// score is a line for the points that the student earns, out of all.
func (s *sheet) score(from vector.Point, width float64) {
	if s.set.Points == nil {
		return
	}
	var total Points
	for _, points := range s.set.Points {
		total += points
	}
	outOf := s.plain("/ "+total.Written(s.labels.DecimalMark), from.Plus(width, 0))
	outOf.Anchor = vector.FromRight
	s.Add(outOf)
	s.field(s.labels.Score, "", from, width-outOf.Width()-4)
}

// worth ends a question with its points.
func (s *sheet) worth(question int) string {
	if question >= len(s.set.Points) {
		return ""
	}
	if s.set.Points[question] == onePoint {
		return " " + unbroken(s.labels.OnePoint)
	}
	return " " + unbroken(fmt.Sprintf(s.labels.Points, s.set.Points[question].Written(s.labels.DecimalMark)))
}

func (s *sheet) footer(text string) {
	s.Add(centred(text, at(s.Width/2, s.Height-margin*0.6), vector.Regular, 9))
}
