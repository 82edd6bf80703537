package puzzle

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

//go:embed book.txt
var book string

// String is the puzzle's line in the book: its rows, who is to move, and the solution. It also names it in a user's progress.
func (p Puzzle) String() string {
	var rows strings.Builder
	for cell := range grid.All(p.Board.Size()) {
		if cell.Col == 0 && cell.Row > 0 {
			rows.WriteByte('/')
		}
		rows.WriteString(p.Board.At(cell).String())
	}
	return fmt.Sprint(rows.String(), " ", p.Mover, " ", p.Solution)
}

// Book is the puzzles that tools/hexpuzzles has drawn, in rising difficulty. A test proves each again.
var Book = sync.OnceValue(func() (puzzles []Puzzle) {
	for line := range strings.Lines(book) {
		var p Puzzle
		words := strings.Fields(line)
		rows := strings.Split(words[0], "/")
		p.Board, _ = hex.NewBoard(len(rows))
		for cell := range grid.All(len(rows)) {
			owner, _ := hex.ParsePlayer(string(rows[cell.Row][cell.Col]))
			p.Board.Set(cell, owner)
		}
		p.Mover, _ = hex.ParsePlayer(words[1])
		p.Solution, _ = grid.Parse(words[2])
		puzzles = append(puzzles, p)
	}
	return puzzles
})
