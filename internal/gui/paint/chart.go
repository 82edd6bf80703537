package paint

import (
	"image/color"

	"tavoliere/internal/gui/look"
)

// Bar is one row of a bar chart.
type Bar struct {
	Label, Figure string
	Value         int
	Colour        color.NRGBA
}

// Bars draws labelled horizontal bars, on a scale that ends at full.
func (p *Painter) Bars(box Box, bars []Bar, full int) {
	height := min(box.H/float32(max(len(bars), 1)), look.Scaled(52))
	size := min(height*0.48, look.Scaled(19))
	var labelWidth, figureWidth float32
	for _, bar := range bars {
		labelWidth = max(labelWidth, Plain(size, p.Ink).Measure(bar.Label).Width+1)
		figureWidth = max(figureWidth, Bold(size, p.Ink).Measure(bar.Figure).Width)
	}
	for _, bar := range bars {
		var row Box
		row, box = box.CutTop(height)
		label, rest := row.CutLeft(min(labelWidth, row.W*0.45))
		track := Box{rest.X + size, row.Y + height*0.2, rest.W - figureWidth - 2*size, height * 0.6}
		p.Paragraph(bar.Label, label, Plain(size, p.Ink).Right())
		p.Rect(track, height/8, look.Faded(p.Ink, 0.07))
		track.W *= p.Progress * float32(bar.Value) / float32(max(full, 1))
		if bar.Value > 0 {
			p.Rect(track, height/8, bar.Colour)
		}
		p.Text(bar.Figure, At(row.X+row.W, row.Centre().Y), Bold(size, p.Ink).Right())
	}
}

// Plot maps shares from 0 to 1 on both axes into a box.
type Plot struct{ Box }

// At is the place of a value.
func (plot Plot) At(x, y float32) Point { return At(plot.X+x*plot.W, plot.Y+(1-y)*plot.H) }

// PlotIn is the part of a box that is left inside its axes' labels.
func PlotIn(box Box) Plot {
	size := look.Scaled(12)
	return Plot{Box{box.X + 3.4*size, box.Y + size, box.W - 5.2*size, box.H - 2.9*size}}
}

// PercentAxes draws a grid from 0 to 100%, with evenly spaced labels below it.
func (p *Painter) PercentAxes(box Box, labels []string) Plot {
	size, plot := look.Scaled(12), PlotIn(box)
	for i, label := range []string{"0%", "25%", "50%", "75%", "100%"} {
		y := float32(i) / 4
		p.Line(plot.At(0, y), plot.At(1, y), 1, p.Rule)
		if i%2 == 0 || plot.H > 10*size {
			p.Text(label, plot.At(0, y).SubtractXY(size/2, 0), Plain(size, p.Muted).Right())
		}
	}
	for i, label := range labels {
		p.Text(label, plot.At(float32(i)/float32(max(len(labels)-1, 1)), 0).AddXY(0, 1.35*size), Plain(size, p.Muted)) // clear of a marker at 0%
	}
	return plot
}

// Dashes joins points with a broken line.
func (p *Painter) Dashes(width float32, stroke color.NRGBA, points ...Point) {
	for i := 1; i < len(points); i++ {
		for _, start := range []float32{0.1, 0.6} {
			p.Line(Towards(points[i-1], points[i], start), Towards(points[i-1], points[i], start+0.3), width, stroke)
		}
	}
}

// Mark draws a labelled level across a plot.
func (p *Painter) Mark(plot Plot, level float32, label string, size float32) {
	p.Line(plot.At(0, level), plot.At(1, level), size/5, p.Good)
	p.Text(label, plot.At(0, level).AddXY(size/2, -size), Bold(size, p.Good).Left())
}
