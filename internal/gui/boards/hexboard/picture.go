// Package hexboard draws a Hex board, for its tab, a slide or a picture.
package hexboard

import (
	"image/color"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Picture is everything on the board at one moment. Each mode fills one in
// afresh at every change, so nothing drawn can outlive its position.
type Picture struct {
	Board hex.Board
	// Labels replace the marks on some stones.
	Labels map[grid.Cell]string
	// Lit tints cells, from 0 to 1.
	Lit map[grid.Cell]float32
	// Chain is a winning chain, and Attempt a student's sequence as far as it is right.
	Chain, Attempt []grid.Cell
	// Broken is where that sequence fails.
	Broken []grid.Cell
	// Doubted is the rows that a warning about the file speaks of.
	Doubted []int
	// Ghosts are stones that would help: those missing, or a hint.
	Ghosts []hex.Stone
	// Figures are written on free cells.
	Figures map[grid.Cell]string
	// Last is the latest move, and Next the owner of the stone that a click would place.
	Last []grid.Cell
	Next hex.Player
}

// Draw draws the board on a lattice.
func (pic *Picture) Draw(p *paint.Painter, l paint.Lattice) {
	drawFrame(p, l)
	drawCells(p, l, func(cell grid.Cell) color.NRGBA { return look.Mix(p.Tile, p.Gold, 0.85*pic.Lit[cell]) })
	drawPath(p, l, paint.Partial(centres(l, pic.Chain), p.Progress), p.Gold)
	drawPath(p, l, centres(l, pic.Attempt), look.Dark.Good)
	for cell := range grid.All(l.Cols) {
		if owner := pic.Board.At(cell); owner != hex.Nobody {
			s := stone{owner: owner, label: pic.Labels[cell], size: 1, opacity: 1}
			if len(pic.Last) > 0 && cell == pic.Last[0] {
				p.Ring(l.Centre(cell), l.Pitch*0.49, max(l.Pitch*0.06, 1.5), p.Ink)
				s.size = 0.4 + 0.6*min(p.Progress*2, 1)
			}
			s.draw(p, l.Centre(cell), l.Pitch)
		} else if figure := pic.Figures[cell]; figure != "" {
			ink := p.Ink
			if pic.Lit[cell] > 0.5 {
				ink = look.Light.Ink
			}
			p.Text(figure, l.Centre(cell), paint.Bold(l.Pitch*0.3, ink))
		}
	}
	for _, ghost := range pic.Ghosts {
		stone{owner: ghost.Owner, size: 0.7, opacity: 0.55}.draw(p, l.Centre(ghost.Cell), l.Pitch)
		p.Ring(l.Centre(ghost.Cell), l.Pitch*0.45, max(l.Pitch*0.05, 1.5), colourOf(p, ghost.Owner))
	}
	for _, row := range pic.Doubted {
		drawPointer(p, l.Centre(grid.Cell{Col: l.Cols, Row: row}), l.Pitch)
	}
	for _, cell := range pic.Broken {
		p.Disc(l.Centre(cell), l.Pitch*0.42, look.Dark.Ink)
		p.Disc(l.Centre(cell), l.Pitch*0.36, look.Light.Bad)
		p.Text("!", l.Centre(cell), paint.Bold(l.Pitch*0.55, look.Dark.Ink))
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

// DrawIn draws the board as large as a box allows.
func (pic *Picture) DrawIn(p *paint.Painter, box paint.Box) {
	pic.Draw(p, Lattice(box, pic.Board.Size()))
}

// DrawPreview shows the stone that a click on a cell would place.
func (pic *Picture) DrawPreview(p *paint.Painter, l paint.Lattice, cell grid.Cell) {
	if pic.Next != hex.Nobody && pic.Board.At(cell) == hex.Nobody {
		stone{owner: pic.Next, size: 1, opacity: 0.4}.draw(p, l.Centre(cell), l.Pitch)
	}
}
