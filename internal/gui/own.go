package gui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/persist/versioned"
)

// caseGiver is a tab whose board, slip or delivery can be a case for students' programs.
type caseGiver interface{ OwnCase() trial.OwnCase }

func (s *Shell) withMarking(use func(*marktab.View)) {
	s.ShowClass()
	s.class.tab.WithMarking(use)
}

func isOwnExercise(path string, data []byte) bool {
	const longestHeader = 200
	// Only a file that names the format at its start is worth parsing whole.
	namesFormat := strings.Contains(string(data[:min(len(data), longestHeader)]), custom.Format.Name)
	return strings.EqualFold(filepath.Ext(path), custom.Extension) || namesFormat && versioned.HeaderOf(data).Format == custom.Format.Name
}

// addCaseItems is the command that adds a case, on the tabs that have one to give.
func (s *Shell) addCaseItems() []*fyne.MenuItem {
	if s.inFront() == nil {
		return nil
	}
	giver, gives := s.inFront().Tab.(caseGiver)
	if !gives {
		return nil
	}
	return []*fyne.MenuItem{s.item(s.env.T(i18n.OwnAddCaseMenu), nil, func() {
		own := giver.OwnCase()
		if exercise, err := gradebook.ExerciseFor(own); !s.env.Dialogs.Fail(i18n.OwnCannotAdd, err) {
			s.withMarking(func(view *marktab.View) { view.AddCase(exercise, own) })
		}
	})}
}
