package marktab

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/project"
)

// authors is the pane that shows who signed how much of a project, and its classes.
type authors struct {
	class   *class
	content *fyne.Container

	bar          *drawnRow
	legend, tree *widgets.List

	// subject is all that the rest was worked out from.
	subject string
	reading jobs.Slot
	work    *gradebook.Work
	members []gradebook.Student
	shares  []project.Share
	types   []project.Type
	// open opens the row that the arrows have reached.
	open func()
}

func newAuthors(c *class) *authors {
	a := &authors{class: c, bar: &drawnRow{}, open: func() {}}
	a.bar.Draw, a.bar.Least.Height, a.bar.onTapped = a.drawBar, 34, a.tapBar
	a.bar.Extend(a.bar)
	listOf := func(length func() int, draw func(*paint.Painter, int), open func(int)) *widgets.List {
		list := drawnList(19, length, draw, func(index int, _ float32) bool {
			open(index)
			return true
		})
		list.OnChosen = func(index int, _ bool) {
			a.open = func() {
				if index < length() {
					open(index)
				}
			}
		}
		return list
	}
	a.legend = listOf(func() int { return len(a.shares) }, a.drawShare, a.openShare)
	a.tree = listOf(func() int { return len(a.types) }, a.drawType, a.openType)
	above := widgets.Card(widgets.Border(widgets.Border(widgets.Heading(c.env.T(i18n.AuthorsHeading)), nil, nil, nil, a.bar), nil, nil, nil, a.legend))
	below := widgets.Card(widgets.Border(widgets.Heading(c.env.T(i18n.AuthorsClasses)), nil, nil, nil, a.tree))
	a.content = widgets.Arrange(nil, func(box paint.Box) {
		top, rest := box.CutTop(box.H * 0.56)
		top.H -= theme.Padding()
		top.Place(above)
		rest.Place(below)
	}, above, below)
	return a
}

func (a *authors) refresh() {
	now, s := a.class.now(), a.class.student()
	subject := fmt.Sprintf("%p %p %v", s.Work, now.Background.Given, now.Authors(s))
	if subject == a.subject {
		return
	}
	a.subject, a.work, a.members, a.shares, a.types = subject, s.Work, now.Members(now.GroupOf(s).ID), nil, nil
	a.content.Refresh()
	a.class.env.Jobs.Start(&a.reading, func(context.Context) func() {
		var types []project.Type
		if s.Work != nil {
			types = project.Types(s.Work.HandIn())
		}
		shares := now.Shares(s)
		return func() {
			a.shares, a.types = shares, types
			a.content.Refresh()
		}
	})
}

func (a *authors) total() (lines int) {
	for _, share := range a.shares {
		lines += share.Lines
	}
	return max(lines, 1)
}

// parts divides the bar among the shares.
func (a *authors) parts(bar paint.Box) (parts []paint.Box) {
	width := bar.W
	for _, share := range a.shares {
		var part paint.Box
		part, bar = bar.CutLeft(width * float32(share.Lines) / float32(a.total()))
		parts = append(parts, part)
	}
	return parts
}

func (a *authors) tint(index int, p *look.Palette) color.NRGBA {
	if len(a.shares[index].Initials) == 0 {
		return p.Rule
	}
	return look.Mix(p.Panel, tintOf(index, p), 0.55)
}

func (a *authors) drawBar(p *paint.Painter) {
	for index, part := range a.parts(p.Bounds) {
		if part = part.Inset(1); part.W > 0 {
			p.Rect(part, look.Scaled(4), a.tint(index, p.Palette))
		}
		if style, label := paint.Bold(look.Scaled(13), p.Ink), strings.Join(a.shares[index].Initials, " "); style.Measure(label).Width < part.W {
			p.Text(label, part.Centre(), style)
		}
	}
}

func (a *authors) tapBar(x float32) {
	if index := slices.IndexFunc(a.parts(paint.BoxOf(a.bar.Size())), func(part paint.Box) bool { return x < part.X+part.W }); index >= 0 {
		a.openShare(index)
	}
}

