package cli

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
)

func (w *cellarCall) print(wines cellar.Cellar) {
	if w.asJSON {
		w.out.line(jsonOf(wines))
	} else {
		w.out.line(w.tableOf(wines))
	}
}

func (w *cellarCall) tableOf(wines cellar.Cellar) string {
	// One long note must not pad every other row.
	const widest = 48
	fields := wines.Fields()
	widths := make([]int, len(fields))
	rows := make([][]string, 0, wines.Len()+1)
	addRow := func(text func(cellar.Field) string) {
		row := make([]string, len(fields))
		for i, field := range fields {
			row[i] = harmless(strings.ReplaceAll(text(field), "\n", " "))
			widths[i] = max(widths[i], min(runewidth.StringWidth(row[i]), widest))
		}
		rows = append(rows, row)
	}
	addRow(w.Field)
	for _, wine := range wines.All() {
		addRow(wine.Text)
	}
	var table strings.Builder
	for _, row := range rows {
		for i, field := range fields {
			if field.Numeric() {
				row[i] = runewidth.FillLeft(row[i], widths[i])
			} else {
				row[i] = runewidth.FillRight(row[i], widths[i])
			}
		}
		table.WriteString(strings.TrimRight(strings.Join(row, "  "), " ") + "\n")
	}
	return table.String() + w.T(i18n.CLITotal, w.CellarTotals(wines))
}

// jsonOf writes a wine to a line, with only the details that it has.
func jsonOf(wines cellar.Cellar) string {
	fields := cellar.AllFields()
	objects := make([]string, 0, wines.Len())
	for _, wine := range wines.All() {
		var members []string
		add := func(key, value string) { members = append(members, `"`+key+`": `+value) }
		for _, field := range fields {
			text, column := wine.Text(field), field.Column()
			switch number, known := wine.Number(field); {
			case known && column.Content == cellar.Amount:
				add(column.Key, cellar.Money(number).String())
			case known && column.Content == cellar.Volume:
				add(column.Key, jsonString(text))
				add(column.Key+"_ml", strconv.FormatInt(number, 10))
			case known:
				add(column.Key, strconv.FormatInt(number, 10))
			case text != "" && (!field.Numeric() || field.Check(text) != nil):
				add(column.Key, jsonString(text))
			}
		}
		objects = append(objects, "{"+strings.Join(members, ", ")+"}")
	}
	return "[" + strings.Join(objects, ",\n ") + "]"
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
