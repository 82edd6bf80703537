// Package look is Tavoliere's theme: its colours, sizes and icons.
package look

import (
	"image/color"

	"tavoliere/internal/engine/schedina"
)

// Palette is the colours of one appearance. The two players are orange and
// blue, which stay apart in every kind of colour blindness, and nothing is told
// by colour alone.
type Palette struct {
	Background, Panel, Raised, Rule color.NRGBA
	Ink, Muted                      color.NRGBA
	Accent, OnAccent                color.NRGBA
	X, O, OnStone                   color.NRGBA
	Good, Bad, Gold                 color.NRGBA
	Tile, Frame                     color.NRGBA
	Sea, SeaLine, Hull, Deck        color.NRGBA
	Paper                           color.NRGBA
	// Focus is laid over a control that has the keyboard.
	Focus color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// The two palettes.
var (
	Light = Palette{
		Background: rgb(0xf3efe6), Panel: rgb(0xfffdf8), Raised: rgb(0xebe5d8), Rule: rgb(0xd6cebd),
		Ink: rgb(0x1e2633), Muted: rgb(0x535b69), Accent: rgb(0x14655f), OnAccent: rgb(0xffffff),
		X: rgb(0xb04305), O: rgb(0x0b64ad), OnStone: rgb(0xffffff),
		Good: rgb(0x14655f), Bad: rgb(0xb3261e), Gold: rgb(0xf7c331),
		Tile: rgb(0xf8edd2), Frame: rgb(0xb79b69),
		Sea: rgb(0xc4e1f0), SeaLine: rgb(0x8fbdd6), Hull: rgb(0x46536a), Deck: rgb(0x8d9ab0),
		Paper: rgb(0xfff8dc), Focus: Faded(rgb(0x1fa99c), 0.22),
	}
	Dark = Palette{
		Background: rgb(0x141922), Panel: rgb(0x1d2430), Raised: rgb(0x2d3747), Rule: rgb(0x3a4558),
		Ink: rgb(0xeef0f4), Muted: rgb(0xaeb7c6), Accent: rgb(0x5fd0c2), OnAccent: rgb(0x0c1f1e),
		X: rgb(0xf9974f), O: rgb(0x5cb2f5), OnStone: rgb(0x131923),
		Good: rgb(0x5fd0c2), Bad: rgb(0xff8a80), Gold: rgb(0xffd54f),
		Tile: rgb(0x323c4e), Frame: rgb(0x0c1017),
		Sea: rgb(0x173a57), SeaLine: rgb(0x2b5a7e), Hull: rgb(0xa9b5c9), Deck: rgb(0x66748c),
		Paper: rgb(0x272c35), Focus: Faded(rgb(0x3d8bff), 0.38),
	}
)

// Faded is a colour at an opacity from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * min(max(opacity, 0), 1))
	return c
}

// Mix is a colour part of the way to another.
func Mix(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*min(max(share, 0), 1)) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// SignColour is that of a sign on a schedina.
func (p *Palette) SignColour(sign schedina.Sign) color.NRGBA {
	return [...]color.NRGBA{schedina.Home: p.O, schedina.Draw: p.Muted, schedina.Away: p.X}[sign]
}
