package talk

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

const smallSize = 5

func smallLattice(box paint.Box) paint.Lattice { return hexboard.Lattice(box, smallSize) }

func hexDrawing(pic hexboard.Picture) drawing { return pic.DrawIn }

var neighbours = slide{topic: i18n.TopicNeighbours, notes: i18n.NotesNeighbours, beats: func(r *room) []beat {
	chosen := cellNamed("C3")
	around := func() hexboard.Picture {
		board, _ := hex.NewBoard(smallSize)
		board.Set(chosen, hex.X)
		return hexboard.Picture{Board: board, Labels: map[grid.Cell]string{chosen: chosen.String()}, Figures: map[grid.Cell]string{}}
	}
	answer := beat{lattice: smallLattice, pick: func(cell grid.Cell) { chosen = cell }, view: func(int) view {
		pic := around()
		touching := slices.Collect(pic.Board.Neighbours(chosen))
		pic.Light(touching, 1)
		for _, cell := range touching {
			pic.Figures[cell] = cell.String()
		}
		return view{caption: r.T(i18n.TalkNeighbours, chosen, len(touching), grid.Join(touching)), hint: r.T(i18n.HintNeighbours), draw: pic.DrawIn}
	}}
	return []beat{ask(r.T(i18n.AskNeighbours, chosen), hexDrawing(around())), answer}
}}

var whoWon = slide{topic: i18n.TopicWhoWon, notes: i18n.NotesWhoWon, beats: func(r *room) []beat {
	board := examBoard()
	verdict := board.Check(hex.X)
	return []beat{
		ask(r.T(i18n.AskWhoWon), hexDrawing(hexboard.Picture{Board: board})),
		tell(r.HexVerdict(verdict), hexDrawing(hexboard.Picture{Board: board, Chain: verdict.Chain})),
	}
}}

var search = slide{topic: i18n.TopicSearch, notes: i18n.NotesSearch, beats: func(r *room) []beat {
	board := examBoard()
	walk := why.Hex{Words: r.Language, Board: board, Verdict: board.Check(hex.X)}
	return []beat{ask(r.T(i18n.AskSearch), hexDrawing(hexboard.Picture{Board: board})), trace(walk.Steps(), func(step int) (drawing, why.Frame) {
		pic, frame := walk.At(step)
		return pic.DrawIn, frame
	})}
}}

var brokenChain = slide{topic: i18n.TopicBroken, notes: i18n.NotesBroken, beats: func(r *room) []beat {
	board, removed := examBoard(), cellNamed("F4")
	before := hexboard.Picture{Board: board, Last: []grid.Cell{removed}, Labels: map[grid.Cell]string{removed: removed.String()}}
	before.Light(before.Last, 1)
	board.Set(removed, hex.Nobody)
	verdict := board.Check(hex.X)
	reached := slices.Concat(verdict.Waves...)
	after := hexboard.Picture{Board: board, Broken: []grid.Cell{removed}}
	after.Light(reached, 1)
	return []beat{
		ask(r.T(i18n.AskBroken, removed), before.DrawIn),
		tell(r.T(i18n.TalkBroken, removed, len(reached), r.HexVerdict(verdict)), after.DrawIn),
	}
}}

var noDraws = slide{topic: i18n.TopicNoDraws, notes: i18n.NotesNoDraws, beats: func(r *room) []beat {
	const size = 7
	board, _ := hex.NewBoard(size)
	throws := fixedDice()
	fill := func() {
		for cell := range grid.All(size) {
			board.Set(cell, []hex.Player{hex.X, hex.O}[throws.IntN(2)])
		}
	}
	fill()
	answer := beat{buttonLabel: i18n.TalkFillAgain, button: fill, view: func(int) view {
		pic := hexboard.Picture{Board: board, Chain: board.Check(board.Winner()).Chain}
		return view{caption: r.T(i18n.TalkNoDraws, i18n.Letter(board.Winner())), draw: pic.DrawIn}
	}}
	return []beat{ask(r.T(i18n.AskNoDraws), hexDrawing(hexboard.Picture{Board: board})), answer}
}}

