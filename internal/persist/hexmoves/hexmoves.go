// Package hexmoves reads and writes a game of Hex as a hexworld link, or as a bare
// list of moves. Black, which is o, moves first. A link is only text: nothing is fetched.
package hexmoves

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
)

// UsualSize is taken for a list when nobody says otherwise.
const UsualSize = 11

var (
	link     = regexp.MustCompile(`(?i)hexworld\.org/board/?#(\d+)(?:x(\d+))?[a-z0-9]*(?:,([^\s,>")]*)(?:,([^\s,>")]*))?)?`)
	linkMove = regexp.MustCompile(`^(?:[a-zA-Z]\d+|:[spS]|:[rf][bw])`)
	// listWord is a move, a move's number, or anything else.
	listWord = regexp.MustCompile(`(?i)([a-z]\d+|swap(?:-pieces|-sides)?|pass|resign|forfeit)|\d+[.)]*|([^\s,;]+)`)
)

// IsLink reports whether a text has one.
func IsLink(text string) bool { return link.MatchString(text) }

// IsList reports whether a text is moves, with at most a few mistyped among them.
func IsList(text string) bool {
	moves, others := 0, 0
	for _, word := range listWord.FindAllStringSubmatch(text, 100) {
		if word[1] != "" {
			moves++
		} else if word[2] != "" {
			others++
		}
	}
	return moves > 3*others
}

// game is a main line being read.
type game struct {
	record   hex.Record
	position hex.Position
}

func newGame(size int) (*game, error) {
	board, err := hex.NewBoard(size)
	record := hex.NewRecord(board)
	return &game{record, record.Start()}, err
}

// play adds a move. Its errors name the move by its number, since a link is all one line.
func (g *game) play(word string, move hex.Move) error {
	move.Player = cmp.Or(move.Player, g.position.ToMove)
	number, size := len(g.position.Played)+1, g.position.Board.Size()
	const mostMoves = 2 * hex.MaxSize * hex.MaxSize
	swaps := move.Action == hex.SwapPieces || move.Action == hex.SwapSides
	if number > mostMoves || swaps && !g.position.CanSwap() {
		return problem.MisplacedMove.With(number, word)
	}
	if err := g.position.Play(move); errors.Is(err, hex.ErrOccupied) {
		return problem.RepeatedMove.With(number, word)
	} else if err != nil {
		return problem.MoveOutside.With(number, word, size, size)
	}
	g.record.Root.End().Follow(move)
	return nil
}

var linkActions = map[string]hex.Action{":s": hex.SwapPieces, ":S": hex.SwapSides, ":p": hex.Pass, ":r": hex.Resign, ":f": hex.Forfeit}

// ParseLink reads the first link in a text.
func ParseLink(text string) (hex.Record, error) {
	parts := link.FindStringSubmatch(text)
	if parts[2] != "" && parts[2] != parts[1] {
		return hex.Record{}, problem.NotSquare.With(parts[1], parts[2])
	}
	size, _ := strconv.Atoi(parts[1])
	g, err := newGame(size)
	for rest := strings.TrimSuffix(parts[3]+parts[4], "."); rest != "" && err == nil; {
		word := linkMove.FindString(rest)
		if word == "" {
			return hex.Record{}, problem.NotAMove.With(len(g.position.Played)+1, problem.Excerpt(rest))
		}
		if len(rest) <= len(parts[4]) {
			g.record.Rewind++
		}
		move := hex.Move{Action: linkActions[word[:2]], Player: map[string]hex.Player{"b": hex.O, "w": hex.X}[word[2:]]}
		if move.Action == hex.Place {
			move.Cell = cellOf(word)
		}
		rest, err = rest[len(word):], g.play(word, move)
	}
	return g.record, err
}

// cellOf is off every board for a row that cannot be one.
func cellOf(word string) grid.Cell {
	cell, err := grid.Parse(word)
	if err != nil {
		return grid.Cell{Row: -1}
	}
	return cell
}

// ParseList reads moves on a board of some size. Given 0 it guesses one, and warns of that.
func ParseList(text string, size int) (hex.Record, problem.List, error) {
	var warnings problem.List
	words := listWord.FindAllStringSubmatch(text, -1)
	if size == 0 {
		size = min(max(UsualSize, LeastSize(text)), hex.MaxSize)
		warnings.Add(0, problem.SizeGuessed.With(size, size))
	}
	g, err := newGame(size)
	for _, word := range words {
		switch name := strings.ToLower(word[1]); {
		case err != nil:
		case word[2] != "":
			err = problem.NotAMove.With(len(g.position.Played)+1, problem.Excerpt(word[2]))
		case name == "swap":
			err = g.play(name, hex.Move{Action: hex.SwapPieces})
		case name != "":
			move := hex.Move{Action: hex.Action(max(slices.Index(hex.ActionNames[:], name), 0))}
			if move.Action == hex.Place {
				move.Cell = cellOf(name)
			}
			err = g.play(problem.Excerpt(name), move)
		}
	}
	return g.record, warnings, err
}

// LeastSize is that of the smallest board that has all of a list's cells.
func LeastSize(text string) (size int) {
	for _, word := range listWord.FindAllStringSubmatch(text, -1) {
		cell := cellOf(word[1])
		size = max(size, cell.Col+1, cell.Row+1)
	}
	return size
}

// step is a move of a line, and whether it comes after the node on show.
type step struct {
	hex.Move
	later bool
}

// stepsThrough lists the moves of the line through a node, with a pass wherever one player moves twice.
func stepsThrough(record hex.Record, shown *hex.Node) (steps []step, err error) {
	position, later := record.Start(), false
	for _, node := range shown.End().Path() {
		if len(node.Setup) > 0 {
			return nil, problem.NeedsSetup
		}
		if move := node.Move; move != nil {
			if move.Action == hex.Place && move.Player != position.ToMove {
				steps = append(steps, step{hex.Move{Player: position.ToMove, Action: hex.Pass}, later})
			}
			steps = append(steps, step{*move, later})
			_ = position.Play(*move) // only whose turn it is matters
		}
		later = later || node == shown
	}
	return steps, nil
}

// Link writes the line through a node, and marks that as the move on show.
func Link(record hex.Record, shown *hex.Node) (string, error) {
	steps, err := stepsThrough(record, shown)
	text, marked := fmt.Sprintf("https://hexworld.org/board/#%dc1,", record.Empty.Size()), false
	for _, s := range steps {
		if s.later && !marked {
			text, marked = text+",", true
		}
		text += [...]string{hex.Place: s.Notation(), hex.SwapPieces: ":s", hex.SwapSides: ":S", hex.Pass: ":p", hex.Resign: ":r", hex.Forfeit: ":f", hex.Timeout: ":f"}[s.Action]
		if s.Action == hex.Resign || s.Action == hex.Forfeit || s.Action == hex.Timeout {
			text += map[hex.Player]string{hex.O: "b", hex.X: "w"}[s.Player]
		}
	}
	return text, err
}

// List writes the line through a node.
func List(record hex.Record, shown *hex.Node) (string, error) {
	steps, err := stepsThrough(record, shown)
	var words []string
	for _, s := range steps {
		words = append(words, strings.TrimSuffix(s.Notation(), "-pieces"))
	}
	return strings.Join(words, " "), err
}
