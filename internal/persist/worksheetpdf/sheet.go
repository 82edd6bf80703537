package worksheetpdf

import (
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/vector"
)

const (
	margin    = 46.0
	textWidth = vector.A4Short - 2*margin
	textSize  = 11.0
)

var (
	black, white = vector.Grey(0), vector.Grey(0xff)
	thin         = vector.Ink{Stroke: black, Width: 0.7}
	thick        = vector.Ink{Stroke: black, Width: 2}
)

// sheet is a page being filled from the top.
type sheet struct {
	vector.Page
	words  Wording
	labels Labels
	isKey  bool
	// y is where the next thing goes, and questions counts those asked.
	y         float64
	questions int
}

func newSheet(words Wording, isKey bool) *sheet {
	return &sheet{Page: vector.Page{Width: vector.A4Short, Height: vector.A4Long}, words: words, labels: words.SheetLabels(), isKey: isKey, y: margin}
}

func at(x, y float64) vector.Point { return vector.Point{X: x, Y: y} }

func plain(text string, point vector.Point) vector.Text {
	return vector.Text{Text: text, At: point, Size: textSize, Colour: black}
}

func centred(text string, point vector.Point, face vector.Face, size float64) vector.Text {
	return vector.Text{Text: text, At: point, Anchor: vector.Centred, Face: face, Size: size, Colour: black}
}

func line(ink vector.Ink, points ...vector.Point) vector.Path {
	return vector.Path{Points: points, Ink: ink}
}

func (s *sheet) heading(title, number, name string) {
	s.Add(vector.Text{Text: title, At: at(margin, s.y+8), Face: vector.Bold, Size: 20, Colour: black},
		vector.Text{Text: number, At: at(margin+textWidth, s.y+10), Anchor: vector.FromRight, Size: 13, Colour: black})
	s.y += 42
	s.field(s.labels.Name, name, at(margin, s.y), 290)
	s.field(s.labels.Class, "", at(margin+300, s.y), 85)
	s.field(s.labels.Date, "", at(margin+395, s.y), textWidth-395)
	s.y += 20
	s.Add(line(thick, at(margin, s.y), at(margin+textWidth, s.y)))
	s.y += 4
}

func (s *sheet) footer(text string) {
	s.Add(centred(text, at(s.Width/2, s.Height-margin*0.6), vector.Regular, 9))
}

// field is a label, and a line with something written on it.
func (s *sheet) field(label, value string, from vector.Point, width float64) {
	title := plain(label, from)
	start, end := from.Plus(title.Width()+5, 0), from.Plus(width, 0)
	s.Add(title, line(thin, start.Plus(0, 8), end.Plus(0, 8)))
	if value != "" {
		s.Add(vector.Text{Text: value, At: start.Plus(3, 0), Face: vector.Bold, Size: 12, Colour: black}.Within(end.X - start.X - 3))
	}
}

// onKey is an answer, which only the key shows.
func (s *sheet) onKey(answer string) string {
	if s.isKey {
		return answer
	}
	return ""
}

// question writes the next numbered question across the page.
func (s *sheet) question(text string) { s.questionWithin(text, textWidth) }

func (s *sheet) questionWithin(text string, width float64) {
	const indent = 20
	s.questions++
	s.y += 20
	s.Add(vector.Text{Text: strconv.Itoa(s.questions) + ".", At: at(margin, s.y), Face: vector.Bold, Size: textSize, Colour: black})
	for _, row := range plain(text, at(margin+indent, s.y)).Wrap(width - indent) {
		s.Add(row)
		s.y = row.At.Y
	}
	s.y += 16
}

// squares draws a board with its coordinates, and lets fill draw each cell.
func (s *sheet) squares(corner vector.Point, side int, pitch float64, fill func(cell grid.Cell, centre vector.Point)) {
	const labelSize = 10
	whole := float64(side) * pitch
	for i := range side {
		middle, edge := (float64(i)+0.5)*pitch, float64(i)*pitch
		s.Add(centred(grid.Letter(i), corner.Plus(middle, -labelSize), vector.Regular, labelSize),
			centred(strconv.Itoa(i+1), corner.Plus(-labelSize, middle), vector.Regular, labelSize),
			line(thin, corner.Plus(edge, 0), corner.Plus(edge, whole)), line(thin, corner.Plus(0, edge), corner.Plus(whole, edge)))
	}
	s.Add(vector.Rect{Corner: corner, W: whole, H: whole, Ink: vector.Ink{Stroke: black, Width: 1.4}})
	for cell := range grid.All(side) {
		fill(cell, corner.Plus((float64(cell.Col)+0.5)*pitch, (float64(cell.Row)+0.5)*pitch))
	}
}

// table draws rows under their headings, and returns where it ends. Text is centred in columns of some widths.
func (s *sheet) table(corner vector.Point, widths []float64, rowHeight float64, headings []string, rows [][]string) float64 {
	for i, row := range append([][]string{headings}, rows...) {
		x, face, size := corner.X, vector.Regular, 13.0
		if i == 0 {
			face, size = vector.Bold, 10
		}
		for column, width := range widths {
			s.Add(vector.Rect{Corner: at(x, corner.Y), W: width, H: rowHeight, Ink: thin})
			if column < len(row) && row[column] != "" {
				s.Add(centred(row[column], at(x+width/2, corner.Y+rowHeight/2), face, size).Within(width - 8))
			}
			x += width
		}
		corner.Y += rowHeight
	}
	return corner.Y
}

func (s *sheet) cross(centre vector.Point, reach float64, ink vector.Ink) {
	s.Add(line(ink, centre.Plus(-reach, -reach), centre.Plus(reach, reach)), line(ink, centre.Plus(-reach, reach), centre.Plus(reach, -reach)))
}
