package workbook

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"tavoliere/internal/persist/cellarfile/sheet"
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

func (b *reader) formatAt(sheetName, address string) numberFormat {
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
func (b *reader) interpret(sheetName string, r sheet.Row, column int) {
	if !isStoredNumber(r.Cells[column]) {
		return
	}
	address := addressOf(r, column)
	number, err := strconv.ParseFloat(r.Cells[column], 64)
	switch stored, _ := b.GetCellType(sheetName, address); {
	case stored == excelize.CellTypeBool:
		r.Cells[column] = strings.ToUpper(strconv.FormatBool(number != 0))
	case err != nil:
	case r.Kinds[column] == sheet.NumberCell, stored == excelize.CellTypeUnset, stored == excelize.CellTypeNumber:
		r.Cells[column], r.Kinds[column] = b.meant(number, b.formatAt(sheetName, address))
	}
}

func (b *reader) meant(number float64, format numberFormat) (string, sheet.CellKind) {
	moment, err := excelize.ExcelDateToTime(number, b.from1904)
	moment = moment.Round(time.Second)
	switch {
	case format.percent:
		return sheet.PlainNumber(100*number) + "%", sheet.NumberCell
	case format.digits > 0 && number == math.Trunc(number):
		return fmt.Sprintf("%0*.0f", format.digits, number), sheet.NumberCell
	case err != nil || !format.date && !format.time:
		return sheet.PlainNumber(number), sheet.NumberCell
	case format.time:
		return moment.Format(time.TimeOnly), sheet.TextCell
	case format.yearOnly && moment.YearDay() == 1:
		return strconv.Itoa(moment.Year()), sheet.NumberCell
	}
	return strings.TrimSuffix(moment.Format(time.DateTime), " 00:00:00"), sheet.DateCell
}
