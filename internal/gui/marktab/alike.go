package marktab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/likeness"
)

// comparer keeps the comparison of a class up to date, in the background.
type comparer struct {
	class *class
	job   jobs.Slot
	// subject is all that the result depends on.
	subject string
	result  *likeness.Comparison
	pairs   []groupedPair
}

// groupedPair is a pair, with the place and the size of its group.
type groupedPair struct {
	likeness.Pair
	group, members int
}

func (r *comparer) update() {
	now := r.class.now()
	var subject strings.Builder
	fmt.Fprintf(&subject, "%p %p", now.Background.Given, now.Background.Earlier) // neither is changed in place
	for _, s := range now.Compared() {
		fmt.Fprintf(&subject, " %q %p %p", now.Signed(s), s.Work, s.Verdict)
	}
	if subject.String() == r.subject {
		return
	}
	r.subject, r.result, r.pairs = subject.String(), nil, nil
	r.job.Cancel()
	if !now.CanCompare() {
		return
	}
	r.class.env.Jobs.Start(&r.job, func(ctx context.Context) func() {
		result, err := now.Compare(ctx)
		if err != nil {
			return func() {} // it was cancelled
		}
		return func() {
			r.result = result
			for place, group := range result.Groups() {
				for _, pair := range group.Pairs {
					r.pairs = append(r.pairs, groupedPair{pair, place, len(group.Members)})
				}
			}
			r.class.redraw()
		}
	})
}

// title has the number of pairs, so that they are noticed without being looked for.
func (r *comparer) title() string {
	if len(r.pairs) == 0 {
		return r.class.env.T(i18n.AlikePane)
	}
	return r.class.env.T(i18n.AlikeCounted, len(r.pairs))
}

// alike is the pane of the pairs that stand apart, with two sources side by side.
type alike struct {
	class    *class
	comparer *comparer
	content  *fyne.Container

	pairs, rare    *widgets.List
	given, earlier *widgets.Button
	news, place    *widgets.Caption
	sides          [2]*codeView
	titles         [2]*widgets.Caption
	detail         fyne.CanvasObject

	shown    *likeness.Comparison
	evidence likeness.Evidence
	reading  jobs.Slot
}

func newAlike(c *class, comparer *comparer) *alike {
	a := &alike{class: c, comparer: comparer, news: widgets.NewRemark(3), place: widgets.NewRemark(1)}
	a.pairs = drawnList(30, func() int { return len(comparer.pairs) }, a.drawPair, nil)
	a.pairs.OnChosen = func(index int, _ bool) { a.choose(index) }
	a.rare = drawnList(16, func() int { return len(a.evidence.Rare) }, a.drawRare, nil)
	a.rare.OnChosen = func(index int, _ bool) { a.reachRare(a.evidence.Rare[index]) }
	a.given = widgets.NewButton("", nil, func() { askForGiven(c) })
	a.earlier = widgets.NewButton("", nil, func() { askForEarlier(c) })
	var columns []fyne.CanvasObject
	for i := range a.sides {
		a.sides[i], a.titles[i] = newCodeView(), widgets.Heading("")
		a.sides[i].onLit = a.reach
		columns = append(columns, widgets.Card(widgets.Border(a.titles[i], nil, nil, nil, a.sides[i].content)))
	}
	step := func(icon fyne.Resource, by int) fyne.CanvasObject {
		return widgets.NewButton("", icon, func() { a.reach(a.sides[0].current + by) })
	}
	steps := widgets.Border(nil, nil, step(theme.NavigateBackIcon(), -1), step(theme.NavigateNextIcon(), 1), a.place)
	a.detail = container.NewGridWithColumns(2, columns...)
	left := widgets.Card(widgets.Border(nil, widgets.Row(a.given, a.earlier), nil, nil, a.pairs))
	right := widgets.Card(widgets.Border(nil, steps, nil, nil, a.rare))
	a.content = widgets.Arrange(nil, func(box paint.Box) {
		top, rest := box.CutTop(max(box.H*0.3, look.Scaled(130)))
		top.H -= theme.Padding()
		first, second := top.CutLeft((top.W + theme.Padding()) / 2)
		first.W -= theme.Padding()
		if len(comparer.pairs) == 0 {
			first = paint.Box{X: top.X, Y: top.Y, W: top.W, H: left.MinSize().Height + look.Scaled(60)}
		}
		widgets.Reveal(len(comparer.pairs) > 0, right, a.detail)
		widgets.Reveal(len(comparer.pairs) == 0, a.news)
		first.Place(left)
		second.Place(right)
		rest.Place(a.detail)
		paint.Box{X: first.X, Y: first.Y, W: first.W, H: look.Scaled(90)}.Inset(look.Scaled(widgets.Gap)).Place(a.news)
	}, left, right, a.detail, a.news)
	return a
}

