package cellarfile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// isWorkbook reports whether the data is a zip archive, as an .xlsx file is.
func isWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// openWorkbook reads the first sheet that has a cellar's header, or else the
// first with anything on it.
func openWorkbook(ctx context.Context, data []byte) (sheet *Sheet, err error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	limit := safefile.DataLimit.Bytes()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = book.Close() }()

	sheet = &Sheet{workbook: true}
	chosen, filled := "", 0
	for _, name := range book.GetSheetList() {
		rows, err := readSheet(ctx, book, name)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 {
			continue
		}
		if filled++; filled == 1 || headerRow(sheet.Rows) < 0 && headerRow(rows) >= 0 {
			sheet.Rows, chosen = rows, name
		}
	}
	if filled > 1 {
		sheet.warnings.Add(0, problem.OtherSheets.With(chosen))
	}
	return sheet, nil
}

// checkUnpackedSize trusts the archive's directory, as the zip reader fails
// an entry that unpacks to more than it declared.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return problem.BadWorkbook
	}
	room := uint64(safefile.DataLimit.Bytes())
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return safefile.DataLimit.Exceeded()
		}
		room -= file.UncompressedSize64
	}
	return nil
}

var (
	shownAsDate = regexp.MustCompile(`^\d{1,4}[-/.]\w{1,3}[-/.]\d{2,4}\b`)
	floatNoise  = regexp.MustCompile(`^-?\d+\.\d{12,}$`)
)

// maxCells bounds the blank cells that a far-off one makes the reader fill in.
const maxCells = 10_000_000

// readSheet takes numbers as stored, since a format can show 12.5 as 13, and
// dates as shown, since they are stored as a count of days.
func readSheet(ctx context.Context, book *excelize.File, name string) ([]Row, error) {
	stored, err := book.Rows(name)
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = stored.Close() }()
	shown, err := book.Rows(name)
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = shown.Close() }()

	var rows []Row
	total := 0
	for line := 1; stored.Next() && shown.Next(); line++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		texts, shownErr := shown.Columns(excelize.Options{RawCellValue: false})
		if errors.Join(storedErr, shownErr) != nil {
			return nil, problem.BadWorkbook
		}
		if total += len(cells) + 1; total > maxCells {
			return nil, safefile.DataLimit.Exceeded()
		}
		for i, cell := range cells {
			if i < len(texts) && texts[i] != cell && shownAsDate.MatchString(texts[i]) {
				cells[i] = texts[i]
			} else if i < len(texts) && texts[i] != cell && floatNoise.MatchString(cell) {
				value, _ := strconv.ParseFloat(cell, 64)
				cells[i] = strconv.FormatFloat(value, 'g', 12, 64)
			}
		}
		if len(cells) > 0 {
			rows = append(rows, Row{line, cells})
		}
	}
	return rows, nil
}

// encodeWorkbook writes counts, years and prices as numbers, and all else as text.
func (d Document) encodeWorkbook(ctx context.Context) ([]byte, error) {
	const sheet = "Cantina"
	layout := d.standard()
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	renameErr := book.SetSheetName(book.GetSheetName(0), sheet)
	bold, styleErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	out, err := book.NewStreamWriter(sheet)
	if err = errors.Join(renameErr, styleErr, err); err != nil {
		return nil, err
	}
	var header []any
	for _, cell := range layout.headerCells() {
		header = append(header, excelize.Cell{StyleID: bold, Value: cell})
	}
	err = errors.Join(
		out.SetColWidth(1, 1, 36), out.SetColWidth(2, len(header), 16),
		out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		out.SetRow("A1", header))
	for i, wine := range d.Cellar.All() {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		var row []any
		for at, text := range layout.cells(&wine, guard{}) {
			if len([]rune(text)) > excelize.TotalCellChars {
				return nil, problem.CannotStore
			}
			row = append(row, workbookCell(&wine, layout.Columns[at], text))
		}
		err = out.SetRow("A"+strconv.Itoa(i+2), row)
	}
	if err = errors.Join(err, out.Flush()); err != nil {
		return nil, err
	}
	buffer, err := book.WriteToBuffer()
	return buffer.Bytes(), err
}

// workbookCell is a number where it would read back as the same value.
func workbookCell(wine *cellar.Wine, column Column, text string) any {
	if text == "" {
		return nil
	}
	if column.Role != Read || column.Field == cellar.Size {
		return text
	}
	value, known := wine.Number(column.Field)
	switch price := cellar.Money(value).String(); {
	case known && column.Field != cellar.Price:
		return value
	case known && isNumeric(text) && cellar.Price.Check(price) == nil:
		amount, _ := strconv.ParseFloat(price, 64)
		return amount
	}
	return text
}
