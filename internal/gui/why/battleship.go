package why

import (
	"slices"
	"strconv"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// Shot is how the last of some shots got its answer.
type Shot struct {
	Words i18n.Language
	// Board is as the shots have left it.
	Board battleship.Board
	Rules battleship.Rules
	Shots []battleship.Shot
}

// The lines of i18n.CodeShot.
const (
	shotMisses  = 0
	shotRepeats = 1
	shotStrikes = 2
	shotGoesOn  = 6
	shotStops   = 7
	shotHits    = 8
	shotSinks   = 9
	// basicShotHits is a line of i18n.CodeBasicShot, which begins in the same way.
	basicShotHits = 3
)

var findings = [...]i18n.Message{battleship.Water: i18n.SeaFoundWater, battleship.Intact: i18n.SeaFoundIntact, battleship.Struck: i18n.SeaFoundStruck}

// Steps is one for the cell fired at, and one for each that was examined after it.
func (s Shot) Steps() int {
	if len(s.Shots) == 0 {
		return 0
	}
	return 1 + len(s.Shots[len(s.Shots)-1].Scan)
}

// At is one step.
func (s Shot) At(step int) (*seaboard.Picture, Frame) {
	t, shot := s.Words.T, s.Shots[len(s.Shots)-1]
	pic, answer := seaboard.Of(s.Board, s.Shots, s.Rules, true), s.Words.Answer(shot.Answer)
	pic.Scan = shot.Scan[:step]
	if shot.Answer == battleship.Sunk && step < len(shot.Scan) {
		refloat(&pic, shot.Cell) // the wreck would give the answer away
	}
	frame, current := Frame{Code: t(i18n.CodeShot), Headline: t(i18n.SeaShot, shot.Cell, answer)}, shot.Cell
	if s.Rules == battleship.Basic {
		frame.Code = t(i18n.CodeBasicShot)
	}
	switch {
	case shot.Answer == battleship.Miss:
		frame.Line = shotMisses
	case shot.Answer == battleship.AlreadyHit:
		frame.Line = shotRepeats
	case len(shot.Scan) == 0:
		frame.Line = basicShotHits
	case step == 0:
		frame.Line, frame.Headline = shotStrikes, t(i18n.SeaWhyStart, shot.Cell)
	default:
		seen := shot.Scan[step-1]
		current, frame.Line, frame.Headline = seen.Cell, shotStops, t(i18n.SeaShot, seen.Cell, t(findings[seen.Found]))
		if seen.Found == battleship.Struck {
			frame.Line = shotGoesOn
		}
		if step == len(shot.Scan) && shot.Answer == battleship.Sunk {
			frame.Line, frame.Headline = shotSinks, frame.Headline+"\n"+t(i18n.SeaWhySunk, answer)
		} else if step == len(shot.Scan) {
			frame.Line, frame.Headline = shotHits, frame.Headline+"\n"+t(i18n.SeaWhyAfloat, answer)
		}
	}
	frame.Data = []Variable{{"c", shot.Cell.String()}}
	if current != shot.Cell {
		frame.Data = append(frame.Data, Variable{"p", current.String()})
	}
	frame.Matrix = &Matrix{Board: s.Board, Lit: battleship.AreaOf(current), Ringed: battleship.AreaOf(shot.Cell)}
	return &pic, frame
}

func refloat(pic *seaboard.Picture, cell grid.Cell) {
	if at := slices.IndexFunc(pic.Wrecks, func(ship battleship.Ship) bool { return ship.Area().Has(cell) }); at >= 0 {
		pic.Chart.Sunk &^= pic.Wrecks[at].Area()
		pic.Wrecks = slices.Delete(pic.Wrecks, at, at+1)
	}
}

// Matrix is a board as the exercise's file has it, with some cells pointed out.
type Matrix struct {
	Board       battleship.Board
	Lit, Ringed battleship.Area
}

// DrawIn draws the matrix as large as a box allows.
func (m Matrix) DrawIn(p *paint.Painter, box paint.Box) {
	l := seaboard.Lattice(box)
	p.Coordinates(l, 0.8, l.Pitch*0.4)
	for cell := range grid.All(battleship.Size) {
		square, style := m.Board.At(cell), paint.Bold(l.Pitch*0.6, p.Ink)
		switch {
		case m.Lit.Has(cell):
			p.Rect(l.Box(cell), l.Pitch*0.15, p.Gold)
			style.Colour = look.Light.Ink
		case square == battleship.Water:
			style = paint.Plain(l.Pitch*0.6, p.Muted)
		default:
			p.Rect(l.Box(cell).Inset(l.Pitch*0.04), l.Pitch*0.15, p.Raised)
		}
		if m.Ringed.Has(cell) {
			p.Outline(l.Box(cell), l.Pitch*0.15, max(l.Pitch*0.06, 1.5), p.Ink)
		}
		p.Text(strconv.Itoa(int(square)), l.Centre(cell), style)
	}
}
