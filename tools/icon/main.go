// Command icon draws Icon.png: three cells of a Hex board, with a stone of each player.
package main

import (
	"image"
	"image/color"
	"image/png"
	"log"
	"math"
	"os"
)

const (
	side    = 256
	samples = 4
)

var (
	slate  = color.NRGBA{0x1d, 0x2b, 0x45, 0xff}
	ivory  = color.NRGBA{0xf6, 0xec, 0xd6, 0xff}
	orange = color.NRGBA{0xe2, 0x6a, 0x1c, 0xff}
	blue   = color.NRGBA{0x2f, 0x8f, 0xe0, 0xff}
)

// inHexagon tests a point against a hexagon standing on a corner.
func inHexagon(x, y, apothem float64) bool {
	x, y = math.Abs(x), math.Abs(y)
	return max(x, x/2+y*math.Sqrt(3)/2) < apothem
}

// colourAt is the drawing, on a square from -1 to 1.
func colourAt(x, y float64) color.NRGBA {
	const apothem, pitch = 0.345, 0.375
	rise := pitch * math.Sqrt(3) / 2
	if dx, dy := x+pitch, y+rise; inHexagon(dx, dy, apothem) {
		if math.Abs(math.Abs(dx)-math.Abs(dy)) < 0.065 && math.Abs(dx)+math.Abs(dy) < 0.36 {
			return ivory
		}
		return orange
	}
	if dx, dy := x-pitch, y+rise; inHexagon(dx, dy, apothem) {
		return ivory
	}
	if dx, dy := x, y-rise; inHexagon(dx, dy, apothem) {
		if math.Abs(math.Hypot(dx, dy)-0.165) < 0.047 {
			return ivory
		}
		return blue
	}
	if math.Hypot(max(math.Abs(x)-0.6, 0), max(math.Abs(y)-0.6, 0)) < 0.36 {
		return slate
	}
	return color.NRGBA{}
}

func main() {
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	for pixel := range side * side {
		var sum [4]int
		for sample := range samples * samples {
			x := float64(pixel%side*samples+sample%samples) + 0.5
			y := float64(pixel/side*samples+sample/samples) + 0.5
			c := colourAt(2*x/(side*samples)-1, 2*y/(side*samples)-1)
			for channel, value := range [...]uint8{c.R, c.G, c.B, c.A} {
				sum[channel] += int(value)
			}
		}
		for channel, total := range sum {
			icon.Pix[4*pixel+channel] = uint8(total / (samples * samples))
		}
	}
	if err := png.Encode(os.Stdout, icon); err != nil {
		log.Fatal(err)
	}
}
