package classlist

import (
	"bytes"
	"context"
	"slices"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// An .xlsx or .ods file is a zip archive; an .xls, or an .xlsx with a password, is a compound file.
var (
	zipMark          = []byte("PK\x03\x04")
	compoundMark     = []byte("\xd0\xcf\x11\xe0")
	openDocumentMark = []byte("vnd.oasis.opendocument")
)

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, zipMark) || bytes.HasPrefix(data, compoundMark)
}

// tab is a sheet that has something on it.
type tab struct {
	name string
	rows []row
}

// readWorkbook reads the first sheet with headings, or else the first, and names the others.
func readWorkbook(ctx context.Context, data []byte) (List, problem.List, error) {
	tabs, err := visibleTabs(ctx, data)
	if err != nil {
		return List{}, problem.List{}, err
	}
	if len(tabs) == 0 {
		return List{}, problem.List{}, problem.NoNames
	}
	chosen := max(slices.IndexFunc(tabs, func(t tab) bool { return headingAmong(t.rows) != absent }), 0)
	list, warnings, err := readRows(tabs[chosen].rows)
	if err == nil && list.Title == "" && namesAClass(tabs[chosen].name) {
		list.Title = tabs[chosen].name
	}
	for i, other := range tabs {
		if i != chosen {
			warnings.Add(0, problem.OneClassRead.With(tabs[chosen].name, other.name))
		}
	}
	return list, warnings, err
}

func visibleTabs(ctx context.Context, data []byte) (tabs []tab, err error) {
	if bytes.HasPrefix(data, compoundMark) || bytes.Contains(data, openDocumentMark) {
		return nil, problem.OtherSpreadsheet
	}
	limit := safefile.DataLimit.Bytes()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil || book.SheetCount == 0 {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = book.Close() }()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible { // the name is the book's own
			continue
		}
		rows, err := rowsOf(ctx, book, name)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			tabs = append(tabs, tab{name, rows})
		}
	}
	return tabs, nil
}

func rowsOf(ctx context.Context, book *excelize.File, sheet string) (rows []row, err error) {
	cellsLeft := 2_000_000 // a far-off cell makes the library fill in all the blank ones before it
	stored, err := book.Rows(sheet)
	if err != nil {
		return nil, problem.BadWorkbook
	}
	defer func() { _ = stored.Close() }()
	for line := 1; stored.Next() && ctx.Err() == nil; line++ {
		cells, err := stored.Columns()
		cellsLeft -= len(cells) + 1
		if err != nil || cellsLeft < 0 {
			return nil, problem.BadWorkbook
		}
		if r := newRow(line, cells); len(r.filled()) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, ctx.Err()
}
