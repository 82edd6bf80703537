package document

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"tavoliere"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Open implements Host.
func (d *Document) Open() {
	d.OpenWith(d.env.T(i18n.OpenTitle, d.env.Exercise(d.Exercise)), d.Tab.Reader())
}

// OpenWith implements Host.
func (d *Document) OpenWith(title string, read Reader) {
	d.env.PickOpen(title, func(path string) { d.open(path, read) })
}

// OpenPath opens a file. If it cannot be read, what was open stays as it was.
func (d *Document) OpenPath(path string) { d.whenReady(func() { d.open(path, d.Tab.Reader()) }) }

func (d *Document) open(path string, read Reader) {
	d.env.Busy(i18n.Opening, func(ctx context.Context) func() {
		opened, stamp, err := d.read(ctx, read, File{Path: path})
		return func() {
			if err != nil {
				d.failToOpen(path, err)
				return
			}
			d.offer(opened, func() { d.adopt(path, stamp, opened) })
		}
	})
}

func (d *Document) read(ctx context.Context, read Reader, file File) (Opened, safefile.Stamp, error) {
	var err error
	if file.Data, err = safefile.Read(ctx, file.Path, d.Exercise.Limit()); err != nil {
		return Opened{}, "", err
	}
	opened, err := read(ctx, file)
	return opened, safefile.StampOf(file.Data), cmp.Or(ctx.Err(), err)
}

// offer asks whatever must be asked before a file takes the document's place.
func (d *Document) offer(opened Opened, adopt func()) {
	proceed := func() { d.Release(adopt) }
	if opened.Aside {
		proceed = opened.Apply
	}
	if opened.Confirm != nil {
		opened.Confirm(proceed)
	} else {
		proceed()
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
	d.env.Settings.Remember(path)
	d.env.Settings.LastFolder = filepath.Dir(path)
	d.env.SaveSettings()
}

func (d *Document) failToOpen(path string, err error) {
	wrong, elsewhere := errors.AsType[kind.WrongError](err)
	if err = problem.In(filepath.Base(path), err); !elsewhere {
		d.env.Fail(i18n.CannotOpen, err)
		return
	}
	d.env.Show(kit.Dialog{Title: d.env.T(i18n.CannotOpen), Body: kit.Prose(d.env.Error(err)), Answers: []kit.Answer{
		d.env.CancelAnswer(),
		{Label: d.env.T(i18n.OpenThere, d.env.Exercise(wrong.Is)), Do: func() { d.shell.OpenIn(wrong.Is, path) }},
	}})
}

// OpenExample opens a built-in file, which is small enough to read on the spot.
func (d *Document) OpenExample(example tavoliere.Example) {
	d.whenReady(func() { d.Release(func() { d.showExample(example) }) })
}

func (d *Document) showExample(example tavoliere.Example) {
	opened, err := d.Tab.Reader()(context.Background(), File{Data: example.Data()})
	if err != nil {
		d.env.Fail(i18n.CannotOpen, err)
		return
	}
	d.become("", string(example), "", opened.Warnings)
	opened.Apply()
	d.settled()
}

// CheckDisk reloads a file that another program has changed, unless there is
// unsaved work: then saving will ask.
func (d *Document) CheckDisk() {
	if !d.ready || d.path == "" || d.Unsaved() || d.saving {
		return
	}
	path, known, edits, read := d.path, d.stamp, d.edits, d.Tab.Reader()
	d.env.Start(&d.checking, func(ctx context.Context) func() {
		if data, err := safefile.Read(ctx, path, d.Exercise.Limit()); err != nil || safefile.StampOf(data) == known {
			return nil
		}
		opened, stamp, err := d.read(ctx, read, File{Path: path})
		return func() {
			if err == nil && opened.Confirm == nil && d.stamp == known && d.edits == edits && !d.env.Dialogs.Open() {
				opened.Warnings.Add(0, i18n.Say(i18n.Reloaded))
				d.adopt(path, stamp, opened)
			}
		}
	})
}
