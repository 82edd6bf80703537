package hextab

import (
	"errors"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/persist/sgf"
)

// game is the match that Check, Play and Study all look at. It tells the tab of each change.
type game struct {
	match *match.Match
	// record, node and position are what the match has on show.
	record   hex.Record
	node     *hex.Node
	position hex.Position
	// number is which of its file's games the record is, from 0, and games how many there are.
	number, games int
	// numbered shows the moves' numbers on the stones.
	numbered bool

	// onMoved is told that the node on show is another, onEdited that the record
	// has changed, and onPlayed that it has only by a move of the game.
	onMoved, onEdited, onPlayed func()
	// onRefused is told why a change was not made.
	onRefused func(error)
}

func emptyBoard(size int) hex.Board {
	board, _ := hex.NewBoard(size) // sizes come from the list offered
	return board
}

// open shows another record. Its own clocks, and a swap made in it, take the place of the terms chosen.
func (g *game) open(record hex.Record) {
	terms := g.match.Terms
	if control, noted := sgf.InfoOf(record.Root).TimeControl(); noted {
		terms.Time = control
	}
	terms.SwapRule = terms.SwapRule || slices.ContainsFunc(record.At(record.Root.End()).Played, hex.Move.IsSwap)
	g.takeUp(match.Opened(record, terms))
}

// takeUp goes on with a match as it was left.
func (g *game) takeUp(state match.State) {
	g.match.Open(state)
	g.restart()
}

// goTo shows a node of the record.
func (g *game) goTo(node *hex.Node) {
	g.match.Show(node)
	g.restart()
}

// restart drops whatever was under way, and starts again from the node on show.
func (g *game) restart() {
	g.catchUp()
	g.onMoved()
}

func (g *game) catchUp() {
	if g.record.Root != g.match.Record.Root {
		before, after := sgf.Games(g.match.Record)
		g.number, g.games = len(before), len(before)+1+len(after)
	}
	g.record, g.node = g.match.Record, g.match.Shown
	g.position = g.record.At(g.node)
}

// edit makes an undoable change to the record, and shows the node that it returns.
func (g *game) edit(change func() *hex.Node) { g.report(g.match.Edit(change), g.onEdited) }

func (g *game) report(refusal error, onChanged func()) {
	if refusal != nil {
		g.match.Pause()
		g.onRefused(refusal)
	}
	g.restart()
	if refusal == nil {
		onChanged()
	}
}

// playOn makes the match's next move, if it is allowed, and then lets sign complete the record.
func (g *game) playOn(move hex.Move, sign func()) {
	err := g.match.Play(move)
	if err == nil {
		sign()
	}
	if !errors.Is(err, match.ErrNotAllowed) {
		g.report(err, g.onPlayed)
	}
}

// comment rewrites the comment of the node on show. Only the first key of a run is a step to undo.
func (g *game) comment(text string, firstKey bool) {
	if firstKey {
		g.match.Remember()
	}
	g.node.Comment = text
}

// play tries a move from the position on show, outside the match, if it is legal.
func (g *game) play(move hex.Move) {
	move.Player = g.position.ToMove
	if g.position.Allows(move) {
		g.edit(func() *hex.Node { return g.node.Follow(move) })
	}
}

// setUp places or removes a stone outside play.
func (g *game) setUp(cell grid.Cell, owner hex.Player) {
	if !cell.Within(g.position.Board.Size()) || g.position.Board.At(cell) == owner {
		return
	}
	g.edit(func() *hex.Node {
		node := g.node.ForSetup()
		node.Put(hex.Stone{Cell: cell, Owner: owner})
		return node
	})
}

// step undoes or redoes, and reports whether there was anything to.
func (g *game) step(direction undo.Direction) bool {
	moved := g.match.Step(direction)
	if moved {
		g.restart()
	}
	return moved
}

// isCasual reports whether the record is one line of moves, into which nobody has put anything more.
func (g *game) isCasual() bool {
	return g.games == 1 && !slices.ContainsFunc(g.record.Root.End().Path(), func(node *hex.Node) bool {
		return node.Comment != "" || len(node.Children) > 1 || len(node.Setup) > 0 || node.Parent != nil && len(node.Other) > 0
	})
}
