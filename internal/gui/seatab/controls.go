package seatab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/gui/boards/seaboard"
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

var answerTones = [...]widgets.Tone{battleship.Miss: widgets.ToneO, battleship.Hit: widgets.ToneX, battleship.Sunk: widgets.Good, battleship.AlreadyHit: widgets.Bad}
