package exerciseform

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exercises/custom"
)

const rowsAtOnce = 20

// row is a case, and its line in the form once that has been built.
type row struct {
	custom.Case
	// isStale is set while the answer is that of another input, or of another solution.
	isStale bool
	parts   []custom.Part

	content fyne.CanvasObject
	name    *widgets.Button
	input   *widgets.Entry
	details *widgets.Caption
	answer  *answer
}

func (r *row) hasAnswer() bool { return strings.TrimSpace(r.Output+r.Written) != "" }

func (r *row) isBlank() bool {
	isGivenNothing := strings.TrimSpace(r.Input) == "" && len(r.Args) == 0 && len(r.Files) == 0
	return isGivenNothing && (r.isStale || !r.hasAnswer())
}

// columns lines up a case's name, its input and its answer.
func columns(name, input, answer fyne.CanvasObject) fyne.CanvasObject {
	const nameWidth, inputShare = 170, 0.36
	least := func() fyne.Size {
		return fyne.NewSize(0, max(name.MinSize().Height, input.MinSize().Height, answer.MinSize().Height))
	}
	return widgets.Arrange(least, func(box paint.Box) {
		box.W -= look.Scaled(12) // clear of the scroll bar
		left, rest := box.CutLeft(min(look.Scaled(nameWidth), box.W/4))
		middle, right := rest.CutLeft(rest.W * inputShare)
		left.W, middle.W = left.W-look.Scaled(6), middle.W-look.Scaled(6)
		left.Place(name)
		middle.Place(input)
		right.Place(answer)
	}, name, input, answer)
}

func (f *form) buildRow(r *row) {
	r.name, r.details = widgets.NewButton("", nil, func() { f.askForDetails(r) }), widgets.NewRemark(2)
	r.name.Alignment = widget.ButtonAlignLeading
	r.answer = newAnswer(func(part custom.PartID) { f.flip(r, part) }, f.layOut)
	r.input = widgets.NewTextArea(f.env.T(i18n.OwnInputHint, r.Name), strings.TrimSuffix(r.Input, "\n"), 2)
	r.input.TextStyle.Monospace = true
	r.input.OnChanged = func(text string) {
		// Whoever types a last line presses Enter after it.
		if r.Input, r.isStale = text, f.hasSolution(); text != "" && !strings.HasSuffix(text, "\n") {
			r.Input += "\n"
		}
		f.layOut()
	}
	r.content = columns(container.NewVBox(r.name, r.details), r.input, r.answer)
}

// layOut always leaves a blank row to type in, and starts with three.
func (f *form) layOut() {
	for len(f.rows) < 3 || !f.rows[len(f.rows)-1].isBlank() {
		f.rows = append(f.rows, &row{Case: custom.Case{Name: f.freeName()}})
		if len(f.rows) == f.onShow+1 {
			f.onShow++
		}
	}
	f.list.Objects = nil
	for _, r := range f.rows[:min(len(f.rows), f.onShow)] {
		if r.content == nil {
			f.buildRow(r)
		}
		f.showRow(r)
		f.list.Objects = append(f.list.Objects, r.content)
	}
	if len(f.rows) > f.onShow {
		f.list.Objects = append(f.list.Objects, f.more)
	}
	f.refresh()
}

func (f *form) freeName() string {
	for number := len(f.rows) + 1; ; number++ {
		name := f.env.T(i18n.OwnCaseName, number)
		if !slices.ContainsFunc(f.rows, func(r *row) bool { return r.Name == name }) {
			return name
		}
	}
}

func (f *form) showRow(r *row) {
	const longestName = 16
	r.name.Text = strings.TrimSuffix(paint.Abridge(r.Name, longestName), "…") + "…"
	r.details.Say(f.env.CaseDetails(r.Case), widgets.Quiet)
	switch {
	case r.isBlank():
		r.answer.show(nil, "", "")
	case f.hasSolution() && r.isStale:
		r.answer.show(nil, "", f.env.T(i18n.OwnNotSolved))
	case !r.hasAnswer():
		r.answer.show(nil, "", f.env.T(i18n.OwnNoAnswer))
	default:
		r.answer.show(r.parts, f.env.T(i18n.OwnInFile, r.Writes), "")
	}
}

// answered is the rows from which it is told what counts.
func (f *form) answered() []*row {
	return slices.DeleteFunc(f.filled(), func(r *row) bool { return !r.hasAnswer() })
}

// showAnswers works out afresh which parts count, since each answer has a say in the others'.
func (f *form) showAnswers() {
	if rows := f.answered(); len(rows) > 0 {
		for i, parts := range f.definitionOf(rows).Parts() {
			rows[i].parts = parts
		}
	}
	f.layOut()
}

func (f *form) flip(clicked *row, part custom.PartID) {
	if f.definition.Exact {
		return
	}
	rows := f.answered()
	for i, c := range f.definitionOf(rows).WithFlipped(slices.Index(rows, clicked), part).Cases {
		rows[i].Case = c
	}
	f.showAnswers()
}
