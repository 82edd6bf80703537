package seatab

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/navalfile"
)

func (h *harbour) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	h.page = page
	h.sea = newBoard(h.env.Keyboard, &h.picture, func() bool { return false })
	h.sea.OnPick, h.sea.OnSecondary, h.sea.OnCursor = h.pick, h.rotateAt, h.carryTo
	dragging := false
	h.sea.OnDrag = func(from, to grid.Cell) {
		if !dragging {
			dragging, h.held = true, false
			h.grab(from)
		}
		h.carryTo(to)
	}
	h.sea.OnDragEnd = func() {
		dragging = false
		h.release()
	}
	h.sea.OnRune = func(typed rune) {
		if typed == 'r' || typed == 'R' {
			h.rotateAt(h.sea.Cursor)
		}
	}
	h.fleet = widgets.NewEntry(battleship.DefaultFleet.String(), h.layout.Fleet().String())
	h.fleet.OnSubmitted = func(string) { h.shuffle() }
	h.opponents = widgets.NewSelect([]string{h.env.T(i18n.SeaEasy), h.env.T(i18n.SeaMedium), h.env.T(i18n.SeaExpert), h.env.T(i18n.SeaPerson)}, -1,
		func(index int) {
			h.opponent = navalfile.Opponents()[index]
			h.redraw()
		})
	h.start = widgets.NewButton("", theme.MediaPlayIcon(), h.sail).Primary().Once()
	for side := range h.nameFields {
		h.nameFields[side] = widgets.NewEntry("", "")
		h.nameFields[side].OnChanged = func(name string) {
			h.names[side] = name
			h.host.Touched()
			h.redraw()
		}
	}
	h.againBox = widgets.NewCheck(h.env.T(i18n.SeaHitAgain), h.again, func(on bool) {
		h.again = on
		h.host.Touched()
	})
	h.tools = [...]*widgets.Button{
		widgets.NewButton(h.env.T(i18n.SeaRandom), theme.ViewRefreshIcon(), h.shuffle),
		widgets.NewButton(h.env.T(i18n.SeaRotate), theme.MediaReplayIcon(), h.rotate),
		widgets.NewButton(h.env.T(i18n.SeaSaveBoard), theme.DocumentSaveIcon(), h.host.Save),
	}
	return h.sea, container.NewVBox(
		widgets.Heading(h.env.T(i18n.SeaFleet)), h.fleet, widgets.Row(h.tools[0], h.tools[1]), h.tools[2],
		widgets.Heading(h.env.T(i18n.Opponent)), h.opponents, h.nameFields[battleship.First], h.nameFields[battleship.Second], h.againBox, h.start,
	)
}

func (h *harbour) refresh() {
	h.picture = seaboard.Picture{Ships: h.layout}
	for index, ship := range h.layout {
		if h.layout.Crowded(index) {
			h.picture.Illegal |= ship.Area()
		}
		if index == h.selected && (h.held || ship.Length > 1) {
			h.picture.Ringed = ship.Area()
		}
	}
	headline, verb := h.env.T(i18n.SeaPlace), i18n.SeaStart
	switch {
	case h.covered:
		h.picture, headline, verb = seaboard.Picture{}, h.env.T(i18n.SeaHandOver, h.env.TurnOf(i18n.Contender{Name: widgets.Shorten(h.names[battleship.Second]), Number: 2})), i18n.SeaReady
	case h.first != nil:
		headline = h.env.T(i18n.SeaPlaceFor, h.nameOf(battleship.Second))
	case h.opponent == navalfile.Person:
		headline, verb = h.env.T(i18n.SeaPlaceFor, h.nameOf(battleship.First)), i18n.SeaNextFleet
	}
	for side, field := range h.nameFields {
		field.PlaceHolder = h.env.T(i18n.PlayerNumber, side+1)
		field.Display(h.names[side])
	}
	if h.opponent != navalfile.Person {
		h.nameFields[battleship.First].PlaceHolder = h.env.T(i18n.TrisYourName)
	}
	widgets.Reveal(h.opponent == navalfile.Person, h.nameFields[battleship.Second])
	h.againBox.Display(h.again)
	contacts := h.layout.Contacts()
	h.start.Text = h.env.T(verb)
	h.opponents.Display(slices.Index(navalfile.Opponents(), h.opponent))
	widgets.Enable(h.covered || h.layout.Legal(), h.start)
	for _, tool := range h.tools {
		widgets.Enable(!h.covered, tool)
	}
	widgets.Enable(h.first == nil, h.fleet, h.opponents)
	h.page.Banner.Say(headline, widgets.Neutral)
	if len(contacts) > 0 && !h.covered {
		h.page.Banner.Complain(h.env.Error(contacts[0]))
	}
	h.page.Status.Say(h.env.T(i18n.SeaPlaceHint), widgets.Neutral)
}

func (h *harbour) nameOf(side battleship.Side) string {
	return cmp.Or(widgets.Shorten(strings.TrimSpace(h.names[side])), h.env.T(i18n.PlayerNumber, int(side)+1))
}
