package why

import (
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/i18n"
)

// Tactic is the cells that the fixed tactic tried for a move.
type Tactic struct {
	Words i18n.Language
	// Before is the game before that move.
	Before   tris.Board
	Rule     tris.Rule
	Machine  tris.Symbol
	Decision tris.Decision
}

// The lines of i18n.CodeTactic.
const (
	tacticTriesToWin   = 1
	tacticTriesToBlock = 4
)

var tacticMoves = map[tris.Reason]int{tris.ToWin: 2, tris.ToBlock: 5, tris.AtRandom: 6}

// Steps is one for each trial, and one for the move that was made. Other machines make no trials, and have none.
func (t Tactic) Steps() int {
	if len(t.Decision.Trials) == 0 {
		return 0
	}
	return len(t.Decision.Trials) + 1
}

// At is one step.
func (t Tactic) At(step int) (trisboard.Picture, Frame) {
	if step == len(t.Decision.Trials) {
		return t.move()
	}
	words, trial := t.Words.T, t.Decision.Trials[step]
	pic := trisboard.Picture{Board: t.Before, Tried: &trial}
	frame := Frame{Code: words(i18n.CodeTactic), Line: tacticTriesToBlock, Headline: words(i18n.TrisTryBlock, trial.Cell)}
	if trial.Symbol == t.Machine {
		frame.Line, frame.Headline = tacticTriesToWin, words(i18n.TrisTryWin, trial.Cell)
	}
	answer := words(i18n.TrisTryNo)
	if trial.Wins {
		answer = words(i18n.TrisTryYes)
	}
	frame.Headline += " " + answer
	frame.Data = []Variable{{"c", trial.Cell.String()}, {words(i18n.VarSymbol), i18n.Letter(trial.Symbol)}, {words(i18n.VarWins), answer}}
	return pic, frame
}

func (t Tactic) move() (trisboard.Picture, Frame) {
	cell := t.Decision.Cell
	after := t.Before.With(cell, t.Machine)
	return trisboard.Picture{Board: after, Verdict: after.Judge(t.Rule), Lit: []tris.Cell{cell}}, Frame{
		Code: t.Words.T(i18n.CodeTactic), Line: tacticMoves[t.Decision.Reason], Headline: t.Words.MachineMove(t.Decision),
		Data: []Variable{{"c", cell.String()}, {t.Words.T(i18n.VarSymbol), i18n.Letter(t.Machine)}},
	}
}
