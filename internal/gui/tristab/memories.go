package tristab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// memories is the learner's memories on disk. All its file work goes through the
// queue, so that a lesson is always written before the next reading.
type memories struct {
	env *workspace.Env
	// onChosen is told that another memory is in use, and onCreating that a new one is on its way.
	onChosen, onCreating func()

	memory    *tris.Memory
	names     []home.MemoryName
	forgotten []home.Forgotten
	// troubled is set once a failure has been reported, so that it is not at every move.
	troubled bool
}

func newMemories(env *workspace.Env, onChosen, onCreating func()) *memories {
	return &memories{env: env, onChosen: onChosen, onCreating: onCreating, memory: &tris.Memory{}, names: []home.MemoryName{home.DefaultMemory}}
}

func (m *memories) name() home.MemoryName { return m.env.Settings.Memory }

func (m *memories) label(name home.MemoryName) string {
	if name == home.DefaultMemory {
		return m.env.T(i18n.TrisDefaultMemory)
	}
	return string(name)
}

func (m *memories) report(err error) {
	if !m.troubled {
		m.troubled = m.env.Dialogs.Fail(i18n.TrisMemoryTrouble, err)
	}
}

func (m *memories) teach(teaching tris.Teaching) {
	name, folder := m.name(), m.env.Home
	if len(teaching.Forget)+len(teaching.Learn) > 0 {
		m.env.Jobs.Queue(func(ctx context.Context) func() {
			err := folder.Memory(name).Apply(ctx, teaching)
			return func() { m.report(err) }
		})
	}
}

// load reads the memory in use, and then calls loaded. One that cannot be read is empty.
func (m *memories) load(loaded func()) {
	name, folder := m.name(), m.env.Home
	m.env.Jobs.Queue(func(ctx context.Context) func() {
		memory, _, err := folder.Memory(name).Load(ctx)
		if err != nil {
			memory = &tris.Memory{}
		}
		names, forgotten := folder.Memories(), folder.ForgottenMemories()
		return func() {
			m.memory, m.names, m.forgotten = memory, names, forgotten
			m.report(err)
			loaded()
		}
	})
}

func (m *memories) choose(name home.MemoryName) {
	m.env.Settings.Memory, m.troubled = name, false
	m.env.SaveSettings()
	m.onChosen()
}

// manage changes the memories on disk, and then switches to one.
func (m *memories) manage(then home.MemoryName, work func(context.Context, home.Folder) error) {
	folder := m.env.Home
	m.env.Jobs.Queue(func(ctx context.Context) func() {
		err := work(ctx, folder)
		return func() {
			if !m.env.Dialogs.Fail(i18n.TrisMemoryTrouble, err) {
				m.choose(then)
			}
		}
	})
}

// askToCreate asks for the name of a new memory: an empty one, or a copy of a learning file's data.
func (m *memories) askToCreate(title i18n.Message, suggestion string, data []byte) {
	m.env.Dialogs.Ask(m.env.T(title), m.env.T(i18n.TrisMemoryName), suggestion, func(text string) error {
		name := home.MemoryName(strings.TrimSpace(text))
		if err := name.Check(); err != nil {
			return err
		}
		m.onCreating()
		m.manage(name, func(ctx context.Context, folder home.Folder) error { return folder.CreateMemory(ctx, name, data) })
		return nil
	})
}

func (m *memories) askForNew() { m.askToCreate(i18n.TrisNewMemory, "", nil) }

func (m *memories) askToForget() {
	t, name, now := m.env.T, m.name(), m.env.Now()
	m.env.Dialogs.Confirm(t(i18n.TrisForget), t(i18n.TrisForgetQuestion, m.label(name)), t(i18n.TrisForgetVerb), func() {
		m.manage(home.DefaultMemory, func(ctx context.Context, folder home.Folder) error { return folder.Forget(ctx, name, now) })
	})
}

func (m *memories) askToRestore() {
	forgotten := m.forgotten
	if len(forgotten) == 0 {
		return
	}
	var labels []string
	for _, memory := range forgotten {
		labels = append(labels, m.label(memory.Name)+" · "+m.env.Time(memory.At)+memory.At.Format(":05"))
	}
	which := widgets.NewSelect(labels, 0, func(int) {})
	m.env.Dialogs.Show(dialogs.Dialog{Title: m.env.T(i18n.TrisRestore), Body: container.NewVBox(which), Focus: which, Answers: []dialogs.Answer{
		m.env.Dialogs.CancelAnswer(), {Label: m.env.T(i18n.OK), Do: func() {
			memory := forgotten[which.SelectedIndex()]
			// It is off the list at once, so that a hasty hand cannot restore it twice.
			m.forgotten = slices.DeleteFunc(slices.Clone(m.forgotten), func(other home.Forgotten) bool { return other == memory })
			m.manage(memory.Name, func(ctx context.Context, folder home.Folder) error { return folder.Restore(ctx, memory) })
		}},
	}})
}
