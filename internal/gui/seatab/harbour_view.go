package seatab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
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
		func(index int) { h.setOpponent(match.Opponents()[index]) })
	h.score = newScoreLine()
	h.start = widgets.NewButton("", theme.MediaPlayIcon(), h.sail).Primary().Once()
	for side := range h.nameFields {
		h.nameFields[side] = widgets.NewEntry("", "")
		h.nameFields[side].OnChanged = func(name string) {
			h.terms.Names[side] = name
			h.host.Touched()
			h.redraw()
		}
	}
	h.againBox = widgets.NewCheck(h.env.T(i18n.SeaHitAgain), h.terms.HitFiresAgain, func(on bool) {
		h.terms.HitFiresAgain = on
		h.host.Touched()
	})
	h.tools = [...]*widgets.Button{
		widgets.NewButton(h.env.T(i18n.SeaRandom), theme.ViewRefreshIcon(), h.shuffle),
		widgets.NewButton(h.env.T(i18n.SeaRotate), theme.MediaReplayIcon(), h.rotate),
	}
	return h.sea, container.NewVBox(
		widgets.Heading(h.env.T(i18n.SeaFleet)), h.fleet, widgets.Row(h.tools[0], h.tools[1]),
		widgets.Heading(h.env.T(i18n.Opponent)), h.opponents, h.nameFields[battleship.First], h.nameFields[battleship.Second], h.againBox, h.start, h.score,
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
		next := i18n.Contender{Name: widgets.Shorten(h.terms.Names[h.placing()]), Number: int(h.placing()) + 1}
		h.picture, headline, verb = seaboard.Picture{}, h.env.T(i18n.SeaHandOver, h.env.TurnOf(next)), i18n.SeaReady
	case h.first != nil:
		headline = h.env.T(i18n.SeaPlaceFor, h.nameOf(battleship.Second))
	case h.terms.Opponent == match.Person:
		headline, verb = h.env.T(i18n.SeaPlaceFor, h.nameOf(battleship.First)), i18n.SeaNextFleet
	}
	for side, field := range h.nameFields {
		field.PlaceHolder = h.env.T(i18n.PlayerNumber, side+1)
		field.Display(h.terms.Names[side])
	}
	if h.terms.Opponent != match.Person {
		h.nameFields[battleship.First].PlaceHolder = h.env.T(i18n.TrisYourName)
	}
	widgets.Reveal(h.terms.Opponent == match.Person, h.nameFields[battleship.Second])
	h.againBox.Display(h.terms.HitFiresAgain)
	showScore(h.env.Language, h.score, h.terms.Earlier, h.nameOf)
	contacts := h.layout.Contacts()
	h.start.Text = h.env.T(verb)
	h.opponents.Display(slices.Index(match.Opponents(), h.terms.Opponent))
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

// placing is the side whose fleet is in the harbour.
func (h *harbour) placing() battleship.Side {
	if h.first != nil {
		return battleship.Second
	}
	return battleship.First
}

func (h *harbour) nameOf(side battleship.Side) string {
	return playerName(h.env.Language, h.terms.Opponent, side, h.terms.Names[side])
}
