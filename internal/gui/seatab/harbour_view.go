package seatab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

func (h *harbour) build() (stage, panel fyne.CanvasObject) {
	h.sea = h.newBoard(&h.picture, func() bool { return false })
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
	h.fleet = kit.NewEntry(battleship.DefaultFleet.String(), h.layout.Fleet().String())
	h.fleet.OnSubmitted = func(string) { h.shuffle() }
	h.opponents = kit.NewSelect([]string{h.T(i18n.SeaEasy), h.T(i18n.SeaMedium), h.T(i18n.SeaExpert), h.T(i18n.SeaPerson)}, h.opponent,
		func(index int) {
			h.opponent = index
			h.Tab.refresh()
		})
	h.start = kit.NewButton("", theme.MediaPlayIcon(), h.sail).Primary()
	return h.sea, container.NewVBox(
		kit.Heading(h.T(i18n.SeaFleet)), h.fleet,
		kit.Row(
			kit.NewButton(h.T(i18n.SeaRandom), theme.ViewRefreshIcon(), h.shuffle),
			kit.NewButton(h.T(i18n.SeaRotate), theme.MediaReplayIcon(), h.rotate),
		),
		kit.NewButton(h.T(i18n.SeaSaveBoard), theme.DocumentSaveIcon(), h.host.Save),
		kit.Heading(h.T(i18n.Opponent)), h.opponents, h.start,
	)
}

func (h *harbour) refresh() {
	h.picture = picture{ships: h.layout}
	for index, ship := range h.layout {
		if h.layout.Crowded(index) {
			h.picture.illegal |= ship.Area()
		}
		if index == h.selected && (h.held || ship.Length > 1) {
			h.picture.ringed = ship.Area()
		}
	}
	headline, verb := h.T(i18n.SeaPlace), i18n.SeaStart
	switch {
	case h.covered:
		h.picture, headline, verb = picture{}, h.T(i18n.SeaHandOver, h.T(i18n.PlayerNumber, 2)), i18n.SeaReady
	case h.first != nil:
		headline = h.T(i18n.SeaPlaceFor, h.T(i18n.PlayerNumber, 2))
	case h.opponent == secondPerson:
		headline, verb = h.T(i18n.SeaPlaceFor, h.T(i18n.PlayerNumber, 1)), i18n.SeaNextFleet
	}
	contacts := h.layout.Contacts()
	h.start.Text = h.T(verb)
	h.opponents.Display(h.opponent)
	kit.Enable(h.covered || len(h.layout) > 0 && len(contacts) == 0, h.start)
	kit.Enable(h.first == nil, h.fleet, h.opponents)
	if h.page.Banner.Say(headline, kit.Neutral); len(contacts) > 0 && !h.covered {
		h.page.Banner.Complain(h.Error(contacts[0]))
	}
	h.page.Status.Say(h.T(i18n.SeaPlaceHint), kit.Neutral)
}
