package forms

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/foreign"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// ReadTable turns a sheet into a cellar, whose source is atBest unless the plan knows better.
func ReadTable(ctx context.Context, s *sheet.Sheet, choices mapping.Choices, atBest sheet.Source) (Reading, problem.List, error) {
	p := mapping.PlanFor(s, choices)
	if s.IsList || p.IsPartial() {
		atBest = sheet.Partial
	}
	p.Source = cmp.Or(p.Source, atBest)
	if len(s.Rows) == 0 {
		return Reading{Layout: NewLayout(), Source: p.Source}, s.Warnings, nil
	}
	if err := cmp.Or(p.Export().Refusal(p.Source, p.Has(cellar.Bottles)), incompleteness(s, p)); err != nil {
		return Reading{}, problem.List{}, err
	}
	t := newReader(s, p)
	t.keepTop(s.Rows[:p.First])
	report, err := t.readRows(ctx, s.Rows[p.First:])
	if err != nil {
		return Reading{}, problem.List{}, err
	}
	document, warnings, err := t.document()
	guesses := p.Guesses()
	document.Source, document.Report, document.Unsure = p.Source, report, !guesses.Empty()
	if err != nil {
		guesses.Append(t.errors) // a wrong guess may be the cause of them all
		err = guesses
	}
	return document, warnings, err
}

func incompleteness(s *sheet.Sheet, p mapping.Plan) error {
	var faults problem.List
	switch line := s.Rows[max(p.Header, 0)].Line; {
	case p.Complete():
	case p.Has(cellar.Name) && p.Rivals == 0:
		faults.Add(line, problem.NoCounts)
	default:
		faults.Add(line, problem.WhichColumns)
	}
	return faults.Err()
}

type tableReader struct {
	*collector
	plan          mapping.Plan
	name, bottles int
	tracker       *foreign.Tracker
	// lenient tables may have blank counts, and rows that are no wine.
	lenient bool
}

func newReader(s *sheet.Sheet, p mapping.Plan) tableReader {
	layout := Layout{Style: s.Style, Separator: s.Separator, QuoteAll: s.QuoteAll}
	layout.Columns, layout.HasHeader, layout.Choices = typed(s, p), p.Header >= 0, p.Choices()
	warnings := p.Guesses()
	if p.OneEach {
		warnings.Add(0, problem.OneBottleEach)
	}
	warnings.Append(s.Warnings)
	t := tableReader{
		collector: newCollector(layout, warnings, len(s.Rows)), plan: p, lenient: mapping.HasDetails(p.Columns, p.Header >= 0),
		name: mapping.IndexOf(p.Columns, cellar.Name), bottles: mapping.IndexOf(p.Columns, cellar.Bottles),
	}
	t.sheetNumber, t.guard.formulas, t.quietMerges = s.Number, s.Source != sheet.Workbook, p.Export().PerBottle(p.Source, p.Has(cellar.Bottles)) || p.OneEach
	switch {
	case layout.Separator == ";":
		t.thousandsMark = "."
	case layout.Separator == "," || s.Source == sheet.Workbook:
		t.thousandsMark = ","
	}
	if p.Source == sheet.CellarTracker {
		t.tracker = p.Export().Tracker()
	}
	return t
}

// typed is the plan's columns, with what the source says of their cells.
func typed(s *sheet.Sheet, p mapping.Plan) []mapping.Column {
	columns := slices.Clone(p.Columns)
	for i := range columns {
		if s.Source == sheet.Workbook {
			columns[i].Typing = mapping.AllText
		} else if p.Source == sheet.CellarTracker || p.Source == sheet.Vivino {
			columns[i].Typing = mapping.Typed
		}
	}
	for _, r := range s.Rows[p.First:] {
		for i, kind := range r.Kinds[:min(len(r.Kinds), len(columns))] {
			if kind == sheet.NumberCell || kind == sheet.DateCell {
				columns[i].Typing = mapping.Typed
			}
		}
	}
	return columns
}

// keepTop keeps the rows above the wines. With no header to show where the
// wines begin, a skipped row may have been one, so it gets a warning.
func (t tableReader) keepTop(rows []sheet.Row) {
	for i, r := range rows {
		count, _ := r.Filled()
		switch {
		case i == t.plan.Header:
			if !t.plan.KnownHeader && t.layout.Choices.Empty() {
				t.warnings.Add(r.Line, problem.TakenAsHeader.With(problem.Excerpt(r.Text())))
			}
			t.padAbove(r.Line)
			return
		case count == 1 && sheet.IsNumeric(r.Cell(0)) && !sheet.IsYear(r.Cell(0)):
			t.keepWineCount(r.Line, r.Cells...)
		default:
			t.keepAbove(r.Line, r.Cells...)
			if count > 0 && !t.plan.KnownHeader && !sheet.IsTitleLike(r.Text()) {
				t.warnings.Add(r.Line, problem.TakenAsTitle.With(problem.Excerpt(r.Text())))
			}
		}
	}
}

func (t tableReader) readRows(ctx context.Context, rows []sheet.Row) (report Report, err error) {
	for _, r := range rows {
		if err := ctx.Err(); err != nil {
			return report, err
		}
		if t.isNotAWine(r) {
			continue
		}
		report.Rows++
		if err := t.read(r); err != nil && t.plan.Source == sheet.Own {
			t.errors.Add(r.Line, err)
		} else if err != nil {
			report.LeftOut = append(report.LeftOut, problem.Problem{Line: r.Line, Cause: err})
		}
	}
	if report.Kept() > 0 {
		return report, nil
	}
	for _, left := range report.LeftOut {
		if errors.Is(left, problem.Pending) || errors.Is(left, problem.Consumed) {
			return report, problem.NotStock
		}
		t.errors.Add(left.Line, left.Cause)
	}
	return report, nil
}

