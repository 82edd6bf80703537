package feedback

import (
	"context"
	"fmt"
	"slices"

	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// Ballots is one for each member of a group, to cut apart. They are in the order in which votes are entered,
// and none has a box for its voter's own group.
func (p Papers) Ballots(ctx context.Context) ([]byte, problem.List, error) {
	const columns, edge, headingHeight, lineHeight = 2, 24.0, 78.0, 17.0
	room := vector.A4Long - 2*edge
	line := min(lineHeight, (room-headingHeight)/float64(max(len(p.Class.Project.Groups), 1)))
	rows := max(int(room/(headingHeight+line*float64(len(p.Class.Project.Groups)))), 1)
	width, height := (vector.A4Short-2*edge)/columns, room/float64(rows)
	var pages []vector.Page
	voters := slices.DeleteFunc(slices.Clone(p.Class.InGroups()), func(s gradebook.Student) bool { return p.Class.GroupOf(s).ID == 0 })
	for index, voter := range voters {
		place := index % (columns * rows)
		if place == 0 {
			pages = append(pages, vector.Page{Width: vector.A4Short, Height: vector.A4Long})
		}
		corner := vector.Point{X: edge + float64(place%columns)*width, Y: edge + float64(place/columns)*height}
		pages[len(pages)-1].Add(p.ballot(voter, vector.Rect{Corner: corner, W: width, H: height}, line)...)
	}
	title, _ := p.Words.BallotWords()
	return p.document(title, pages).PDF(ctx)
}

func (p Papers) ballot(voter gradebook.Student, frame vector.Rect, line float64) []vector.Shape {
	const inset, box = 16, 10
	title, rule := p.Words.BallotWords()
	at, room := frame.Corner.Plus(inset, inset+4), frame.W-2*inset
	frame.Ink = vector.Ink{Stroke: faint, Width: 0.7}
	shapes := []vector.Shape{
		frame,
		vector.Text{Text: voter.Name, At: at, Face: vector.Bold, Size: 13, Colour: ink}.Within(room),
		vector.Text{Text: title + " · " + p.Class.GroupOf(voter).Name, At: at.Plus(0, 16), Face: vector.Regular, Size: 9, Colour: muted}.Within(room),
		vector.Text{Text: rule, At: at.Plus(0, 32), Face: vector.Regular, Size: 9.5, Colour: ink}.Within(room),
	}
	at = at.Plus(0, 52)
	for index, group := range p.Class.Project.Groups {
		if group.ID != voter.Member.Group {
			shapes = append(shapes, vector.Rect{Corner: at.Plus(0, -box/2), W: box, H: box, Ink: vector.Ink{Stroke: ink, Width: 0.8}},
				vector.Text{Text: fmt.Sprintf("%d  %s", index+1, group.Name), At: at.Plus(2*box, 0), Face: vector.Regular, Size: 11, Colour: ink}.Within(room-2*box))
			at = at.Plus(0, line)
		}
	}
	return shapes
}
