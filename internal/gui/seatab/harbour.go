package seatab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/navalfile"
)

// secondPerson follows the computer's levels in the list of opponents.
const secondPerson = int(gunner.Expert) + 1

// harbour is where a fleet is placed.
type harbour struct {
	*Tab
	layout   battleship.Layout
	history  kit.History[battleship.Layout]
	opponent int
	// first is the first person's fleet, while the second places theirs.
	first battleship.Layout
	// selected is the ship that Rotate turns; while held, it follows the cursor
	// at grip cells from its bow.
	selected int
	held     bool
	grip     grid.Cell
	drawing  kit.Job

	picture   picture
	sea       *kit.Board
	fleet     *kit.Entry
	opponents *kit.Select
	start     *kit.Button
}

func newHarbour(t *Tab) *harbour { return &harbour{Tab: t, opponent: int(gunner.Medium)} }

// open starts from a layout, or else from a random one of the default fleet.
func (h *harbour) open(layout battleship.Layout) {
	h.layout, h.first, h.selected, h.held, h.history = layout, nil, 0, false, kit.History[battleship.Layout]{}
	h.enter(placing)
	if len(layout) == 0 {
		h.draw(battleship.DefaultFleet, h.replace)
	} else {
		h.replace(layout)
	}
}

// draw picks a layout of a fleet at random, or says that there is none.
func (h *harbour) draw(fleet battleship.Fleet, use func(battleship.Layout)) {
	dice := h.SplitDice()
	h.Start(&h.drawing, func(ctx context.Context) func() {
		space, err := h.odds.spaceOf(ctx, fleet)
		if err != nil {
			return func() { h.page.Banner.Say(h.Error(err), kit.Bad) }
		}
		layout := space.Random(dice)
		return func() { use(layout) }
	})
}

func (h *harbour) replace(layout battleship.Layout) {
	h.layout, h.selected, h.held = layout, 0, false
	h.fleet.Display(layout.Fleet().String())
	h.host.Touched()
	h.Tab.refresh()
}

// shuffle places the fleet in the field at random. The second person's fleet is the first's.
func (h *harbour) shuffle() {
	fleet, err := battleship.ParseFleet(h.fleet.Text)
	if err != nil {
		h.page.Banner.Say(h.Error(err), kit.Bad)
		return
	}
	h.draw(fleet, func(layout battleship.Layout) {
		h.history.Record(h.layout)
		h.replace(layout)
	})
}

func (h *harbour) step(direction kit.Direction) {
	if layout, moved := h.history.Step(direction, h.layout); moved && len(layout) > 0 {
		h.replace(layout)
	}
}

// grab takes hold of the ship on a cell, the selected one if ships overlap there.
func (h *harbour) grab(cell grid.Cell) {
	index := slices.IndexFunc(h.layout, func(ship battleship.Ship) bool { return ship.Area().Has(cell) })
	if index < 0 {
		return
	}
	if !h.layout[h.selected].Area().Has(cell) {
		h.selected = index
	}
	bow := h.layout[h.selected].Bow
	h.held, h.grip = true, grid.Cell{Col: cell.Col - bow.Col, Row: cell.Row - bow.Row}
	h.history.Record(h.layout)
}

// put replaces the selected ship, pushed back inside the edges.
func (h *harbour) put(ship battleship.Ship) {
	last := grid.Cell{Col: battleship.Size - ship.Length, Row: battleship.Size - 1}
	if ship.Vertical {
		last = last.Mirror()
	}
	ship.Bow = grid.Cell{Col: min(max(ship.Bow.Col, 0), last.Col), Row: min(max(ship.Bow.Row, 0), last.Row)}
	if ship != h.layout[h.selected] {
		h.layout = slices.Clone(h.layout)
		h.layout[h.selected] = ship
		h.host.Edited()
	}
	h.Tab.refresh()
}

func (h *harbour) carryTo(cell grid.Cell) {
	if h.held {
		ship := h.layout[h.selected]
		ship.Bow = grid.Cell{Col: cell.Col - h.grip.Col, Row: cell.Row - h.grip.Row}
		h.put(ship)
	}
}

// pick takes a ship up, or puts down the one that is held.
func (h *harbour) pick(cell grid.Cell) {
	if h.carryTo(cell); h.held {
		h.held = false
	} else {
		h.grab(cell)
	}
	h.Tab.refresh()
}

func (h *harbour) rotate() {
	if len(h.layout) == 0 {
		return
	}
	if !h.held {
		h.history.Record(h.layout)
	}
	ship := h.layout[h.selected]
	ship.Vertical, h.grip = !ship.Vertical, h.grip.Mirror()
	h.put(ship)
}

// rotateAt turns the ship that is held, or else the one on a cell.
func (h *harbour) rotateAt(cell grid.Cell) {
	if !h.held {
		if h.grab(cell); !h.held {
			return
		}
		defer h.release()
	}
	h.rotate()
}

func (h *harbour) release() {
	h.held = false
	h.Tab.refresh()
}

// sail starts the game, or hands the harbour to the second person.
func (h *harbour) sail() {
	begin := func(first, second battleship.Layout) {
		game, _ := battleship.NewGame([2]battleship.Layout{first, second}) // the button is off for an illegal fleet
		h.host.Restart(func() {
			h.battle.open(navalfile.Match{Game: game, Computer: h.opponent != secondPerson, Level: gunner.Level(min(h.opponent, int(gunner.Expert)))})
		})
	}
	mine := h.layout
	switch {
	case h.first != nil:
		begin(h.first, mine)
	case h.opponent == secondPerson:
		h.draw(mine.Fleet(), func(layout battleship.Layout) {
			h.first, h.history = mine, kit.History[battleship.Layout]{}
			h.replace(layout)
		})
	default:
		h.draw(mine.Fleet(), func(theirs battleship.Layout) { begin(mine, theirs) })
	}
}

func (h *harbour) focus() fyne.Focusable { return h.sea }

func (h *harbour) stop() { h.drawing.Cancel() }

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
	headline, tone, verb := h.T(i18n.SeaPlace), kit.Neutral, i18n.SeaStart
	switch {
	case h.first != nil:
		headline = h.T(i18n.SeaPlaceFor, h.T(i18n.PlayerNumber, 2))
	case h.opponent == secondPerson:
		headline, verb = h.T(i18n.SeaPlaceFor, h.T(i18n.PlayerNumber, 1)), i18n.SeaNextFleet
	}
	contacts := h.layout.Contacts()
	if len(contacts) > 0 {
		headline, tone = h.Error(contacts[0]), kit.Bad
	}
	h.start.Text = h.T(verb)
	h.opponents.Display(h.opponent)
	kit.Enable(len(h.layout) > 0 && len(contacts) == 0, h.start)
	kit.Enable(h.first == nil, h.fleet, h.opponents)
	h.page.Banner.Say(headline, tone)
	h.page.Status.Say(h.T(i18n.SeaPlaceHint), kit.Neutral)
}
