package worksheetpdf

import (
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/vector"
)

const (
	margin    = 46.0
	textWidth = vector.A4Short - 2*margin
)

var (
	black, white = vector.Grey(0), vector.Grey(0xff)
	thin         = vector.Ink{Stroke: black, Width: 0.7}
	thick        = vector.Ink{Stroke: black, Width: 2}
)

// sheet is one student's questions, on a page that is being filled from the top.
type sheet struct {
	vector.Page
	set    Set
	words  Wording
	labels Labels

	title, name  string
	number       int
	isKey, large bool

	// earlier is the pages that large print has filled already.
	earlier []vector.Page
	// y is where the next thing goes.
	y float64
	// answers has an entry for each question asked, for the compact key.
	answers [][]string
}

func (s *sheet) newPage() {
	s.Page, s.y = vector.Page{Width: vector.A4Short, Height: vector.A4Long}, margin
	s.heading()
}

// either is a length in ordinary print, or in large print.
func (s *sheet) either(ordinary, large float64) float64 {
	if s.large {
		return large
	}
	return ordinary
}

func (s *sheet) textSize() float64 { return s.either(11, 17) }

// labelSize is that of coordinates and of a table's headings.
func (s *sheet) labelSize() float64 { return s.either(10, 15) }

func at(x, y float64) vector.Point { return vector.Point{X: x, Y: y} }

func (s *sheet) plain(text string, point vector.Point) vector.Text {
	return vector.Text{Text: text, At: point, Size: s.textSize(), Colour: black}
}

// unbroken keeps some words on one line.
func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

func centred(text string, point vector.Point, face vector.Face, size float64) vector.Text {
	return vector.Text{Text: text, At: point, Anchor: vector.Centred, Face: face, Size: size, Colour: black}
}

func line(ink vector.Ink, points ...vector.Point) vector.Path {
	return vector.Path{Points: points, Ink: ink}
}

// field is a label, and a line with something written on it.
func (s *sheet) field(label, value string, from vector.Point, width float64) {
	title := s.plain(label, from)
	start, end := from.Plus(title.Width()+5, 0), from.Plus(width, 0)
	s.Add(title, line(thin, start.Plus(0, 8), end.Plus(0, 8)))
	if value != "" {
		s.Add(vector.Text{Text: value, At: start.Plus(3, 0), Face: vector.Bold, Size: s.textSize() + 1, Colour: black}.Within(end.X - start.X - 3))
	}
}

// onKey is an answer, which only the key shows.
func (s *sheet) onKey(answer string) string {
	if s.isKey {
		return answer
	}
	return ""
}

// note keeps an answer to the last question, for the compact key.
func (s *sheet) note(answer string) {
	last := len(s.answers) - 1
	s.answers[last] = append(s.answers[last], answer)
}

// answer is a field that only the key fills in.
func (s *sheet) answer(label, answer string, from vector.Point, width float64) {
	s.note(answer)
	s.field(label, s.onKey(answer), from, width)
}

// question writes the next numbered question across the page.
func (s *sheet) question(text string) { s.questionWithin(text, textWidth) }

func (s *sheet) questionWithin(text string, width float64) {
	if s.large && len(s.answers) > 0 {
		s.earlier = append(s.earlier, s.Page)
		s.newPage()
	}
	text += s.worth(len(s.answers))
	s.answers = append(s.answers, nil)
	indent := s.either(20, 26)
	s.y += s.either(20, 24)
	s.Add(vector.Text{Text: strconv.Itoa(len(s.answers)) + ".", At: at(margin, s.y), Face: vector.Bold, Size: s.textSize(), Colour: black})
	for _, row := range s.plain(text, at(margin+indent, s.y)).WrapSpaced(width-indent, s.either(1.35, 1.5)) {
		s.Add(row)
		s.y = row.At.Y
	}
	s.y += s.either(16, 36)
}

// squares draws a board with its coordinates, and lets fill draw each cell.
func (s *sheet) squares(corner vector.Point, side int, pitch float64, fill func(cell grid.Cell, centre vector.Point)) {
	labelSize := s.labelSize()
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
		x, face, size := corner.X, vector.Regular, s.either(13, 17)
		if i == 0 {
			face, size = vector.Bold, s.labelSize()
		}
		for column, width := range widths {
			s.Add(vector.Rect{Corner: at(x, corner.Y), W: width, H: rowHeight, Ink: thin})
			if column < len(row) && row[column] != "" {
				lines := centred(row[column], at(x+width/2, corner.Y+rowHeight/2), face, size).WrapSpaced(width-8, 1)
				for _, text := range lines {
					text.At.Y -= float64(len(lines)-1) * size / 2
					s.Add(text)
				}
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
