// Package sgf reads and writes Hex game records: SGF as HexGui and its
// relatives write it, and Little Golem's .hsgf. Black is o and White is x.
package sgf

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

const (
	hexGame     = "11"
	defaultSize = "11"
	application = "Tavoliere"
)

// opening may follow other words, even on its own line: to miss it there would be to take a
// variation for the game. It then needs a property, since "(;" alone is also a wink.
var opening = regexp.MustCompile(`^\s*\(\s*;|\(\s*;[\s;(]*[A-Za-z]+\s*\[`)

// overrun is moves that go on after the game, which a stray bracket has closed early.
var overrun = regexp.MustCompile(`^[\s)]*;\s*[A-Za-z]+\s*\[|^\s*\)[\s)]*\(\s*;`)

// Resembles reports whether the text opens a record somewhere.
func Resembles(decoded text.Text) bool { return opening.MatchString(decoded.Content) }

// Parse reads the first game of a file. Whatever else the file holds is kept
// with the record, so that saving drops nothing.
func Parse(data []byte) (hex.Record, problem.List, error) { return ParseGame(data, 0) }

// ParseGame is Parse for any of a file's games, from 0.
func ParseGame(data []byte, index int) (hex.Record, problem.List, error) {
	decoded, err := decode(data)
	if err != nil {
		return hex.Record{}, problem.List{}, err
	}
	warnings := decoded.Warnings
	p := parser{rest: decoded.Content, line: 1}
	var root *rawNode
	var left int
	for range index + 1 {
		if root, left, err = p.game(); err != nil {
			return hex.Record{}, warnings, err
		}
	}
	record, err := interpret(root)
	record.Before, record.After = declaringUTF8(strings.TrimSpace(decoded.Content[:len(decoded.Content)-left])), declaringUTF8(strings.TrimSpace(p.rest))
	if at := opening.FindStringIndex(p.rest); at != nil {
		p.advance(at[1])
		warnings.Add(p.line, problem.FurtherGames)
	}
	return record, warnings, err
}

// game reads the next game, and says how much of the text was left where it began.
func (p *parser) game() (root *rawNode, left int, err error) {
	at := opening.FindStringIndex(p.rest)
	if at == nil {
		return nil, 0, p.syntaxError()
	}
	p.advance(at[0])
	left, p.nodes = len(p.rest), 0
	p.take('(')
	var top rawNode
	if err := p.tree(&top, 1); err != nil {
		return nil, 0, err
	}
	if overrun.MatchString(p.rest) {
		return nil, 0, p.fail(problem.SGFSyntax.With(")"))
	}
	return top.children[0], left, nil
}

// Games lists the details of the games that a record's file holds before it and after it, as far as they can be read.
func Games(record hex.Record) (before, after []Info) {
	list := func(content string) (games []Info) {
		for p := (parser{rest: content}); ; {
			root, _, err := p.game()
			if err != nil {
				return games
			}
			games = append(games, InfoOf(&hex.Node{Other: root.properties}))
		}
	}
	return list(record.Before), list(record.After)
}

type reader struct {
	size        int
	littleGolem bool
	ours        bool
	errors      problem.List
}

func interpret(root *rawNode) (hex.Record, error) {
	game, named := root.value("GM")
	if named && game != hexGame {
		return hex.Record{}, problem.Problem{Line: root.line, Cause: problem.OtherGame.With("GM[" + problem.Excerpt(game) + "]")}
	}
	if other, found := otherEvent(root); found && !named {
		return hex.Record{}, problem.Problem{Line: root.line, Cause: problem.OtherGame.With(problem.Excerpt(other))}
	}
	empty, err := boardOf(root)
	if err != nil {
		return hex.Record{}, problem.Problem{Line: root.line, Cause: err}
	}
	writer, _ := root.value("AP")
	r := reader{size: empty.Size(), littleGolem: !named && usesTwoLetters(root), ours: writer == application}
	if r.littleGolem && isGo(root) {
		return hex.Record{}, problem.Problem{Line: root.line, Cause: problem.OtherGame.With("Go")}
	}
	record := hex.Record{Empty: empty, Root: &hex.Node{}}
	r.line(root, record.Root, record.Start())
	readLossOnTime(record.Root)
	return record, r.errors.Err()
}

// golemEvent is how Little Golem names an event: the game comes first, as in "hex.ch.12".
var golemEvent = regexp.MustCompile(`^([a-z][a-z0-9]*)\.[a-z]+\.|^(?i:(havannah|twixt))`)

// otherEvent finds the game of a Little Golem record that is not of Hex. Those have no GM.
func otherEvent(root *rawNode) (game string, found bool) {
	event, _ := root.value("EV")
	parts := golemEvent.FindStringSubmatch(event)
	if parts == nil {
		return "", false
	}
	game = parts[1] + parts[2]
	return game, !strings.HasPrefix(game, "hex")
}

func boardOf(root *rawNode) (hex.Board, error) {
	value, found := root.value("SZ")
	if !found {
		value = defaultSize
	}
	cols, rows, both := strings.Cut(value, ":")
	size, err := strconv.Atoi(cols)
	switch {
	case err != nil:
		return hex.Board{}, problem.SGFValue.With("SZ", problem.Excerpt(value))
	case both && rows != cols:
		return hex.Board{}, problem.NotSquare.With(cols, problem.Excerpt(rows))
	}
	return hex.NewBoard(size)
}

var twoLetters = regexp.MustCompile(`^[a-zA-Z]{2}$`)

