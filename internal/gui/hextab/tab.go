// Package hextab is the Hex tab: the exam's check, a game, and its study.
package hextab

import (
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// Mode is what the tab is being used for.
type Mode uint8

// The modes. All three look at one record.
const (
	Checking Mode = iota
	Playing
	Studying
	modeCount
)

// mode is one way to use the board.
type mode interface {
	build() fyne.CanvasObject
	// pick handles a click on a cell.
	pick(grid.Cell)
	// changed is told that the position is another, or the mode has just begun.
	changed()
	// refresh updates the mode's controls, the banner, the status and the picture.
	refresh(*picture)
	stop()
}

// place is a record and where in it the board stands.
type place struct {
	record hex.Record
	node   *hex.Node
}

// Tab is the Hex tab.
type Tab struct {
	*kit.Env
	host document.Host

	place
	position hex.Position
	history  kit.History[place]
	mode     Mode
	modes    [modeCount]mode
	check    *checker
	play     *opponent
	study    *study
	numbers  bool

	picture picture
	page    *kit.Page
	board   *kit.Board
	stage   fyne.CanvasObject
	choice  *kit.Choice[Mode]
	panels  [modeCount]fyne.CanvasObject
}

// New returns the tab, with an empty board.
func New(env *kit.Env, host document.Host) *Tab {
	t := &Tab{Env: env, host: host}
	t.check, t.play, t.study = newChecker(t), newOpponent(t), newStudy(t)
	t.modes = [modeCount]mode{t.check, t.play, t.study}
	t.place = emptyPlace(hex.ExamSize)
	t.position = t.record.Start()
	t.check.changed()
	return t
}

func emptyPlace(size int) place {
	board, _ := hex.NewBoard(size) // sizes come from the list offered
	record := hex.NewRecord(board)
	return place{record, record.Root}
}

// Build implements document.Tab.
func (t *Tab) Build() *kit.Page {
	t.board = kit.NewBoard(t.Env, func(box paint.Box) paint.Lattice { return lattice(box, t.position.Board.Size()) }, t.draw)
	t.board.OnPick = t.Pick
	t.board.OnSecondary = func(cell grid.Cell) { t.setUp(cell, hex.Nobody) }
	t.board.OnRune = func(typed rune) {
		if player, err := hex.ParsePlayer(string(typed)); err == nil {
			t.setUp(t.board.Cursor, player)
		}
	}
	t.choice = kit.NewChoice(t.SetMode,
		kit.Opt(Checking, t.T(i18n.HexModeCheck)), kit.Opt(Playing, t.T(i18n.HexModePlay)), kit.Opt(Studying, t.T(i18n.HexModeStudy)))
	t.page = kit.NewPage(t.choice.Row)
	t.stage, t.panels = t.study.buildStage(), [modeCount]fyne.CanvasObject{}
	t.refresh()
	return t.page
}

func (t *Tab) draw(p *paint.Painter, l paint.Lattice) {
	t.picture.draw(p, l)
	if cell, pointed := t.board.Pointed(); pointed && t.picture.next != hex.Nobody && t.picture.board.At(cell) == hex.Nobody {
		stone{owner: t.picture.next, size: 1, opacity: 0.4}.draw(p, l.Centre(cell), l.Pitch)
	}
	t.board.DrawFocus(p, l, l.Pitch/2)
}

func (t *Tab) refresh() {
	if t.panels[t.mode] == nil {
		t.panels[t.mode] = t.modes[t.mode].build()
	}
	t.choice.Display(t.mode)
	t.picture = picture{board: t.position.Board}
	t.modes[t.mode].refresh(&t.picture)
	t.page.Present(t.stage, t.panels[t.mode])
	t.stage.Refresh()
}

// Pick is a click on a cell.
func (t *Tab) Pick(cell grid.Cell) { t.modes[t.mode].pick(cell) }

// SetMode changes mode, and keeps the position.
func (t *Tab) SetMode(mode Mode) {
	t.mode = mode
	t.study.forget()
	t.goTo(t.node)
}

// goTo shows a node of the record.
func (t *Tab) goTo(node *hex.Node) {
	for _, m := range t.modes {
		m.stop()
	}
	t.node, t.position = node, t.record.At(node)
	t.modes[t.mode].changed()
	t.refresh()
	t.host.Touched()
}

// edit makes an undoable change to the record, and shows the node that it returns.
func (t *Tab) edit(change func() *hex.Node) {
	t.remember()
	t.apply(change)
}

func (t *Tab) remember() {
	record, node := t.record.Clone(t.node)
	t.history.Record(place{record, node})
}

// apply is edit for a change that undoes together with the last one.
func (t *Tab) apply(change func() *hex.Node) {
	t.goTo(change())
	t.host.Edited()
	t.animate()
}

func (t *Tab) animate() {
	if t.picture.chain != nil {
		t.board.Animate(600 * time.Millisecond)
	} else if t.picture.last != nil {
		t.board.Animate(250 * time.Millisecond)
	}
}

// setUp places or removes a stone outside play.
func (t *Tab) setUp(cell grid.Cell, owner hex.Player) {
	if t.mode == Playing || !cell.Within(t.position.Board.Size()) || t.position.Board.At(cell) == owner {
		return
	}
	t.edit(func() *hex.Node {
		node := t.node.ForSetup()
		node.Put(hex.Stone{Cell: cell, Owner: owner})
		return node
	})
}

// start shows another record.
func (t *Tab) start(at place) {
	t.place, t.history = at, kit.History[place]{}
	t.study.forget()
	t.goTo(at.node)
	t.animate()
}

// Step implements document.Tab.
func (t *Tab) Step(direction kit.Direction) {
	if other, moved := t.history.Step(direction, t.place); moved {
		t.record = other.record
		t.goTo(other.node)
		t.host.Edited()
	}
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable { return t.board }

// Stop implements document.Tab.
func (t *Tab) Stop() {
	t.study.forget()
	for _, m := range t.modes {
		m.stop()
	}
	if client := t.play.client; client != nil {
		client.Close()
	}
}

func toneOf(player hex.Player) kit.Tone {
	return [...]kit.Tone{hex.Nobody: kit.Neutral, hex.X: kit.ToneX, hex.O: kit.ToneO}[player]
}
