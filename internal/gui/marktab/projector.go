package marktab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/names"
)

// projector shows a class its commonest mistakes, one at a time, with nobody's name.
type projector struct {
	words  i18n.Language
	class  gradebook.Class
	common []gradebook.Common
	shown  int
}

func projectMistakes(env *workspace.Env, class gradebook.Class, first int) {
	r := &projector{words: env.Language, class: class, common: class.Mistakes(), shown: first}
	if first >= len(r.common) {
		return
	}
	screen := paint.NewSurface(0, r.draw)
	step := func(by int) {
		r.shown = min(max(r.shown+by, 0), len(r.common)-1)
		screen.Refresh()
	}
	buttons := container.NewHBox(widgets.NewButton("", theme.NavigateBackIcon(), func() { step(-1) }).Flat(),
		widgets.NewButton("", theme.NavigateNextIcon(), func() { step(1) }).Flat(), widgets.NewButton("", theme.CancelIcon(), env.EndProjection).Flat())
	env.Keyboard.Canvas.Unfocus()
	env.Project(workspace.Projection{Content: widgets.Border(nil, widgets.Border(nil, nil, nil, buttons, nil), nil, nil, screen), Close: func() {}, TypedKey: func(key *fyne.KeyEvent) {
		switch key.Name {
		case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeySpace:
			step(1)
		case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp:
			step(-1)
		case fyne.KeyEscape:
			env.EndProjection()
		}
	}})
}

func (r *projector) draw(p *paint.Painter) {
	const answerLines, screenLines = 4, 10
	common, unit := r.common[r.shown], p.Bounds.H/100
	band, stage := p.Bounds.CutTop(17 * unit)
	p.Rect(band, 0, p.Accent)
	p.Paragraph(r.words.Mistake(r.class, common.Mistake), band.Inset(1.5*unit), paint.Bold(5.2*unit, p.OnAccent))
	author := r.class.Example(common)
	failure, _ := author.Failure()
	if failure.Evidence == nil || r.class.Hides(failure.Evidence) {
		return
	}
	veil := names.VeilOf(r.class.Names(), nil).Closely(slices.Concat(author.Names()...))
	top, answers := stage.Inset(2 * unit).CutTop(stage.H - 24*unit)
	if boards := exhibit.Boards(r.class.Exercise, failure.Evidence); boards != nil {
		for _, board := range boards {
			for i := range board.Wines {
				board.Wines[i].Name = veil.Over(board.Wines[i].Name)
			}
		}
		drawBoards(p, top, r.words, boards, 3.4*unit)
	} else {
		p.Rect(top, look.Scaled(widgets.Gap), p.Panel)
		drawLines(p, top.Inset(2*unit), veil, exhibit.Screen(failure.Evidence, screenLines), paint.Code(3.8*unit, p.Ink))
	}
	answer := func(box paint.Box, title i18n.Message, text string, style paint.Type) {
		// A longer answer is a whole board or list, which is drawn.
		if lines := strings.Split(strings.TrimSpace(text), "\n"); lines[0] != "" && len(lines) <= answerLines {
			caption, rest := box.Inset(unit).CutTop(4.5 * unit)
			p.Paragraph(r.words.T(title), caption, paint.Bold(3*unit, p.Muted))
			p.Paragraph(veil.Over(strings.Join(lines, "\n")), rest, style)
		}
	}
	left, right := answers.CutLeft(answers.W / 2)
	answer(left, i18n.MarkExpected, failure.Evidence.Expected, paint.Bold(4.2*unit, p.Good))
	answer(right, i18n.MarkGot, failure.Evidence.Got, paint.Bold(4.2*unit, p.Bad))
}

func drawLines(p *paint.Painter, box paint.Box, veil names.Veil, lines []string, style paint.Type) {
	for line := range strings.SplitSeq(veil.Over(strings.Join(lines, "\n")), "\n") {
		var row paint.Box
		row, box = box.CutTop(style.Size * 1.35)
		p.Clipped(line, row, style)
	}
}
