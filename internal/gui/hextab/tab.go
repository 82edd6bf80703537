// Package hextab is the Hex tab: the exam's check, a game, and its study.
package hextab

import (
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
)

// mode is one way to use the board.
type mode interface {
	// build makes the mode's panel; the mode speaks through the page.
	build(*widgets.Page) fyne.CanvasObject
	// pick handles a click on a cell.
	pick(grid.Cell)
	// changed is told that the position is another, or the mode has just begun.
	changed()
	// refresh updates the mode's controls, the banner, the status and the picture.
	refresh(*hexboard.Picture)
	stop()
}

// Tab is the Hex tab.
type Tab struct {
	env  *workspace.Env
	host document.Host

	game    *game
	mode    draft.HexMode
	modes   map[draft.HexMode]mode
	check   *checker
	play    *opponent
	study   *study
	adviser *adviser
	review  *review
	puzzles *puzzles
	overlay *overlay

	// doubted is the rows of the file just opened that gave a warning.
	doubted []int
	picture hexboard.Picture
	page    *widgets.Page
	board   *widgets.Board
	stage   fyne.CanvasObject
	choice  *widgets.Choice[draft.HexMode]
	panels  map[draft.HexMode]fyne.CanvasObject
}

// New returns the tab, with an empty board.
func New(env *workspace.Env, host document.Host) *Tab {
	t := &Tab{env: env, host: host, mode: draft.Checking}
	t.game = &game{place: emptyPlace(hex.ExamSize), onMoved: t.moved, onEdited: t.edited, onRefused: t.refused}
	t.game.position = t.game.record.Start()
	t.adviser = &adviser{env: env, game: t.game, redraw: t.refresh}
	t.review = &review{env: env, game: t.game, adviser: t.adviser, redraw: t.refresh}
	t.adviser.onTask, t.adviser.swapAgreed = t.review.running.Cancel, func() bool { return t.play.match.SwapRule }
	t.overlay = &overlay{env: env, redraw: t.refresh}
	t.check = newChecker(env, t.game, checkerCalls{redraw: t.refresh, animate: t.animate, newBoard: t.New})
	t.play = newOpponent(env, t.game, t.adviser, playCalls{redraw: t.refresh, newGame: t.New, rematch: t.rematch})
	t.study = &study{env: env, game: t.game, adviser: t.adviser, review: t.review, redraw: t.refresh, onCommented: host.Edited, tree: &tree{env: env, game: t.game}}
	t.study.onOtherGame = func(record hex.Record) { t.start(place{record, record.Shown()}, nil) }
	t.puzzles = &puzzles{env: env, redraw: t.refresh, animate: t.animate}
	t.modes = map[draft.HexMode]mode{draft.Checking: t.check, draft.Playing: t.play, draft.Studying: t.study, draft.Puzzling: t.puzzles}
	t.check.changed()
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *widgets.Page {
	t.board = widgets.NewBoard(t.env.Keyboard, t.picture.LatticeIn, t.draw)
	t.board.OnPick = func(cell grid.Cell) { t.modes[t.mode].pick(cell) }
	t.board.OnSecondary = func(cell grid.Cell) { t.setUp(cell, hex.Nobody) }
	t.board.OnRune = func(typed rune) {
		if player, err := hex.ParsePlayer(string(typed)); err == nil {
			t.setUp(t.board.Cursor, player)
		}
	}
	t.choice = widgets.NewChoice(t.setMode, widgets.Opt(draft.Checking, t.env.T(i18n.HexModeCheck)),
		widgets.Opt(draft.Playing, t.env.T(i18n.HexModePlay)), widgets.Opt(draft.Studying, t.env.T(i18n.HexModeStudy)), widgets.Opt(draft.Puzzling, t.env.T(i18n.HexModePuzzles)))
	t.choice.InTwoRows()
	t.page = widgets.NewPage(t.choice.Row)
	t.stage, t.panels = t.review.under(t.overTree(t.overlay.on(t.board))), map[draft.HexMode]fyne.CanvasObject{}
	t.refresh()
	return t.page
}

// overTree puts the tree of variations under the board, while a record that has some is studied.
func (t *Tab) overTree(board fyne.CanvasObject) fyne.CanvasObject {
	variations := t.study.tree.build()
	return widgets.Arrange(nil, func(box paint.Box) {
		widgets.Reveal(t.mode == draft.Studying && t.study.tree.hasVariations(), variations)
		if variations.Visible() {
			var below paint.Box
			box, below = box.CutTop(box.H - t.study.tree.height())
			below.Place(variations)
		}
		box.Place(board)
	}, board, variations)
}

func (t *Tab) draw(p *paint.Painter, l paint.Lattice) {
	t.picture.Draw(p, l)
	if cell, pointed := t.board.Pointed(); pointed {
		t.picture.DrawPreview(p, l, cell)
	}
	if t.picture.Heat != nil {
		hexboard.DrawHeatScale(p, p.Bounds, t.env.T(i18n.HexWorse), t.env.T(i18n.HexBetter))
	}
	t.board.DrawFocus(p, l, l.Pitch/2)
}

func (t *Tab) refresh() {
	if t.panels[t.mode] == nil {
		t.panels[t.mode] = t.modes[t.mode].build(t.page)
	}
	t.choice.Display(t.mode)
	if aside := t.mode == draft.Puzzling; t.page.Aside != aside {
		t.page.Aside = aside
		t.page.Content.Refresh()
	}
	t.picture = hexboard.Picture{Board: t.game.position.Board, Doubted: t.doubted}
	t.modes[t.mode].refresh(&t.picture)
	t.overlay.show(t.page.Status, &t.picture)
	t.stage.Refresh()
	t.page.Explain(t.stage, t.panels[t.mode], t.check.why)
}

// setMode changes mode, and keeps the position, unless that is the exam's board which
// the tab began with: it is won already, so a game gets an empty one.
func (t *Tab) setMode(mode draft.HexMode) {
	switch mode {
	case draft.Playing:
		t.host.PutGreetingAside(func() { t.start(emptyPlace(hex.ExamSize), nil) })
	case draft.Checking:
		typed := t.check.sequence
		t.host.BringGreetingBack()
		t.check.sequence = typed
	}
	if mode != t.mode {
		t.play.arriveAt(t.game.record)
	}
	t.mode = mode
	t.review.forget()
	t.game.restart()
}

func (t *Tab) setUp(cell grid.Cell, owner hex.Player) {
	if t.mode == draft.Checking || t.mode == draft.Studying {
		t.game.setUp(cell, owner)
	}
}

func (t *Tab) moved() {
	t.stopModes()
	t.modes[t.mode].changed()
	t.refresh()
	t.host.Touched()
}

func (t *Tab) edited() {
	t.doubted, t.picture.Doubted = nil, nil
	t.host.Edited()
	t.animate()
}

func (t *Tab) refused(err error) {
	t.play.waiting = true
	t.env.Dialogs.Fail(i18n.HexRecordFull, err)
}

func (t *Tab) animate() {
	if t.picture.Chain != nil {
		t.board.Animate(600 * time.Millisecond)
	} else if t.picture.Last != nil {
		t.board.Animate(250 * time.Millisecond)
	}
}

// start shows another record.
func (t *Tab) start(at place, doubted []int) {
	t.review.forget()
	t.doubted = doubted
	t.game.open(at)
	t.animate()
}

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) {
	if t.mode == draft.Puzzling {
		t.puzzles.step(direction)
	} else if t.game.step(direction, func(to place) { t.play.arriveAt(to.record) }) {
		t.host.Edited()
	}
}

// TypedKey moves through the game. A text field keeps these keys for itself.
func (t *Tab) TypedKey(key *fyne.KeyEvent) {
	if _, typing := t.env.Keyboard.Canvas.Focused().(*widgets.Entry); !typing && t.mode == draft.Studying {
		t.study.typedKey(key)
	}
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable { return t.board }

func (t *Tab) stopModes() {
	t.adviser.stop()
	for _, m := range t.modes {
		m.stop()
	}
}

// Stop implements document.Tab.
func (t *Tab) Stop() {
	t.review.forget()
	t.stopModes()
	t.play.outside.dismiss()
}
