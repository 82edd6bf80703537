package cellarfile

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"tavoliere/internal/engine/cellar"
)

// numberFormat is what a cell's format says its number means. Its look is not
// used: a format can show 12.5 as 13, and 4 March as 03-04.
type numberFormat struct {
	date, yearOnly, time, percent bool
	// digits is the length of a code that is padded with zeros, such as 007.
	digits int
}

// builtInFormat gives a pattern that means the same as one of Excel's numbered formats.
func builtInFormat(id int) string {
	switch {
	case id == 9 || id == 10:
		return "0%"
	case 14 <= id && id <= 17, id == 22, 27 <= id && id <= 36, 50 <= id && id <= 58:
		return "yyyy-mm-dd"
	case 18 <= id && id <= 21, 45 <= id && id <= 47:
		return "hh:ss"
	}
	return "General"
}

func formatOf(pattern string) (format numberFormat) {
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(pattern)
	if len(sections) == 0 {
		return format
	}
	parts := ""
	for _, token := range sections[0].Items {
		if token.TType == nfp.TokenTypeDateTimes {
			parts += strings.ToLower(token.TValue)
		}
		format.percent = format.percent || token.TType == nfp.TokenTypePercent
	}
	clock := strings.ContainsAny(parts, "hs")
	format.date = strings.ContainsAny(parts, "dy") || parts != "" && !clock
	format.time = clock && !format.date
	format.yearOnly = format.date && strings.Trim(parts, "y") == ""
	if strings.Trim(pattern, "0") == "" && len(pattern) > 1 {
		format.digits = len(pattern)
	}
	return format
}

func (b *workbook) formatAt(sheetName, address string) numberFormat {
	id, _ := b.GetCellStyle(sheetName, address) // an unreadable style is the plain one
	format, known := b.formats[id]
	if known {
		return format
	}
	if style, err := b.GetStyle(id); err == nil {
		pattern := builtInFormat(style.NumFmt)
		if style.CustomNumFmt != nil {
			pattern = *style.CustomNumFmt
		}
		format = formatOf(pattern)
	}
	b.formats[id] = format
	return format
}

var storedNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)

func isStoredNumber(text string) bool {
	return text != "" && text[0] <= '9' && storedNumber.MatchString(text)
}

// interpret turns a stored number into what it means, written so that it cannot be misread.
func (b *workbook) interpret(sheetName string, r row, column int) {
	if !isStoredNumber(r.cells[column]) {
		return
	}
	address := r.address(column)
	number, err := strconv.ParseFloat(r.cells[column], 64)
	switch stored, _ := b.GetCellType(sheetName, address); {
	case stored == excelize.CellTypeBool:
		r.cells[column] = strings.ToUpper(strconv.FormatBool(number != 0))
	case err != nil:
	case r.kinds[column] == numberCell, stored == excelize.CellTypeUnset, stored == excelize.CellTypeNumber:
		r.cells[column], r.kinds[column] = b.meant(number, b.formatAt(sheetName, address))
	}
}

func (b *workbook) meant(number float64, format numberFormat) (string, cellKind) {
	moment, err := excelize.ExcelDateToTime(number, b.from1904)
	moment = moment.Round(time.Second)
	switch {
	case format.percent:
		return plainNumber(100*number) + "%", numberCell
	case format.digits > 0 && number == math.Trunc(number):
		return fmt.Sprintf("%0*.0f", format.digits, number), numberCell
	case err != nil || !format.date && !format.time:
		return plainNumber(number), numberCell
	case format.time:
		return moment.Format(time.TimeOnly), textCell
	case format.yearOnly && moment.YearDay() == 1:
		return strconv.Itoa(moment.Year()), numberCell
	}
	return strings.TrimSuffix(moment.Format(time.DateTime), " 00:00:00"), dateCell
}

// plainNumber drops the noise that binary fractions have, as in 12.899999999999999.
func plainNumber(number float64) string {
	const meaningfulDigits = 12
	if number != math.Trunc(number) {
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', meaningfulDigits, 64), 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// likeThousands is a number such as 12.375, which as text could also be twelve thousand.
var likeThousands = regexp.MustCompile(`^-?[1-9]\d{0,2}[.,]\d{3}$`)

func unambiguous(number string) string {
	if likeThousands.MatchString(number) {
		return number + "0"
	}
	return number
}

// valueAs is a cell as a field should hold it: a price has at most four decimals.
func (r row) valueAs(field cellar.Field, column int) string {
	value := r.cell(column)
	if r.kind(column) != numberCell || !field.Numeric() {
		return value
	}
	if amount, err := strconv.ParseFloat(value, 64); err == nil && field.Column().Content == cellar.Amount {
		value = plainNumber(math.Round(amount*1e4) / 1e4)
	}
	return unambiguous(value)
}
