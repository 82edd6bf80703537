package hextab

import (
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// What the modes have in common when they show a game.

func toneOf(player hex.Player) widgets.Tone {
	return [...]widgets.Tone{hex.Nobody: widgets.Neutral, hex.X: widgets.ToneX, hex.O: widgets.ToneO}[player]
}

func stoneChoice(chosen func(hex.Player), more ...widgets.Option[hex.Player]) *widgets.Choice[hex.Player] {
	stones := []widgets.Option[hex.Player]{widgets.Opt(hex.X, hex.X.String()), widgets.Opt(hex.O, hex.O.String())}
	return widgets.NewChoice(chosen, append(stones, more...)...)
}

func numbersCheck(words i18n.Language, g *game, redraw func()) *widgets.Check {
	return widgets.NewCheck(words.T(i18n.HexNumbers), g.numbered, func(on bool) {
		g.numbered = on
		redraw()
	})
}

// showGame draws what a game adds to a board, and says how it stands.
func showGame(words i18n.Language, g *game, banner *widgets.Caption, pic *hexboard.Picture) {
	position := &g.position
	pic.Labels = map[grid.Cell]string{}
	for cell, number := range position.Numbers() {
		if g.numbered {
			pic.Labels[cell] = strconv.Itoa(number)
		}
		if number == len(position.Played) {
			pic.Last = []grid.Cell{cell}
		}
	}
	winner := position.Winner()
	switch verdict := position.Board.Check(winner); {
	case winner == hex.Nobody:
		pic.Next = position.ToMove
		headline := words.T(i18n.HexTurn, i18n.Letter(position.ToMove))
		if played := position.Played; len(played) > 0 && played[len(played)-1].Action != hex.Place {
			last := played[len(played)-1]
			headline = words.T(i18n.HexPlayerDoes, i18n.Letter(last.Player), words.T(i18n.HexActions[last.Action])) + " " + headline
		}
		banner.Say(headline, toneOf(position.ToMove))
	case verdict.Won():
		pic.Chain = verdict.Chain
		banner.Say(words.HexVerdict(verdict), toneOf(winner))
	default:
		banner.Say(words.T(i18n.HexResigned, i18n.Letter(winner.Opponent()), i18n.Letter(winner)), toneOf(winner))
	}
}

func moveText(words i18n.Language, move hex.Move) string {
	if move.Action == hex.Place {
		return move.Player.String() + " " + move.Cell.String()
	}
	return move.Player.String() + " " + words.T(i18n.HexActions[move.Action])
}

func nodeText(words i18n.Language, node *hex.Node) string {
	switch {
	case node.Move != nil:
		return moveText(words, *node.Move)
	case node.Parent == nil:
		return words.T(i18n.HexStart)
	}
	return words.T(i18n.HexSetup)
}