// isNotAWine recognises blank rows, repeated headers, totals, notes and headings, and keeps what it should.
func (t tableReader) isNotAWine(r sheet.Row) bool {
	filled, width := r.Filled()
	name, count := r.Cell(t.name), r.Cell(t.bottles)
	isRule := count != "" && strings.Trim(count+name, "-=:") == "" && !sheet.IsNumeric(count)
	switch {
	case filled == 0, isRule, count != "" && !sheet.IsNumeric(count) && mapping.Names(count, cellar.Bottles):
	case t.isTotalsRow(r):
	case filled == 1 && !sheet.IsNumeric(count) && (t.layout.Totals != nil || strings.HasPrefix(r.Cell(0), "# ")):
		t.keepBelow(r.Line, r.Cells...)
	case !t.lenient || width > len(t.plan.Columns):
		return false
	case filled == 1 && count == "" && (t.bottles >= 0 || name == ""):
		t.keepAside(r, problem.HeadingRow.With(problem.Excerpt(r.Text())))
	case name == "":
		t.keepAside(r, problem.NamelessRow)
	default:
		return false
	}
	return true
}

// isTotalsRow looks for the label in any cell. With none, a total has only numbers.
func (t tableReader) isTotalsRow(r sheet.Row) bool {
	label := r.Cell(t.name)
	for column := 0; label == "" && column < len(r.Cells); column++ {
		if _, certain := sheet.Totalness(r.Cell(column)); certain {
			label = r.Cell(column)
		}
	}
	isWords := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) && !sheet.IsNumeric(cell) }
	if label == "" && t.lenient && slices.ContainsFunc(r.Cells, isWords) {
		return false
	}
	return t.isTotal(r.Line, label, r.Cell(t.bottles), r.Cells)
}

func (t tableReader) keepAside(r sheet.Row, reason error) {
	kept := Aside{t.wineOf(r), r.Cell(t.bottles)}
	kept.Name, kept.Origin = t.guard.strip(cellar.Name, kept.Name), t.originOf(r.Line)
	t.layout.Asides = append(t.layout.Asides, kept)
	t.warnings.Add(r.Line, reason)
}

func (t tableReader) read(r sheet.Row) error {
	if _, width := r.Filled(); width > len(t.plan.Columns) {
		return problem.TooManyCells.With(width, len(t.plan.Columns))
	}
	count, err := t.countIn(r)
	if err != nil {
		return err
	}
	wine := t.wineOf(r)
	switch {
	case count == "" && !t.lenient:
		return problem.NoCount.With(problem.Excerpt(cmp.Or(wine.Name, r.Text())))
	case count == "":
		wine.Uncounted = true
		t.warnings.Add(r.Line, problem.BlankCount.With(problem.Excerpt(wine.Name)))
	default:
		wine.Bottles, err = t.count(r.Line, count)
		if err != nil {
			return err
		}
	}
	if t.plan.Header < 0 && sheet.IsYear(count) {
		t.warnings.Add(r.Line, problem.LikeVintage.With(problem.Excerpt(wine.Name), int(wine.Bottles)))
	}
	for column := range min(len(r.Cells), len(t.plan.Columns)) {
		t.doubtDetail(r, column)
	}
	return t.add(r.Line, wine)
}

func (t tableReader) countIn(r sheet.Row) (string, error) {
	if t.tracker != nil {
		if err := t.tracker.Absence(r); err != nil {
			return "", err
		}
	}
	switch {
	case t.plan.OneEach:
		return "1", nil
	case t.bottles < 0:
		return t.tracker.Count(r), nil
	case r.Kind(t.bottles) == sheet.MergedCell:
		return "", nil // the row above has counted these bottles
	}
	return r.ValueAs(cellar.Bottles, t.bottles), nil
}

// doubtDetail warns of a cell that should be a number and is not.
func (t tableReader) doubtDetail(r sheet.Row, at int) {
	column := &t.plan.Columns[at]
	if column.Role != mapping.Read || column.Field == cellar.Bottles || !column.Field.Numeric() {
		return
	}
	value := r.ValueAs(column.Field, at)
	if column.Field.Check(value) != nil && !t.isPlaceholder(column.Field, value) {
		t.warnings.Add(r.Line, problem.DetailKept.With(problem.Excerpt(value), problem.Excerpt(column.Header)))
	}
}

func (t tableReader) isPlaceholder(field cellar.Field, value string) bool {
	return t.tracker != nil && t.tracker.IsPlaceholder(field, value)
}

// wineOf reads all but the count. Columns given the same field are joined.
// It stops with the row's last cell, which may be far short of the header's.
func (t tableReader) wineOf(r sheet.Row) cellar.Wine {
	var wine cellar.Wine
	join := func(text *string, value string) {
		if *text != "" {
			value = *text + " " + value
		}
		*text = value
	}
	_, width := r.Filled()
	for i, column := range t.plan.Columns[:width] {
		switch value := r.Cell(i); {
		case column.Role == mapping.Kept:
			wine.Other = append(wine.Other, t.guard.stripOwn(value))
		case column.Role == mapping.Skipped, value == "", column.Field == cellar.Bottles:
		case column.Field == cellar.Name:
			join(&wine.Name, value)
		case !t.isPlaceholder(column.Field, value):
			join(&wine.Details[column.Field], t.guard.strip(column.Field, r.ValueAs(column.Field, i)))
		}
	}
	wine.Other = WithoutTrailingBlanks(wine.Other)
	return wine
}

// WithoutTrailingBlanks is some cells, up to the last that has any text.
func WithoutTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
