package cellarfile

import (
	"context"
	"path/filepath"
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// The extensions that name a format.
const (
	CSV  = ".csv"
	TSV  = ".tsv"
	TXT  = ".txt"
	XLSX = ".xlsx"
	PDF  = ".pdf"
)

// Extension is a path's extension in lower case.
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// CheckExtension says why Convert cannot write a path, if so.
func CheckExtension(path string) error {
	switch Extension(path) {
	case CSV, TSV, TXT, XLSX:
		return nil
	}
	return problem.UnknownExtension.With(filepath.Ext(path), strings.Join([]string{CSV, TSV, TXT, XLSX, PDF}, ", "))
}

// Convert writes the cellar afresh, in the format of a path's extension.
func (d Document) Convert(ctx context.Context, path string) (Encoded, error) {
	d.Layout = d.standard()
	switch Extension(path) {
	case XLSX:
		data, err := d.encodeWorkbook(ctx)
		return Encoded{Data: data, Layout: d.Layout}, err
	case TSV:
		d.Layout.Separator = "\t"
	case TXT:
		d.Layout.Form, d.Layout.Gap, d.Layout.Style = NameFirst, " ", text.Style{Newline: "\n"}
	}
	return d.Encode(ctx)
}

// EncodeFor writes a cellar that is being saved under a path: as it came in,
// unless it was imported or the path asks for a workbook.
func (d Document) EncodeFor(ctx context.Context, path string) (Encoded, error) {
	if d.Source != Own || Extension(path) == XLSX {
		return d.Convert(ctx, path)
	}
	return d.Encode(ctx)
}
