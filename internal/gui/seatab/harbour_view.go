package seatab

import (
	"slices"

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
	h.start = widgets.NewButton("", theme.MediaPlayIcon(), h.sail).Primary()
	return h.sea, container.NewVBox(
		widgets.Heading(h.env.T(i18n.SeaFleet)), h.fleet,
		widgets.Row(
			widgets.NewButton(h.env.T(i18n.SeaRandom), theme.ViewRefreshIcon(), h.shuffle),
			widgets.NewButton(h.env.T(i18n.SeaRotate), theme.MediaReplayIcon(), h.rotate),
		),
		widgets.NewButton(h.env.T(i18n.SeaSaveBoard), theme.DocumentSaveIcon(), h.host.Save),
		widgets.Heading(h.env.T(i18n.Opponent)), h.opponents, h.start,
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
		h.picture, headline, verb = seaboard.Picture{}, h.env.T(i18n.SeaHandOver, 2), i18n.SeaReady
	case h.first != nil:
		headline = h.env.T(i18n.SeaPlaceFor, h.env.T(i18n.PlayerNumber, 2))
	case h.opponent == navalfile.Person:
		headline, verb = h.env.T(i18n.SeaPlaceFor, h.env.T(i18n.PlayerNumber, 1)), i18n.SeaNextFleet
	}
	contacts := h.layout.Contacts()
	h.start.Text = h.env.T(verb)
	h.opponents.Display(slices.Index(navalfile.Opponents(), h.opponent))
	widgets.Enable(h.covered || h.layout.Legal(), h.start)
	widgets.Enable(h.first == nil, h.fleet, h.opponents)
	h.page.Banner.Say(headline, widgets.Neutral)
	if len(contacts) > 0 && !h.covered {
		h.page.Banner.Complain(h.env.Error(contacts[0]))
	}
	h.page.Status.Say(h.env.T(i18n.SeaPlaceHint), widgets.Neutral)
}