func firstMove(node *rawNode) (colour, value string) {
	for {
		for _, colour := range []string{"B", "W"} {
			if value, found := node.value(colour); found {
				return colour, value
			}
		}
		if len(node.children) == 0 {
			return "", ""
		}
		node = node.children[0]
	}
}

func usesTwoLetters(root *rawNode) bool {
	_, value := firstMove(root)
	return twoLetters.MatchString(value)
}

// isGo tells a game of Go with no GM from a Little Golem one: it has komi or
// handicap stones, or Black moves first.
func isGo(root *rawNode) bool {
	_, komi := root.value("KM")
	_, handicap := root.value("HA")
	colour, _ := firstMove(root)
	return komi || handicap || colour == "B"
}

// line reads a node and all that follows, checking each move on the board.
func (r *reader) line(raw *rawNode, node *hex.Node, position hex.Position) {
	for {
		for _, property := range raw.properties {
			if err := r.property(raw, property, node, position.ToMove); err != nil {
				r.errors.Add(raw.line, err)
			}
		}
		readClock(node)
		position.Played = nil
		if err := node.Apply(&position); errors.Is(err, hex.ErrOccupied) {
			r.errors.Add(raw.line, problem.SGFOccupied.With(node.Move.Cell))
		}
		if len(raw.children) != 1 {
			break
		}
		raw, node = raw.children[0], node.Add(&hex.Node{})
	}
	for _, child := range raw.children {
		r.line(child, node.Add(&hex.Node{}), position)
	}
}

// rewritten are the root properties that the writer supplies afresh.
var rewritten = []string{"FF", "GM", "SZ", "CA", "AP"}

func (r *reader) property(raw *rawNode, property hex.Property, node *hex.Node, toMove hex.Player) error {
	first := strings.TrimSpace(property.Values[0])
	bad := problem.SGFValue.With(property.Name, problem.Excerpt(first))
	switch property.Name {
	case "B", "W":
		move, ok := r.move(raw, property.Name, first, toMove)
		if !ok || node.Move != nil {
			return bad
		}
		node.Move = &move
	case "AB", "AW", "AE":
		for _, value := range property.Values {
			cells, ok := r.cells(value)
			if !ok {
				return problem.SGFValue.With(property.Name, problem.Excerpt(value))
			}
			for _, cell := range cells {
				node.Setup = append(node.Setup, hex.Stone{Cell: cell, Owner: r.player(property.Name[1:])})
			}
		}
	case "PL":
		node.ToMove = r.player(first)
		if node.ToMove == hex.Nobody {
			return bad
		}
	case "C":
		if node.Comment != "" {
			node.Comment += "\n"
		}
		node.Comment += unescape(strings.Join(property.Values, "\n"))
	default:
		if node.Parent != nil || !slices.Contains(rewritten, property.Name) {
			node.Other = append(node.Other, property)
		}
	}
	return nil
}

// player reads a colour. Little Golem calls the first mover White.
func (r *reader) player(colour string) hex.Player {
	player := map[string]hex.Player{"b": hex.O, "black": hex.O, "w": hex.X, "white": hex.X}[strings.ToLower(colour)]
	if r.littleGolem {
		return player.Opponent()
	}
	return player
}

func (r *reader) move(raw *rawNode, colour, value string, toMove hex.Player) (hex.Move, bool) {
	move := hex.Move{Player: r.player(colour)}
	value = strings.ToLower(value)
	switch value {
	case "swap", "swap-pieces":
		move.Action = r.swapKind(raw, value, toMove)
	case "":
		move.Action = hex.Pass
	default:
		if at := slices.Index(hex.ActionNames[:], value); at > 0 {
			move.Action = hex.Action(at)
			break
		}
		var ok bool
		move.Cell, ok = r.cell(value)
		return move, ok
	}
	return move, true
}

// swapKind looks at who moves next, because many files name one kind of swap
// and mean the other: after swap-sides the same colour is still to move.
// Our own files mean what they say, whoever moves next.
func (r *reader) swapKind(raw *rawNode, value string, toMove hex.Player) hex.Action {
	if r.littleGolem || r.ours && value != "swap" {
		return hex.SwapPieces
	}
	next := ""
	if len(raw.children) > 0 {
		next, _ = firstMove(raw.children[0])
	}
	if r.player(next) == toMove || next == "" && value == "swap" {
		return hex.SwapSides
	}
	return hex.SwapPieces
}

func (r *reader) cell(value string) (grid.Cell, bool) {
	value = strings.ToLower(strings.TrimSpace(value))
	if twoLetters.MatchString(value) {
		cell := grid.Cell{Col: int(value[0] - 'a'), Row: int(value[1] - 'a')}
		return cell, cell.Within(r.size)
	}
	cell, err := grid.ParseWithin(value, r.size)
	return cell, err == nil
}

// cells reads a cell, a rectangle such as "a1:c2", or nothing.
func (r *reader) cells(value string) ([]grid.Cell, bool) {
	if strings.TrimSpace(value) == "" {
		return nil, true
	}
	first, last, isRange := strings.Cut(value, ":")
	if !isRange {
		last = first
	}
	from, fromOK := r.cell(first)
	to, toOK := r.cell(last)
	if !fromOK || !toOK {
		return nil, false
	}
	var cells []grid.Cell
	for row := from.Row; row <= to.Row; row++ {
		for col := from.Col; col <= to.Col; col++ {
			cells = append(cells, grid.Cell{Col: col, Row: row})
		}
	}
	return cells, len(cells) > 0
}
