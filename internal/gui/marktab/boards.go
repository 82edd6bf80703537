package marktab

import (
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exhibit"
)

// drawBoards puts a trial's boards side by side, each under a caption of a size.
func drawBoards(p *paint.Painter, box paint.Box, words i18n.Language, boards []exhibit.Board, size float32) {
	width := box.W / float32(len(boards))
	for _, board := range boards {
		var place paint.Box
		place, box = box.CutLeft(width)
		caption, rest := place.CutTop(size * 1.8)
		p.Paragraph(words.Caption(board.Caption), caption, paint.Bold(size, p.Muted))
		drawBoard(p, rest.Inset(look.Scaled(3)), words, board)
	}
}

// boardsAspect is how many times wider than high some boards are.
func boardsAspect(boards []exhibit.Board) float32 {
	if boards[0].Sea != nil {
		return float32(len(boards))
	}
	return 1.45 * float32(len(boards))
}

func drawBoard(p *paint.Painter, box paint.Box, words i18n.Language, board exhibit.Board) {
	switch {
	case board.Hex != nil:
		picture := hexboard.Picture{Board: board.Hex.Board, Chain: board.Hex.Chain, Attempt: board.Hex.Attempt, Broken: board.Hex.Broken}
		picture.DrawIn(p, box)
	case board.Sea != nil:
		picture := seaboard.Of(board.Sea.Board, board.Sea.Shots, board.Sea.Rules, true)
		picture.Chart, picture.Wrecks, picture.Doubted = board.Sea.Chart, picture.Ships.Wrecks(board.Sea.Chart.Sunk), board.Sea.Doubted
		picture.Touching = true // so that the water around a wreck is not marked
		picture.DrawIn(p, box)
	default:
		var wines []cellar.Wine
		for _, line := range board.Wines {
			wines = append(wines, cellar.Wine{Name: line.Name, Bottles: line.Bottles})
		}
		differing := slices.IndexFunc(board.Wines, func(line exhibit.Wine) bool { return line.Differs })
		winelist.Picture{Words: words, Wines: cellar.New(wines), Cursor: differing, Lit: true}.DrawIn(p, box)
	}
}