var winningMove = slide{topic: i18n.TopicPuzzle, notes: i18n.NotesPuzzle, waits: true, beats: func(r *room) []beat {
	small := r.found.puzzle
	solved := hexboard.Picture{Board: small.Board, Last: []grid.Cell{small.Solution}}
	solved.Board.Set(small.Solution, small.Mover)
	solved.Light(solved.Last, 1)
	// The class's guesses are tried with a click.
	tried, caption := hexboard.Picture{Board: small.Board}, r.T(i18n.AskPuzzle, i18n.Letter(small.Mover))
	question := beat{
		view:    func(int) view { return view{caption: caption, asks: true, draw: tried.DrawIn} },
		lattice: func(box paint.Box) paint.Lattice { return hexboard.Lattice(box, small.Board.Size()) },
		pick: func(cell grid.Cell) {
			if cell == small.Solution {
				tried, caption = solved, r.T(i18n.TalkGuessWins, cell)
			} else if small.Board.At(cell) == hex.Nobody {
				tried, caption = hexboard.Picture{Board: small.Board, Broken: []grid.Cell{cell}}, r.T(i18n.TalkGuessLoses, cell)
			}
		},
	}
	return []beat{question, tell(r.T(i18n.TalkPuzzle, small.Solution), solved.DrawIn)}
}}

var playEngine = slide{topic: i18n.TopicPlayHex, notes: i18n.NotesPlayHex, beats: func(r *room) []beat {
	g := &classGame{room: r}
	g.clear()
	return []beat{{view: g.view, lattice: smallLattice, pick: g.pick, buttonLabel: i18n.TalkNewGame, button: g.restart}}
}}

// classGame is the class, as x and moving first, against the engine.
type classGame struct {
	room     *room
	position hex.Position
	last     []grid.Cell
	engine   *computer.Engine
}

func (g *classGame) clear() {
	board, _ := hex.NewBoard(smallSize)
	g.position, g.last = hex.Position{Board: board, ToMove: hex.X}, nil
}

func (g *classGame) restart() {
	g.room.thinking.Cancel()
	g.clear()
}

func (g *classGame) play(move hex.Move) bool {
	legal := g.position.Winner() == hex.Nobody && g.position.Play(move) == nil
	if legal {
		g.last = []grid.Cell{move.Cell}
	}
	return legal
}

func (g *classGame) pick(cell grid.Cell) {
	if g.position.ToMove != hex.X || !g.play(hex.Move{Player: hex.X, Cell: cell}) || g.position.Winner() != hex.Nobody {
		return
	}
	if g.engine == nil {
		g.engine = computer.New(mcts.Config{}, fixedDice())
	}
	opponent, position := g.engine.At(computer.Thinking(time.Second/2)), hex.Position{Board: g.position.Board, ToMove: hex.O}
	g.room.jobs.After(g.room.thinking, time.Second/3, func() {
		g.room.jobs.Start(g.room.thinking, func(ctx context.Context) func() {
			move, _ := opponent.Choose(ctx, position, false) // our own engine always has a move
			return func() {
				g.play(move)
				g.room.changed()
			}
		})
	})
}

func (g *classGame) view(int) view {
	board := g.position.Board
	pic, caption := hexboard.Picture{Board: board, Last: g.last}, i18n.TalkClassMoves
	switch winner := board.Winner(); {
	case winner == hex.X:
		pic.Chain, caption = board.Check(winner).Chain, i18n.TalkClassWins
	case winner == hex.O:
		pic.Chain, caption = board.Check(winner).Chain, i18n.TalkEngineWins
	case g.position.ToMove == hex.O:
		caption = i18n.TalkEngineThinks
	}
	return view{caption: g.room.T(caption), asks: caption == i18n.TalkClassMoves, draw: pic.DrawIn}
}