func (a *authors) nameOf(share project.Share) string {
	initials := strings.Join(share.Initials, ", ")
	switch {
	case share.Author != project.Nobody:
		return strings.TrimSuffix(a.members[share.Author].Name+" · "+initials, " · ")
	case initials == "":
		return a.class.env.T(i18n.AuthorsUnsigned)
	case len(a.members) == 0:
		return initials
	}
	return a.class.env.T(i18n.AuthorsUnknown, initials)
}

func (a *authors) drawShare(p *paint.Painter, index int) {
	env, share := a.class.env, a.shares[index]
	swatch, rest := p.Bounds.CutLeft(look.Scaled(24))
	rest, figures := cutRight(rest, look.Scaled(112))
	figures.W -= look.Scaled(8)
	p.Rect(paint.Around(swatch.Centre(), look.Scaled(13)), look.Scaled(3), a.tint(index, p.Palette))
	p.Clipped(a.nameOf(share), rest, paint.Plain(look.Scaled(13.5), p.Ink).Left())
	if share.Lines == 0 {
		p.Paragraph(env.T(i18n.AuthorsNoLines), figures, paint.Bold(look.Scaled(12), p.X).Right())
	} else {
		p.Paragraph(env.Number(share.Lines)+" · "+env.Percent(float64(share.Lines)/float64(a.total()), 0), figures, paint.Plain(look.Scaled(12.5), p.Muted).Right())
	}
}

func (a *authors) drawType(p *paint.Painter, index int) {
	one, step := a.types[index], look.Scaled(20)
	indent, rest := p.Bounds.CutLeft(look.Scaled(6) + step*float32(one.Depth))
	if x, y := indent.W-step*0.7, rest.Centre().Y; one.Depth > 0 {
		p.Stroke(look.Scaled(1.3), p.Muted, paint.At(x, 2), paint.At(x, y), paint.At(x+step/2, y))
	}
	style := paint.Bold(look.Scaled(13), p.Ink).Left()
	p.Clipped(one.Name, rest, style)
	_, rest = rest.CutLeft(min(style.Measure(one.Name).Width+look.Scaled(8), rest.W))
	p.Clipped(strings.TrimSuffix(one.Kind+" : "+strings.Join(one.Bases, ", "), " : "), rest, paint.Plain(look.Scaled(12), p.Muted).Left())
}

func (a *authors) openType(index int) {
	one := a.types[index]
	a.showCode(one.Name, []likeness.Lines{{File: one.File, First: one.Line, Last: one.Line}}, nil)
}

// openShare shows its blocks, and lets the teacher say whose its initials are.
func (a *authors) openShare(index int) {
	c, share, members := a.class, a.shares[index], a.members
	var blocks []likeness.Lines
	for _, block := range share.Blocks {
		blocks = append(blocks, likeness.Lines{File: block.File, First: block.First, Last: block.Last})
	}
	var names []string
	for _, member := range members {
		names = append(names, member.Name)
	}
	var choices []dialogs.Answer
	for _, initials := range share.Initials {
		if label := c.env.T(i18n.AuthorsAssign, initials); names != nil {
			choices = append(choices, dialogs.Answer{Label: label, Do: func() {
				pick(c.env, c.env.T(i18n.AuthorsUnknown, initials), names, func(at int) { c.change(c.now().Signing(members[at].Key, initials)) })
			}})
		}
	}
	if blocks != nil {
		a.showCode(a.nameOf(share), blocks, choices)
	}
}

func (a *authors) showCode(title string, passages []likeness.Lines, more []dialogs.Answer) {
	env, files := a.class.env, a.work.Files
	env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		cut := filesOf(ctx, files, passages)
		return func() {
			if ctx.Err() != nil {
				return
			}
			view := newCodeView()
			view.onLit = view.reach
			choices := []dialogs.Answer{{Label: env.T(i18n.Close)}}
			if len(passages) > 1 {
				more = append(more, dialogs.Answer{Label: env.T(i18n.AuthorsNext), StaysOpen: true, Do: func() { view.reach((view.current + 1) % len(passages)) }})
			}
			env.Dialogs.Show(dialogs.Dialog{Title: title, Body: view.content, Width: 860, Height: 620, Cautious: true, Answers: append(choices, more...)})
			view.show(cut, passages)
		}
	})
}
