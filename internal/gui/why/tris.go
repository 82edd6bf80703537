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
	tacticTriesToBlock = 3
	tacticGivesUp      = 4
)

// Steps is one for each trial.
func (t Tactic) Steps() int { return len(t.Decision.Trials) }

// At is one step.
func (t Tactic) At(step int) (trisboard.Picture, Frame) {
	words, trial := t.Words.T, t.Decision.Trials[step]
	pic := trisboard.Picture{Board: t.Before, Lit: []tris.Cell{trial.Cell}, Tried: &trial}
	frame := Frame{Code: words(i18n.CodeTactic), Line: tacticTriesToBlock, Headline: words(i18n.TrisTryBlock, trial.Cell)}
	if trial.Symbol == t.Machine {
		frame.Line, frame.Headline = tacticTriesToWin, words(i18n.TrisTryWin, trial.Cell)
	}
	tried, answer := t.Before.With(trial.Cell, trial.Symbol), words(i18n.TrisTryNo)
	if trial.Wins {
		pic.Board, pic.Verdict, answer = tried, tried.Judge(t.Rule), words(i18n.TrisTryYes)
	}
	frame.Data = []Variable{
		{words(i18n.VarCell), trial.Cell.String()}, {words(i18n.VarSymbol), i18n.Letter(trial.Symbol)},
		{words(i18n.VarTrial), tried.String()}, {words(i18n.VarWins), answer},
	}
	frame.Headline += " " + answer
	if step == t.Steps()-1 {
		frame.Headline += "\n" + t.Words.MachineMove(t.Decision)
		if !trial.Wins {
			frame.Line = tacticGivesUp
		}
	}
	return pic, frame
}
