package hextab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
)

// farthest is more steps than any record has.
const farthest = 1 << 20

// moveList is a line of the record, from its start down, and the ways to move along it.
type moveList struct {
	env  *workspace.Env
	game *game
	// remark, if set, is what to write beside a node.
	remark func(*hex.Node) string

	line []*hex.Node
	// numbers is how many moves have been made at each step of the line.
	numbers []int
	list    *widgets.List
}

// follow lists the way from the root to a node.
func (m *moveList) follow(end *hex.Node) {
	m.line, m.numbers = end.Path(), nil
	moves := 0
	for _, node := range m.line {
		if node.Move != nil {
			moves++
		}
		m.numbers = append(m.numbers, moves)
	}
}

func (m *moveList) build() *widgets.List {
	m.list = widgets.NewList(func() int { return len(m.line) }, m.item)
	m.list.OnChosen = func(index int, _ bool) { m.game.goTo(m.line[index]) }
	return m.list
}

func (m *moveList) item(index int) widgets.Item {
	node := m.line[index]
	item := widgets.Item{Text: nodeText(m.env, node)}
	if node.Move != nil {
		item.Text = strconv.Itoa(m.numbers[index]) + ".  " + item.Text
	}
	if m.remark != nil {
		item.Remark = m.remark(node)
	}
	return item
}

// buttons go to the start, back, on, and to the end.
func (m *moveList) buttons() []fyne.CanvasObject {
	button := func(icon fyne.Resource, steps int) fyne.CanvasObject {
		return widgets.NewButton("", icon, func() { m.walk(steps) })
	}
	return []fyne.CanvasObject{
		button(theme.MediaSkipPreviousIcon(), -farthest), button(theme.NavigateBackIcon(), -1),
		button(theme.NavigateNextIcon(), 1), button(theme.MediaSkipNextIcon(), farthest),
	}
}

func (m *moveList) walk(steps int) {
	at := slices.Index(m.line, m.game.node)
	if to := min(max(at+steps, 0), len(m.line)-1); to != at {
		m.game.goTo(m.line[to])
	}
}

func (m *moveList) refresh() { m.list.Display(slices.Index(m.line, m.game.node)) }

var stepsOfKey = map[fyne.KeyName]int{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1, fyne.KeyHome: -farthest, fyne.KeyEnd: farthest}
