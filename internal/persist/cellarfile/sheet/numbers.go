package sheet

import (
	"math"
	"regexp"
	"strconv"

	"tavoliere/internal/engine/cellar"
)

// PlainNumber drops the noise that binary fractions have, as in 12.899999999999999.
func PlainNumber(number float64) string {
	const meaningfulDigits = 12
	if number != math.Trunc(number) {
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', meaningfulDigits, 64), 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// LikeThousands is a number such as 12.375, which as text could also be twelve thousand.
var LikeThousands = regexp.MustCompile(`^-?[1-9]\d{0,2}[.,]\d{3}$`)

// Unambiguous writes a decimal so that it cannot be taken for thousands.
func Unambiguous(number string) string {
	if LikeThousands.MatchString(number) {
		return number + "0"
	}
	return number
}

// ValueAs is a cell as a field should hold it: a price has at most four decimals.
func (r Row) ValueAs(field cellar.Field, column int) string {
	value := r.Cell(column)
	if r.Kind(column) != NumberCell || !field.Numeric() {
		return value
	}
	if amount, err := strconv.ParseFloat(value, 64); err == nil && field.Column().Content == cellar.Amount {
		value = PlainNumber(math.Round(amount*1e4) / 1e4)
	}
	return Unambiguous(value)
}
