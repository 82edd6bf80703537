package gui

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/practiceset"
)

// askForPracticeSet is the window's form of the two generate commands.
func (s *Shell) askForPracticeSet() {
	t := s.env.T
	writers := []func(practiceset.Set, context.Context) error{
		practiceset.Set.WriteHex,
		func(set practiceset.Set, ctx context.Context) error { return set.WriteBattleship(ctx, battleship.Full) },
		func(set practiceset.Set, ctx context.Context) error {
			return set.WriteBattleship(ctx, battleship.Basic)
		},
	}
	first := 0
	if s.current == exercise.Battleship {
		first = 1
	}
	which := widgets.NewSelect([]string{s.env.Exercise(exercise.Hex), s.env.Exercise(exercise.Battleship), t(i18n.PracticeBasic)}, first, func(int) {})
	count, seed := widgets.NewEntry("", "25"), widgets.NewEntry("", strconv.Itoa(1+s.env.Dice.IntN(9999)))
	set := practiceset.Set{Wording: s.env.Language}
	check := func() error {
		set.Count, _ = strconv.Atoi(strings.TrimSpace(count.Text)) // what is no number counts as 0, and is refused
		if err := set.Check(); err != nil {
			return err
		}
		number, err := strconv.ParseInt(strings.TrimSpace(seed.Text), 10, 64)
		if err != nil {
			return i18n.Say(i18n.WholeNumber, t(i18n.PracticeSeed))
		}
		set.Dice = dice.Seeded(number)
		return nil
	}
	write := func(dir string) {
		writer := writers[which.SelectedIndex()]
		set.Dir = dir
		s.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
			err := writer(set, ctx)
			return func() {
				if !s.env.Dialogs.Fail(i18n.CannotSave, err) {
					s.env.Dialogs.Inform(t(i18n.SavedTitle), widgets.Prose(t(i18n.PracticeDone, set.Count, dir)))
				}
			}
		})
	}
	seedRow := widgets.Labelled(t(i18n.PracticeSeed), seed)
	seedRow.Hide()
	again := widgets.NewCheck(t(i18n.PracticeAgain), false, func(on bool) { widgets.Reveal(on, seedRow) })
	s.env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.PracticeTitle), Focus: count, Height: 340,
		Body: container.NewVBox(widgets.Prose(t(i18n.PracticeText)), widgets.Labelled(t(i18n.PracticeKind), which),
			widgets.Labelled(t(i18n.PracticeCount), count), again, seedRow),
		Answers: []dialogs.Answer{s.env.Dialogs.CancelAnswer(), {Label: t(i18n.PracticeWhere), Check: check, Do: func() {
			picker.Folder(s.env, t(i18n.PracticeTitle), func(dir string) {
				write(filepath.Join(dir, t(i18n.PracticeFolder)+"-"+strings.TrimSpace(seed.Text)))
			})
		}}},
	})
}
