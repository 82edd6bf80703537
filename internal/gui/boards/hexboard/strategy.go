package hexboard

import (
	"slices"
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// ShowZone tints the cells where a threat must be answered.
func (pic *Picture) ShowZone(zone []grid.Cell) { pic.Light(zone, 0.85) }

// ShowSurvey adds both players' links, the cells that they need, and the zone.
func (pic *Picture) ShowSurvey(survey explain.Survey) {
	pic.ShowZone(survey.Zone)
	pic.Links = survey.Links
	for _, cell := range survey.Needs {
		pic.Needed = append(pic.Needed, hex.Stone{Cell: cell, Owner: survey.Connected})
	}
	for _, link := range survey.Links {
		for _, cell := range link.Needs {
			pic.Needed = append(pic.Needed, hex.Stone{Cell: cell, Owner: link.Owner})
		}
	}
}

// ShowLine adds the stones of an expected line, which the players place in turn from the Mover on.
func (pic *Picture) ShowLine(line []grid.Cell) {
	pic.Line = nil
	owner := pic.Mover
	for _, cell := range line {
		pic.Line, owner = append(pic.Line, hex.Stone{Cell: cell, Owner: owner}), owner.Opponent()
	}
}

// drawSafeLinks goes under the stones. A needed cell gets a dot in its owner's shape; one that both need gets two.
func (pic *Picture) drawSafeLinks(p *paint.Painter, l paint.Lattice) {
	for _, link := range pic.Links {
		body, _ := pic.Stones.colours(p, link.Owner)
		p.Line(linkEnd(l, link.From, link.To), linkEnd(l, link.To, link.From), max(l.Pitch*0.1, 2), body)
	}
	needed := map[hex.Stone]bool{}
	for _, need := range pic.Needed {
		needed[need] = true
	}
	for _, need := range pic.Needed {
		body, _ := pic.Stones.colours(p, need.Owner)
		centre, aside, rounding := l.Centre(need.Cell), l.Pitch*0.16, l.Pitch*0.11
		if need.Owner == hex.X {
			aside, rounding = -aside, l.Pitch*0.03
		}
		if needed[hex.Stone{Cell: need.Cell, Owner: need.Owner.Opponent()}] {
			centre.X += aside
		}
		if pic.Lit[need.Cell] > 0 { // gold is as bright as the dot
			p.Rect(paint.Around(centre, l.Pitch*0.28), rounding*1.28, look.Dark.Background)
		}
		p.Rect(paint.Around(centre, l.Pitch*0.22), rounding, body)
	}
}

// linkEnd stops a link to a side just inside the frame, short of its letters.
func linkEnd(l paint.Lattice, end, other grid.Cell) paint.Point {
	if l.Has(end) {
		return l.Centre(end)
	}
	rowsAway := max(end.Row-other.Row, other.Row-end.Row)
	if end.Row >= 0 && end.Row < l.Rows {
		rowsAway = max(end.Col-other.Col, other.Col-end.Col)
	}
	return paint.Towards(l.Centre(end), l.Centre(other), 0.3/float32(max(rowsAway, 1)))
}

// drawLine draws hollow stones, which nobody can take for real ones. The first is the advice, and is filled.
func (pic *Picture) drawLine(p *paint.Painter, l paint.Lattice) {
	for i, move := range pic.Line {
		centre, number := l.Centre(move.Cell), strconv.Itoa(i+1)
		body, ink := pic.Stones.colours(p, move.Owner)
		if i == 0 {
			p.Ring(centre, l.Pitch*0.47, max(l.Pitch*0.06, 1.5), body)
		}
		p.Disc(centre, l.Pitch*0.36, body)
		if i > 0 && pic.Stones != BlackAndWhite {
			p.Disc(centre, l.Pitch*0.29, look.Mix(p.Tile, body, 0.25))
			ink = p.Ink
		}
		p.Text(number, centre, paint.Bold(l.Pitch*0.4, ink))
	}
}

// drawMistakes puts a badge on a cell's shoulder, which leaves a stone or a number there in view.
func (pic *Picture) drawMistakes(p *paint.Painter, l paint.Lattice) {
	for _, cell := range pic.Mistakes {
		centre := l.Centre(cell)
		if pic.Board.At(cell) != hex.Nobody || slices.ContainsFunc(pic.Line, func(move hex.Stone) bool { return move.Cell == cell }) {
			centre = paint.Polar(centre, l.Pitch*0.38, 315)
		}
		radius := max(l.Pitch*0.22, look.Scaled(9))
		p.Disc(centre, radius*1.15, look.Dark.Ink)
		p.Disc(centre, radius, look.Light.Bad)
		p.Text("?", centre, paint.Bold(radius*1.5, look.Dark.Ink))
	}
}
