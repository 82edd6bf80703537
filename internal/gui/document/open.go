package document

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"tavoliere"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
)

// Open implements Host.
func (d *Document) Open() {
	d.OpenWith(d.env.T(i18n.OpenTitle, d.kind.Title(d.env.Language)), d.kind.Extensions, d.Tab.Reader())
}

// OpenWith implements Host.
func (d *Document) OpenWith(title string, extensions []string, read Reader) {
	if d.path != "" { // an export may have gone elsewhere since
		d.env.Settings.LastFolder = filepath.Dir(d.path)
	}
	picker.Open(d.env, title, extensions, func(path string) { d.open(path, read) })
}

// OpenPath opens a file. If it cannot be read, what was open stays as it was.
func (d *Document) OpenPath(path string) { d.WhenReady(func() { d.open(path, d.Tab.Reader()) }) }

func (d *Document) open(path string, read Reader) {
	d.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		opened, stamp, err := d.read(ctx, read, File{Path: path})
		return func() {
			if err != nil {
				d.failToOpen(path, err)
				d.shell.Changed()
				return
			}
			d.offer(path, stamp, opened)
		}
	})
}

func (d *Document) read(ctx context.Context, read Reader, file File) (Opened, safefile.Stamp, error) {
	var err error
	file.Data, err = safefile.Read(ctx, file.Path, d.kind.Limit)
	if err != nil {
		return Opened{}, "", err
	}
	opened, err := read(ctx, file)
	return opened, safefile.StampOf(file.Data), cmp.Or(ctx.Err(), err)
}

// offer asks whatever must be asked before a file takes the document's place.
func (d *Document) offer(path string, stamp safefile.Stamp, opened Opened) {
	switch {
	case opened.Confirm != nil:
		opened.Confirm(func(confirmed Opened) { d.offer(path, stamp, confirmed) })
	case opened.Aside:
		opened.Apply()
	default:
		d.Release(func() {
			d.adopt(path, stamp, opened)
			d.env.Keyboard.Focus(d.Tab.Focus())
		})
	}
}

func (d *Document) adopt(path string, stamp safefile.Stamp, opened Opened) {
	d.become(path, "", stamp, opened.Warnings)
	if opened.Imported {
		d.path, d.name, d.source = "", filepath.Base(path), path
		d.edits++
	}
	opened.Apply()
	d.remember(path)
	d.settled()
}

func (d *Document) remember(path string) {
	d.listNeighbours()
	d.env.Settings.Remember(path)
	d.env.Settings.LastFolder = filepath.Dir(path)
	d.env.SaveSettings()
}

func (d *Document) failToOpen(path string, err error) {
	wrong, elsewhere := errors.AsType[recognise.WrongError](err)
	err = problem.In(filepath.Base(path), err)
	if !elsewhere {
		d.env.Dialogs.Fail(i18n.CannotOpen, err)
		return
	}
	d.env.Dialogs.Show(dialogs.Dialog{Title: d.env.T(i18n.CannotOpen), Body: widgets.Prose(d.env.Error(err)), Answers: []dialogs.Answer{
		d.env.Dialogs.CancelAnswer(),
		{Label: d.env.T(i18n.OpenThere, d.env.Exercise(wrong.Is)), Do: func() { d.shell.OpenIn(wrong.Is, path) }},
	}})
}

// OpenExample opens a built-in file, which is small enough to read on the spot.
func (d *Document) OpenExample(example tavoliere.Example) {
	d.WhenReady(func() { d.Release(func() { d.showExample(example) }) })
}

func (d *Document) showExample(example tavoliere.Example) {
	opened, err := d.Tab.Reader()(context.Background(), File{Data: example.Data(), Example: example})
	if err != nil {
		d.env.Dialogs.Fail(i18n.CannotOpen, err)
		return
	}
	d.become("", string(example), "", opened.Warnings)
	d.Remark = opened.Remark
	opened.Apply()
	d.settled()
}

// CheckDisk reloads a file that another program has changed, unless there is
// unsaved work: then saving will ask.
func (d *Document) CheckDisk() {
	d.listNeighbours()
	if !d.ready || d.path == "" || d.Unsaved() || d.saving {
		return
	}
	path, known, edits, read := d.path, d.stamp, d.edits, d.Tab.Reader()
	d.env.Jobs.Start(&d.checking, func(ctx context.Context) func() {
		if data, err := safefile.Read(ctx, path, d.kind.Limit); err != nil || safefile.StampOf(data) == known {
			return nil
		}
		opened, stamp, err := d.read(ctx, read, File{Path: path})
		return func() {
			if err == nil && opened.Confirm == nil && !opened.Imported && d.stamp == known && d.edits == edits && !d.env.Dialogs.Open() {
				opened.Warnings.Add(0, i18n.Say(i18n.Reloaded))
				d.adopt(path, stamp, opened)
			}
		}
	})
}
