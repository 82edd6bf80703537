// Package why shows an engine's trace in a programmer's terms: for each step, a
// picture of the board, the line of pseudocode that is running, and its data.
package why

import (
	"strings"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Frame is the program at one step.
type Frame struct {
	Headline string
	// Code is the pseudocode, and Line the one that is lit, from 0.
	Code string
	Line int
	Data []Variable
	// Matrix is drawn beside the variables, if there is one.
	Matrix *Matrix
}

// noValue is shown for a variable that holds nothing.
const noValue = "–"

// Variable is a name and its value.
type Variable struct{ Name, Value string }

// DrawIn draws the pseudocode and the data as large as a box allows.
func (f Frame) DrawIn(p *paint.Painter, box paint.Box) {
	const leading, leastColumns = 1.4, 30
	lines, columns := strings.Split(f.Code, "\n"), leastColumns
	for _, line := range lines {
		columns = max(columns, len([]rune(line)))
	}
	// A letter is 0.6 of the type's size wide. The data need a third of the height, and a matrix half.
	share := float32(0.68)
	if f.Matrix != nil {
		share = 0.5
	}
	size := min(box.W/(float32(columns)*0.6+1.6), box.H*share/(float32(len(lines))*leading+1))
	listing, rest := box.CutTop(size * (float32(len(lines))*leading + 1))
	p.Rect(listing, size/2, p.Raised)
	for i, line := range lines {
		row := paint.Box{X: box.X + size/4, Y: box.Y + size*(0.5+float32(i)*leading), W: box.W - size/2, H: size * leading}
		style := paint.Code(size, p.Ink)
		if i == f.Line {
			p.Rect(row, size/3, p.Gold)
			style.Colour = look.Light.Ink
		}
		p.Text(line, paint.At(row.X+size/2, row.Centre().Y), style)
	}
	_, rest = rest.CutTop(size / 2)
	if f.Matrix != nil {
		var right paint.Box
		rest, right = rest.CutLeft(4 * size)
		f.Matrix.DrawIn(p, right)
	}
	f.drawData(p, rest, size)
}

// drawData gives each value the lines that it needs, while there is room.
func (f Frame) drawData(p *paint.Painter, box paint.Box, size float32) {
	name, value := paint.Bold(size, p.Accent).Left(), paint.Code(size, p.Ink)
	var indent float32
	for _, variable := range f.Data {
		indent = max(indent, name.Measure(variable.Name).Width+size)
	}
	line := size * 1.3
	for i, variable := range f.Data {
		needed := float32(value.Lines(variable.Value, box.W-indent))*line + size/2
		var row paint.Box
		row, box = box.CutTop(min(needed, box.H-float32(len(f.Data)-1-i)*(line+size/2)))
		p.Text(variable.Name, paint.At(row.X, row.Y+line/2+size/4), name)
		_, row = row.CutLeft(indent)
		p.Paragraph(variable.Value, row, value)
	}
}
