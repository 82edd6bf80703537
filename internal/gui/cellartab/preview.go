package cellartab

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/problem"
)

// reading is a sheet as one plan reads it.
type reading struct {
	document cellarfile.Document
	warnings problem.List
	err      error
}

// preview shows which column is read as what, and lets the user correct it.
type preview struct {
	*Tab
	sheet *cellarfile.Sheet
	plan  cellarfile.Plan
	reading
	rereading kit.Job

	summary *kit.Caption
	remarks *kit.List
}

// newPreview makes the first reading; it runs in the background.
func newPreview(ctx context.Context, t *Tab, sheet *cellarfile.Sheet) *preview {
	p := &preview{Tab: t, sheet: sheet, plan: sheet.Plan()}
	p.plan.Source = cmp.Or(p.plan.Source, cellarfile.Mapped)
	p.reading = read(ctx, sheet, p.plan)
	return p
}

func read(ctx context.Context, sheet *cellarfile.Sheet, plan cellarfile.Plan) (r reading) {
	r.document, r.warnings, r.err = sheet.Read(ctx, plan)
	return r
}

func (p *preview) imported() cellarfile.Document { return p.reading.document }

// uses lists what a column can be, in the order offered.
func (p *preview) uses() (columns []cellarfile.Column, labels []string) {
	columns = []cellarfile.Column{{Role: cellarfile.Kept}, {Role: cellarfile.Skipped}}
	labels = []string{p.T(i18n.CellarKeepColumn), p.T(i18n.CellarSkipColumn)}
	fields := []cellar.Field{cellar.Name, cellar.Bottles}
	for field := range cellar.DetailCount {
		fields = append(fields, field)
	}
	for _, field := range fields {
		columns, labels = append(columns, cellarfile.Column{Role: cellarfile.Read, Field: field}), append(labels, p.Field(field))
	}
	return columns, labels
}

func (p *preview) columnRow(index int, scroll *container.Scroll) fyne.CanvasObject {
	uses, labels := p.uses()
	column := p.plan.Columns[index]
	current := slices.IndexFunc(uses, func(use cellarfile.Column) bool {
		return use.Role == column.Role && (use.Role != cellarfile.Read || use.Field == column.Field)
	})
	var samples []string
	for _, row := range p.sheet.Rows[p.plan.First:min(len(p.sheet.Rows), p.plan.First+2)] {
		if cell := row.Cell(index); cell != "" {
			samples = append(samples, kit.Shorten(cell))
		}
	}
	title, sample := kit.NewRemark(1), kit.NewRemark(1)
	title.Text, sample.Text = cmp.Or(kit.Shorten(strings.TrimSpace(column.Header)), grid.Letter(index%26)), strings.Join(samples, " · ")
	use := kit.NewSelect(labels, current, func(chosen int) {
		p.plan.Columns = slices.Clone(p.plan.Columns)
		p.plan.Columns[index].Role, p.plan.Columns[index].Field = uses[chosen].Role, uses[chosen].Field
		p.reread()
	})
	row := container.NewGridWithColumns(3, title, sample, use)
	use.OnFocus = func() {
		top := row.Position().Y
		scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(scroll.Offset.Y, top+row.Size().Height-scroll.Size().Height))))
	}
	return row
}

func (p *preview) reread() {
	plan := p.plan
	p.Start(&p.rereading, func(ctx context.Context) func() {
		r := read(ctx, p.sheet, plan)
		return func() {
			p.reading = r
			p.display()
		}
	})
}

// notes is why each row was left out, then the warnings.
func (p *preview) notes() []problem.Problem {
	return slices.Concat(p.reading.document.Report.LeftOut, p.warnings.Problems)
}

func (p *preview) display() {
	if report := p.reading.document.Report; p.err == nil {
		p.summary.Say(p.T(i18n.CellarImportSummary, p.Error(problem.RowsImported.With(report.Kept(), report.Rows)), p.CellarTotals(p.reading.document.Cellar)), kit.Good)
	} else if !p.plan.Complete() {
		p.summary.Say(p.T(i18n.CellarPickColumns), kit.Bad)
	} else {
		p.summary.Say(p.Lines(p.err)[0], kit.Bad)
	}
	notes := p.notes()
	p.remarks.Rows(func() int { return len(notes) }, func(i int) kit.Item { return kit.Item{Text: p.Error(notes[i])} })
}

func (p *preview) show(proceed func()) {
	const mostColumns = 100
	columns := container.NewVBox()
	scroll := container.NewVScroll(columns)
	for index := range min(len(p.plan.Columns), mostColumns) {
		columns.Add(p.columnRow(index, scroll))
	}
	p.summary, p.remarks = kit.NewRemark(2), kit.NewList(nil, nil)
	p.display()
	lower := kit.Border(p.summary, nil, nil, nil, p.remarks)
	split := container.NewVSplit(scroll, lower)
	if split.Offset = 0.9; len(p.notes()) > 0 {
		split.Offset = 0.68
	}
	p.Show(kit.Dialog{Title: p.T(i18n.CellarPreview), Body: split, Width: 860, Height: 620, Answers: []kit.Answer{
		{Label: p.T(i18n.Cancel), Do: p.rereading.Cancel},
		{Label: p.T(i18n.CellarImportVerb), Do: proceed, Check: func() error { return cmp.Or(whileIdle(&p.rereading)(), p.err) }},
	}})
}
