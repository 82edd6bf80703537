package hextab

import (
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/persist/sgf"
)

// place is a record and where in it the board stands.
type place struct {
	record hex.Record
	node   *hex.Node
}

func emptyPlace(size int) place {
	board, _ := hex.NewBoard(size) // sizes come from the list offered
	record := hex.NewRecord(board)
	return place{record, record.Root}
}

func (p place) clone() place {
	record, node := p.record.Clone(p.node)
	return place{record, node}
}

// game is the record that all three modes look at, with its undo history.
type game struct {
	place
	position hex.Position
	history  undo.History[place]
	// number is which of its file's games the record is, from 0, and games how many there are.
	number, games int
	// numbered shows the moves' numbers on the stones.
	numbered bool

	// onMoved is told that the node on show is another, and onEdited that the record has changed.
	onMoved, onEdited func()
	// onRefused is told why a change was not made.
	onRefused func(error)
}

// open shows another record.
func (g *game) open(at place) {
	g.place, g.history = at, undo.History[place]{}
	before, after := sgf.Games(at.record)
	g.number, g.games = len(before), len(before)+1+len(after)
	g.goTo(at.node)
}

// goTo shows a node of the record.
func (g *game) goTo(node *hex.Node) {
	g.node, g.position = node, g.record.At(node)
	g.onMoved()
}

// restart drops whatever was under way, and starts again from the node on show.
func (g *game) restart() { g.goTo(g.node) }

// edit makes an undoable change to the record, and shows the node that it returns.
func (g *game) edit(change func() *hex.Node) { g.change(change, g.history.Record) }

// amend is edit for a change that undoes together with the last one.
func (g *game) amend(change func() *hex.Node) { g.change(change, func(place) {}) }

func (g *game) change(change func() *hex.Node, remember func(before place)) {
	before := g.clone()
	node := change()
	if err := sgf.CheckLimits(g.record); err != nil {
		g.record = before.record
		g.onRefused(err)
		g.goTo(before.node)
		return
	}
	remember(before)
	g.goTo(node)
	g.onEdited()
}

// comment rewrites the comment of the node on show. Only the first key of a run is a step to undo.
func (g *game) comment(text string, firstKey bool) {
	if firstKey {
		g.history.Record(g.clone())
	}
	g.node.Comment = text
}

// play makes a person's move, if the game is open and the move legal.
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

// step undoes or redoes, and reports whether there was anything to. before runs first.
func (g *game) step(direction undo.Direction, before func(to place)) bool {
	other, moved := g.history.Step(direction, g.place)
	if moved {
		before(other)
		g.record = other.record
		g.goTo(other.node)
	}
	return moved
}

// isAnnotated reports whether somebody has put more into the record than one line of moves.
func (g *game) isAnnotated() bool {
	return g.games > 1 || slices.ContainsFunc(g.record.Root.End().Path(), func(node *hex.Node) bool {
		return node.Comment != "" || len(node.Children) > 1 || node.Parent != nil && len(node.Other)+len(node.Setup) > 0
	})
}
