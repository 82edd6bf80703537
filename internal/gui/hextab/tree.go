package hextab

import (
	"slices"
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
)

const (
	treeLanes = 4
	treePitch = 28
)

// tree is the record's variations: a column for each move, and a lane for each line. It shows the part around the node on show.
type tree struct {
	env  *workspace.Env
	game *game

	nodes  map[grid.Cell]*hex.Node
	places map[*hex.Node]grid.Cell
	extent grid.Cell
	// corner is the first column and lane in view.
	corner grid.Cell
}

// layOut gives each line the highest lane that is free beside it, and no higher than its parent's.
func (t *tree) layOut() {
	t.nodes, t.places, t.extent = map[grid.Cell]*hex.Node{}, map[*hex.Node]grid.Cell{}, grid.Cell{}
	// lowest is the first lane that is free in each column.
	lowest := map[int]int{}
	var place func(first *hex.Node, at grid.Cell)
	place = func(first *hex.Node, at grid.Cell) {
		line := []*hex.Node{first}
		for len(line[len(line)-1].Children) > 0 {
			line = append(line, line[len(line)-1].Children[0])
		}
		for i := range line {
			at.Row = max(at.Row, lowest[at.Col+i])
		}
		lowest[at.Col-1] = max(lowest[at.Col-1], at.Row+1) // the branch that leads here
		for i, node := range line {
			cell := at.Plus(grid.Cell{Col: i})
			t.nodes[cell], t.places[node], lowest[cell.Col] = node, cell, cell.Row+1
		}
		t.extent = grid.Cell{Col: max(t.extent.Col, at.Col+len(line)), Row: max(t.extent.Row, at.Row+1)}
		for i, node := range slices.Backward(line[:len(line)-1]) {
			for _, other := range node.Children[1:] {
				place(other, at.Plus(grid.Cell{Col: i + 1}))
			}
		}
	}
	place(t.game.record.Root, grid.Cell{})
}

func (t *tree) hasVariations() bool { return t.extent.Row > 1 }

func (t *tree) build(walk func(steps int)) *widgets.Board {
	var board *widgets.Board
	board = widgets.NewBoard(t.env.Keyboard, t.lattice, func(p *paint.Painter, l paint.Lattice) {
		t.draw(p, l)
		board.DrawFocus(p, l, l.Pitch/2)
	})
	board.OnWalk = walk
	board.OnPick = func(cell grid.Cell) {
		if node := t.nodes[cell.Plus(t.corner)]; node != nil {
			t.game.goTo(node)
		}
	}
	return board
}

// lattice moves the view only when the node on show is at its edge, so that a click does not move what is under the mouse.
func (t *tree) lattice(box paint.Box) paint.Lattice {
	pitch := look.Scaled(treePitch)
	cols, current := max(int(box.W/pitch-0.3), 3), t.places[t.game.node]
	follow := func(first, at, inView, extent int) int {
		return max(min(max(min(first, at-1), at+2-inView), extent-inView), 0)
	}
	t.corner = grid.Cell{Col: follow(t.corner.Col, current.Col, cols, t.extent.Col), Row: follow(t.corner.Row, current.Row, treeLanes, t.extent.Row)}
	return paint.Lattice{Cols: cols, Rows: min(t.extent.Row, treeLanes), Origin: paint.At(pitch*0.65, pitch*0.65), Pitch: pitch, RowStep: paint.At(0, pitch)}
}

func (t *tree) draw(p *paint.Painter, l paint.Lattice) {
	p.Rect(p.Bounds, look.Scaled(widgets.Gap), p.Panel)
	// A line that leaves the view is cut at its edge.
	centre := func(node *hex.Node) paint.Point {
		at := l.Centre(t.places[node].Plus(grid.Cell{Col: -t.corner.Col, Row: -t.corner.Row}))
		return paint.At(min(max(at.X, 0), p.Bounds.W), min(max(at.Y, 0), p.Bounds.H))
	}
	var shown []*hex.Node
	for col := range l.Cols {
		for row := range l.Rows {
			if node := t.nodes[t.corner.Plus(grid.Cell{Col: col, Row: row})]; node != nil {
				shown = append(shown, node)
			}
		}
	}
	branch := func(node *hex.Node) {
		from, to := centre(node.Parent), centre(node)
		p.Stroke(l.Pitch/15, p.Muted, from, paint.At(from.X, to.Y), to)
	}
	for _, node := range shown {
		if node.Parent != nil {
			branch(node)
		}
		for _, child := range node.Children {
			branch(child)
		}
	}
	for _, node := range shown {
		if node == t.game.node {
			p.Disc(centre(node), l.Pitch*0.5, p.Gold)
		}
		if node.Move == nil {
			p.Rect(paint.Around(centre(node), l.Pitch*0.4), l.Pitch*0.08, p.Muted)
		} else {
			hexboard.DrawStone(p, centre(node), l.Pitch*0.92, stonesOf(t.env), node.Move.Player, strconv.Itoa(movesTo(node)))
		}
	}
}

func movesTo(node *hex.Node) (moves int) {
	for ; node != nil; node = node.Parent {
		if node.Move != nil {
			moves++
		}
	}
	return moves
}
