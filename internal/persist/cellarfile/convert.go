package cellarfile

import (
	"context"
	"path/filepath"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/cellarfile/workbook"
	"tavoliere/internal/persist/cellarpdf"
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

var readable = []string{CSV, TSV, TXT, XLSX}

// Extension is a path's extension in lower case.
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// CheckExtension says why Export cannot write a path, if so.
func CheckExtension(path string) error {
	switch Extension(path) {
	case CSV, TSV, TXT, XLSX, PDF:
		return nil
	}
	return problem.UnknownExtension.With(filepath.Ext(path), strings.Join(readable, ", ")+", "+PDF)
}

// Export writes a listing of the cellar afresh, in the format of a path's extension.
func (d Document) Export(ctx context.Context, path string, listing cellar.Listing, labels cellarpdf.Labels, recognised Recogniser) (Encoded, error) {
	if err := CheckExtension(path); err != nil {
		return Encoded{}, err
	}
	switch {
	case Extension(path) == PDF:
		data, notices, err := cellarpdf.Encode(ctx, listing, labels)
		return Encoded{Data: data, Notices: notices}, err
	case d.isWhole(listing):
		return d.convert(ctx, path, recognised)
	}
	return d.narrowed(listing).convert(ctx, path, recognised)
}

func (d Document) convert(ctx context.Context, path string, recognised Recogniser) (Encoded, error) {
	if Extension(path) == XLSX {
		layout := d.standard()
		data, err := workbook.Encode(ctx, layout.Columns, layout.Cells(d.Cellar), d.Layout.Separator)
		return Encoded{Data: data, Layout: layout}, err
	}
	d.Layout = d.standard()
	switch Extension(path) {
	case TSV:
		d.Layout.Separator = "\t"
	case TXT:
		if d.Layout.Final && len(d.Layout.Columns) > 2 {
			break // a list has only names and counts
		}
		d.Layout.Form, d.Layout.Gap, d.Layout.Style = forms.NameFirst, " ", text.Style{Newline: "\n"}
	}
	return d.Encode(ctx, recognised)
}

// EncodeFor writes a cellar that is being saved under a path: as it came in,
// unless it was imported or the path asks for a workbook.
func (d Document) EncodeFor(ctx context.Context, path string, recognised Recogniser) (Encoded, error) {
	if Extension(path) == PDF {
		return Encoded{}, problem.UnknownExtension.With(PDF, strings.Join(readable, ", "))
	}
	if d.Source != sheet.Own || Extension(path) == XLSX {
		return d.convert(ctx, path, recognised)
	}
	return d.Encode(ctx, recognised)
}
