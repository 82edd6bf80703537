package document

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Save implements Host.
func (d *Document) Save() { d.save(func() {}) }

// SaveAs asks for a name and saves there.
func (d *Document) SaveAs() { d.saveAs(func() {}) }

func (d *Document) save(next func()) {
	if fits := d.Tab.Snapshot().Fits; d.path == "" || fits != nil && !fits(d.path) {
		d.saveAs(next)
	} else {
		d.write(d.path, d.stamp, next)
	}
}

func (d *Document) saveAs(next func()) {
	snapshot := d.Tab.Snapshot()
	suggestion := snapshot.Suggestion
	if name := filepath.Base(d.path); d.path != "" && (snapshot.Fits == nil || snapshot.Fits(d.path)) {
		suggestion = name
	} else if d.path != "" {
		suggestion = strings.TrimSuffix(name, filepath.Ext(name)) + filepath.Ext(suggestion)
	}
	d.env.PickSave(d.env.T(i18n.SaveAsTitle), suggestion, func(path string) { d.write(path, "", next) })
}

// write saves to a path, if that still holds the expected content, and then
// calls next. If anything fails, the work stays open and unsaved.
func (d *Document) write(path string, expected safefile.Stamp, next func()) {
	if d.saving {
		return
	}
	d.saving = true
	snapshot, edits, opened, source := d.Tab.Snapshot(), d.edits, d.opened, d.source
	d.env.Busy(i18n.Saving, func(ctx context.Context) func() {
		encoded, err := snapshot.Encode(ctx, path)
		if err == nil {
			err = writeUnlessSource(ctx, path, source, encoded.Data, expected)
		}
		stamp := safefile.StampOf(encoded.Data)
		return func() {
			d.saving = false
			switch {
			case errors.Is(err, problem.Changed):
				d.askAboutChange(path, next)
			case err != nil:
				d.env.Fail(i18n.CannotSave, err)
			case snapshot.Aside || opened != d.opened:
				next()
			default:
				if encoded.Saved != nil {
					encoded.Saved()
				}
				d.path, d.name, d.stamp, d.savedEdits, d.Warnings = path, "", stamp, edits, problem.List{}
				d.saved = &snapshot
				d.remember(path)
				d.settled()
				d.notify(encoded.Notices, next)
			}
		}
	})
}

func writeUnlessSource(ctx context.Context, path, source string, data []byte, expected safefile.Stamp) error {
	if safefile.Same(path, source) {
		return problem.In(path, i18n.Say(i18n.ImportedSource))
	}
	return kind.Save(ctx, path, data, expected)
}

func (d *Document) notify(notices problem.List, next func()) {
	if notices.Empty() {
		next()
		return
	}
	d.env.Show(kit.Dialog{Title: d.env.T(i18n.SavedTitle), Body: kit.Prose(d.env.Error(notices)), Answers: []kit.Answer{
		{Label: d.env.T(i18n.OK), Do: next},
	}})
}

func (d *Document) askAboutChange(path string, next func()) {
	d.env.Show(kit.Dialog{
		Title: d.env.T(i18n.ChangedTitle), Body: kit.Prose(d.env.T(i18n.ChangedQuestion, filepath.Base(path))), Width: 560,
		Answers: []kit.Answer{
			d.env.CancelAnswer(),
			{Label: d.env.T(i18n.Overwrite), Do: func() { d.write(path, "", next) }},
			{Label: d.env.T(i18n.SaveAs), Do: func() { d.saveAs(next) }},
		},
	})
}

// Export implements Host.
func (d *Document) Export(title, suggestion string, encode func(ctx context.Context, path string) (Encoded, error)) {
	source, own := d.source, d.path
	d.env.PickSave(title, suggestion, func(path string) {
		d.env.Busy(i18n.Saving, func(ctx context.Context) func() {
			encoded, err := encode(ctx, path)
			if safefile.Same(path, own) {
				err = problem.In(path, i18n.Say(i18n.ExportOverOwn))
			} else if err == nil {
				err = writeUnlessSource(ctx, path, source, encoded.Data, "")
			}
			return func() {
				if d.env.Fail(i18n.CannotSave, err); err == nil {
					d.notify(encoded.Notices, func() {})
				}
			}
		})
	})
}
