package cellartab

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// reading is a file as some choices read it.
type reading struct {
	document cellarfile.Document
	warnings problem.List
	err      error
	headings []cellarfile.Heading
}

func (r reading) allWarnings() problem.List {
	warnings := r.warnings
	warnings.Append(r.document.Report.Warnings())
	return warnings
}

// preview shows which column is read as what, and lets the user correct it.
type preview struct {
	env  *workspace.Env
	file *cellarfile.File
	// copyOnly is set if the file must not become the document, whatever it is.
	copyOnly bool

	choices   mapping.Choices
	reading   reading
	rereading jobs.Slot

	shown   *dialogs.Shown
	columns *columnList
	oneEach *widgets.Check
	summary *widgets.Caption
	remarks *widgets.List
}

// newPreview makes the first reading; it runs in the background.
func newPreview(ctx context.Context, env *workspace.Env, file *cellarfile.File, choices mapping.Choices, copyOnly bool) *preview {
	p := &preview{env: env, file: file, choices: choices, copyOnly: copyOnly}
	p.reading = p.read(ctx, choices)
	return p
}

func (p *preview) read(ctx context.Context, choices mapping.Choices) reading {
	r := reading{headings: p.file.Headings(choices)}
	r.document, r.warnings, r.err = p.file.ReadConfirmed(ctx, choices, p.copyOnly)
	return r
}

func (p *preview) choose(choices mapping.Choices) {
	p.choices = choices
	p.env.Jobs.Start(&p.rereading, func(ctx context.Context) func() {
		r := p.read(ctx, choices)
		return func() {
			p.reading = r
			p.display()
		}
	})
}

func (p *preview) show(confirmed func(reading)) {
	t := p.env.T
	p.columns = newColumnList(p.env.Language, func(name string, use mapping.Use) { p.choose(p.choices.With(name, use)) })
	p.summary, p.remarks = widgets.NewRemark(2), widgets.NewList(nil, nil)
	p.oneEach = widgets.NewCheck(t(i18n.CellarOneEach), false, func(on bool) { p.choose(p.choices.WithOneEach(on)) })
	p.remarks.Rows(func() int { return 0 }, nil)
	options := widgets.Row(p.oneEach)
	if sheets := p.file.SheetNames(); len(sheets) > 1 {
		options.Add(widgets.NewSelect(append([]string{t(i18n.CellarAllSheets)}, sheets...), 0, func(index int) {
			p.choose(mapping.Choices{Sheet: append([]string{""}, sheets...)[index], OneEach: p.choices.OneEach})
		}))
	}
	lower := widgets.Border(container.NewVBox(options, p.summary), nil, nil, nil, p.remarks)
	body := widgets.Arrange(nil, func(box paint.Box) {
		top, bottom := box.CutTop(min(p.columns.height(), box.H*0.6))
		top.Place(p.columns.content)
		bottom.Place(lower)
	}, p.columns.content, lower)
	p.columns.onResized = body.Refresh
	p.columns.display(p.reading.headings)
	p.shown = p.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarPreview), Body: body, Width: 860, Height: 620, Answers: []dialogs.Answer{
		{Label: t(i18n.Cancel), Do: p.rereading.Cancel},
		{Do: func() { confirmed(p.reading) }, Check: p.check},
	}})
	p.display()
}

func (p *preview) check() error {
	if cellarfile.NeedsChoices(p.reading.err) {
		return i18n.Say(i18n.CellarPickColumns)
	}
	return cmp.Or(dialogs.WhileIdle(&p.rereading)(), p.reading.err)
}

func (p *preview) display() {
	t, r := p.env.T, p.reading
	verb, fate := i18n.CellarImportVerb, i18n.CellarUntouched
	if r.document.Source == sheet.Own && r.err == nil {
		verb, fate = i18n.Open, i18n.CellarRemembered
	}
	notes := slices.Concat(r.document.Report.LeftOut, r.warnings.Problems)
	switch report := r.document.Report; {
	case errors.Is(r.err, problem.NoCounts):
		p.summary.Say(t(i18n.CellarNoCounts), widgets.Bad)
	case cellarfile.NeedsChoices(r.err):
		p.summary.Say(t(i18n.CellarPickColumns), widgets.Bad)
	case r.err != nil:
		p.summary.Complain(p.env.Lines(r.err)[0])
	default:
		p.summary.Say(t(i18n.CellarImportSummary, p.env.Error(problem.RowsImported.With(report.Kept(), report.Rows)), p.env.CellarWorth(r.document.Cellar))+"\n"+t(fate), widgets.Good)
	}
	if r.warnings.More > 0 {
		notes = append(notes, problem.Problem{Cause: problem.List{More: r.warnings.More}})
	}
	p.remarks.Rows(func() int { return len(notes) }, func(i int) widgets.Item { return widgets.Item{Icon: theme.WarningIcon(), Text: p.env.Error(notes[i])} })
	p.columns.display(r.headings)
	p.oneEach.Display(p.choices.OneEach)
	p.shown.Relabel(t(verb))
	p.shown.Complain("")
}
