package schedinatab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// A row of the slip has three boxes for the result, one for the mark that says
// whether it was guessed, and three for the prediction.
const (
	markColumn       = 3
	predictionColumn = 4
	columnCount      = 7
)

func inPrediction(box grid.Cell) bool { return box.Col >= predictionColumn }

func signAt(box grid.Cell) schedina.Sign {
	if box.Col == markColumn {
		return schedina.Blank
	}
	return schedina.Signs[box.Col%predictionColumn]
}

// paper is the slip itself, and all its measures are in boxes.
func paper(bounds paint.Box) (sheet paint.Box, pitch float32) {
	const wide, high = 13.6, 10.2
	pitch = min(bounds.W/wide, bounds.H/high)
	centre := bounds.Centre()
	return paint.Box{X: centre.X - pitch*wide/2, Y: centre.Y - pitch*high/2, W: pitch * wide, H: pitch * high}, pitch
}

func (t *Tab) lattice(bounds paint.Box) paint.Lattice {
	sheet, pitch := paper(bounds)
	columns, margin := columnCount, float32(-0.2)
	if !t.predicting {
		columns, margin = markColumn, 0.3
	}
	origin := paint.At(sheet.X+sheet.W-pitch*(float32(columns)+margin), sheet.Y+pitch*3.25)
	return paint.Lattice{Cols: columns, Rows: schedina.Matches, Origin: origin, Pitch: pitch, RowStep: paint.At(0, pitch*1.42)}
}

// teamsBox is the room for both teams' names, across the slip.
func (t *Tab) teamsBox(bounds paint.Box) paint.Box {
	sheet, pitch := paper(bounds)
	left := sheet.X + pitch*0.95
	return paint.Box{X: left, W: t.lattice(bounds).Origin.X - pitch*0.6 - left}
}

func (t *Tab) buildSlip() fyne.CanvasObject {
	t.board = widgets.NewBoard(t.env.Keyboard, t.lattice, t.draw)
	t.board.OnPick, t.board.OnSecondary, t.board.OnRune = t.toggle, t.clear, t.typeSign
	objects := []fyne.CanvasObject{t.board}
	for match := range t.teams {
		for side, hint := range []i18n.Message{i18n.SlipHome, i18n.SlipAway} {
			field := widgets.NewEntry(t.env.T(hint), "")
			field.OnChanged = func(name string) {
				t.edit(func(slip *schedina.Slip) {
					if hint == i18n.SlipHome {
						slip.Fixtures[match].Home = name
					} else {
						slip.Fixtures[match].Away = name
					}
				})
			}
			t.teams[match][side], objects = field, append(objects, field)
		}
	}
	return widgets.Arrange(nil, func(box paint.Box) {
		box.Place(t.board)
		teams := t.teamsBox(box)
		for match, fields := range t.teams {
			for side, field := range fields {
				height := field.MinSize().Height
				y := t.lattice(box).Centre(grid.Cell{Row: match}).Y - height/2
				paint.Box{X: teams.X + teams.W/2*float32(side), Y: y, W: teams.W/2 - theme.Padding(), H: height}.Place(field)
			}
		}
	}, objects...)
}

// Illustration implements document.Tab. The solution is the three counts.
func (t *Tab) Illustration(solved bool) document.Illustration {
	return document.Illustration{Aspect: 1.25, Draw: func(p *paint.Painter, box paint.Box) {
		slip, below := box.CutTop(box.H * 0.92)
		l, teams := t.lattice(slip), t.teamsBox(slip)
		t.drawSlip(p, slip)
		for match, fixture := range t.slip.Fixtures {
			teams.Y = l.Centre(grid.Cell{Row: match}).Y
			p.Clipped(strings.Trim(fixture.Home+" – "+fixture.Away, " –"), teams, paint.Plain(l.Pitch*0.42, p.Ink).Left())
		}
		if solved {
			p.Paragraph(t.env.SignCounts(t.slip.Results), below, paint.Bold(l.Pitch*0.42, p.Ink))
		}
	}}
}

