package cli

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
)

func (w *cellarCall) print(listing cellar.Listing) {
	if w.asJSON {
		w.out.line(jsonOf(listing))
	} else {
		w.out.line(w.tableOf(listing))
	}
}

// tableOf leaves out the owner's columns, since scripts read it by position.
func (w *cellarCall) tableOf(listing cellar.Listing) string {
	// One long note must not pad every other row.
	const widest = 48
	wines, fields := listing.Wines, slices.DeleteFunc(slices.Clone(listing.Fields), func(field cellar.Field) bool { return field >= cellar.Own(0) })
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
func jsonOf(listing cellar.Listing) string {
	fields := cellar.AllFields()
	if slices.Contains(listing.Fields, cellar.ToBuy) {
		fields = append(fields, cellar.ToBuy)
	}
	objects := make([]string, 0, listing.Wines.Len())
	for _, wine := range listing.Wines.All() {
		var members, own []string
		for _, field := range fields {
			members = append(members, membersOf(&wine, field)...)
		}
		for index, text := range wine.Other {
			if text != "" {
				own = append(own, jsonString(listing.Own[index])+": "+jsonString(text))
			}
		}
		if len(own) > 0 {
			members = append(members, `"other": {`+strings.Join(own, ", ")+"}")
		}
		objects = append(objects, "{"+strings.Join(members, ", ")+"}")
	}
	return "[" + strings.Join(objects, ",\n ") + "]"
}

func membersOf(wine *cellar.Wine, field cellar.Field) []string {
	text, column := wine.Text(field), field.Column()
	member := func(key, value string) string { return `"` + key + `": ` + value }
	isWords := column.Content == cellar.Year && cellar.Vintage.Check(text) != nil // such as "subito"
	switch number, known := wine.Number(field); {
	case known && column.Content == cellar.Amount:
		return []string{member(column.Key, cellar.Money(number).String())}
	case known && column.Content == cellar.Volume:
		return []string{member(column.Key, jsonString(text)), member(column.Key+"_ml", strconv.FormatInt(number, 10))}
	case known:
		return []string{member(column.Key, strconv.FormatInt(number, 10))}
	case text != "" && (!field.Numeric() || isWords || field.Check(text) != nil):
		return []string{member(column.Key, jsonString(text))}
	}
	return nil
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
