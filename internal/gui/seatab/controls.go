package seatab

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// newBoard returns a board that shows a picture, with cross-hairs if aims says so.
func newBoard(keyboard widgets.Keyboard, pic *seaboard.Picture, aims func() bool) *widgets.Board {
	var board *widgets.Board
	board = widgets.NewBoard(keyboard, seaboard.Lattice, func(p *paint.Painter, l paint.Lattice) {
		pic.Draw(p, l)
		if cell, pointed := board.Pointed(); pointed && aims() {
			centre, width := l.Centre(cell), max(l.Pitch*0.04, 1.5)
			p.Ring(centre, l.Pitch*0.36, width, p.Ink)
			for angle := float32(0); angle < 360; angle += 90 {
				p.Line(paint.Polar(centre, l.Pitch*0.26, angle), paint.Polar(centre, l.Pitch*0.47, angle), width, p.Ink)
			}
		}
		board.DrawFocus(p, l, l.Pitch*0.12)
	})
	return board
}

// targetField takes typed coordinates, and keeps them if fire refuses them.
func targetField(words i18n.Language, hint i18n.Message, banner *widgets.Caption, fire func(typed string) error) fyne.CanvasObject {
	field := widgets.NewEntry(words.T(hint), "")
	field.OnSubmitted = func(string) {
		if err := fire(field.Value()); err != nil {
			banner.Complain(words.Error(err))
			return
		}
		field.Display("")
	}
	button := widgets.NewButton(words.T(i18n.SeaFire), theme.NavigateNextIcon(), func() { field.OnSubmitted(field.Text) }).Primary()
	return widgets.Border(nil, nil, nil, button, field)
}

// playerName is what a side is called: the name that was typed, if it is a person's and there is one.
func playerName(words i18n.Language, opponent match.Opponent, side battleship.Side, typed string) string {
	typed = widgets.Shorten(strings.TrimSpace(typed))
	switch {
	case opponent == match.Person:
		return cmp.Or(typed, words.T(i18n.PlayerNumber, int(side)+1))
	case side == battleship.First:
		return cmp.Or(typed, words.T(i18n.You))
	}
	return words.T(i18n.Computer)
}

func newScoreLine() *widgets.Caption {
	return widgets.NewCaption(40, func(_ *paint.Painter, colour color.NRGBA) paint.Type { return paint.Bold(look.Scaled(17), colour) })
}

// showScore shows the games won, once there are any.
func showScore(words i18n.Language, line *widgets.Caption, score match.Score, nameOf func(battleship.Side) string) {
	first, second := battleship.First, battleship.Second
	line.Say(words.T(i18n.SeaGamesWon, nameOf(first), score[first], nameOf(second), score[second]), widgets.Neutral)
	widgets.Reveal(score != match.Score{}, line)
}

var answerTones = [...]widgets.Tone{battleship.Miss: widgets.ToneO, battleship.Hit: widgets.ToneX, battleship.Sunk: widgets.Good, battleship.AlreadyHit: widgets.Bad}
