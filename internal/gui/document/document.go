package document

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Shell is what a document needs from the window around it.
type Shell struct {
	// Desk takes the autosaves; with none there are no autosaves.
	Desk *draft.Desk
	// Changed is told when the title, the unsaved mark or the warnings change.
	Changed func()
	// OpenIn opens a file in another exercise's tab.
	OpenIn func(exercise.ID, string)
}

// Document ties a tab to a file.
type Document struct {
	Tab Work
	// Warnings is what the last reading had to say, and Remark what an example says of itself.
	Warnings problem.List
	Remark   i18n.Message

	env   *workspace.Env
	shell Shell
	kind  Kind

	path  string
	stamp safefile.Stamp
	// name titles work that has no path: an example, or an import.
	name string
	// source is a file that was imported, and must never be overwritten.
	source string
	// edits counts changes, and savedEdits is the count when last saved.
	edits, savedEdits int
	// saved is the document as it was opened or last saved, if that is known.
	saved *Snapshot
	// opened counts the documents that the tab has held.
	opened int

	near     neighbours
	greeting greeting

	ready                         bool
	waiting                       []func()
	autosave, checking, comparing jobs.Slot
	// discarded is set once the user has given up the unsaved work, on quitting.
	discarded, saving, autosaveFailed bool
}

// New returns a document with a tab that create makes.
func New(env *workspace.Env, shell Shell, kind Kind, create func(Host) Work) *Document {
	d := &Document{env: env, shell: shell, kind: kind}
	d.Tab = create(d)
	return d
}

// Path implements Host.
func (d *Document) Path() string { return d.path }

// Title names the work; it is empty for a tab that has no document.
func (d *Document) Title() string {
	if d.path != "" {
		return filepath.Base(d.path)
	}
	return d.name
}

// Unsaved reports whether there is work that no file has.
func (d *Document) Unsaved() bool { return d.edits != d.savedEdits }

// Edited implements Host.
func (d *Document) Edited() {
	wasUnsaved := d.Unsaved()
	d.edits++
	d.greeting = greeting{}
	d.Touched()
	if !wasUnsaved {
		d.shell.Changed()
	}
}

// Played implements Host.
func (d *Document) Played() {
	if d.origin() != "" || d.shell.Desk == nil || d.autosaveFailed {
		d.Edited()
		return
	}
	d.greeting = greeting{}
	d.noteSaved()
	d.Touched()
}

// become starts a new document's bookkeeping.
func (d *Document) become(path, name string, stamp safefile.Stamp, warnings problem.List) {
	d.path, d.name, d.stamp, d.source, d.Warnings = path, name, stamp, "", warnings
	d.savedEdits, d.saved, d.near.reached = d.edits, nil, ""
	d.Remark, d.greeting = i18n.Message{}, greeting{}
	d.opened++
}

// Step undoes or redoes. Work that is back to what was saved is no longer unsaved.
func (d *Document) Step(direction undo.Direction) {
	d.Tab.Step(direction)
	if !d.Unsaved() || d.saved == nil || d.saved.Aside {
		return
	}
	saved, now, edits := d.saved, d.Tab.Snapshot(), d.edits
	d.env.Jobs.Start(&d.comparing, func(ctx context.Context) func() {
		before, beforeErr := saved.Draft(ctx)
		after, afterErr := now.Draft(ctx)
		return func() {
			if beforeErr == nil && afterErr == nil && bytes.Equal(before, after) && d.edits == edits && d.saved == saved && !d.saving {
				d.savedEdits = edits
				d.settled()
			}
		}
	})
}

func (d *Document) noteSaved() {
	if !d.Unsaved() {
		d.saved = new(d.Tab.Snapshot())
	}
}

func (d *Document) settled() {
	d.noteSaved()
	d.Touched()
	d.shell.Changed()
}

// Replace implements Host.
func (d *Document) Replace(reset func()) { d.Release(func() { d.Restart(reset) }) }

// Restart implements Host.
func (d *Document) Restart(reset func()) {
	d.become("", "", "", problem.List{})
	reset()
	d.settled()
}

// Release calls next once the work is saved, or the user has let it go.
func (d *Document) Release(next func()) {
	if !d.Unsaved() {
		next()
		return
	}
	name := cmp.Or(d.Title(), d.kind.Title(d.env.Language))
	d.env.Dialogs.Show(dialogs.Dialog{Title: d.env.T(i18n.UnsavedTitle), Body: widgets.Prose(d.env.T(i18n.UnsavedQuestion, name)), Answers: []dialogs.Answer{
		d.env.Dialogs.CancelAnswer(),
		{Label: d.env.T(i18n.DontSave), Do: next},
		{Label: d.env.T(i18n.Save), Do: func() { d.save(next) }},
	}})
}
