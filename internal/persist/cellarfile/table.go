package cellarfile

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
)

// read turns the sheet into a cellar, whose source is atBest unless the plan knows better.
func (s *sheet) read(ctx context.Context, p plan, atBest Source) (Document, problem.List, error) {
	if s.isList || p.isPartial() {
		atBest = Partial
	}
	p.source = cmp.Or(p.source, atBest)
	if len(s.rows) == 0 {
		return Document{Layout: NewLayout(), Source: p.source}, s.warnings, nil
	}
	if err := cmp.Or(p.refusal(), s.incompleteness(p)); err != nil {
		return Document{}, problem.List{}, err
	}
	t := s.newReader(p)
	t.keepTop(s.rows[:p.first])
	report, err := t.readRows(ctx, s.rows[p.first:])
	if err != nil {
		return Document{}, problem.List{}, err
	}
	document, warnings, err := t.document()
	guesses := p.guesses()
	document.Source, document.Report, document.Unsure = p.source, report, !guesses.Empty()
	if err != nil {
		guesses.Append(t.errors) // a wrong guess may be the cause of them all
		err = guesses
	}
	return document, warnings, err
}

func (s *sheet) incompleteness(p plan) error {
	var faults problem.List
	switch line := s.rows[max(p.header, 0)].line; {
	case p.complete():
	case p.has(cellar.Name) && p.rivals == 0:
		faults.Add(line, problem.NoCounts)
	default:
		faults.Add(line, problem.WhichColumns)
	}
	return faults.Err()
}

type tableReader struct {
	*collector
	plan          plan
	name, bottles int
	tracker       *tracker
	// lenient tables may have blank counts, and rows that are no wine.
	lenient bool
}

func (s *sheet) newReader(p plan) tableReader {
	layout := s.layout
	layout.Columns, layout.HasHeader, layout.Choices = s.typed(p), p.header >= 0, p.choices()
	warnings := p.guesses()
	if p.oneEach {
		warnings.Add(0, problem.OneBottleEach)
	}
	warnings.Append(s.warnings)
	t := tableReader{
		collector: newCollector(layout, warnings, len(s.rows)), plan: p, lenient: hasDetails(p.columns, p.header >= 0),
		name: indexOf(p.columns, cellar.Name), bottles: indexOf(p.columns, cellar.Bottles),
	}
	t.sheetNumber, t.guard.formulas, t.quietMerges = s.number, s.source != Workbook, p.perBottle() || p.oneEach
	switch {
	case layout.Separator == ";":
		t.thousandsMark = "."
	case layout.Separator == "," || s.source == Workbook:
		t.thousandsMark = ","
	}
	if p.source == CellarTracker {
		t.tracker = trackerOf(p)
	}
	return t
}

// typed is the plan's columns, with what the source says of their cells.
func (s *sheet) typed(p plan) []Column {
	columns := slices.Clone(p.columns)
	for i := range columns {
		if s.source == Workbook {
			columns[i].Typing = AllText
		} else if p.source == CellarTracker || p.source == Vivino {
			columns[i].Typing = Typed
		}
	}
	for _, r := range s.rows[p.first:] {
		for i, kind := range r.kinds[:min(len(r.kinds), len(columns))] {
			if kind == numberCell || kind == dateCell {
				columns[i].Typing = Typed
			}
		}
	}
	return columns
}

// keepTop keeps the rows above the wines. With no header to show where the
// wines begin, a skipped row may have been one, so it gets a warning.
func (t tableReader) keepTop(rows []row) {
	for i, r := range rows {
		count, _ := r.filled()
		switch {
		case i == t.plan.header:
			if !t.plan.knownHeader && t.layout.Choices.Empty() {
				t.warnings.Add(r.line, problem.TakenAsHeader.With(problem.Excerpt(r.text())))
			}
			t.padAbove(r.line)
			return
		case count == 1 && isNumeric(r.cell(0)) && !isYear(r.cell(0)):
			t.keepWineCount(r.line, r.cells...)
		default:
			t.keepAbove(r.line, r.cells...)
			if count > 0 && !t.plan.knownHeader && !isTitleLike(r.text()) {
				t.warnings.Add(r.line, problem.TakenAsTitle.With(problem.Excerpt(r.text())))
			}
		}
	}
}

