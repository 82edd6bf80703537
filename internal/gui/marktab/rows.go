package marktab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/verdict"
)

// drawnList is a list of rows that a function draws, which can be much closer than rows of labels.
// A click selects a row, unless the list has another use for it: tapped is given how far from the left it was.
func drawnList(height float32, length func() int, draw func(p *paint.Painter, index int), tapped func(index int, x float32) (used bool)) *widgets.List {
	list := widgets.NewList(length, nil)
	list.PassesRunes = true
	list.CreateItem = func() fyne.CanvasObject {
		row := &drawnRow{}
		row.Draw, row.Least.Height = func(*paint.Painter) {}, height
		row.Extend(row)
		// The row reaches over the gaps that Fyne leaves, where a click would be lost.
		return widgets.Arrange(row.MinSize, func(box paint.Box) {
			paint.Box{Y: -theme.Padding() / 2, W: box.W, H: box.H + theme.Padding()}.Place(row)
		}, row)
	}
	list.UpdateItem = func(index int, item fyne.CanvasObject) {
		row := item.(*fyne.Container).Objects[0].(*drawnRow)
		row.Draw = func(p *paint.Painter) {
			if index < length() { // it is drawn later, when the list may be shorter
				draw(p, index)
			}
		}
		row.onTapped = func(x float32) {
			if index < length() && (tapped == nil || !tapped(index, x)) {
				fyne.CurrentApp().Driver().CanvasForObject(list).Focus(list)
				list.Highlight(index)
				list.Select(index)
			}
		}
		row.Refresh()
	}
	return list
}

type drawnRow struct {
	paint.Surface
	onTapped func(x float32)
}

// MouseDown implements desktop.Mouseable.
func (r *drawnRow) MouseDown(event *desktop.MouseEvent) { widgets.NotePress(r, event) }

// MouseUp implements desktop.Mouseable.
func (r *drawnRow) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (r *drawnRow) Tapped(event *fyne.PointEvent) {
	if r.onTapped != nil && !widgets.IsStray(r) {
		r.onTapped(event.Position.X)
	}
}

// drawLevel is a tick, a half, a cross, or a question mark for what is open.
func drawLevel(p *paint.Painter, at paint.Point, level grade.Level) {
	reach, width := look.Scaled(5), look.Scaled(2)
	switch level {
	case grade.Full:
		p.Tick(at, reach*1.1, width, p.Good)
	case grade.None:
		p.Cross(at, reach*0.85, width, p.Bad)
	case grade.Partly:
		p.Text("½", at, paint.Bold(look.Scaled(15), p.Ink))
	default:
		p.Text("?", at, paint.Bold(look.Scaled(14), p.X))
	}
}

// drawBlank stands for what nobody has looked at yet.
func drawBlank(p *paint.Painter, at paint.Point) {
	p.Line(at.SubtractXY(look.Scaled(3), 0), at.AddXY(look.Scaled(3), 0), look.Scaled(1.5), look.Faded(p.Muted, 0.6))
}

func drawOutcome(p *paint.Painter, at paint.Point, outcome verdict.Outcome) {
	switch outcome {
	case "":
		drawBlank(p, at)
	case verdict.Correct:
		drawLevel(p, at, grade.Full)
	case verdict.Wrong, verdict.DoesNotCompile:
		drawLevel(p, at, grade.None)
	default:
		drawLevel(p, at, grade.Open)
	}
}

// cutRight parts a box into its last stretch and the rest.
func cutRight(box paint.Box, width float32) (rest, right paint.Box) {
	return box.CutLeft(box.W - width)
}
