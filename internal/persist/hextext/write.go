package hextext

import (
	"fmt"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Format lays a board out as the exam does. Each row starts one space further
// right than the last, however wide its number.
func Format(board hex.Board) string {
	var out strings.Builder
	out.WriteString("  ")
	for col := range board.Size() {
		out.WriteString(" " + grid.Letter(col))
	}
	for cell := range grid.All(board.Size()) {
		if cell.Col == 0 {
			fmt.Fprintf(&out, "\n%*d ", cell.Row+2, cell.Row+1)
		}
		out.WriteString(" " + board.At(cell).String())
	}
	return out.String() + "\n"
}
