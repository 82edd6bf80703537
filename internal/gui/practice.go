package gui

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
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
	if s.current == kind.Battleship {
		first = 1
	}
	which := kit.NewSelect([]string{s.env.Exercise(kind.Hex), s.env.Exercise(kind.Battleship), t(i18n.PracticeBasic)}, first, func(int) {})
	count, seed := kit.NewEntry("", "25"), kit.NewEntry("", strconv.Itoa(1+s.env.Dice.IntN(9999)))
	set := practiceset.Set{Wording: s.env.Language}
	check := func() (err error) {
		if set.Count, err = strconv.Atoi(strings.TrimSpace(count.Text)); err != nil || set.Count < 1 || set.Count > practiceset.MaxCount {
			return i18n.Say(i18n.NumberFromTo, t(i18n.PracticeCount), 1, practiceset.MaxCount)
		}
		number, err := strconv.ParseInt(strings.TrimSpace(seed.Text), 10, 64)
		if err != nil {
			return i18n.Say(i18n.WholeNumber, t(i18n.PracticeSeed))
		}
		set.Dice = rand.New(rand.NewPCG(uint64(number), 0))
		return nil
	}
	write := func(dir string) {
		writer := writers[which.SelectedIndex()]
		set.Dir = dir
		s.env.Busy(i18n.Saving, func(ctx context.Context) func() {
			err := writer(set, ctx)
			return func() {
				if s.env.Fail(i18n.CannotSave, err); err == nil {
					s.env.Inform(t(i18n.SavedTitle), kit.Prose(t(i18n.PracticeDone, set.Count, dir)))
				}
			}
		})
	}
	s.env.Show(kit.Dialog{
		Title: t(i18n.PracticeTitle), Focus: count,
		Body: container.NewVBox(kit.Prose(t(i18n.PracticeText)), kit.Labelled(t(i18n.PracticeKind), which),
			kit.Labelled(t(i18n.PracticeCount), count), kit.Labelled(t(i18n.PracticeSeed), seed)),
		Answers: []kit.Answer{s.env.CancelAnswer(), {Label: t(i18n.PracticeWhere), Check: check, Do: func() {
			s.env.PickFolder(t(i18n.PracticeTitle), t(i18n.PracticeFolder)+"-"+strings.TrimSpace(seed.Text), write)
		}}},
	})
}
