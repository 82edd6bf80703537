// Package workbook reads and writes .xlsx files, as cells.
package workbook

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// An .xlsx or .ods file is a zip archive; an .xls, or an .xlsx with a password, is a compound file.
const (
	zipMark      = "PK\x03\x04"
	compoundMark = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
)

// Is reports whether the data is packed as spreadsheets are.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) || bytes.HasPrefix(data, []byte(compoundMark))
}

// maxCells bounds the blank cells that a far-off one makes the reader fill in.
const maxCells = 10_000_000

type reader struct {
	*excelize.File
	from1904 bool
	formats  map[int]numberFormat
	// cellsLeft is what remains of maxCells.
	cellsLeft int
}

// Open reads every sheet of an .xlsx.
func Open(ctx context.Context, data []byte) ([]*sheet.Sheet, error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	limit := safefile.DataLimit.Bytes()
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit, RawCellValue: true})
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = file.Close() }()
	book := reader{File: file, formats: map[int]numberFormat{}, cellsLeft: maxCells}
	if properties, err := file.GetWorkbookProps(); err == nil && properties.Date1904 != nil {
		book.from1904 = *properties.Date1904
	}
	var sheets []*sheet.Sheet
	for i, name := range file.GetSheetList() {
		visible, _ := file.GetSheetVisible(name) // the name is the book's own
		s := &sheet.Sheet{Source: sheet.Workbook, Name: name, Number: int32(i), Hidden: !visible}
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
func (b *reader) fill(ctx context.Context, s *sheet.Sheet) error {
	if err := b.readRows(ctx, s); err != nil || len(s.Rows) == 0 {
		return err
	}
	merged, err := b.GetMergeCells(s.Name, true)
	if err != nil {
		return problem.BadWorkbook
	}
	computed := false
	for _, r := range s.Rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		for column := range r.Cells {
			computed = b.computeIfUnstored(s, r, column) || computed
			b.interpret(s.Name, r, column)
		}
	}
	if computed {
		s.Warnings.Add(0, problem.FormulasComputed)
	}
	for _, area := range merged {
		repeatDown(s, area)
	}
	return nil
}

func (b *reader) readRows(ctx context.Context, s *sheet.Sheet) error {
	stored, err := b.Rows(s.Name)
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
			s.Rows = append(s.Rows, sheet.Row{Line: line, Cells: cells, Kinds: make([]sheet.CellKind, len(cells))})
		}
	}
	return nil
}

func addressOf(r sheet.Row, column int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, r.Line) // the place comes from the workbook
	return name
}

// computeIfUnstored works out a formula that was saved by a program that does
// not calculate. One that fails stays as its text, which is no count.
func (b *reader) computeIfUnstored(s *sheet.Sheet, r sheet.Row, column int) (computed bool) {
	if r.Cells[column] != "" {
		return false
	}
	address := addressOf(r, column)
	formula, _ := b.GetCellFormula(s.Name, address)
	if formula == "" {
		return false
	}
	result, err := b.CalcCellValue(s.Name, address, excelize.Options{RawCellValue: true})
	if err != nil {
		r.Cells[column] = "=" + formula
		s.Warnings.Add(r.Line, problem.FormulaFailed.With(address))
		return false
	}
	r.Cells[column] = result
	if isStoredNumber(result) {
		r.Kinds[column] = sheet.NumberCell
	}
	return result != ""
}

// repeatDown gives each row of a merged area the value that stands at its top.
func repeatDown(s *sheet.Sheet, area excelize.MergeCell) {
	left, top, startErr := excelize.CellNameToCoordinates(area.GetStartAxis())
	_, bottom, endErr := excelize.CellNameToCoordinates(area.GetEndAxis())
	at, found := slices.BinarySearchFunc(s.Rows, top, func(r sheet.Row, line int) int { return r.Line - line })
	if errors.Join(startErr, endErr) != nil || !found || s.Rows[at].Cell(left-1) == "" {
		return
	}
	value := s.Rows[at].Cells[left-1]
	if s.Rows[at].Kind(left-1) == sheet.NumberCell {
		value = sheet.Unambiguous(value)
	}
	for at++; at < len(s.Rows) && s.Rows[at].Line <= bottom; at++ {
		r := &s.Rows[at]
		missing := max(left-len(r.Cells), 0)
		r.Cells, r.Kinds = append(r.Cells, make([]string, missing)...), append(r.Kinds, make([]sheet.CellKind, missing)...)
		r.Cells[left-1], r.Kinds[left-1] = value, sheet.MergedCell
	}
}
