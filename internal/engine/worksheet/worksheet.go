// Package worksheet draws the questions of a page for one student. The answers
// are whatever the engines say of them.
package worksheet

import (
	"context"
	"math/rand/v2"
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
)

// Distinct draws pages until it has enough that differ.
func Distinct[Page comparable](ctx context.Context, count int, draw func() (Page, error)) ([]Page, error) {
	var pages []Page
	for len(pages) < count {
		page, err := draw()
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		if !slices.Contains(pages, page) {
			pages = append(pages, page)
		}
	}
	return pages, nil
}

// Hex is a board that has been won, and a small one with one winning move.
type Hex struct {
	Won    hex.Board
	Puzzle puzzle.Puzzle
}

// The puzzle's board, and each player's stones on it.
const puzzleSize, puzzleStones = 4, 3

// DrawHex draws a page.
func DrawHex(ctx context.Context, dice *rand.Rand) (Hex, error) {
	small, err := puzzle.Draw(ctx, puzzleSize, puzzleStones, dice)
	return Hex{hex.WonBoard(dice), small}, err
}

// Turn is a Tris board and who is to move on it.
type Turn struct {
	Board tris.Board
	Mover tris.Symbol
}

// Tris is two full boards to judge, two moves of the fixed tactic, and a lesson to encode.
type Tris struct {
	Full   [2]tris.Board
	Tactic [2]Turn
	// Lesson is as X saw it.
	Lesson tris.Lesson
}

// DrawTris draws a page. On one board the tactic must block, and on the other it could block but wins.
func DrawTris(dice *rand.Rand) (page Tris) {
	for page.Full[0] == page.Full[1] {
		for i := range page.Full {
			page.Full[i] = playUntil(dice, func(turn Turn) bool { return turn.Board.Judge(tris.ByPairs).Pairs != nil }).Board
		}
	}
	for i, wins := range dice.Perm(len(page.Tactic)) {
		page.Tactic[i] = playUntil(dice, func(turn Turn) bool {
			return len(turn.Board.Cells(tris.Empty)) >= 3 && turn.isTactic(wins)
		})
	}
	page.Lesson = drawLesson(dice, 4+dice.IntN(3))
	return page
}

// isTactic reports whether the mover has one cell to block, and so many that win.
func (t Turn) isTactic(wins int) bool {
	return !t.Board.Finished() && winningCells(t.Board, t.Mover) == wins && winningCells(t.Board, t.Mover.Opponent()) == 1
}

func drawLesson(dice *rand.Rand, free int) tris.Lesson {
	taught := playUntil(dice, func(turn Turn) bool { return len(turn.Board.Cells(tris.Empty)) == free && !turn.Board.Finished() })
	return tris.Lesson{Situation: tris.SituationOf(taught.Board, taught.Mover), Cell: tris.NewRandom(dice).Move(taught.Board, taught.Mover).Cell}
}

// playUntil plays games at random until one reaches a position that is wanted.
func playUntil(dice *rand.Rand, wanted func(Turn) bool) Turn {
	for {
		turn := Turn{Mover: []tris.Symbol{tris.X, tris.O}[dice.IntN(2)]}
		for !turn.Board.Finished() {
			turn = Turn{turn.Board.With(tris.NewRandom(dice).Move(turn.Board, turn.Mover).Cell, turn.Mover), turn.Mover.Opponent()}
			if wanted(turn) {
				return turn
			}
		}
	}
}

func winningCells(board tris.Board, symbol tris.Symbol) (count int) {
	for _, cell := range board.Cells(tris.Empty) {
		if board.With(cell, symbol).Judge(tris.ByPairs).Winner == symbol {
			count++
		}
	}
	return count
}

// Entry is a wine as the exercise has it.
type Entry struct {
	Name    string
	Bottles cellar.Count
}

// Cellar is a list, and the deliveries that it takes.
type Cellar struct {
	Stock      [5]Entry
	Deliveries [6]Entry
}

var wineNames = []string{
	"Aglianico", "Amarone", "Barbaresco", "Barbera", "Barolo", "Brunello", "Cannonau", "Chianti", "Dolcetto", "Falanghina",
	"Fiano", "Lambrusco", "Nebbiolo", "Primitivo", "Prosecco", "Sagrantino", "Sangiovese", "Soave", "Verdicchio", "Vermentino",
}

// DrawCellar draws a page. One new wine comes twice, and is a known one the second time.
func DrawCellar(dice *rand.Rand) (page Cellar) {
	order := dice.Perm(len(wineNames))
	for i := range page.Stock {
		page.Stock[i] = Entry{wineNames[order[i]], cellar.Count(dice.IntN(40))}
	}
	fresh := len(page.Stock)
	wines := slices.Concat(dice.Perm(fresh)[:3], []int{fresh, fresh, fresh + 1})
	for i, at := range dice.Perm(len(wines)) {
		page.Deliveries[i] = Entry{wineNames[order[wines[at]]], cellar.Count(2 + dice.IntN(23))}
	}
	return page
}

// Deliver is a list once it has taken some deliveries.
func Deliver(before, deliveries []Entry) (list []Entry, err error) {
	var stock []cellar.Wine
	for _, entry := range before {
		stock = append(stock, cellar.Wine{Name: entry.Name, Bottles: entry.Bottles})
	}
	wines := cellar.New(stock)
	for _, entry := range deliveries {
		if wines, _, err = wines.Deliver(cellar.Wine{Name: entry.Name, Bottles: entry.Bottles}, cellar.DefaultCapacity); err != nil {
			return nil, err
		}
	}
	for _, wine := range wines.All() {
		list = append(list, Entry{wine.Name, wine.Bottles})
	}
	return list, nil
}

// Schedina is some columns to count.
type Schedina [6]schedina.Column

// DrawSchedina draws a page, with no column twice.
func DrawSchedina(dice *rand.Rand) (page Schedina) {
	for i := range page {
		for page[i][0] == schedina.Blank || slices.Contains(page[:i], page[i]) {
			for match := range page[i] {
				page[i][match] = schedina.Signs[dice.IntN(len(schedina.Signs))]
			}
		}
	}
	return page
}