func (a *alike) refresh() {
	t, background, result := a.class.env.T, a.class.now().Background, a.comparer.result
	a.given.SetText(t(i18n.AlikeGivenButton, len(background.Given)))
	a.earlier.SetText(t(i18n.AlikeEarlierLabel, len(background.Earlier)))
	if result == nil && a.class.now().CanCompare() {
		a.news.Say(t(i18n.AlikeWorking), widgets.Quiet)
	} else {
		a.news.Say(t(i18n.AlikeNone, len(a.class.now().Compared())+len(background.Earlier)), widgets.Neutral)
	}
	if result != a.shown {
		a.shown = result
		a.choose(0)
	}
	a.content.Refresh()
}

func (a *alike) nameOf(work int) string {
	if one := a.comparer.result.Works[work]; one.IsEarlier {
		return a.class.env.T(i18n.AlikeEarlier, one.Name)
	}
	return a.comparer.result.Works[work].Name
}

func (a *alike) choose(index int) {
	a.evidence = likeness.Evidence{}
	a.reading.Cancel()
	for _, side := range a.sides {
		side.show(nil, nil)
	}
	if index >= len(a.comparer.pairs) {
		return
	}
	result, pair := a.comparer.result, a.comparer.pairs[index].Pair
	a.pairs.Display(index)
	works := [2]int{pair.A, pair.B}
	for i, work := range works {
		a.titles[i].Say(a.nameOf(work), widgets.Neutral)
	}
	a.class.env.Jobs.Start(&a.reading, func(ctx context.Context) func() {
		evidence, _ := result.Evidence(ctx, pair) // it fails only when cancelled
		lit := passagesOf(evidence)
		var files [2][]codeFile
		for i, work := range works {
			// Hand-ins that are the same may have no passage to light, if much of the class has it too.
			handIn := result.Works[work]
			files[i] = filesOf(ctx, handIn.Files, append(slices.Clip(lit[i]), likeness.Lines{File: handIn.Main()})[:max(len(lit[i]), 1)])
		}
		return func() {
			a.evidence = evidence
			for i, side := range a.sides {
				side.show(files[i], lit[i])
			}
			a.rare.Display(-1)
			a.reach(0)
		}
	})
}

// passagesOf is what to light on each side: the matches, and then any rare wording that lies outside them.
func passagesOf(evidence likeness.Evidence) (lit [2][]likeness.Lines) {
	for _, match := range evidence.Matches {
		lit[0], lit[1] = append(lit[0], match.A), append(lit[1], match.B)
	}
	for _, rare := range evidence.Rare {
		if rare.Kind != likeness.WrongAnswer && passageWith(lit[0], rare.A) < 0 {
			lit[0], lit[1] = append(lit[0], rare.A), append(lit[1], rare.B)
		}
	}
	return lit
}

func passageWith(passages []likeness.Lines, place likeness.Lines) int {
	return slices.IndexFunc(passages, codeLine{listingRow{line: place.First}, place.File}.isIn)
}

func (a *alike) reachRare(rare likeness.Rare) {
	if passage := passageWith(a.sides[0].lit, rare.A); passage >= 0 {
		a.reach(passage)
	}
}

// reach brings a passage into view on both sides. Past the last comes the first.
func (a *alike) reach(passage int) {
	count := len(a.sides[0].lit)
	if count == 0 {
		a.place.Say("", widgets.Quiet)
		return
	}
	passage = (passage + count) % count
	for _, side := range a.sides {
		side.reach(passage)
	}
	a.place.Say(a.class.env.T(i18n.AlikePassage, passage+1, count), widgets.Neutral)
}

func (a *alike) drawPair(p *paint.Painter, index int) {
	env, pair := a.class.env, a.comparer.pairs[index]
	stripe, rest := p.Bounds.CutLeft(look.Scaled(12))
	stripe.W /= 3
	p.Rect(stripe, 0, tintOf(pair.group, p.Palette))
	rest, score := cutRight(rest, look.Scaled(50))
	if pair.members > 2 {
		var below paint.Box
		rest, below = rest.CutTop(rest.H * 0.58)
		p.Clipped(env.T(i18n.AlikeGroup, pair.members), below, paint.Plain(look.Scaled(11), p.Muted).Left())
	}
	p.Paragraph(a.nameOf(pair.A)+" · "+a.nameOf(pair.B), rest, paint.Plain(look.Scaled(13.5), p.Ink).Left())
	p.Text(env.Percent(pair.Score, 0), score.Centre(), paint.Plain(look.Scaled(12), p.Muted))
}

func (a *alike) drawRare(p *paint.Painter, index int) {
	_, box := p.Bounds.CutLeft(look.Scaled(4))
	p.Clipped(a.class.env.RareThing(gradebook.WithoutQuestion(a.evidence.Rare[index])), box, paint.Plain(look.Scaled(12), p.Ink).Left())
}
