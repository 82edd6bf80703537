package classtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// kind is an exercise, and for battleship its rules.
type kind struct {
	exercise exercise.ID
	rules    battleship.Rules
}

// kindChoice is a drop-down of exercises.
type kindChoice struct {
	kind
	offered []kind
	list    *widgets.Select
}

func newKindChoice(exercises ...exercise.ID) *kindChoice {
	c := &kindChoice{}
	for _, id := range exercises {
		c.offered = append(c.offered, kind{id, battleship.Full})
		if id == exercise.Battleship {
			c.offered = append(c.offered, kind{id, battleship.Basic})
		}
	}
	c.kind = c.offered[0]
	return c
}

func (c *kindChoice) build(words i18n.Language, changed func()) fyne.CanvasObject {
	var names []string
	for _, k := range c.offered {
		if k.rules == battleship.Basic {
			names = append(names, words.T(i18n.PracticeBasic))
		} else {
			names = append(names, words.Exercise(k.exercise))
		}
	}
	c.list = widgets.NewSelect(names, slices.Index(c.offered, c.kind), func(index int) {
		c.kind = c.offered[index]
		changed()
	})
	return container.NewVBox(widgets.Heading(words.T(i18n.PracticeKind)), c.list)
}

func (c *kindChoice) prefer(id exercise.ID) {
	if at := slices.Index(c.offered, kind{id, battleship.Full}); at >= 0 {
		c.kind = c.offered[at]
		if c.list != nil {
			c.list.Display(at)
		}
	}
}

// seedField is the number of a set, which is out of sight until somebody wants an earlier set again.
type seedField struct {
	env *workspace.Env
	// draw gives a new set its number.
	draw  func() string
	text  string
	again bool
	entry *widgets.Entry
}

func (f *seedField) build(changed func()) fyne.CanvasObject {
	f.entry = widgets.NewEntry(f.env.T(i18n.PracticeSeed), f.text)
	f.entry.OnChanged = func(text string) {
		f.text = text
		changed()
	}
	widgets.Reveal(f.again, f.entry)
	return container.NewVBox(widgets.NewCheck(f.env.T(i18n.PracticeAgain), f.again, func(on bool) {
		f.again = on
		widgets.Reveal(on, f.entry)
		f.renew()
		changed()
	}), f.entry)
}

// renew draws the number of the next set, unless one is being asked for.
func (f *seedField) renew() {
	if !f.again {
		f.text = f.draw()
	}
	if f.entry != nil {
		f.entry.Display(f.text)
	}
}

func (f *seedField) current() string {
	if f.text == "" && !f.again {
		f.renew()
	}
	return f.text
}
