package cellartab

import (
	"cmp"
	"context"
	"maps"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/save"
)

func (t *Tab) document() cellarfile.Document {
	return cellarfile.Document{Cellar: t.stock.wines, Layout: t.layout, Source: t.source}
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	frozen, past, pending := t.document(), t.movements.past, t.movements.pending
	state := &draft.Cellar{Pending: pending, HistoryLength: len(past.Entries), Counted: maps.Clone(t.counted)}
	if frozen.Source == sheet.Own {
		state.Choices = frozen.Layout.Choices // an import is drafted in our own columns
	}
	suggestion := t.env.T(i18n.CellarFile) + cellarfile.CSV
	if frozen.Layout.Form != forms.Table {
		suggestion = t.env.T(i18n.CellarFile) + cellarfile.TXT
	}
	return document.Snapshot{
		Suggestion: suggestion, State: draft.State{Cellar: state},
		// A workbook is an export: once opened again it would be an import.
		Fits:  func(path string) bool { return cellarfile.Extension(path) != cellarfile.XLSX },
		Merge: t.merger(t.base, frozen, pending, state.Counted),
		Draft: func(ctx context.Context) ([]byte, error) { return cellarstore.Draft(ctx, frozen) },
		Write: func(ctx context.Context, target *save.Target) (document.Written, error) {
			saved, err := t.store.Save(ctx, target, frozen, past, pending)
			return document.Written{Notices: saved.Notices, Saved: func() {
				// A column that was added during the save is not in the layout that it used.
				if t.source = sheet.Own; len(t.layout.OwnHeadings()) <= len(saved.Layout.OwnHeadings()) {
					t.layout = saved.Layout
				}
				t.base = &frozen
				t.movements.saved(pending, saved)
				t.rememberColumns()
			}}, err
		},
	}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		if file.Recovered {
			return t.recover(ctx, file)
		}
		content, err := parse.Cellar(ctx, file.Data)
		if err != nil {
			return document.Opened{}, err
		}
		r, choices := t.read(ctx, file.Path, content)
		if cellarfile.NeedsPreview(r.document, r.err) {
			k := t.knownOf(ctx, t.store.PastOf(ctx, file.Path), file.State)
			return t.previewed(ctx, file.Path, content, choices, func(r reading) document.Opened { return t.opened(r, k) }), nil
		}
		if r.err != nil {
			return document.Opened{}, r.err
		}
		past, drifts := t.store.Open(ctx, file.Path, file.Data, r.document)
		k := t.knownOf(ctx, past, file.State)
		k.orphan, k.orphaned = t.store.Orphan(ctx, past, r.document.Cellar)
		drifts.Append(r.warnings)
		r.warnings = drifts
		return t.opened(r, k), nil
	}
}

// known is what is kept about a file, besides its wines.
type known struct {
	past    cellarstore.Past
	columns cellar.Arrangement
	pending cellar.Ledger
	counted cellar.StockTake
	// base is the cellar as its file has it, if that is known.
	base *cellarfile.Document
	// orphan is a history nearby that may be this cellar's, and orphaned counts its movements.
	orphan   string
	orphaned int
}

func (t *Tab) knownOf(ctx context.Context, past cellarstore.Past, state draft.State) known {
	columns, _ := t.store.Home.Arrangement(ctx, past.Path) // with none that can be read, every column is shown
	return known{past: past, columns: columns, counted: cmp.Or(state.Cellar, &draft.Cellar{}).Counted}
}

func (t *Tab) opened(r reading, k known) document.Opened {
	imported := r.document.Source != sheet.Own
	if imported {
		k = known{}
	}
	k.base = &r.document
	return document.Opened{Warnings: r.allWarnings(), Imported: imported, Apply: func() { t.start(r.document, k) }}
}

func (t *Tab) rememberColumns() {
	path, columns := t.movements.past.Path, t.list.columns
	if columns.IsUsual(t.list.whole) {
		columns = nil
	}
	if path != "" {
		t.env.Jobs.Queue(func(ctx context.Context) func() {
			err := t.store.Home.RememberArrangement(ctx, path, columns)
			return func() { t.env.Dialogs.Fail(i18n.CellarColumnsLost, err) }
		})
	}
}

// read reads a file as its remembered choices say.
func (t *Tab) read(ctx context.Context, path string, content *cellarfile.File) (r reading, choices mapping.Choices) {
	choices = t.store.Choices(ctx, path, content, mapping.Choices{})
	r.document, r.warnings, r.err = content.Read(ctx, choices)
	return r, choices
}

// previewed opens a file once the user has confirmed its columns.
func (t *Tab) previewed(ctx context.Context, path string, content *cellarfile.File, choices mapping.Choices, open func(reading) document.Opened) document.Opened {
	p := newPreview(ctx, t.env, content, choices, false)
	return document.Opened{Confirm: func(proceed func(document.Opened)) {
		p.show(func(confirmed reading) {
			t.remember(path, confirmed.document.Layout.Choices)
			proceed(open(confirmed))
		})
	}}
}

func (t *Tab) remember(path string, choices mapping.Choices) {
	t.env.Jobs.Queue(func(ctx context.Context) func() {
		err := t.store.Home.RememberChoices(ctx, path, choices)
		return func() { t.env.Dialogs.Fail(i18n.CellarColumnsLost, err) }
	})
}

func (t *Tab) recover(ctx context.Context, file document.File) (document.Opened, error) {
	content, err := parse.Cellar(ctx, file.Data)
	if err != nil {
		return document.Opened{}, err
	}
	state := cmp.Or(file.State.Cellar, &draft.Cellar{})
	if content.Check(state.Choices) != nil {
		state.Choices = mapping.Choices{} // the draft had to be written in our own columns
	}
	opened, _, err := content.Read(ctx, state.Choices)
	k := t.knownOf(ctx, t.store.PastOf(ctx, file.Path).Until(state.HistoryLength), file.State)
	k.pending = state.Pending
	return document.Opened{Apply: func() { t.start(opened, k) }}, err
}

// importWithPreview copies from any file, by choices that hold only this once.
func (t *Tab) importWithPreview() {
	t.host.OpenWith(t.env.T(i18n.CellarImport), parse.Extensions(exercise.Cellar), func(ctx context.Context, file document.File) (document.Opened, error) {
		content, err := parse.Cellar(ctx, file.Data)
		if err != nil {
			return document.Opened{}, err
		}
		p := newPreview(ctx, t.env, content, t.store.Choices(ctx, file.Path, content, mapping.Choices{}), true)
		return document.Opened{Confirm: func(proceed func(document.Opened)) {
			p.show(func(confirmed reading) { proceed(t.opened(confirmed, known{})) })
		}}, nil
	})
}

// openNote reads a delivery note, in any form that a cellar can have.
func (t *Tab) openNote() {
	open := func(r reading) document.Opened {
		return document.Opened{Aside: true, Apply: func() { showNote(t.env, t.document(), r, t.commit) }}
	}
	t.host.OpenWith(t.env.T(i18n.CellarNote), parse.Extensions(exercise.Cellar), func(ctx context.Context, file document.File) (document.Opened, error) {
		content, err := parse.Cellar(ctx, file.Data)
		if err != nil {
			return document.Opened{}, err
		}
		content = content.AsNote()
		r, choices := t.read(ctx, file.Path, content)
		if r.document.Unsure || cellarfile.NeedsChoices(r.err) {
			return t.previewed(ctx, file.Path, content, choices, open), nil
		}
		return open(r), r.err
	})
}
