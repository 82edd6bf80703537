// Package hextab is the Hex tab: the exam's check, a game, and its study.
package hextab

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/sgf"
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

	// lastGame is the one that another record took the place of, with no question asked.
	lastGame *match.State
	// playedHere is set once a move of the record on show has been made in Play.
	playedHere bool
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
	terms := match.Terms{Rival: "medium", Human: hex.O}
	played := match.New(match.Opened(hex.NewRecord(emptyBoard(hex.ExamSize)), terms), env.Awake)
	played.Accept = sgf.CheckLimits
	t.game = &game{match: played, onMoved: t.moved, onEdited: t.edited, onPlayed: t.played, onRefused: t.refused}
	t.game.catchUp()
	t.adviser = &adviser{env: env, game: t.game, redraw: t.refresh}
	t.review = &review{env: env, game: t.game, adviser: t.adviser, redraw: t.refresh}
	t.adviser.onTask, t.adviser.swapAgreed = t.review.running.Cancel, func() bool { return played.Terms.SwapRule }
	t.overlay = &overlay{env: env, redraw: t.refresh}
	t.check = newChecker(env, t.game, checkerCalls{redraw: t.refresh, animate: t.animate, newBoard: t.New})
	t.play = newOpponent(env, t.game, t.adviser, playCalls{redraw: t.refresh, newGame: t.New, rematch: t.rematch, review: t.reviewGame, challenge: t.challenge})
	t.study = &study{env: env, game: t.game, adviser: t.adviser, review: t.review, redraw: t.refresh, onCommented: host.Edited, tree: &tree{env: env, game: t.game}}
	t.study.onOtherGame = func(record hex.Record) { t.start(record, nil) }
	t.study.moves = &moveList{env: env, game: t.game, remark: t.study.remark}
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
	t.stage, t.panels = container.NewStack(widgets.NewWheel(t.walk), t.overStrip(t.overlay.on(t.board))), map[draft.HexMode]fyne.CanvasObject{}
	t.refresh()
	return t.page
}

// overStrip puts the review's chart and the tree of variations under the board, in Study. Their
// room is the same whatever it holds, so that no move shifts the board under the pointer.
func (t *Tab) overStrip(board fyne.CanvasObject) fyne.CanvasObject {
	const stripHeight = 124
	chart, variations := t.review.buildChart(t.walk), t.study.tree.build(t.walk)
	return widgets.Arrange(nil, func(box paint.Box) {
		studying, reviewed := t.mode == draft.Studying, len(t.review.reviewed) > 1
		widgets.Reveal(studying && reviewed, chart)
		widgets.Reveal(studying && (!reviewed || t.study.tree.hasVariations()), variations)
		if !studying {
			box.Place(board)
			return
		}
		above, left := box.CutTop(box.H - look.Scaled(stripHeight))
		right := left
		if chart.Visible() && variations.Visible() {
			left, right = left.CutLeft(left.W * 0.62)
		}
		above.Place(board)
		left.Place(chart)
		right.Place(variations)
	}, board, chart, variations)
}

// moves is the list that the mode steps through, if it has one.
func (t *Tab) moves() *moveList {
	switch t.mode {
	case draft.Playing:
		return t.play.moves
	case draft.Studying:
		return t.study.moves
	}
	return nil
}

func (t *Tab) walk(steps int) {
	if moves := t.moves(); moves != nil {
		moves.walk(steps)
	}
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
	t.board.OnWalk = nil
	if t.moves() != nil {
		t.board.OnWalk = t.walk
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
		t.host.PutGreetingAside(func() { t.start(hex.NewRecord(emptyBoard(hex.ExamSize)), nil) })
	case draft.Checking:
		typed := t.check.sequence
		t.host.BringGreetingBack()
		t.check.sequence = typed
	}
	if mode != t.mode {
		t.game.match.Pause()
	}
	t.mode = mode
	t.review.forget()
	t.game.restart()
}

// reviewGame studies the game just played, and reviews it unless its record has that already.
func (t *Tab) reviewGame() {
	t.setMode(draft.Studying)
	if line := t.game.node.Path(); !slices.Equal(t.review.reviewed, line) {
		t.review.toggle(line)
	}
}

func (t *Tab) setUp(cell grid.Cell, owner hex.Player) {
	if t.mode == draft.Checking || t.mode == draft.Studying {
		t.game.setUp(cell, owner)
	}
}

func (t *Tab) moved() {
	t.stopModes()
	if t.mode != draft.Playing {
		t.play.halt()
	}
	t.modes[t.mode].changed()
	t.refresh()
	t.host.Touched()
}

func (t *Tab) edited() {
	t.doubted, t.picture.Doubted = nil, nil
	t.host.Edited()
	t.animate()
}

func (t *Tab) played() {
	t.doubted, t.playedHere = nil, true
	t.host.Played()
	t.animate()
}

func (t *Tab) refused(err error) { t.env.Dialogs.Fail(i18n.HexRecordFull, err) }

func (t *Tab) animate() {
	if t.picture.Chain != nil {
		t.board.Animate(600 * time.Millisecond)
	} else if t.picture.Last != nil {
		t.board.Animate(250 * time.Millisecond)
	}
}

// start shows another record.
func (t *Tab) start(record hex.Record, doubted []int) {
	t.review.forget()
	t.doubted = doubted
	t.game.open(record)
	t.animate()
}

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) {
	switch {
	case t.mode == draft.Puzzling:
		t.puzzles.step(direction)
	case !t.game.step(direction):
	case t.mode == draft.Playing && t.game.isCasual():
		t.host.Played()
	default:
		t.host.Edited()
	}
}

// TypedKey moves through the game. A text field keeps these keys for itself.
func (t *Tab) TypedKey(key *fyne.KeyEvent) {
	if _, typing := t.env.Keyboard.Canvas.Focused().(*widgets.Entry); !typing && stepsOfKey[key.Name] != 0 {
		t.walk(stepsOfKey[key.Name])
	}
}

// Leave implements document.Leaver: no clock runs where nobody can see it.
func (t *Tab) Leave() {
	if t.game.match.Running() != hex.Nobody {
		t.play.pause()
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
	t.play.halt()
	t.play.outside.dismiss()
}
