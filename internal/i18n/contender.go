package i18n

import (
	"fmt"
	"strings"

	"tavoliere/internal/engine/tris"
)

// Contender is a player, as the window speaks of them or to them.
type Contender struct {
	// Name is as it was typed. Someone with none goes by a Number, or is "you" if IsAlone against a machine.
	Name               string
	Number             int
	IsAlone, IsMachine bool
}

// phrases is one thing to say, for each way of naming a player.
type phrases struct{ machine, named, alone, numbered Message }

var (
	turnPhrases = phrases{
		Message{"Tocca alla macchina", "The machine to play"}, Message{"%s, tocca a te", "%s to play"},
		Message{"Tocca a te", "Your turn"}, Message{"Tocca al giocatore %d", "Player %d to play"},
	}
	winPhrases = phrases{
		Message{"Ha vinto la macchina", "The machine won"}, Message{"Ha vinto %s", "%s won"},
		Message{"Hai vinto", "You won"}, Message{"Ha vinto il giocatore %d", "Player %d won"},
	}
)

func (l Language) about(who Contender, say phrases) string {
	switch {
	case who.IsMachine:
		return l.T(say.machine)
	case who.Name != "":
		return l.T(say.named, who.Name)
	case who.IsAlone:
		return l.T(say.alone)
	}
	return l.T(say.numbered, who.Number)
}

// TurnOf says whose turn it is.
func (l Language) TurnOf(who Contender) string { return l.about(who, turnPhrases) }

// WinOf says who has won.
func (l Language) WinOf(who Contender) string { return l.about(who, winPhrases) }

var (
	resultByLine  = Message{"%s con il tris %v, %v, %v", "%s with the line %v, %v, %v"}
	resultByPairs = Message{"%s per coppie, %d a %d", "%s on pairs, %d to %d"}
	resultEven    = Message{"Pareggio, %d coppie a testa", "A draw, with %d pairs each"}
	resultDrawn   = Message{"Pareggio: nessun tris", "A draw: no three in a row"}
	whyPairs      = Message{"Nessun tris: si contano le coppie di simboli vicini.", "No three in a row, so pairs of touching symbols count."}
)

// TrisResult is how a finished game ended, for its players.
func (l Language) TrisResult(v tris.Verdict, winner Contender) string {
	switch {
	case v.Outcome == tris.WonByLine:
		return l.T(resultByLine, l.WinOf(winner), v.Line[0], v.Line[1], v.Line[2])
	case v.Outcome == tris.WonByPairs:
		return l.T(resultByPairs, l.WinOf(winner), len(v.Pairs[v.Winner]), len(v.Pairs[v.Winner.Opponent()])) + "\n" + l.T(whyPairs)
	case v.Pairs != nil:
		return l.T(resultEven, len(v.Pairs[tris.X])) + "\n" + l.T(whyPairs)
	}
	return l.T(resultDrawn)
}

// Letter is a player's symbol within a sentence of ours, where a small o would read as "or".
func Letter(player fmt.Stringer) string { return strings.ToUpper(player.String()) }

var reasons = map[tris.Reason]Message{
	tris.AtRandom: TrisAtRandom, tris.ToWin: TrisToWin, tris.ToBlock: TrisToBlock, tris.Imitating: TrisImitating, tris.BestPlay: TrisBestPlay,
}

// MachineMove says where a machine has played, and why.
func (l Language) MachineMove(decision tris.Decision) string {
	return l.T(TrisMachineMoved, decision.Cell, l.T(reasons[decision.Reason]))
}
