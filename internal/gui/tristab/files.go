package tristab

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/problem"
)

// The tab has no document: Open imports a memory, and Save exports one.

// state is the game in progress, as a draft keeps it.
type state struct {
	Setup   Setup      `json:"setup"`
	Names   [2]string  `json:"names"`
	Coach   bool       `json:"coach"`
	Match   home.Match `json:"match"`
	Earlier score      `json:"earlier"`
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	g, name := t.table, t.mind.name()
	return document.Snapshot{
		Aside:      true,
		Suggestion: t.mind.label(name) + home.MemoryExtension,
		State:      document.StateOf(state{g.setup, g.names, g.coach, g.match(), g.earlier}),
		Encode: func(ctx context.Context, _ string) (document.Encoded, error) {
			data, err := t.Home.Memory(name).Contents(ctx)
			return document.Encoded{Data: data}, err
		},
	}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		if saved, found := document.StateIn[state](file); found {
			return t.reopen(saved)
		}
		_, _, err := kind.Parse(ctx, kind.Tris, file.Data, func() (*tris.Memory, problem.List, error) { return lessonfile.Decode(file.Data) })
		name := strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path))
		return document.Opened{Aside: true, Apply: func() { t.askForMemory(i18n.TrisImport, name, file.Data) }}, err
	}
}

func (t *Tab) reopen(saved state) (document.Opened, error) {
	game, err := saved.Match.Game()
	isSymbol := func(s tris.Symbol) bool { return s == tris.X || s == tris.O }
	if setup := saved.Setup; setup.Opponent >= opponentCount || !isSymbol(setup.Symbol) || !isSymbol(setup.First) {
		err = problem.Corrupt
	}
	return document.Opened{Apply: func() {
		g := t.table
		g.setup, g.names, g.coach, g.earlier = saved.Setup, saved.Names, saved.Coach, saved.Earlier
		g.id, g.game = saved.Match.ID, game
		for seat, field := range g.nameFields {
			field.Display(g.names[seat])
		}
		g.resume()
	}}, err
}

func (t *Tab) askForMemory(title i18n.Message, suggestion string, data []byte) {
	t.Ask(t.T(title), t.T(i18n.TrisMemoryName), suggestion, func(text string) error {
		name := home.MemoryName(strings.TrimSpace(text))
		if err := name.Check(); err != nil {
			return err
		}
		t.view = MemoryView
		t.mind.manage(name, func(ctx context.Context, folder home.Folder) error { return folder.CreateMemory(ctx, name, data) })
		return nil
	})
}

func (t *Tab) newMemory() { t.askForMemory(i18n.TrisNewMemory, "", nil) }

func (t *Tab) forgetMemory() {
	name, now := t.mind.name(), t.Now()
	t.Confirm(t.T(i18n.TrisForget), t.T(i18n.TrisForgetQuestion, t.mind.label(name)), t.T(i18n.TrisForgetVerb), func() {
		t.mind.manage(home.DefaultMemory, func(ctx context.Context, folder home.Folder) error { return folder.Forget(ctx, name, now) })
	})
}

func (t *Tab) restoreMemory() {
	forgotten := t.mind.forgotten
	var labels []string
	for _, memory := range forgotten {
		labels = append(labels, t.mind.label(memory.Name)+" · "+t.Time(memory.At)+memory.At.Format(":05"))
	}
	which := kit.NewSelect(labels, 0, func(int) {})
	t.Show(kit.Dialog{Title: t.T(i18n.TrisRestore), Body: container.NewVBox(which), Focus: which, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.OK), Do: func() {
			memory := forgotten[which.SelectedIndex()]
			t.mind.manage(memory.Name, func(ctx context.Context, folder home.Folder) error { return folder.Restore(ctx, memory) })
		}},
	}})
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	return []document.Action{
		{Label: t.T(i18n.TrisNewMemory), Do: t.newMemory},
		{Label: t.T(i18n.TrisImport), Do: t.host.Open},
		{Label: t.T(i18n.TrisExport), Do: t.host.Save},
		{Label: t.T(i18n.TrisForget), Do: t.forgetMemory},
	}
}
