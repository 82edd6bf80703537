// Package grade holds the rules about grades: a rubric turns what is known of a hand-in
// into points, and a scale turns points into a proposal. The grade is the teacher's.
package grade

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Value is a grade or some points, in hundredths, so that sums are exact.
type Value int

// The usual values.
const (
	Quarter Value = 25
	Half    Value = 50
	One     Value = 100
)

// Format writes the value with a decimal mark, and no needless zeros.
func (v Value) Format(mark string) string {
	decimals := strings.TrimRight(fmt.Sprintf("%02d", int(v%One)), "0")
	if decimals == "" {
		return strconv.Itoa(int(v / One))
	}
	return strconv.Itoa(int(v/One)) + mark + decimals
}

// Float is the value for a spreadsheet or a chart.
func (v Value) Float() float64 { return float64(v) / float64(One) }

// Rescaled is the same share of another whole, to the nearest hundredth.
func (v Value) Rescaled(from, to Value) Value { return nearest(v*to, from) }

// nearest divides, and rounds a tie up: in the student's favour.
func nearest(dividend, divisor Value) Value { return (2*dividend + divisor) / (2 * divisor) }

// NumberError reports a text that is no grade and no number of points.
type NumberError struct{ Text string }

func (e NumberError) Error() string { return fmt.Sprintf("%q is not a number", e.Text) }

var decimal = regexp.MustCompile(`^(\d{1,4})(?:[.,](\d{1,2}))?$`)

// ParseValue reads a number with at most two decimals, after a comma or a point.
func ParseValue(text string) (Value, error) {
	parts := decimal.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, NumberError{text}
	}
	hundredths, err := strconv.Atoi(parts[1] + (parts[2] + "00")[:2])
	return Value(hundredths), err
}

// endings are what a teacher writes after a whole grade, with what each adds to it.
var endings = map[string]Value{
	"+": Quarter, "-": -Quarter, "−": -Quarter, "–": -Quarter,
	"½": Half, " 1/2": Half, "e mezzo": Half, "¼": Quarter, "¾": Half + Quarter,
}

// parseGrade reads a number, or a whole number with an ending.
func parseGrade(text string) (Value, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	for ending, added := range endings {
		start, found := strings.CutSuffix(text, ending)
		whole, err := ParseValue(start)
		if found && err == nil && whole%One == 0 {
			return whole + added, nil
		}
	}
	return ParseValue(text)
}