func (t tableReader) readRows(ctx context.Context, rows []row) (report Report, err error) {
	for _, r := range rows {
		if err := ctx.Err(); err != nil {
			return report, err
		}
		if t.isNotAWine(r) {
			continue
		}
		report.Rows++
		if err := t.read(r); err != nil && t.plan.source == Own {
			t.errors.Add(r.line, err)
		} else if err != nil {
			report.LeftOut = append(report.LeftOut, problem.Problem{Line: r.line, Cause: err})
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
func (t tableReader) isNotAWine(r row) bool {
	filled, width := r.filled()
	name, count := r.cell(t.name), r.cell(t.bottles)
	isRule := count != "" && strings.Trim(count+name, "-=:") == "" && !isNumeric(count)
	switch {
	case filled == 0, isRule, count != "" && !isNumeric(count) && names(count, cellar.Bottles):
	case t.isTotalsRow(r):
	case filled == 1 && !isNumeric(count) && (t.layout.Totals != nil || strings.HasPrefix(r.cell(0), "# ")):
		t.keepBelow(r.line, r.cells...)
	case !t.lenient || width > len(t.plan.columns):
		return false
	case filled == 1 && count == "" && (t.bottles >= 0 || name == ""):
		t.keepAside(r, problem.HeadingRow.With(problem.Excerpt(r.text())))
	case name == "":
		t.keepAside(r, problem.NamelessRow)
	default:
		return false
	}
	return true
}

// isTotalsRow looks for the label in any cell. With none, a total has only numbers.
func (t tableReader) isTotalsRow(r row) bool {
	label := r.cell(t.name)
	for column := 0; label == "" && column < len(r.cells); column++ {
		if _, certain := totalness(r.cell(column)); certain {
			label = r.cell(column)
		}
	}
	isWords := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) && !isNumeric(cell) }
	if label == "" && t.lenient && slices.ContainsFunc(r.cells, isWords) {
		return false
	}
	return t.isTotal(r.line, label, r.cell(t.bottles), r.cells)
}

func (t tableReader) keepAside(r row, reason error) {
	kept := aside{t.wineOf(r), r.cell(t.bottles)}
	kept.Name, kept.Origin = t.guard.strip(cellar.Name, kept.Name), t.originOf(r.line)
	t.layout.asides = append(t.layout.asides, kept)
	t.warnings.Add(r.line, reason)
}

func (t tableReader) read(r row) error {
	if _, width := r.filled(); width > len(t.plan.columns) {
		return problem.TooManyCells.With(width, len(t.plan.columns))
	}
	count, err := t.countIn(r)
	if err != nil {
		return err
	}
	wine := t.wineOf(r)
	switch {
	case count == "" && !t.lenient:
		return problem.NoCount.With(problem.Excerpt(cmp.Or(wine.Name, r.text())))
	case count == "":
		wine.Uncounted = true
		t.warnings.Add(r.line, problem.BlankCount.With(problem.Excerpt(wine.Name)))
	default:
		wine.Bottles, err = t.count(r.line, count)
		if err != nil {
			return err
		}
	}
	if t.plan.header < 0 && isYear(count) {
		t.warnings.Add(r.line, problem.LikeVintage.With(problem.Excerpt(wine.Name), int(wine.Bottles)))
	}
	for column := range min(len(r.cells), len(t.plan.columns)) {
		t.doubtDetail(r, column)
	}
	return t.add(r.line, wine)
}

func (t tableReader) countIn(r row) (string, error) {
	if t.tracker != nil {
		if err := t.tracker.absence(r); err != nil {
			return "", err
		}
	}
	switch {
	case t.plan.oneEach:
		return "1", nil
	case t.bottles < 0:
		return t.tracker.count(r), nil
	case r.kind(t.bottles) == mergedCell:
		return "", nil // the row above has counted these bottles
	}
	return r.valueAs(cellar.Bottles, t.bottles), nil
}

// doubtDetail warns of a cell that should be a number and is not.
func (t tableReader) doubtDetail(r row, at int) {
	column := &t.plan.columns[at]
	if column.Role != Read || column.Field == cellar.Bottles || !column.Field.Numeric() {
		return
	}
	value := r.valueAs(column.Field, at)
	if column.Field.Check(value) != nil && !t.isPlaceholder(column.Field, value) {
		t.warnings.Add(r.line, problem.DetailKept.With(problem.Excerpt(value), problem.Excerpt(column.Header)))
	}
}

func (t tableReader) isPlaceholder(field cellar.Field, value string) bool {
	return t.tracker != nil && t.tracker.isPlaceholder(field, value)
}

// wineOf reads all but the count. Columns given the same field are joined.
// It stops with the row's last cell, which may be far short of the header's.
func (t tableReader) wineOf(r row) cellar.Wine {
	var wine cellar.Wine
	join := func(text *string, value string) {
		if *text != "" {
			value = *text + " " + value
		}
		*text = value
	}
	_, width := r.filled()
	for i, column := range t.plan.columns[:width] {
		switch value := r.cell(i); {
		case column.Role == Kept:
			wine.Other = append(wine.Other, t.guard.stripOwn(value))
		case column.Role == Skipped, value == "", column.Field == cellar.Bottles:
		case column.Field == cellar.Name:
			join(&wine.Name, value)
		case !t.isPlaceholder(column.Field, value):
			join(&wine.Details[column.Field], t.guard.strip(column.Field, r.valueAs(column.Field, i)))
		}
	}
	wine.Other = withoutTrailingBlanks(wine.Other)
	return wine
}

func withoutTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
