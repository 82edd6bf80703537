package document

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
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
	picker.Save(d.env, d.env.T(i18n.SaveAsTitle), suggestion, func(path string) { d.write(path, "", next) })
}

// write saves to a path, if that still holds the expected content, and then
// calls next. If anything fails, the work stays open and unsaved.
func (d *Document) write(path string, expected safefile.Stamp, next func()) {
	if d.saving {
		return
	}
	d.saving = true
	snapshot, edits, opened, source := d.Tab.Snapshot(), d.edits, d.opened, d.source
	d.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		write := snapshot.Write
		if expected != "" && snapshot.Merge != nil {
			write = ifStillThere(write)
		}
		written, stamp, err := writeUnlessSource(ctx, path, source, expected, write)
		if expected != "" && snapshot.Merge != nil && errors.Is(err, fs.ErrNotExist) {
			err = problem.Gone // the file, or its whole folder
		}
		return func() {
			d.saving = false
			switch {
			case errors.Is(err, problem.Changed):
				d.askAboutChange(path, next)
			case errors.Is(err, problem.Gone):
				d.askAboutMove(path, next)
			case err != nil:
				d.env.Dialogs.Fail(i18n.CannotSave, err)
			case snapshot.Aside || opened != d.opened:
				next()
			default:
				if written.Saved != nil {
					written.Saved()
				}
				d.path, d.name, d.stamp, d.savedEdits, d.Warnings = path, "", stamp, edits, problem.List{}
				d.saved = &snapshot
				d.remember(path)
				d.settled()
				d.notify(written.Notices, next)
			}
		}
	})
}

func writeUnlessSource(ctx context.Context, path, source string, expected safefile.Stamp, write Writer) (written Written, stamp safefile.Stamp, err error) {
	if safefile.Same(path, source) {
		return written, stamp, problem.In(path, i18n.Say(i18n.ImportedSource))
	}
	err = save.To(ctx, path, expected, func(target *save.Target) error {
		written, err = write(ctx, target)
		stamp = target.Stamp
		return err
	})
	return written, stamp, err
}

func (d *Document) notify(notices problem.List, next func()) {
	if notices.Empty() {
		next()
		return
	}
	d.env.Dialogs.Show(dialogs.Dialog{Title: d.env.T(i18n.SavedTitle), Body: widgets.Prose(d.env.Error(notices)), Answers: []dialogs.Answer{
		{Label: d.env.T(i18n.OK), Do: next},
	}})
}

// Export implements Host.
func (d *Document) Export(title, suggestion string, write Writer) {
	source, own := d.source, d.path
	picker.Save(d.env, title, suggestion, func(path string) {
		d.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
			if safefile.Same(path, own) {
				return func() { d.env.Dialogs.Fail(i18n.CannotSave, problem.In(path, i18n.Say(i18n.ExportOverOwn))) }
			}
			written, _, err := writeUnlessSource(ctx, path, source, "", write)
			return func() {
				if !d.env.Dialogs.Fail(i18n.CannotSave, err) {
					if written.Exported != nil {
						written.Exported()
					}
					d.notify(written.Notices, func() {})
				}
			}
		})
	})
}
