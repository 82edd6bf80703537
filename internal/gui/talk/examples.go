package talk

import (
	"context"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/tris/lab"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/seamatrix"
)

// The examples are built in, and a test shows every slide, so their errors are not checked here.

func cellNamed(name string) grid.Cell {
	cell, _ := grid.Parse(name)
	return cell
}

func examBoard() hex.Board {
	board, _, _ := hextext.Parse(tavoliere.HexExample.Data())
	return board
}

func hexBoardOf(rows ...string) hex.Board {
	board, _ := hex.NewBoard(len(rows))
	for cell := range grid.All(len(rows)) {
		owner, _ := hex.ParsePlayer(string(rows[cell.Row][cell.Col]))
		board.Set(cell, owner)
	}
	return board
}

func exampleSea() battleship.Board {
	board, _, _ := seamatrix.Parse(tavoliere.BattleshipExample.Data(), battleship.Full)
	return board
}

// shotAt is the example's sea after some shots.
func shotAt(cells ...string) (board battleship.Board, fired []battleship.Shot) {
	board = exampleSea()
	for _, name := range cells {
		fired = append(fired, board.Fire(cellNamed(name), battleship.Full))
	}
	return board, fired
}

var oddsShots = []string{"B2", "E6", "D3"}

const taughtGames = 1000

// findings is what takes the engines a moment, and so is worked out in the background.
type findings struct {
	plain, symmetric []lab.Point
	heat             layouts.Heat
	puzzle           puzzle.Puzzle
}

func find(ctx context.Context) (*findings, error) {
	var found findings
	var err error
	throws := fixedDice()
	if found.puzzle, err = puzzle.Draw(ctx, 4, 3, throws); err != nil {
		return nil, err
	}
	course := lab.Experiment{Teacher: tris.NewPerfect(throws, tris.ByPairs), Games: taughtGames}
	if found.plain, err = course.Run(ctx, throws); err != nil {
		return nil, err
	}
	course.Symmetric = true
	if found.symmetric, err = course.Run(ctx, throws); err != nil {
		return nil, err
	}
	board, fired := shotAt(oddsShots...)
	ships, _ := board.Ships()
	space, err := layouts.Of(ctx, ships.Fleet())
	if err != nil {
		return nil, err
	}
	found.heat = space.Given(board.Chart(fired, battleship.Full)).Heat()
	return &found, nil
}
