package tristab

import (
	"context"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/lessonfile"
)

// mind is the learner's memories on disk. All its file work goes through the
// queue, so that a lesson is always written before the next reading.
type mind struct {
	tab       *Tab
	memory    *tris.Memory
	names     []home.MemoryName
	forgotten []home.Forgotten
	// troubled is set once a failure has been reported, so that it is not at every move.
	troubled bool
}

func newMind(t *Tab) *mind {
	return &mind{tab: t, memory: &tris.Memory{}, names: []home.MemoryName{home.DefaultMemory}}
}

func (m *mind) name() home.MemoryName { return m.tab.Settings.Memory }

func (m *mind) label(name home.MemoryName) string {
	if name == home.DefaultMemory {
		return m.tab.T(i18n.TrisDefaultMemory)
	}
	return string(name)
}

func (m *mind) report(err error) {
	if !m.troubled {
		m.tab.Fail(i18n.TrisMemoryTrouble, err)
	}
	m.troubled = m.troubled || err != nil
}

func (m *mind) withFile(work func(context.Context, lessonfile.File) error) {
	name, folder := m.name(), m.tab.Home
	m.tab.Queue(func(ctx context.Context) func() {
		err := work(ctx, folder.Memory(name))
		return func() { m.report(err) }
	})
}

func (m *mind) teach(lesson tris.Lesson) {
	m.withFile(func(ctx context.Context, file lessonfile.File) error { return file.Teach(ctx, lesson) })
}

func (m *mind) unteach(lesson tris.Lesson) {
	m.withFile(func(ctx context.Context, file lessonfile.File) error { return file.Unteach(ctx, lesson) })
}

// load reads the memory in use, and then calls loaded. One that cannot be read is empty.
func (m *mind) load(loaded func()) {
	name, folder := m.name(), m.tab.Home
	m.tab.Queue(func(ctx context.Context) func() {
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

// choose switches memory. Moves already taught stay with the old one, so they
// can no longer be taken back.
func (m *mind) choose(name home.MemoryName) {
	m.tab.Settings.Memory, m.troubled = name, false
	m.tab.SaveSettings()
	if m.tab.table.setup.Opponent == LearningMachine {
		m.tab.table.restart()
	}
	m.tab.ShowView(m.tab.view)
}

// manage changes the memories on disk, and then switches to one.
func (m *mind) manage(then home.MemoryName, work func(context.Context, home.Folder) error) {
	folder := m.tab.Home
	m.tab.Queue(func(ctx context.Context) func() {
		err := work(ctx, folder)
		return func() {
			if m.tab.Fail(i18n.TrisMemoryTrouble, err); err == nil {
				m.choose(then)
			}
		}
	})
}
