package hextab

import (
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

// What the modes have in common when they show a game.

func toneOf(player hex.Player) widgets.Tone {
	return [...]widgets.Tone{hex.Nobody: widgets.Neutral, hex.X: widgets.ToneX, hex.O: widgets.ToneO}[player]
}

// sideTone is a player's colour in the user's style: black and white stones have none.
func sideTone(env *workspace.Env, player hex.Player) widgets.Tone {
	if stonesOf(env) == hexboard.BlackAndWhite {
		return widgets.Neutral
	}
	return toneOf(player)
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
func showGame(env *workspace.Env, g *game, banner *widgets.Caption, pic *hexboard.Picture) {
	position := &g.position
	*pic = styled(env, position.Board)
	pic.Labels, pic.Marks = map[grid.Cell]string{}, sgf.Marks(g.node, position.Board.Size())
	for cell, number := range position.Numbers() {
		if g.numbered {
			pic.Labels[cell] = strconv.Itoa(number)
		}
		if number == len(position.Played) {
			pic.Last = []grid.Cell{cell}
		}
	}
	pic.Mover = position.ToMove
	winner := position.Winner()
	switch verdict := position.Board.Check(winner); {
	case winner == hex.Nobody:
		pic.Next = position.ToMove
		banner.Say(lastAction(env, position)+env.T(i18n.HexTurn, sideName(env, position.ToMove)), sideTone(env, position.ToMove))
	case verdict.Won():
		pic.Chain = verdict.Chain
		banner.Say(env.HexVerdict(verdict), sideTone(env, winner))
	default:
		banner.Say(env.T(i18n.HexOtherWon, sideName(env, winner))+"\n"+lastAction(env, position), sideTone(env, winner))
	}
}

// lastAction tells of a last move that left no new stone to see.
func lastAction(env *workspace.Env, position *hex.Position) string {
	played := position.Played
	if len(played) == 0 || played[len(played)-1].Action == hex.Place {
		return ""
	}
	last := played[len(played)-1]
	return env.T(i18n.HexPlayerDoes, sideName(env, last.Player), env.T(i18n.HexActions[last.Action])) + " "
}

func moveText(env *workspace.Env, move hex.Move) string {
	side := move.Player.String()
	if stonesOf(env) == hexboard.BlackAndWhite {
		side = sideName(env, move.Player)
	}
	if move.Action == hex.Place {
		return side + " " + move.Cell.String()
	}
	return side + " " + env.T(i18n.HexActions[move.Action])
}

func nodeText(env *workspace.Env, node *hex.Node) string {
	switch {
	case node.Move != nil:
		return moveText(env, *node.Move)
	case node.Parent == nil:
		return env.T(i18n.HexStart)
	}
	return env.T(i18n.HexSetup)
}
