package worksheetpdf

import (
	"strconv"
	"strings"

	"tavoliere/internal/persist/vector"
)

// compactKey is a whole class's answers, in a few lines for each sheet.
type compactKey struct {
	title, subtitle string
	pages           []vector.Page
	y               float64
}

// add writes a sheet's number and name, and beside them its answers, all on one page.
func (k *compactKey) add(filled *sheet) {
	const size, lineHeight, gap = 9.0, 11.5, 4.0
	const nameLeft, answersLeft = 22.0, 145.0
	who := vector.Text{Text: filled.name, Face: vector.Bold, Size: size, Colour: black}
	var block []vector.Text
	for i, part := range who.Split(answersLeft - nameLeft - gap) {
		who.Text, who.At = part, at(nameLeft, float64(i)*lineHeight)
		block = append(block, who)
	}
	height := who.At.Y + lineHeight
	who.Text, who.At = strconv.Itoa(filled.number), at(0, 0)
	block = append(block, who)

	y := 0.0
	for i, answers := range filled.answers {
		block = append(block, vector.Text{Text: strconv.Itoa(i+1) + ".", At: at(answersLeft, y), Face: vector.Bold, Size: size, Colour: black})
		text := vector.Text{Text: listed(answers), At: at(answersLeft+14, y), Size: size, Colour: black}
		for _, wrapped := range text.WrapSpaced(textWidth-text.At.X, lineHeight/size) {
			block = append(block, wrapped)
			y += lineHeight
		}
	}
	height = max(height, y) + 2*gap

	if len(k.pages) == 0 || k.y+height > vector.A4Long-margin {
		k.newPage()
	}
	page := &k.pages[len(k.pages)-1]
	for _, text := range block {
		text.At = text.At.Plus(margin, k.y+gap+lineHeight/2)
		page.Add(text)
	}
	k.y += height
	page.Add(line(thin, at(margin, k.y), at(margin+textWidth, k.y)))
}

// listed keeps each of several answers on one line.
func listed(answers []string) string {
	if len(answers) == 1 {
		return answers[0]
	}
	return strings.ReplaceAll(unbroken(strings.Join(answers, " |\n")), "\n", " ")
}

func (k *compactKey) newPage() {
	page := vector.Page{Width: vector.A4Short, Height: vector.A4Long}
	k.y = margin + 44
	page.Add(vector.Text{Text: k.title, At: at(margin, margin+6), Face: vector.Bold, Size: 16, Colour: black},
		vector.Text{Text: k.subtitle, At: at(margin, margin+28), Size: 10, Colour: black}.Within(textWidth),
		line(thick, at(margin, k.y), at(margin+textWidth, k.y)),
		centred(strconv.Itoa(len(k.pages)+1), at(page.Width/2, page.Height-margin*0.6), vector.Regular, 9))
	k.pages = append(k.pages, page)
}
