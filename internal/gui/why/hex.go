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
	hexTracesBack = 3
	hexWins       = 4
	hexSpreads    = 5
	hexFails      = 6
)

// Steps is a step for each wave of the search and each cell of the way back, and one for the conclusion.
func (h Hex) Steps() int { return len(h.Verdict.Waves) + max(len(h.Verdict.Chain)-1, 0) + 1 }

// At is one step.
func (h Hex) At(step int) (*hexboard.Picture, Frame) {
	t, waves, chain := h.Words.T, h.Verdict.Waves, h.Verdict.Chain
	pic, frame := &hexboard.Picture{Board: h.Board, Labels: map[grid.Cell]string{}}, Frame{Code: t(i18n.CodeHex)}
	reached := waves[:min(step+1, len(waves))]
	for distance, wave := range reached {
		pic.Light(wave, 0.5)
		for _, cell := range wave {
			pic.Labels[cell] = strconv.Itoa(distance + 1)
		}
	}
	var queue []grid.Cell
	// After the waves, the chain grows backwards from its last two cells.
	switch back := step - len(waves) + 2; {
	case step == 0 && len(waves) > 0:
		queue, frame.Line = waves[0], hexStarts
		frame.Headline = t(i18n.HexWhyStart, i18n.Letter(h.Verdict.Player), grid.Join(queue))
	case step < len(waves):
		queue, frame.Line = waves[step], hexSpreads
		frame.Headline = t(i18n.HexWhyWave, step+1, grid.Join(queue))
	case !h.Verdict.Won():
		frame.Line, frame.Headline = hexFails, h.showMissing(pic)
	case step == h.Steps()-1:
		pic.Chain, frame.Line, frame.Headline = chain, hexWins, h.Words.HexVerdict(h.Verdict)
	default:
		pic.Chain, frame.Line = chain[len(chain)-back:], hexTracesBack
		frame.Headline = t(i18n.HexWhyBack, chain[len(chain)-1], pic.Chain[0])
	}
	pic.Light(queue, 1)
	frame.Data = []Variable{{t(i18n.VarQueue), listOf(queue)}, {t(i18n.VarVisited), listOf(slices.Concat(reached...))}}
	if pic.Chain != nil {
		frame.Data[0] = Variable{t(i18n.VarChain), listOf(pic.Chain)}
	}
	return pic, frame
}

func listOf(cells []grid.Cell) string { return cmp.Or(grid.Join(cells), "–") }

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
