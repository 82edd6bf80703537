// Package cases rewrites the cases of a delivery note as bottles, and warns of each.
package cases

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// usualSize is the bottles in a case that does not say.
const usualSize = 6

const (
	caseWord = `(?:cass[ae]|cartoni|cartone|confezion[ei]|scatol[ae]|cases?|boxes|box|cart\.?|conf\.?|crt|ct|cs)`
	sizeOf   = `(?: *(?:da|of|x|×)? *(\d{1,2})\b(?: *(?:bottiglie|bottles|bott\.?|bt\.?|pz\.?))?)`
)

var (
	// written is "2 casse", "2 cartoni da 6" or "2x6".
	written = regexp.MustCompile(`(?i)(^|\s)(\d{1,3})(?: *` + caseWord + `(?: +(?:da|of|x) *(\d{1,2})(?: +bottiglie| +bottles)?)?(?: +di| +of)?| *[x×] *(\d{1,2}))(\s|$)`)
	// packing is "(cassa da 6)" after a name, and unit is a cell that says no more than "CT" or "cartone da 12".
	packing     = regexp.MustCompile(`(?i)[\s,(-]+(?:in )?` + caseWord + sizeOf + `\)?$`)
	unit        = regexp.MustCompile(`(?i)^` + caseWord + sizeOf + `?$`)
	sizeHeading = regexp.MustCompile(`(?i)^(?:bottiglie|bottles|bott\.?|bt\.?|pezzi|pz\.?) *(?:per|x|/|a) *` + caseWord + `$|^(?:case|pack) size$`)
	// estateName is "6 Case Basse": in Italian those are houses, and in English there would be an s.
	estateName = regexp.MustCompile(`\d +Case +\p{Lu}`)
	unitKeys   = strings.Fields("um udm unita unitadimisura unit uom confezione imballo")
)

// bottles multiplies cases out, and notes that it did.
func bottles(count, size string, line int, warnings *problem.List) (string, bool) {
	cases, err := strconv.Atoi(count)
	if err != nil {
		return count, false
	}
	each, err := strconv.Atoi(size)
	if err != nil || each < 1 {
		each = usualSize
	}
	warnings.Add(line, problem.CasesCounted.With(cases, each, cases*each))
	return strconv.Itoa(cases * each), true
}

// expanded is a text with its written cases as a number of bottles.
func expanded(cell string, line int, warnings *problem.List) (string, bool) {
	parts := written.FindStringSubmatch(cell)
	if parts == nil || estateName.MatchString(cell) {
		return cell, false
	}
	count, _ := bottles(parts[2], parts[3]+parts[4], line, warnings)
	return strings.Replace(cell, parts[0], parts[1]+count+parts[5], 1), true
}

// InList rewrites a list, such as "Barolo 2 casse da 6".
func InList(list text.Text) text.Text {
	lines := strings.Split(list.Content, "\n")
	for i, line := range lines {
		lines[i], _ = expanded(line, i+1, &list.Warnings)
	}
	list.Content = strings.Join(lines, "\n")
	return list
}

// table is the columns of a note that bear on its counts; those that it lacks are -1.
type table struct {
	name, count, cases, size, unit int
	// countsBottles is set if the count's heading says so, where "Quantità" would not.
	countsBottles bool
}

// InTable rewrites a table. Its cases may have a column, or be told by a unit, by the count or by the name.
func InTable(original *sheet.Sheet) *sheet.Sheet {
	plan := mapping.PlanFor(original, mapping.Choices{})
	find := func(is func(heading string) bool) int {
		return slices.IndexFunc(plan.Columns, func(c mapping.Column) bool { return is(strings.TrimSpace(c.Header)) })
	}
	t := table{
		name: mapping.IndexOf(plan.Columns, cellar.Name), count: find(func(h string) bool { return mapping.Names(h, cellar.Bottles) }),
		size: find(sizeHeading.MatchString), unit: find(func(h string) bool { return slices.Contains(unitKeys, sheet.HeaderKey(h)) }),
		cases: find(func(h string) bool { return unit.MatchString(h) && !slices.Contains(unitKeys, sheet.HeaderKey(h)) }),
	}
	s := *original
	s.Rows = slices.Clone(s.Rows)
	for i := range s.Rows {
		cells := s.Rows[i].Cells
		s.Rows[i].Cells = append(slices.Clone(cells), make([]string, max(t.count+1-len(cells), 0))...)
	}
	headedSize := ""
	if t.cases >= 0 {
		headedSize = unit.FindStringSubmatch(strings.TrimSpace(plan.Columns[t.cases].Header))[1]
	}
	switch {
	case t.count >= 0:
		t.countsBottles = strings.Contains(sheet.HeaderKey(plan.Columns[t.count].Header), "bott")
	case t.cases >= 0:
		t.count, s.Rows[plan.Header].Cells[t.cases] = t.cases, cellar.Bottles.Column().Italian
	default:
		t.count = mapping.IndexOf(plan.Columns, cellar.Bottles)
	}
	for _, r := range s.Rows[plan.First:] {
		if t.count >= 0 && t.count < len(r.Cells) {
			r.Cells[t.count] = t.bottlesOf(r, headedSize, &s.Warnings)
		}
	}
	return &s
}

// bottlesOf is a row's count in bottles. It also takes the packing off the row's name.
func (t table) bottlesOf(r sheet.Row, headedSize string, warnings *problem.List) string {
	count, size, inCases := r.Cell(t.count), cmp.Or(r.Cell(t.size), headedSize), false
	if parts := packing.FindStringSubmatch(r.Cell(t.name)); parts != nil {
		r.Cells[t.name] = strings.TrimSuffix(r.Cell(t.name), parts[0])
		size, inCases = cmp.Or(size, parts[1]), !t.countsBottles && r.Cell(t.unit) == ""
	}
	if parts := unit.FindStringSubmatch(r.Cell(t.unit)); parts != nil {
		size, inCases = cmp.Or(parts[1], size), !t.countsBottles
	}
	if cases := r.Cell(t.cases); cases != "" && (t.cases == t.count || count == "") {
		count, inCases = cases, true
	}
	if spelt, found := expanded(count, r.Line, warnings); found {
		return spelt
	}
	if inCases {
		count, _ = bottles(count, size, r.Line, warnings)
	}
	return count
}
