package forms

import (
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
)

// Render writes the whole file.
func (l Layout) Render(wines cellar.Cellar) string {
	var out strings.Builder
	for i, row := range l.Above {
		if i+1 == l.WineCountRow {
			row = append([]string{strconv.Itoa(wines.Len())}, row[1:]...)
		}
		l.writeRow(&out, row...)
	}
	if l.Form == Table {
		l.renderTable(&out, wines)
	} else {
		l.renderList(&out, wines)
	}
	for _, row := range l.Below {
		l.writeRow(&out, row...)
	}
	return out.String()
}

func (l Layout) renderTable(out *strings.Builder, wines cellar.Cellar) {
	if l.HasHeader {
		l.writeRow(out, l.headerCells()...)
	}
	for cells := range l.bodyRows(wines, guard{formulas: true}) {
		l.writeRow(out, cells...)
	}
	if l.Totals != nil {
		totals := make([]string, max(len(l.Columns), len(l.Totals)))
		copy(totals, l.Totals)
		totals[mapping.IndexOf(l.Columns, cellar.Bottles)] = l.countText(wines.Bottles())
		l.writeRow(out, totals...)
	}
}

func (l Layout) headerCells() []string {
	cells := make([]string, len(l.Columns))
	for i, column := range l.Columns {
		cells[i] = column.Header
	}
	return cells
}

func (l Layout) renderList(out *strings.Builder, wines cellar.Cellar) {
	var counts []string
	write := func(marker, name string, bottles cellar.Count) {
		switch count := l.countText(bottles); l.Form {
		case NameFirst:
			l.writeRow(out, marker+name+l.Gap+count+l.Unit)
		case CountFirst:
			l.writeRow(out, marker+count+l.Gap+name)
		case Alternating:
			l.writeRow(out, name+"\n"+count)
		default:
			l.writeRow(out, name)
			counts = append(counts, count)
		}
	}
	for i, wine := range wines.All() {
		write(l.Marker.at(i), guard{formulas: true}.put(cellar.Name, wine.Name), wine.Bottles)
	}
	if l.Totals != nil {
		write("", l.Totals[0], wines.Bottles())
	}
	if l.CountsHeading != "" {
		l.writeRow(out, l.CountsHeading)
	}
	for _, count := range counts {
		l.writeRow(out, count)
	}
}

func (l Layout) countText(count cellar.Count) string {
	digits := strconv.Itoa(int(count))
	// "2.000" is the one way to write a count that could also be decimals.
	if l.Thousands == "" || count%1000 == 0 {
		return digits
	}
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + l.Thousands + digits[at:]
	}
	return digits
}

func (l Layout) writeRow(out *strings.Builder, cells ...string) {
	for i, cell := range cells {
		if i > 0 {
			out.WriteString(l.Separator)
		}
		if l.Form == Table && (l.QuoteAll || strings.ContainsAny(cell, l.Separator+"\"\n")) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		out.WriteString(cell)
	}
	out.WriteByte('\n')
}
