package document

import (
	"context"

	"tavoliere"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/problem"
)

// Touched implements Host.
func (d *Document) Touched() {
	if d.ready && d.shell.Desk != nil && !d.autosave.Running() {
		d.env.Jobs.After(&d.autosave, d.kind.Pause, d.SaveDraft)
	}
}

// Discard gives up the unsaved work, so that the next start shows the file as it is.
func (d *Document) Discard() { d.discarded = d.Unsaved() }

// SaveDraft queues the work in progress for writing.
func (d *Document) SaveDraft() {
	d.autosave.Cancel()
	if !d.ready || d.shell.Desk == nil {
		return
	}
	snapshot := d.Tab.Snapshot()
	work := draft.Draft{Path: d.path, Stamp: d.stamp, Name: d.name, Source: d.source, Unsaved: d.Unsaved(), State: snapshot.State}
	needsContent := !snapshot.Aside && (work.Unsaved || work.Path == "")
	if d.discarded {
		work, needsContent = draft.Draft{Path: d.path}, false
	}
	d.env.Jobs.Queue(func(ctx context.Context) func() {
		var err error
		if needsContent {
			work.Content, err = snapshot.Draft(ctx)
		}
		if err == nil {
			err = d.shell.Desk.Save(ctx, d.kind.Draft, work)
		}
		return func() {
			if !d.autosaveFailed {
				d.env.Dialogs.Fail(i18n.CannotAutosave, err)
			}
			d.autosaveFailed = err != nil
		}
	})
}

// Begin shows the work of last time, or else an example, if the tab has one.
func (d *Document) Begin(example tavoliere.Example) {
	begun := func(restore func()) {
		if restore != nil {
			restore()
		} else if example != "" {
			d.showExample(example)
		}
		d.ready = true
		d.noteGreeting(example)
		d.noteSaved()
		d.listNeighbours()
		d.shell.Changed()
		for _, call := range d.waiting {
			call()
		}
		d.waiting = nil
	}
	if d.shell.Desk == nil {
		begun(nil)
		return
	}
	read := d.Tab.Reader()
	d.env.Jobs.Queue(func(ctx context.Context) func() {
		restore, err := d.recover(ctx, read)
		if err != nil {
			aside, _ := d.shell.Desk.SetAside(d.kind.Draft)
			err = problem.In(aside, err)
		}
		return func() {
			begun(restore)
			d.env.Dialogs.Fail(i18n.CannotRecover, err)
		}
	})
}

// Ready reports whether the tab has its first document.
func (d *Document) Ready() bool { return d.ready }

// WhenReady calls a function once the tab has its first document.
func (d *Document) WhenReady(call func()) {
	if d.ready {
		call()
	} else {
		d.waiting = append(d.waiting, call)
	}
}

// recover reads the draft, and returns nil if there is nothing to bring back.
func (d *Document) recover(ctx context.Context, read Reader) (restore func(), err error) {
	work, found, err := d.shell.Desk.Load(ctx, d.kind.Draft)
	if !found || work.Path == "" && work.Content == nil && work.State == (draft.State{}) {
		return nil, err
	}
	file := File{Path: work.Path, Data: work.Content, State: work.State, Recovered: work.Unsaved || work.Path == ""}
	var opened Opened
	if file.Recovered {
		opened, err = read(ctx, file)
		if err != nil {
			return nil, err
		}
		opened.Warnings = problem.List{}
	} else {
		opened, work.Stamp, err = d.read(ctx, read, file)
		if err != nil || opened.Confirm != nil || opened.Imported {
			return nil, nil //nolint:nilerr // the file has moved or changed, and the draft held no work
		}
	}
	return func() {
		d.become(work.Path, work.Name, work.Stamp, opened.Warnings)
		d.source = work.Source
		if work.Unsaved {
			d.edits++
			d.Warnings.Add(0, i18n.Say(i18n.Recovered))
		}
		opened.Apply()
	}, nil
}
