package seaboard

import (
	"image/color"
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// shipwright draws a ship from above. Its measures are in cells: along from the middle of the bow's cell, and across from the keel.
type shipwright struct {
	*paint.Painter
	bow      paint.Point
	pitch    float32
	vertical bool

	hull, deck, trim color.NRGBA
}

func (s shipwright) at(along, across float32) paint.Point {
	if s.vertical {
		along, across = -across, along
	}
	return s.bow.AddXY(along*s.pitch, across*s.pitch)
}

// outline fills a shape that is the same on both sides of the keel, given one side from the bow.
func (s shipwright) outline(colour color.NRGBA, rounding float32, side ...[2]float32) {
	var points []paint.Point
	for _, point := range side {
		points = append(points, s.at(point[0], -point[1]))
	}
	for _, point := range slices.Backward(side) {
		if point[1] > 0 {
			points = append(points, s.at(point[0], point[1]))
		}
	}
	s.Polygon(colour, rounding*s.pitch, points...)
}

func (s shipwright) block(colour color.NRGBA, from, to, left, right float32) {
	s.Polygon(colour, 0.04*s.pitch, s.at(from, left), s.at(to, left), s.at(to, right), s.at(from, right))
}

// turret points its two guns a way along the ship.
func (s shipwright) turret(along, way float32) {
	for _, across := range []float32{-0.05, 0.05} {
		s.Line(s.at(along, across), s.at(along+0.34*way, across), 0.04*s.pitch, s.trim)
	}
	s.Disc(s.at(along, 0), 0.14*s.pitch, s.trim)
	s.Disc(s.at(along, 0), 0.08*s.pitch, s.hull)
}

func (s shipwright) launch() {
	s.outline(s.hull, 0.12, [2]float32{-0.47, 0}, [2]float32{-0.12, 0.25}, [2]float32{0.4, 0.23})
	s.outline(s.deck, 0.08, [2]float32{-0.33, 0}, [2]float32{-0.08, 0.17}, [2]float32{0.33, 0.16})
	s.block(s.trim, -0.06, 0.2, -0.11, 0.11)
	s.block(s.hull, -0.03, 0.03, -0.08, 0.08)
}

func (s shipwright) submarine() {
	s.outline(s.hull, 0.02, [2]float32{1.2, 0.06}, [2]float32{1.36, 0.27}, [2]float32{1.44, 0.27}, [2]float32{1.42, 0.04})
	s.outline(s.hull, 0.3, [2]float32{-0.46, 0.21}, [2]float32{0.85, 0.23}, [2]float32{1.46, 0.03})
	s.Stroke(0.1*s.pitch, s.deck, s.at(-0.25, 0), s.at(1.05, 0))
	s.block(s.deck, 0.16, 0.25, -0.33, 0.33)
	s.outline(s.trim, 0.1, [2]float32{0.05, 0.1}, [2]float32{0.4, 0.11}, [2]float32{0.6, 0})
	s.Disc(s.at(0.22, 0), 0.045*s.pitch, s.hull)
}

func (s shipwright) destroyer() {
	s.outline(s.hull, 0.2, [2]float32{-0.52, 0}, [2]float32{0.3, 0.3}, [2]float32{2, 0.31}, [2]float32{2.43, 0.2})
	s.outline(s.deck, 0.18, [2]float32{-0.3, 0}, [2]float32{0.34, 0.22}, [2]float32{1.98, 0.23}, [2]float32{2.35, 0.14})
	s.turret(0.35, -1)
	s.turret(1.9, 1)
	s.outline(s.trim, 0.04, [2]float32{0.6, 0.08}, [2]float32{0.72, 0.17}, [2]float32{1.6, 0.15})
	s.block(s.hull, 0.76, 0.83, -0.12, 0.12)
	for _, funnel := range []float32{1.1, 1.38} {
		s.Disc(s.at(funnel, 0), 0.085*s.pitch, s.hull)
	}
}

func (s shipwright) carrier() {
	s.outline(s.hull, 0.05, [2]float32{-0.44, 0.17}, [2]float32{0.5, 0.26}, [2]float32{0.85, 0.41}, [2]float32{2.85, 0.41}, [2]float32{3.05, 0.28}, [2]float32{3.44, 0.26})
	s.outline(s.deck, 0.03, [2]float32{-0.36, 0.11}, [2]float32{0.54, 0.19}, [2]float32{0.88, 0.34}, [2]float32{2.82, 0.34}, [2]float32{3.02, 0.21}, [2]float32{3.36, 0.19})
	for along := float32(-0.2); along < 3.1; along += 0.42 {
		s.Line(s.at(along, 0), s.at(along+0.24, 0), 0.04*s.pitch, s.trim)
	}
	s.block(s.hull, 1.45, 2.15, -0.4, -0.15)
	s.block(s.trim, 1.52, 1.85, -0.35, -0.2)
	for _, nose := range []float32{1.05, 2.3} {
		s.Polygon(s.trim, 0, s.at(nose, 0.2), s.at(nose+0.3, 0.07), s.at(nose+0.23, 0.2), s.at(nose+0.3, 0.33))
	}
}

func (s shipwright) draw(length int) {
	[...]func(){1: s.launch, 2: s.submarine, 3: s.destroyer, 4: s.carrier}[length]()
}

func wright(p *paint.Painter, l paint.Lattice, ship battleship.Ship) shipwright {
	return shipwright{p, l.Centre(ship.Bow), l.Pitch, ship.Vertical, look.Light.Hull, look.Light.Deck, look.Mix(look.Light.Deck, look.Light.Panel, 0.75)}
}

func drawShip(p *paint.Painter, l paint.Lattice, ship battleship.Ship, illegal bool) {
	s := wright(p, l, ship)
	s.Stroke(0.88*l.Pitch, look.Mix(p.Sea, foam, 0.3), s.at(0, 0), s.at(float32(ship.Length-1), 0))
	if illegal {
		s.hull, s.deck = look.Light.Bad, look.Dark.Bad
	}
	s.draw(ship.Length)
	if illegal {
		middle := s.at(float32(ship.Length-1)/2, 0)
		p.Disc(middle, l.Pitch*0.24, look.Light.Bad)
		p.Text("!", middle, paint.Bold(l.Pitch*0.4, foam))
	}
}

// drawWreck draws a ship some way from afloat, 0, to under the water, 1.
func drawWreck(p *paint.Painter, l paint.Lattice, ship battleship.Ship, sunk float32) {
	s, depth := wright(p, l, ship), look.Mix(p.Sea, p.Ink, 0.4)
	s.Stroke(0.9*l.Pitch, look.Mix(p.Sea, depth, 0.35*sunk), s.at(0, 0), s.at(float32(ship.Length-1), 0))
	s.hull, s.deck, s.trim = look.Mix(s.hull, depth, 0.9*sunk), look.Mix(s.deck, depth, 0.8*sunk), look.Mix(s.trim, depth, 0.65*sunk)
	s.bow, s.pitch = s.at(0.05*sunk*float32(ship.Length-1), 0), l.Pitch*(1-0.1*sunk)
	s.draw(ship.Length)
	for _, cell := range ship.Cells() {
		centre := l.Centre(cell)
		p.Cross(centre, l.Pitch*0.2*sunk, l.Pitch*0.13*sunk, look.Dark.Frame)
		p.Cross(centre, l.Pitch*0.2*sunk, l.Pitch*0.07*sunk, foam)
		p.Ring(centre.AddXY(l.Pitch*0.3, -l.Pitch*0.32*sunk), l.Pitch*0.07, l.Pitch*0.025, foam)
	}
}

// DrawFleet lines a fleet's silhouettes up, the longest first, and crosses out those that are no longer afloat.
func DrawFleet(p *paint.Painter, box paint.Box, fleet, afloat battleship.Fleet) {
	const gap = 0.35
	var span float32
	for _, length := range fleet.Lengths() {
		span += float32(length) + gap
	}
	pitch := min(box.W/span, box.H)
	x := box.Centre().X - (span-gap)*pitch/2
	for _, length := range fleet.Lengths() {
		colour := p.Hull
		afloat[length]--
		if afloat[length] < 0 {
			colour = look.Mix(p.Hull, p.Background, 0.68)
		}
		y, end := box.Centre().Y, x+float32(length)*pitch
		shipwright{p, paint.At(x+pitch/2, y), pitch, false, colour, colour, look.Mix(colour, p.Background, 0.5)}.draw(length)
		if afloat[length] < 0 {
			p.Stroke(pitch*0.11, p.Bad, paint.At(x, y-pitch*0.36), paint.At(end, y+pitch*0.36))
			p.Stroke(pitch*0.11, p.Bad, paint.At(x, y+pitch*0.36), paint.At(end, y-pitch*0.36))
		}
		x = end + gap*pitch
	}
}
