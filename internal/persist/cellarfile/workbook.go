package cellarfile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// An .xlsx or .ods file is a zip archive; an .xls, or an .xlsx with a password, is a compound file.
const (
	zipMark      = "PK\x03\x04"
	compoundMark = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
)

// IsWorkbook reports whether the data is packed as spreadsheets are.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) || bytes.HasPrefix(data, []byte(compoundMark))
}

// maxCells bounds the blank cells that a far-off one makes the reader fill in.
const maxCells = 10_000_000

type workbook struct {
	*excelize.File
	from1904 bool
	formats  map[int]numberFormat
	// cellsLeft is what remains of maxCells.
	cellsLeft int
}

func openWorkbook(ctx context.Context, data []byte) ([]*sheet, error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	limit := safefile.DataLimit.Bytes()
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit, RawCellValue: true})
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = file.Close() }()
	book := workbook{File: file, formats: map[int]numberFormat{}, cellsLeft: maxCells}
	if properties, err := file.GetWorkbookProps(); err == nil && properties.Date1904 != nil {
		book.from1904 = *properties.Date1904
	}
	var sheets []*sheet
	for i, name := range file.GetSheetList() {
		visible, _ := file.GetSheetVisible(name) // the name is the book's own
		s := &sheet{source: Workbook, name: name, number: int32(i), hidden: !visible}
		if err := book.fill(ctx, s); err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	if len(sheets) == 0 {
		return nil, problem.BadWorkbook
	}
	return sheets, nil
}

// checkArchive trusts the archive's directory for the unpacked size, as the zip
// reader fails an entry that unpacks to more than it declared.
func checkArchive(data []byte) error {
	if bytes.HasPrefix(data, []byte(compoundMark)) {
		return problem.OtherSpreadsheet
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return problem.BadWorkbook
	}
	room := uint64(safefile.DataLimit.Bytes())
	for _, file := range archive.File {
		switch {
		case file.Name == "content.xml": // OpenDocument's
			return problem.OtherSpreadsheet
		case file.UncompressedSize64 > room:
			return safefile.DataLimit.Exceeded()
		}
		room -= file.UncompressedSize64
	}
	return nil
}

// fill reads a sheet's cells as they are stored, and then as they are meant.
func (b *workbook) fill(ctx context.Context, s *sheet) error {
	if err := b.readRows(ctx, s); err != nil || len(s.rows) == 0 {
		return err
	}
	merged, err := b.GetMergeCells(s.name, true)
	if err != nil {
		return problem.BadWorkbook
	}
	computed := false
	for _, r := range s.rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		for column := range r.cells {
			computed = b.computeIfUnstored(s, r, column) || computed
			b.interpret(s.name, r, column)
		}
	}
	if computed {
		s.warnings.Add(0, problem.FormulasComputed)
	}
	for _, area := range merged {
		s.repeatDown(area)
	}
	return nil
}

func (b *workbook) readRows(ctx context.Context, s *sheet) error {
	stored, err := b.Rows(s.name)
	if err != nil {
		return problem.BadWorkbook
	}
	defer func() { _ = stored.Close() }()
	for line := 1; stored.Next(); line++ {
		cells, err := stored.Columns(excelize.Options{RawCellValue: true})
		b.cellsLeft -= len(cells) + 1
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			return problem.BadWorkbook
		case b.cellsLeft < 0:
			return safefile.DataLimit.Exceeded()
		case len(cells) > 0:
			s.rows = append(s.rows, row{line: line, cells: cells, kinds: make([]cellKind, len(cells))})
		}
	}
	return nil
}

func (r row) address(column int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, r.line) // the place comes from the workbook
	return name
}

// computeIfUnstored works out a formula that was saved by a program that does
// not calculate. One that fails stays as its text, which is no count.
func (b *workbook) computeIfUnstored(s *sheet, r row, column int) (computed bool) {
	if r.cells[column] != "" {
		return false
	}
	address := r.address(column)
	formula, _ := b.GetCellFormula(s.name, address)
	if formula == "" {
		return false
	}
	result, err := b.CalcCellValue(s.name, address, excelize.Options{RawCellValue: true})
	if err != nil {
		r.cells[column] = "=" + formula
		s.warnings.Add(r.line, problem.FormulaFailed.With(address))
		return false
	}
	r.cells[column] = result
	if isStoredNumber(result) {
		r.kinds[column] = numberCell
	}
	return result != ""
}

// repeatDown gives each row of a merged area the value that stands at its top.
func (s *sheet) repeatDown(area excelize.MergeCell) {
	left, top, startErr := excelize.CellNameToCoordinates(area.GetStartAxis())
	_, bottom, endErr := excelize.CellNameToCoordinates(area.GetEndAxis())
	at, found := slices.BinarySearchFunc(s.rows, top, func(r row, line int) int { return r.line - line })
	if errors.Join(startErr, endErr) != nil || !found || s.rows[at].cell(left-1) == "" {
		return
	}
	value := s.rows[at].cells[left-1]
	if s.rows[at].kind(left-1) == numberCell {
		value = unambiguous(value)
	}
	for at++; at < len(s.rows) && s.rows[at].line <= bottom; at++ {
		r := &s.rows[at]
		missing := max(left-len(r.cells), 0)
		r.cells, r.kinds = append(r.cells, make([]string, missing)...), append(r.kinds, make([]cellKind, missing)...)
		r.cells[left-1], r.kinds[left-1] = value, mergedCell
	}
}
