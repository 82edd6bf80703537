package why

import (
	"cmp"
	"slices"
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/i18n"
)

// Hex is the search that gave a verdict.
type Hex struct {
	Words   i18n.Language
	Board   hex.Board
	Verdict hex.Verdict
}

// The lines of i18n.CodeHex.
const (
	hexStarts     = 0
	hexArrives    = 4
	hexTracesBack = 5
	hexWins       = 6
	hexLooks      = 8
	hexQueues     = 11
	hexFails      = 12
)

// Steps is one to fill the queue, one for each cell taken from it and each cell of the way back, and one for the conclusion.
func (h Hex) Steps() int { return 1 + len(h.taken()) + max(len(h.Verdict.Chain)-1, 0) + 1 }

// taken is the cells in the order in which they left the queue.
func (h Hex) taken() []grid.Cell {
	cells := slices.Concat(h.Verdict.Waves...)
	if chain := h.Verdict.Chain; h.Verdict.Won() {
		return cells[:slices.Index(cells, chain[len(chain)-1])+1]
	}
	return cells
}

// foundFrom is the stones that joined the queue when a cell left it.
func (h Hex) foundFrom(cell grid.Cell) (found []grid.Cell) {
	for neighbour := range h.Board.Neighbours(cell) {
		if from, reached := h.Verdict.CameFrom[neighbour]; reached && from == cell {
			found = append(found, neighbour)
		}
	}
	return found
}

// visitedAfter is the cells that have joined the queue, in order, once some have left it.
func (h Hex) visitedAfter(taken []grid.Cell) (visited []grid.Cell) {
	if len(h.Verdict.Waves) > 0 {
		visited = slices.Clone(h.Verdict.Waves[0])
	}
	for _, cell := range taken {
		visited = append(visited, h.foundFrom(cell)...)
	}
	return visited
}

// At is one step.
func (h Hex) At(step int) (*hexboard.Picture, Frame) {
	t, all, chain := h.Words.T, h.taken(), h.Verdict.Chain
	taken := all[:min(step, len(all))]
	visited := h.visitedAfter(taken)
	current, queue := taken[max(len(taken)-1, 0):], visited[len(taken):]
	pic, frame := h.numbered(visited), Frame{Code: t(i18n.CodeHex)}
	switch back := step - len(all); {
	case step == 0:
		frame.Line, frame.Headline = hexStarts, t(i18n.HexWhyStart, i18n.Letter(h.Verdict.Player), listOf(queue))
		if len(queue) == 0 {
			frame.Headline = t(i18n.HexWhyNoStart, i18n.Letter(h.Verdict.Player))
		}
	case back == 0 && h.Verdict.Won():
		frame.Line, frame.Headline = hexArrives, t(i18n.HexWhyArrives, current[0])
	case back <= 0:
		frame.Line, frame.Headline = h.spread(current[0])
	case !h.Verdict.Won():
		frame.Line, frame.Headline = hexFails, h.showMissing(pic)
	case step == h.Steps()-1:
		pic.Chain, frame.Line, frame.Headline = chain, hexWins, h.Words.HexVerdict(h.Verdict)
	default:
		pic.Chain, frame.Line = chain[len(chain)-1-back:], hexTracesBack
		frame.Headline = t(i18n.HexWhyBack, pic.Chain[1], pic.Chain[0])
	}
	if step <= len(all) {
		pic.Last = current
		pic.Light(queue, 1)
	}
	frame.Data = []Variable{{"c", listOf(current)}, {t(i18n.VarQueue), listOf(queue)}, {t(i18n.VarVisited), listOf(visited)}}
	return pic, frame
}

func (h Hex) spread(cell grid.Cell) (line int, headline string) {
	if found := h.foundFrom(cell); len(found) > 0 {
		return hexQueues, h.Words.T(i18n.HexWhyQueues, cell, grid.Join(found))
	}
	return hexLooks, h.Words.T(i18n.HexWhyDeadEnd, cell)
}

// numbered tints the visited stones, and writes on each the length of the shortest chain that reaches it.
func (h Hex) numbered(visited []grid.Cell) *hexboard.Picture {
	pic, lengths := &hexboard.Picture{Board: h.Board, Labels: map[grid.Cell]string{}}, map[grid.Cell]int{}
	for _, cell := range visited {
		lengths[cell] = lengths[h.Verdict.CameFrom[cell]] + 1
		pic.Labels[cell] = strconv.Itoa(lengths[cell])
	}
	pic.Light(visited, 0.5)
	return pic
}

func listOf(cells []grid.Cell) string { return cmp.Or(grid.Join(cells), noValue) }

func (h Hex) showMissing(pic *hexboard.Picture) string {
	words, player := h.Words, h.Verdict.Player
	missing, possible := h.Board.Missing(player)
	for _, cell := range missing {
		pic.Ghosts = append(pic.Ghosts, hex.Stone{Cell: cell, Owner: player})
	}
	reached := words.N(i18n.HexReached, len(slices.Concat(h.Verdict.Waves...)))
	if !possible {
		return words.T(i18n.HexWhyCutOff, i18n.Letter(player), reached, i18n.Letter(player.Opponent()))
	}
	return words.T(i18n.HexWhyMissing, i18n.Letter(player), reached, words.N(i18n.HexMissing, len(missing)), grid.Join(missing))
}
