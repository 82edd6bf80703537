// Package hexboard draws a Hex board, for its tab, a slide or a picture.
package hexboard

import (
	"image/color"
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Picture is everything on the board at one moment. Each mode fills one in
// afresh at every change, so nothing drawn can outlive its position.
type Picture struct {
	Board   hex.Board
	Stones  Stones
	Diamond bool
	// Labels replace the marks on some stones.
	Labels map[grid.Cell]string
	// Lit tints cells gold, and Heat by the heat map's scale, from 0 to 1.
	Lit, Heat map[grid.Cell]float32
	// Chain is a winning chain, and Attempt a student's sequence as far as it is right.
	Chain, Attempt []grid.Cell
	// Broken is where that sequence fails.
	Broken []grid.Cell
	// Doubted is the rows that a warning about the file speaks of.
	Doubted []int
	// Ghosts are stones that would help: those missing, or a hint.
	Ghosts []hex.Stone
	// Coming is the record's next moves, the main line's first.
	Coming []hex.Stone
	Marks  map[grid.Cell]hex.Mark
	// Figures are written on free cells.
	Figures map[grid.Cell]string
	// Last is the latest move, and Next the owner of the stone that a click would place.
	Last []grid.Cell
	Next hex.Player
	// Mover is whose turn it is, on a board that is a game.
	Mover hex.Player
	// Links are safe, and Needed is the free cells that they take.
	Links  []explain.Link
	Needed []hex.Stone
	// Line is the play that is expected, and Mistakes the moves that should not have been made.
	Line     []hex.Stone
	Mistakes []grid.Cell
}

// LatticeIn places the board's cells in a box.
func (pic *Picture) LatticeIn(box paint.Box) paint.Lattice {
	if pic.Diamond {
		return Diamond(box, pic.Board.Size())
	}
	return Lattice(box, pic.Board.Size())
}

// DrawIn draws the board as large as a box allows.
func (pic *Picture) DrawIn(p *paint.Painter, box paint.Box) { pic.Draw(p, pic.LatticeIn(box)) }

// Draw draws the board on a lattice.
func (pic *Picture) Draw(p *paint.Painter, l paint.Lattice) {
	drawFrame(p, l, pic.Stones)
	drawCells(p, l, func(cell grid.Cell) color.NRGBA { return pic.tile(p, cell) })
	bead := float32(0.47)
	if pic.Stones != Exam {
		bead = 0.52
		drawStars(p, l)
	}
	pic.drawSafeLinks(p, l)
	drawPath(p, l, paint.Partial(centres(l, pic.Chain), p.Progress), p.Gold, bead)
	drawPath(p, l, centres(l, pic.Attempt), look.Dark.Good, bead)
	if pic.Stones != Exam {
		drawLinks(p, l, &pic.Board, pic.Stones)
	}
	for cell := range grid.All(l.Cols) {
		pic.drawCell(p, l, cell)
	}
	pic.drawSuggestions(p, l)
	pic.drawLine(p, l)
	pic.drawMistakes(p, l)
	for _, row := range pic.Doubted {
		drawPointer(p, l.Centre(grid.Cell{Col: l.Cols, Row: row}).AddXY(l.Pitch*0.4, 0), l.Pitch)
	}
	for _, cell := range pic.Broken {
		p.Disc(l.Centre(cell), l.Pitch*0.42, look.Dark.Ink)
		p.Disc(l.Centre(cell), l.Pitch*0.36, look.Light.Bad)
		p.Text("!", l.Centre(cell), paint.Bold(l.Pitch*0.55, look.Dark.Ink))
	}
}

func (pic *Picture) tile(p *paint.Painter, cell grid.Cell) color.NRGBA {
	if heat, tried := pic.Heat[cell]; tried {
		return heatColour(p, heat)
	}
	tile := p.Tile
	if pic.Stones == BlackAndWhite {
		tile = look.Mix(tile, look.Light.Frame, 0.55) // wood, on which both show
	}
	return look.Mix(tile, p.Gold, 0.85*pic.Lit[cell])
}

func (pic *Picture) drawCell(p *paint.Painter, l paint.Lattice, cell grid.Cell) {
	centre, owner, ink := l.Centre(cell), pic.Board.At(cell), p.Ink
	mark, marked := pic.Marks[cell]
	switch {
	case owner != hex.Nobody:
		s := stone{style: pic.Stones, owner: owner, label: pic.Labels[cell], bare: marked, size: 1, opacity: 1}
		if marked {
			s.label = ""
		}
		if len(pic.Last) > 0 && cell == pic.Last[0] {
			p.Ring(centre, l.Pitch*0.53, max(l.Pitch*0.08, 1.5), p.Accent)
			s.size = 0.4 + 0.6*min(p.Progress*2, 1)
		}
		s.draw(p, centre, l.Pitch)
		_, ink = pic.Stones.colours(p, owner)
	case pic.Heat[cell] > 0.55:
		ink = p.OnAccent
	case pic.Lit[cell] > 0.5:
		ink = look.Light.Ink
	}
	if figure := pic.Figures[cell]; figure != "" && owner == hex.Nobody {
		p.Text(figure, centre, paint.Bold(l.Pitch*0.36, ink))
	} else if marked {
		drawMark(p, centre, l.Pitch, mark, ink)
	}
}

func (pic *Picture) drawSuggestions(p *paint.Painter, l paint.Lattice) {
	for i, next := range pic.Coming {
		body, _ := pic.Stones.colours(p, next.Owner)
		_, marked := pic.Marks[next.Cell]
		p.Ring(l.Centre(next.Cell), l.Pitch*0.34, max(l.Pitch*0.05, 1.2), body)
		if len(pic.Coming) > 1 && pic.Figures[next.Cell] == "" && !marked {
			p.Text(strconv.Itoa(i+1), l.Centre(next.Cell), paint.Bold(l.Pitch*0.36, p.Ink))
		}
	}
	for _, ghost := range pic.Ghosts {
		body, _ := pic.Stones.colours(p, ghost.Owner)
		if pic.Figures[ghost.Cell] == "" {
			stone{style: pic.Stones, owner: ghost.Owner, size: 0.7, opacity: 0.55}.draw(p, l.Centre(ghost.Cell), l.Pitch)
		}
		p.Ring(l.Centre(ghost.Cell), l.Pitch*0.45, max(l.Pitch*0.07, 1.5), body)
	}
}

// DrawPreview shows the stone that a click on a cell would place.
func (pic *Picture) DrawPreview(p *paint.Painter, l paint.Lattice, cell grid.Cell) {
	if pic.Next != hex.Nobody && pic.Board.At(cell) == hex.Nobody {
		stone{style: pic.Stones, owner: pic.Next, size: 1, opacity: 0.4}.draw(p, l.Centre(cell), l.Pitch)
	}
}

// Light tints cells.
func (pic *Picture) Light(cells []grid.Cell, strength float32) {
	if pic.Lit == nil {
		pic.Lit = map[grid.Cell]float32{}
	}
	for _, cell := range cells {
		pic.Lit[cell] = strength
	}
}