func (t *Tab) draw(p *paint.Painter, l paint.Lattice) {
	t.drawSlip(p, p.Bounds)
	if t.counted != why.NoMatch {
		first := l.Box(grid.Cell{Row: t.counted})
		first.W *= markColumn
		p.Outline(first.Inset(-l.Pitch*0.14), l.Pitch*0.25, l.Pitch*0.11, p.Gold)
	}
	// The cursor is a caret under a box: a ring or a tint would look like a sign that was chosen.
	if box, pointed := t.board.Pointed(); pointed {
		tip := l.Centre(box).AddXY(0, l.Pitch*0.48)
		p.Polygon(p.Ink, 0, tip, tip.AddXY(l.Pitch*0.17, l.Pitch*0.2), tip.AddXY(-l.Pitch*0.17, l.Pitch*0.2))
	}
}

func (t *Tab) drawSlip(p *paint.Painter, bounds paint.Box) {
	l := t.lattice(bounds)
	sheet, pitch := paper(bounds)
	p.Rect(sheet, pitch*0.2, p.Paper)
	p.Outline(sheet, pitch*0.2, 1, p.Rule)
	band, _ := sheet.Inset(pitch * 0.2).CutTop(pitch * 1.3)
	p.Rect(band, pitch*0.14, p.Accent)
	p.Text(t.env.T(i18n.SlipBanner), paint.At(band.X+pitch*0.4, band.Centre().Y), paint.Bold(pitch*0.66, p.OnAccent).Left())
	p.Text("1 · X · 2", paint.At(band.X+band.W-pitch*0.4, band.Centre().Y), paint.Bold(pitch*0.6, p.OnAccent).Right())
	heading, headingY := paint.Bold(pitch*0.32, p.Muted), l.Origin.Y-pitch*1.1
	p.Text(t.env.T(i18n.SlipMatches), paint.At(t.teamsBox(bounds).Centre().X, headingY), heading)
	p.Text(t.env.T(i18n.SlipResults), paint.At(l.Centre(grid.Cell{Col: 1}).X, headingY), heading)
	if t.predicting {
		p.Text(t.env.T(i18n.SlipPrediction), paint.At(l.Centre(grid.Cell{Col: predictionColumn + 1}).X, headingY), heading)
	}
	for x := sheet.X + pitch*0.4; x < sheet.X+sheet.W-pitch*0.2; x += pitch * 0.4 {
		p.Disc(paint.At(x, sheet.Y+sheet.H-pitch*0.27), pitch*0.07, p.Rule)
	}
	for match := range schedina.Matches {
		y := l.Centre(grid.Cell{Row: match}).Y
		if match%2 == 0 {
			p.Rect(paint.Box{X: band.X, Y: y - l.RowStep.Y/2, W: band.W, H: l.RowStep.Y}, pitch*0.14, look.Faded(p.Accent, 0.08))
		}
		p.Text(strconv.Itoa(match+1), paint.At(sheet.X+pitch*0.56, y), paint.Bold(pitch*0.42, p.Accent))
		for col := range l.Cols {
			t.drawBox(p, l, grid.Cell{Col: col, Row: match})
		}
	}
}

func (t *Tab) drawBox(p *paint.Painter, l paint.Lattice, box grid.Cell) {
	sign, result, pick := signAt(box), t.slip.Results[box.Row], t.slip.Prediction[box.Row]
	centre, square, radius := l.Centre(box), l.Box(box).Inset(l.Pitch*0.06), l.Pitch*0.16
	if sign == schedina.Blank {
		if pick.Has(result) {
			p.Tick(centre, l.Pitch*0.24, l.Pitch*0.09, p.Good)
		} else if pick != 0 && result != schedina.Blank {
			p.Cross(centre, l.Pitch*0.2, l.Pitch*0.09, p.Bad)
		}
		return
	}
	marked := result == sign
	if inPrediction(box) {
		marked, radius = pick.Has(sign), square.W/2
	}
	fill, ink := p.Panel, p.Muted
	if marked {
		fill, ink = p.SignColour(sign), p.OnStone
	}
	p.Rect(square, radius, fill)
	if !marked {
		p.Outline(square, radius, max(l.Pitch/32, 1), p.Rule)
	}
	p.Text(sign.String(), centre, paint.Bold(l.Pitch*0.5, ink))
}
