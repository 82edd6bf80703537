package cellarfile

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
)

// Read turns the sheet into a cellar. A bad row fails a file of the user's own,
// which would lose it on saving; an import leaves it out and reports it.
func (s *Sheet) Read(ctx context.Context, plan Plan) (Document, problem.List, error) {
	switch {
	case plan.isScanHistory():
		return Document{}, problem.List{}, problem.ScanHistory
	case len(s.Rows) == 0:
		return Document{Layout: NewLayout(), Source: plan.Source}, s.warnings, nil
	case !plan.Complete():
		return Document{}, problem.List{}, problem.Problem{Line: s.Rows[max(plan.Header, 0)].Line, Cause: problem.WhichColumns}
	}
	r := s.newReader(plan)
	r.keepTop(s.Rows[:plan.First])
	var report Report
	for _, row := range s.Rows[plan.First:] {
		if err := ctx.Err(); err != nil {
			return Document{}, problem.List{}, err
		}
		if r.isNotAWine(row) {
			continue
		}
		report.Rows++
		if err := r.read(row); err != nil && plan.Source == Own {
			r.errors.Add(row.Line, err)
		} else if err != nil {
			report.LeftOut = append(report.LeftOut, problem.Problem{Line: row.Line, Cause: err})
		}
	}
	if report.Kept() == 0 && plan.Source != CellarTracker {
		for _, row := range report.LeftOut {
			r.errors.Add(row.Line, row.Cause)
		}
	}
	document, warnings, err := r.document()
	document.Source, document.Report = plan.Source, report
	return document, warnings, err
}

type tableReader struct {
	*collector
	plan          Plan
	name, bottles int
	tracker       *tracker
}

func (s *Sheet) newReader(plan Plan) tableReader {
	layout := s.layout
	layout.Columns, layout.HasHeader = plan.Columns, plan.Header >= 0
	r := tableReader{
		collector: newCollector(layout, s.warnings, len(s.Rows)), plan: plan,
		name: indexOf(plan.Columns, cellar.Name), bottles: indexOf(plan.Columns, cellar.Bottles),
	}
	r.warnings.Problems = slices.Clone(r.warnings.Problems)
	r.guard.formulas, r.quietMerges = !s.workbook, plan.perBottle()
	if r.thousandsMark = map[string]string{";": ".", ",": ","}[layout.Separator]; s.workbook {
		r.thousandsMark = ","
	}
	if plan.Source == CellarTracker {
		found := trackerOf(plan)
		r.tracker = &found
	}
	return r
}

// keepTop keeps the rows above the wines. With no header to show where the
// wines begin, a skipped row may have been one, so it gets a warning.
func (r tableReader) keepTop(rows []Row) {
	named := headerRow(rows) >= 0
	for i, row := range rows {
		count, _ := row.filled()
		line := strings.TrimSpace(strings.Join(row.Cells, " "))
		switch {
		case i == r.plan.Header && !named:
			r.warnings.Add(row.Line, problem.TakenAsHeader.With(problem.Excerpt(line)))
			fallthrough
		case i == r.plan.Header:
			r.padAbove(row.Line)
			return
		case count == 1 && isNumeric(row.Cell(0)) && !isYear(row.Cell(0)):
			r.keepWineCount(row.Line, row.Cells...)
		default:
			r.keepAbove(row.Line, row.Cells...)
			if count > 0 && !named && !isTitleLike(line) {
				r.warnings.Add(row.Line, problem.TakenAsTitle.With(problem.Excerpt(line)))
			}
		}
	}
}

// isNotAWine recognises blank rows, repeated headers, totals and closing notes.
func (r tableReader) isNotAWine(row Row) bool {
	filled, _ := row.filled()
	name, count := row.Cell(r.name), row.Cell(r.bottles)
	if name == "" {
		if at := slices.IndexFunc(row.Cells, func(cell string) bool { _, certain := totalness(strings.TrimSpace(cell)); return certain }); at >= 0 {
			name = row.Cell(at)
		}
	}
	switch {
	case filled == 0:
	case !isNumeric(count) && (names(count, cellar.Bottles) || count != "" && strings.Trim(count+name, "-=:") == ""):
	case r.isTotal(row.Line, name, count, row.Cells):
	case filled == 1 && !isNumeric(count) && (r.layout.Totals != nil || strings.HasPrefix(row.Cell(0), "# ")):
		r.keepBelow(row.Line, row.Cells...)
	default:
		return false
	}
	return true
}

func (r tableReader) read(row Row) error {
	if _, width := row.filled(); width > len(r.plan.Columns) {
		return problem.TooManyCells.With(width, len(r.plan.Columns))
	}
	count := row.Cell(r.bottles)
	if r.tracker != nil {
		if err := r.tracker.absence(row); err != nil {
			return err
		}
		if r.bottles < 0 {
			count = r.tracker.count(row)
		}
	}
	if count == "" {
		return problem.NoCount.With(problem.Excerpt(cmp.Or(row.Cell(r.name), strings.TrimSpace(strings.Join(row.Cells, " ")))))
	}
	wine := r.wineOf(row)
	var err error
	if wine.Bottles, err = r.count(row.Line, count); err != nil {
		return err
	}
	if r.plan.Header < 0 && isYear(count) {
		r.warnings.Add(row.Line, problem.LikeVintage.With(problem.Excerpt(wine.Name), int(wine.Bottles)))
	}
	return r.add(row.Line, wine)
}

// wineOf reads all but the count. Columns given the same field are joined.
func (r tableReader) wineOf(row Row) cellar.Wine {
	var wine cellar.Wine
	join := func(text *string, value string) {
		if *text != "" {
			value = *text + " " + value
		}
		*text = value
	}
	for i, column := range r.plan.Columns {
		switch value := row.Cell(i); {
		case column.Role == Kept:
			wine.Other = append(wine.Other, value)
		case column.Role == Skipped, value == "", column.Field == cellar.Bottles:
		case column.Field == cellar.Name:
			join(&wine.Name, value)
		case r.tracker == nil || !r.tracker.isPlaceholder(column.Field, value):
			join(&wine.Details[column.Field], r.guard.strip(column.Field, value))
			if column.Field.Check(value) != nil {
				r.warnings.Add(row.Line, problem.DetailKept.With(problem.Excerpt(value), problem.Excerpt(column.Header)))
			}
		}
	}
	for len(wine.Other) > 0 && wine.Other[len(wine.Other)-1] == "" {
		wine.Other = wine.Other[:len(wine.Other)-1]
	}
	return wine
}
