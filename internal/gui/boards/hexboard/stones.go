package hexboard

import (
	"image/color"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Stones is how stones look.
type Stones uint8

// In the Exam's style x is a square with a cross, and o a disc with a ring. The
// others are large, shaded, and joined to their neighbours.
const (
	Exam Stones = iota
	Coloured
	BlackAndWhite
)

var (
	slate = color.NRGBA{R: 0x1b, G: 0x1d, B: 0x22, A: 0xff}
	shell = color.NRGBA{R: 0xfa, G: 0xf8, B: 0xf2, A: 0xff}
)

// colours is a player's stones', and that of what is written on them.
func (s Stones) colours(p *paint.Painter, owner hex.Player) (body, ink color.NRGBA) {
	switch {
	case s == BlackAndWhite && owner == hex.O:
		return slate, shell
	case s == BlackAndWhite:
		return shell, slate
	case owner == hex.O:
		return p.O, p.OnStone
	}
	return p.X, p.OnStone
}

// side is greyer than the stones, or one of black and white would vanish into the window.
func (s Stones) side(p *paint.Painter, owner hex.Player) color.NRGBA {
	body, ink := s.colours(p, owner)
	if s == BlackAndWhite {
		return look.Mix(body, ink, 0.16)
	}
	return body
}

// stone is how one stone is drawn.
type stone struct {
	style Stones
	owner hex.Player
	// label replaces the cross or the ring, and bare leaves room for a mark.
	label         string
	bare          bool
	size, opacity float32
}

// DrawStone draws one stone, as large as it would be in a cell of some pitch.
func DrawStone(p *paint.Painter, centre paint.Point, pitch float32, style Stones, owner hex.Player, label string) {
	stone{style: style, owner: owner, label: label, size: 1, opacity: 1}.draw(p, centre, pitch)
}

func (s stone) draw(p *paint.Painter, centre paint.Point, pitch float32) {
	pitch *= s.size
	body, ink := s.style.colours(p, s.owner)
	faded, mark := look.Faded(body, s.opacity), look.Faded(ink, s.opacity)
	switch {
	case s.style == Exam && s.owner == hex.X:
		p.Rect(paint.Around(centre, pitch*0.68), pitch*0.16, faded)
	case s.style == Exam:
		p.Disc(centre, pitch*0.39, faded)
	case s.opacity < 1:
		p.Disc(centre, pitch*0.42, faded)
	default:
		drawShaded(p, centre, pitch*0.44, body)
	}
	// Coloured stones keep a faint mark, so that nothing is told by colour alone.
	reach, width := pitch*0.2, pitch*0.085
	if s.style == Coloured {
		reach, width, mark = pitch*0.12, pitch*0.045, look.Faded(look.Mix(body, ink, 0.6), s.opacity)
	}
	switch {
	case s.label != "":
		p.Text(s.label, centre, paint.Bold(pitch*0.42-float32(len(s.label))*pitch*0.03, ink))
	case s.bare, s.style == BlackAndWhite:
	case s.owner == hex.X:
		p.Cross(centre, reach, width, mark)
	default:
		p.Ring(centre, reach*1.05, width, mark)
	}
}

// drawShaded lights a disc from the upper left, with ever smaller and paler ones.
func drawShaded(p *paint.Painter, centre paint.Point, radius float32, body color.NRGBA) {
	const layers = 7
	rim, gleam := look.Mix(body, slate, 0.22), look.Mix(body, color.NRGBA{R: 0xff, G: 0xff, B: 0xff}, 0.24)
	p.Disc(centre, radius, look.Mix(body, slate, 0.45))
	for layer := range layers {
		share := float32(layer) / layers
		p.Disc(paint.Polar(centre, radius*0.42*share, 235), radius*(0.95-0.78*share*share-0.2*share), look.Mix(rim, gleam, share*1.15))
	}
}

// drawLinks joins touching stones, so that a chain reads as one piece.
func drawLinks(p *paint.Painter, l paint.Lattice, board *hex.Board, style Stones) {
	for cell := range grid.All(l.Cols) {
		owner := board.At(cell)
		for _, step := range hex.Steps[:len(hex.Steps)/2] {
			if next := cell.Plus(step); owner != hex.Nobody && l.Has(next) && board.At(next) == owner {
				body, _ := style.colours(p, owner)
				p.Line(l.Centre(cell), l.Centre(next), l.Pitch*0.36, look.Mix(body, slate, 0.3))
			}
		}
	}
}

func drawMark(p *paint.Painter, centre paint.Point, pitch float32, mark hex.Mark, ink color.NRGBA) {
	reach, width := pitch*0.24, max(pitch*0.06, 1.2)
	switch mark.Shape {
	case hex.Circle:
		p.Ring(centre, reach, width, ink)
	case hex.Square:
		p.Outline(paint.Around(centre, 1.8*reach), 0, width, ink)
	case hex.Triangle:
		p.Stroke(width, ink, paint.Polar(centre, reach, 270), paint.Polar(centre, reach, 30), paint.Polar(centre, reach, 150), paint.Polar(centre, reach, 270))
	case hex.Cross:
		p.Cross(centre, reach, width, ink)
	case hex.Label:
		p.Paragraph(paint.Abridge(mark.Text, 4), paint.Around(centre, pitch*0.9), paint.Bold(pitch*0.48, ink))
	}
}
