package report

import (
	"strings"

	"tavoliere/internal/persist/vector"
)

const (
	margin    = 46.0
	textWidth = vector.A4Short - 2*margin
)

// feedback is a page for each student. What does not fit on it is cut from the middle of the longest texts.
func (r Report) feedback() vector.Document {
	document := vector.Document{Title: r.Title, Date: r.Date, Fonts: vector.PrintFonts}
	for _, row := range r.Rows {
		sections := Sections(r.Words, row)
		for most := 64; ; most -= 2 {
			if page, fits := r.page(row, sections, most); fits || most == 4 {
				document.Pages = append(document.Pages, page)
				break
			}
		}
	}
	return document
}

func (r Report) page(row Row, sections []Section, mostLines int) (page vector.Page, fits bool) {
	page = vector.Page{Width: vector.A4Short, Height: vector.A4Long}
	y := margin
	write := func(text string, face vector.Face, size, above float64) {
		y += above
		line := vector.Text{Text: text, At: vector.Point{X: margin, Y: y}, Face: face, Size: size, Colour: vector.Grey(0)}
		for _, wrapped := range line.Wrap(textWidth) {
			page.Add(wrapped)
			y = wrapped.At.Y + 1.3*size
		}
	}
	write(row.Student, vector.Bold, 18, 0)
	write(r.Title+": "+r.outcomeOf(row), vector.Regular, 14, 0)
	page.Add(vector.Path{Points: []vector.Point{{X: margin, Y: y}, {X: margin + textWidth, Y: y}}, Ink: vector.Ink{Stroke: vector.Grey(0), Width: 1.5}})
	y += 8
	for _, section := range sections {
		write(section.Heading, vector.Bold, 11, 9)
		if section.Verbatim {
			write(abridged(section.Text, mostLines), vector.Mono, 8.5, 0)
		} else {
			write(section.Text, vector.Regular, 11, 0)
		}
	}
	return page, y < vector.A4Long-margin/2
}

func abridged(text string, most int) string {
	const longestLine = 200
	lines := strings.Split(text, "\n")
	if len(lines) > most {
		lines = append(append(lines[:most/4:most/4], "…"), lines[len(lines)-most*3/4:]...)
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > longestLine {
			lines[i] = string(runes[:longestLine]) + "…"
		}
	}
	return strings.Join(lines, "\n")
}
