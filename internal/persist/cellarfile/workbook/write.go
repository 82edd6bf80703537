package workbook

import (
	"context"
	"errors"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// bookStyles are the styles that an exported workbook uses.
type bookStyles struct{ heading, date, dateTime, percent int }

func addStyles(book *excelize.File) (styles bookStyles, err error) {
	add := func(style excelize.Style) int {
		id, styleErr := book.NewStyle(&style)
		err = errors.Join(err, styleErr)
		return id
	}
	styles.heading = add(excelize.Style{Font: &excelize.Font{Bold: true}})
	styles.date = add(excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	styles.dateTime = add(excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")})
	styles.percent = add(excelize.Style{CustomNumFmt: new("0.0#%")})
	return styles, err
}

// Encode writes numbers and dates as such, and all else as text. separator is that of the file that the rows came from.
func Encode(ctx context.Context, columns []mapping.Column, rows iter.Seq[[]string], separator string) ([]byte, error) {
	const sheetName = "Cantina"
	if len(columns) > excelize.MaxColumns {
		return nil, problem.CannotStore
	}
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	renameErr := book.SetSheetName(book.GetSheetName(0), sheetName)
	styles, styleErr := addStyles(book)
	out, err := book.NewStreamWriter(sheetName)
	err = errors.Join(renameErr, styleErr, err)
	if err != nil {
		return nil, err
	}
	var header []any
	for _, column := range columns {
		header = append(header, excelize.Cell{StyleID: styles.heading, Value: column.Header})
	}
	err = errors.Join(
		out.SetColWidth(1, 1, 36), out.SetColWidth(2, len(header), 16),
		out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		out.SetRow("A1", header))
	line := 1
	for cells := range rows {
		err = errors.Join(err, ctx.Err())
		if err != nil {
			return nil, err
		}
		values := make([]any, len(cells))
		for at, text := range cells {
			if utf8.RuneCountInString(text) > excelize.TotalCellChars {
				return nil, problem.CannotStore
			}
			values[at] = styles.cell(columns[at], text, separator)
		}
		line++
		err = out.SetRow("A"+strconv.Itoa(line), values)
	}
	err = errors.Join(err, out.Flush())
	if err != nil {
		return nil, err
	}
	buffer, err := book.WriteToBuffer()
	return buffer.Bytes(), err
}

// cell is a number or a date where it would read back as the same value.
// separator is that of the file that the text came from.
func (s bookStyles) cell(column mapping.Column, text, separator string) any {
	switch {
	case text == "":
		return nil
	case column.Role == mapping.Read:
		return fieldCell(column.Field, text)
	case column.Typing == mapping.AllText:
		return text
	}
	for style, layout := range map[int]string{s.date: time.DateOnly, s.dateTime: time.DateTime} {
		// Spreadsheets count their days from 1900.
		if moment, err := time.Parse(layout, text); err == nil && moment.Year() > 1900 {
			return excelize.Cell{StyleID: style, Value: moment}
		}
	}
	digits, isPercent := strings.CutSuffix(text, "%")
	number, isNumber := ownNumber(digits, column.Typing, separator)
	switch {
	case !isNumber:
		return text
	case isPercent:
		return excelize.Cell{StyleID: s.percent, Value: number / 100}
	}
	return number
}

func fieldCell(field cellar.Field, text string) any {
	if !field.Numeric() || field.Column().Content == cellar.Volume || !sheet.IsNumeric(text) {
		return text
	}
	value, known := field.Value(text)
	switch {
	case !known:
		return text
	case field.Column().Content == cellar.Amount:
		amount, _ := strconv.ParseFloat(cellar.Money(value).String(), 64)
		return amount
	}
	return value
}

// plainDecimal leaves out codes such as 007, and numbers too long for a spreadsheet to hold exactly.
var plainDecimal = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})([.,]\d{1,12})?$`)

// ownNumber reads a cell of one of the owner's columns, if it can only be a number.
// A file with semicolons has decimal commas, and one with commas has points.
func ownNumber(text string, typing mapping.Typing, separator string) (float64, bool) {
	hasPoint, hasComma := strings.Contains(text, "."), strings.Contains(text, ",")
	switch {
	case !plainDecimal.MatchString(text):
		return 0, false
	case typing == mapping.Typed, separator == ",":
		if hasComma {
			return 0, false
		}
	case separator == ";" && hasPoint, separator != ";" && sheet.LikeThousands.MatchString(text):
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}
