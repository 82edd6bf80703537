package seatab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
)

// harbour is where a fleet is placed.
type harbour struct {
	env    *workspace.Env
	host   document.Host
	odds   *odds
	redraw func()
	// onSail is told of the game, once both fleets are placed.
	onSail func(match.Match)

	layout  battleship.Layout
	history undo.History[battleship.Layout]
	terms   match.Terms
	// first is the first person's fleet, while the second places theirs.
	first battleship.Layout
	// covered hides a fleet until the other person has left the screen.
	covered bool
	// selected is the ship that Rotate turns; while held, it follows the cursor
	// at grip cells from its bow.
	selected int
	held     bool
	grip     grid.Cell
	drawing  jobs.Slot

	page       *widgets.Page
	picture    seaboard.Picture
	sea        *widgets.Board
	fleet      *widgets.Entry
	opponents  *widgets.Select
	tools      [2]*widgets.Button
	start      *widgets.Button
	nameFields [2]*widgets.Entry
	againBox   *widgets.Check
	score      *widgets.Caption
}

func newHarbour(env *workspace.Env, host document.Host, counted *odds, redraw func(), onSail func(match.Match)) *harbour {
	return &harbour{env: env, host: host, odds: counted, redraw: redraw, onSail: onSail, terms: match.Terms{Opponent: match.Opponent(gunner.Medium.String())}}
}

func (h *harbour) open(layout battleship.Layout) {
	h.layout, h.first, h.selected, h.held, h.covered = layout, nil, 0, false, false
	h.history = undo.History[battleship.Layout]{}
}

// setOpponent starts the score afresh, since it was against somebody else.
func (h *harbour) setOpponent(opponent match.Opponent) {
	if opponent != h.terms.Opponent {
		h.terms.Opponent, h.terms.Earlier, h.covered = opponent, match.Score{}, false
		h.host.Touched()
	}
	h.redraw()
}

// begin starts from the layout that was opened, or else from a random one of the default fleet.
func (h *harbour) begin() {
	if len(h.layout) == 0 {
		h.draw(battleship.DefaultFleet, h.replace)
	} else {
		h.replace(h.layout)
	}
}

// draw picks a layout of a fleet at random, or says that there is none.
func (h *harbour) draw(fleet battleship.Fleet, use func(battleship.Layout)) {
	dice := h.env.SplitDice()
	h.env.Jobs.Start(&h.drawing, func(ctx context.Context) func() {
		space, err := h.odds.spaceOf(ctx, fleet)
		if err != nil {
			return func() { h.page.Banner.Complain(h.env.Error(err)) }
		}
		layout := space.Random(dice)
		return func() { use(layout) }
	})
}

func (h *harbour) replace(layout battleship.Layout) {
	h.layout, h.selected, h.held = layout, 0, false
	h.fleet.Display(layout.Fleet().String())
	h.host.Touched()
	h.redraw()
}

// shuffle places the fleet in the field at random. The second person's fleet is the first's.
func (h *harbour) shuffle() {
	fleet, err := battleship.ParseFleet(h.fleet.Text)
	if err != nil {
		h.page.Banner.Complain(h.env.Error(err))
		return
	}
	h.draw(fleet, func(layout battleship.Layout) {
		h.history.Record(h.layout)
		h.replace(layout)
	})
}

func (h *harbour) step(direction undo.Direction) {
	if layout, moved := h.history.Step(direction, h.layout); moved && len(layout) > 0 {
		h.replace(layout)
	}
}

// grab takes hold of the ship on a cell, the selected one if ships overlap there.
func (h *harbour) grab(cell grid.Cell) {
	index := slices.IndexFunc(h.layout, func(ship battleship.Ship) bool { return ship.Area().Has(cell) })
	if index < 0 || h.covered {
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
	ship = ship.PushedOnBoard()
	if ship != h.layout[h.selected] {
		h.layout = slices.Clone(h.layout)
		h.layout[h.selected] = ship
		h.host.Edited()
	}
	h.redraw()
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
	h.carryTo(cell)
	if h.held {
		h.held = false
	} else {
		h.grab(cell)
	}
	h.redraw()
}

func (h *harbour) rotate() {
	if len(h.layout) == 0 || h.covered {
		return
	}
	if !h.held {
		h.history.Record(h.layout)
	}
	ship := h.layout[h.selected]
	ship.Vertical, h.grip = !ship.Vertical, h.grip.Mirror()
	h.put(ship)
	h.carryTo(h.sea.Cursor) // a ship that is held turns about the cursor
}

// rotateAt turns the ship that is held, or else the one on a cell.
func (h *harbour) rotateAt(cell grid.Cell) {
	if !h.held {
		h.grab(cell)
		if !h.held {
			return
		}
		defer h.release()
	}
	h.rotate()
}

func (h *harbour) release() {
	h.held = false
	h.redraw()
}

// sail starts the game, or hands the harbour to the second person.
func (h *harbour) sail() {
	begin := func(first, second battleship.Layout) {
		terms := h.terms
		for side, name := range terms.Names {
			terms.Names[side] = strings.TrimSpace(name)
		}
		if terms.Opponent != match.Person {
			terms.Names[battleship.Second] = ""
		}
		begun, err := match.New(terms, [2]battleship.Layout{first, second})
		if err != nil {
			h.page.Banner.Complain(h.env.Error(err))
			return
		}
		h.onSail(begun)
	}
	mine := h.layout
	switch {
	case h.covered:
		h.covered = false
		h.redraw()
	case h.first != nil:
		begin(h.first, mine)
	case h.terms.Opponent == match.Person:
		h.draw(mine.Fleet(), func(layout battleship.Layout) {
			h.first, h.covered, h.history = mine, true, undo.History[battleship.Layout]{}
			h.sea.Cursor = grid.Cell{} // it was on a ship of the first person's
			h.replace(layout)
		})
	default:
		h.draw(mine.Fleet(), func(theirs battleship.Layout) { begin(mine, theirs) })
	}
}

func (h *harbour) focus() fyne.Focusable { return h.sea }

func (h *harbour) stop() { h.drawing.Cancel() }
