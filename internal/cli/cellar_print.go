package cli

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
)

var jsonKeys = [...]string{
	cellar.Name: "name", cellar.Bottles: "bottles", cellar.Producer: "producer", cellar.Vintage: "vintage",
	cellar.Type: "type", cellar.Region: "region", cellar.Size: "size", cellar.Price: "price", cellar.Shelf: "shelf",
	cellar.DrinkFrom: "drink_from", cellar.DrinkTo: "drink_to", cellar.MinStock: "min_stock", cellar.Notes: "notes",
}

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
	fields := wines.Fields()
	objects := make([]string, 0, wines.Len())
	for _, wine := range wines.All() {
		var members []string
		add := func(key, value string) { members = append(members, `"`+key+`": `+value) }
		for _, field := range fields {
			text := wine.Text(field)
			switch number, known := wine.Number(field); {
			case known && field == cellar.Price:
				add(jsonKeys[field], cellar.Money(number).String())
			case known && field == cellar.Size:
				add(jsonKeys[field], jsonString(text))
				add("size_ml", strconv.FormatInt(number, 10))
			case known:
				add(jsonKeys[field], strconv.FormatInt(number, 10))
			case text != "" && (!field.Numeric() || field.Check(text) != nil):
				add(jsonKeys[field], jsonString(text))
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
