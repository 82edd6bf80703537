package tristab

import (
	"context"
	"path/filepath"
	"strings"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/parse"
)

// The tab has no document: Open imports a memory, and Save exports one.

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	name, folder := t.memories.name(), t.env.Home
	return document.Snapshot{
		Aside: true, Suggestion: t.memories.label(name) + home.MemoryExtension, State: draft.State{Tris: t.game.state()},
		Write: document.FileOf(exercise.Tris, func(ctx context.Context) ([]byte, error) { return folder.Memory(name).Contents(ctx) }),
	}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		if saved := file.State.Tris; saved != nil {
			return document.Opened{Apply: func() { t.restore(saved) }}, nil
		}
		_, _, err := parse.Memory(ctx, file.Data)
		name := strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path))
		return document.Opened{Aside: true, Apply: func() { t.memories.askToCreate(i18n.TrisImport, name, file.Data) }}, err
	}
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	return []document.Action{
		{Label: t.env.T(i18n.TrisNewMemory), Do: t.memories.askForNew},
		{Label: t.env.T(i18n.TrisImport), Do: t.host.Open},
		{Label: t.env.T(i18n.TrisExport), Do: t.host.Save},
		{Label: t.env.T(i18n.TrisForget), Do: t.memories.askToForget},
	}
}

// Illustration implements document.Tab.
func (t *Tab) Illustration(solved bool) document.Illustration {
	game := t.game.series.Game()
	if replay, shown := t.views[t.view].(*history); shown {
		game = replay.shown()
	}
	pic := trisboard.Picture{Board: game.Board()}
	if solved {
		pic.Verdict = game.Verdict()
	}
	return document.Illustration{Aspect: 1, Draw: pic.DrawIn}
}
