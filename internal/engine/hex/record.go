package hex

import (
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
)

// Stone is a cell given to an owner outside play; Nobody clears it.
type Stone struct {
	Cell  grid.Cell
	Owner Player
}

// Property is something a record's file says that the rules do not use. It is
// kept so that saving loses nothing.
type Property struct {
	Name   string
	Values []string
}

// Node is a step of a game record: set-up, then a move, then whose turn it is.
// All three are optional. The first child continues the main line.
type Node struct {
	Setup    []Stone
	Move     *Move
	ToMove   Player
	Comment  string
	Other    []Property
	Parent   *Node
	Children []*Node
	// TimeLeft is the mover's clock after the move, or 0 if that is not known.
	TimeLeft time.Duration
}

// Record is a game with its variations.
type Record struct {
	Empty Board
	Root  *Node
	// Before and After are whatever else the record's file holds, such as further games.
	Before, After string
	// Rewind is how many steps before the end of its main line the record asks to be shown.
	Rewind int
}

// NewRecord starts a record from a board, whose stones become its set-up.
func NewRecord(board Board) Record {
	root := &Node{}
	for cell := range grid.All(board.size) {
		if owner := board.At(cell); owner != Nobody {
			root.Setup = append(root.Setup, Stone{cell, owner})
		}
	}
	return Record{Empty: Board{size: board.size}, Root: root}
}

// Start is the position before the root.
func (r Record) Start() Position { return Position{Board: r.Empty, ToMove: O} }

// At is the position after a node of the record.
func (r Record) At(node *Node) Position {
	position := r.Start()
	var played []Move
	for _, step := range node.Path() {
		// An edit to an earlier set-up can occupy a later move's cell; the stone
		// that is there stays.
		_ = step.Apply(&position)
		played, position.Played = append(played, position.Played...), nil
	}
	position.Played = played
	if next := node.nextMover(); next != Nobody {
		position.ToMove = next
	}
	return position
}

// nextMover is who places the main line's next stone, unless a node says whose
// turn it is. Records need not alternate, nor start with o.
func (n *Node) nextMover() Player {
	for node := n; node.ToMove == Nobody && len(node.Children) > 0; {
		node = node.Children[0]
		switch {
		case node.Move == nil:
		case node.Move.Action == Place || node.Move.Action == Pass:
			return node.Move.Player
		default:
			return Nobody
		}
	}
	return Nobody
}

// Clone copies the record, and returns the copy of one of its nodes too.
func (r Record) Clone(marked *Node) (clone Record, markedClone *Node) {
	var copyOf func(node, parent *Node) *Node
	copyOf = func(node, parent *Node) *Node {
		twin := *node
		twin.Parent, twin.Setup, twin.Children = parent, slices.Clone(node.Setup), nil
		for _, child := range node.Children {
			twin.Children = append(twin.Children, copyOf(child, &twin))
		}
		if node == marked {
			markedClone = &twin
		}
		return &twin
	}
	clone = r
	clone.Root = copyOf(r.Root, nil)
	return clone, markedClone
}

// IsPlainBoard reports whether a text board can hold the whole record.
func (r Record) IsPlainBoard() bool {
	root := r.Root
	return root.Move == nil && root.Comment == "" && len(root.Children)+len(root.Other) == 0 && r.Before+r.After == ""
}

// Apply advances a position by the node.
func (n *Node) Apply(position *Position) (err error) {
	for _, stone := range n.Setup {
		position.Board.Set(stone.Cell, stone.Owner)
	}
	if n.Move != nil {
		err = position.Play(*n.Move)
	}
	if n.ToMove != Nobody {
		position.ToMove = n.ToMove
	}
	return err
}

// Path lists the nodes from the root to this one.
func (n *Node) Path() []*Node {
	var path []*Node
	for node := n; node != nil; node = node.Parent {
		path = append(path, node)
	}
	slices.Reverse(path)
	return path
}

// End is the last node of the main line that continues from this one.
func (n *Node) End() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Add appends a child and returns it.
func (n *Node) Add(child *Node) *Node {
	child.Parent = n
	n.Children = append(n.Children, child)
	return child
}

// Follow returns the child that makes a move, starting a variation if none does.
func (n *Node) Follow(move Move) *Node {
	for _, child := range n.Children {
		if child.Move != nil && *child.Move == move && len(child.Setup) == 0 {
			return child
		}
	}
	return n.Add(&Node{Move: &move})
}

// ForSetup returns a node whose set-up can change without altering any move:
// this one if it is a leaf with no move, or else a new child.
func (n *Node) ForSetup() *Node {
	if n.Move == nil && len(n.Children) == 0 {
		return n
	}
	return n.Add(&Node{})
}

// Put sets a stone up, in place of any set-up of the same cell.
func (n *Node) Put(stone Stone) {
	n.Setup = slices.DeleteFunc(n.Setup, func(s Stone) bool { return s.Cell == stone.Cell })
	if stone.Owner != Nobody || n.Parent != nil {
		n.Setup = append(n.Setup, stone)
	}
}

// Remove cuts the node, and all that follows it, from its parent.
func (n *Node) Remove() {
	n.Parent.Children = slices.DeleteFunc(n.Parent.Children, func(child *Node) bool { return child == n })
}

// Promote makes the line through this node the main one.
func (n *Node) Promote() {
	for node := n; node.Parent != nil; node = node.Parent {
		node.Remove()
		node.Parent.Children = slices.Insert(node.Parent.Children, 0, node)
	}
}

// IsBlank reports whether the record is an empty board and nothing more.
func (r Record) IsBlank() bool { return r.IsPlainBoard() && len(r.Root.Setup) == 0 }

// HasLine reports whether some nodes still lead down from the record's root, one after another.
func (r Record) HasLine(line []*Node) bool {
	for i := 1; i < len(line); i++ {
		if !slices.Contains(line[i-1].Children, line[i]) {
			return false
		}
	}
	return len(line) > 0 && line[0] == r.Root
}

// Siblings lists the variations at this node, itself included.
func (n *Node) Siblings() []*Node {
	if n.Parent == nil {
		return []*Node{n}
	}
	return n.Parent.Children
}

// Shown is the node that the record opens at.
func (r Record) Shown() *Node {
	line := r.Root.End().Path()
	return line[max(len(line)-1-r.Rewind, 0)]
}
