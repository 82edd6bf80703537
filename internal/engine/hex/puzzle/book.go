package puzzle

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
)

//go:embed book.txt
var book string

// String names the puzzle in a user's progress: its rows, who is to move, and the solution. Its line in the book adds the theme.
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
		words := strings.Fields(line)
		p := Puzzle{Board: BoardOf(words[0]), Theme: explain.Theme(words[3])}
		p.Mover, _ = hex.ParsePlayer(words[1])
		p.Solution, _ = grid.Parse(words[2])
		puzzles = append(puzzles, p)
	}
	return puzzles
})

// BoardOf reads one of our own boards, whose rows are parted by slashes.
func BoardOf(text string) hex.Board {
	rows := strings.Split(text, "/")
	board, _ := hex.NewBoard(len(rows))
	for cell := range grid.All(len(rows)) {
		owner, _ := hex.ParsePlayer(string(rows[cell.Row][cell.Col]))
		board.Set(cell, owner)
	}
	return board
}
