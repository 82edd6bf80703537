package cellartab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/kind"
)

// state is what a draft keeps beside the wines.
type state struct {
	Pending []cellar.Movement `json:"pending"`
}

func (t *Tab) document() cellarfile.Document {
	return cellarfile.Document{Cellar: t.wines, Layout: t.layout, Source: t.source}
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	frozen, pending := t.document(), slices.Clip(t.ledger.pending)
	suggestion := t.T(i18n.CellarFile) + cellarfile.CSV
	if frozen.Layout.Form != cellarfile.Table {
		suggestion = t.T(i18n.CellarFile) + cellarfile.TXT
	}
	return document.Snapshot{
		Suggestion: suggestion, State: document.StateOf(state{pending}),
		// A workbook is an export: once opened again it would be an import.
		Fits: func(path string) bool { return cellarfile.Extension(path) != cellarfile.XLSX },
		Encode: func(ctx context.Context, path string) (document.Encoded, error) {
			encoded, err := frozen.EncodeFor(ctx, path)
			return document.Encoded{Data: encoded.Data, Notices: encoded.Notices, Saved: func() {
				t.layout, t.source = encoded.Layout, cellarfile.Own
				t.ledger.store(pending, path)
			}}, err
		},
	}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader { return t.reader(false) }

// reader shows a preview for imports, for tables whose columns are unclear,
// and for any table if asked to.
func (t *Tab) reader(alwaysPreview bool) document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		opened, warnings, err := kind.ParseCellar(ctx, file.Data)
		if file.State == nil && (alwaysPreview || cellarfile.NeedsPreview(opened, err)) {
			if sheet, _ := cellarfile.OpenSheet(ctx, file.Data); sheet != nil {
				p := newPreview(ctx, t, sheet)
				return document.Opened{Imported: true, Confirm: p.show, Apply: func() { t.start(p.imported(), "", nil) }}, nil
			}
		}
		saved, _ := document.StateIn[state](file)
		return document.Opened{Warnings: warnings, Imported: opened.Source != cellarfile.Own, Apply: func() { t.start(opened, file.Path, saved.Pending) }}, err
	}
}

func (t *Tab) importWithPreview() { t.host.OpenWith(t.T(i18n.CellarImport), t.reader(true)) }

func (t *Tab) askExport() {
	extensions := []string{cellarfile.PDF, cellarfile.XLSX, cellarfile.CSV}
	format := kit.NewSelect([]string{t.T(i18n.CellarAsPDF), t.T(i18n.CellarAsXLSX), t.T(i18n.CellarAsCSV)}, 0, func(int) {})
	frozen, labels := t.document(), t.PrintedList(t.wines, t.Now())
	t.Show(kit.Dialog{Title: t.T(i18n.CellarExportTitle), Body: container.NewVBox(format), Focus: format, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.ExportShort), Do: func() {
			t.host.Export(t.T(i18n.CellarExportTitle), t.T(i18n.CellarFile)+extensions[format.SelectedIndex()], func(ctx context.Context, path string) (document.Encoded, error) {
				encoded, err := frozen.Export(ctx, path, labels)
				return document.Encoded{Data: encoded.Data, Notices: encoded.Notices}, err
			})
		}},
	}})
}
