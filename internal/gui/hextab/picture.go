package hextab

import (
	"image/color"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// picture is everything on the board at one moment. Each mode fills one in
// afresh at every change, so nothing drawn can outlive its position.
type picture struct {
	board hex.Board
	// labels replace the marks on some stones.
	labels map[grid.Cell]string
	// lit tints cells, from 0 to 1.
	lit map[grid.Cell]float32
	// chain is a winning chain, and attempt a student's sequence as far as it is right.
	chain, attempt []grid.Cell
	// broken is where that sequence fails.
	broken []grid.Cell
	// doubted is the rows that a warning about the file speaks of.
	doubted []int
	// ghosts are stones that would help: those missing, or a hint.
	ghosts []hex.Stone
	// figures are written on free cells.
	figures map[grid.Cell]string
	// last is the latest move, and next the owner of the stone that a click would place.
	last []grid.Cell
	next hex.Player
}

func (pic *picture) draw(p *paint.Painter, l paint.Lattice) {
	drawFrame(p, l)
	drawCells(p, l, func(cell grid.Cell) color.NRGBA { return look.Mix(p.Tile, p.Gold, 0.85*pic.lit[cell]) })
	drawPath(p, l, paint.Partial(centres(l, pic.chain), p.Progress), p.Gold)
	drawPath(p, l, centres(l, pic.attempt), look.Dark.Good)
	for cell := range grid.All(l.Cols) {
		if owner := pic.board.At(cell); owner != hex.Nobody {
			s := stone{owner: owner, label: pic.labels[cell], size: 1, opacity: 1}
			if len(pic.last) > 0 && cell == pic.last[0] {
				p.Ring(l.Centre(cell), l.Pitch*0.49, max(l.Pitch*0.06, 1.5), p.Ink)
				s.size = 0.4 + 0.6*min(p.Progress*2, 1)
			}
			s.draw(p, l.Centre(cell), l.Pitch)
		} else if figure := pic.figures[cell]; figure != "" {
			ink := p.Ink
			if pic.lit[cell] > 0.5 {
				ink = look.Light.Ink
			}
			p.Text(figure, l.Centre(cell), paint.Bold(l.Pitch*0.3, ink))
		}
	}
	for _, ghost := range pic.ghosts {
		stone{owner: ghost.Owner, size: 0.7, opacity: 0.55}.draw(p, l.Centre(ghost.Cell), l.Pitch)
		p.Ring(l.Centre(ghost.Cell), l.Pitch*0.45, max(l.Pitch*0.05, 1.5), colourOf(p, ghost.Owner))
	}
	for _, row := range pic.doubted {
		drawPointer(p, l.Centre(grid.Cell{Col: l.Cols, Row: row}), l.Pitch)
	}
	for _, cell := range pic.broken {
		p.Disc(l.Centre(cell), l.Pitch*0.42, look.Dark.Ink)
		p.Disc(l.Centre(cell), l.Pitch*0.36, look.Light.Bad)
		p.Text("!", l.Centre(cell), paint.Bold(l.Pitch*0.55, look.Dark.Ink))
	}
}

// light tints cells.
func (pic *picture) light(cells []grid.Cell, strength float32) {
	if pic.lit == nil {
		pic.lit = map[grid.Cell]float32{}
	}
	for _, cell := range cells {
		pic.lit[cell] = strength
	}
}

// showWin draws a verdict's chain, if it has one.
func (pic *picture) showWin(verdict hex.Verdict) {
	pic.chain = verdict.Chain
}
