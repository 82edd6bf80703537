package forms

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/text"
)

// Marker is what starts each line of a list: a bullet, or a running number and what follows it.
type Marker struct {
	Numbered bool
	Text     string
}

func (m Marker) at(index int) string {
	if m.Numbered {
		return strconv.Itoa(index+1) + m.Text
	}
	return m.Text
}

var (
	bullet     = regexp.MustCompile(`^(?:[-*–—>][ \t]+|[•·▪●◦\x{f0b7}][ \t]*)`)
	itemNumber = regexp.MustCompile(`^(\d{1,6})([.)][ \t]+|\)|[ \t]+-?[ \t]*)`)
)

// cutMarkers takes the bullets or the running numbers off a list.
func cutMarkers(lines []text.Line) (marker Marker) {
	running := isNumberedInOrder(lines)
	for i, line := range lines {
		found, length := Marker{}, 0
		if first := line.Text[0]; first >= 'A' && first <= 'z' {
			continue // most lines start with a letter, and need no regexp
		}
		found.Text = bullet.FindString(line.Text)
		if found.Text != "" {
			length = len(found.Text)
		} else if number, after, rest := cutItemNumber(line.Text); number != "" && (running || strings.ContainsAny(after, ".)")) {
			found, length = Marker{true, after}, len(line.Text)-len(rest)
		}
		if length > 0 && length < len(line.Text) {
			marker, lines[i].Text = found, line.Text[length:]
		}
	}
	return marker
}

// cutItemNumber splits off the number that starts a line. "1." and "1)" are never
// counts; a bare number may be, unless the line also ends in one.
func cutItemNumber(line string) (number, after, rest string) {
	parts := itemNumber.FindStringSubmatch(line)
	if parts == nil || !strings.ContainsAny(parts[2], ".)") && splitNameFirst(line[len(parts[0]):]).count == "" {
		return "", "", line
	}
	return parts[1], parts[2], line[len(parts[0]):]
}

// isNumberedInOrder reports whether bare numbers run 1, 2, 3 down the list. Before
// vintages they are counts all the same: "1 Barolo 2016" is one bottle.
func isNumberedInOrder(lines []text.Line) bool {
	var counts []string
	for _, line := range lines[:min(len(lines), sheet.SampleLines)] {
		if number, _, rest := cutItemNumber(line.Text); number == strconv.Itoa(len(counts)+1) {
			counts = append(counts, splitNameFirst(rest).count)
		} else if number != "" {
			return false
		}
	}
	return len(counts) > 1 && slices.ContainsFunc(counts, func(count string) bool { return !sheet.IsYear(count) })
}
