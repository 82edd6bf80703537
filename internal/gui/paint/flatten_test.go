package paint

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/look"
)

func TestRedrawingAPartGivesTheSamePixelsAsTheWhole(t *testing.T) {
	test.NewTempApp(t)
	dice := rand.New(rand.NewPCG(1, 2))
	place := func() Point { return At(dice.Float32()*140-20, dice.Float32()*140-20) }
	var drawings []func(*Painter)
	render := func(f *flat) []uint8 {
		p := &Painter{}
		p.begin(fyne.NewSize(100, 100), &look.Light, 1)
		for _, draw := range drawings {
			draw(p)
		}
		f.objects(p)
		return f.render(150, 150).(*image.RGBA).Pix
	}
	var kept flat
	for round := range 80 {
		a, b, colour := place(), place(), look.Faded(look.Light.X, 0.2+dice.Float32())
		drawings = slices.Insert(drawings, dice.IntN(len(drawings)+1), []func(*Painter){
			func(p *Painter) { p.Ring(a, 9, 2, colour) }, func(p *Painter) { p.Line(a, b, 3, colour) }, func(p *Painter) { p.Hexagon(a, 12, 30, colour) },
		}[round%3])
		if round <= fewShapes {
			continue
		}
		if round%2 == 0 {
			drawings = drawings[1:]
		}
		part, whole := render(&kept), render(&flat{})
		for i := range whole {
			const roundingError = 12
			if difference := int(part[i]) - int(whole[i]); max(difference, -difference) > roundingError {
				t.Fatalf("round %d: byte %d is %d, not %d", round, i, part[i], whole[i])
			}
		}
		if slices.Max(whole) == 0 {
			t.Fatal("nothing was drawn")
		}
	}
}

func TestEveryCellIsNearestToItsOwnCentre(t *testing.T) {
	for _, turn := range []float32{0, -30} {
		l := Lattice{Cols: 19, Rows: 19, Origin: At(40, 300), Pitch: 20, RowStep: At(10, 17.32), Turn: turn}
		for cell := range grid.All(19) {
			if got := l.Nearest(Polar(l.Centre(cell), 9, float32(37*cell.Col))); got != cell {
				t.Errorf("turned by %v, %v is taken for %v", turn, cell, got)
			}
		}
	}
}
