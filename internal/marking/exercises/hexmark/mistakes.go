package hexmark

import (
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/verdict"
)

// mistakeBehind is the faulty rule that gives a program's answer to every case, if one does.
func mistakeBehind(cases []Case, claimsWin []bool) verdict.Finding {
	for _, rule := range faultyRules() {
		if slices.EqualFunc(cases, claimsWin, func(c Case, claimed bool) bool { return rule.wins(c) == claimed }) {
			return rule.mistake
		}
	}
	return verdict.Nothing
}

// rule is a way to decide who has won, with perhaps one thing wrong.
type rule struct {
	mistake verdict.Finding
	steps   []grid.Cell
}

func faultyRules() []rule {
	sides := []grid.Cell{{Col: 1}, {Col: -1}, {Row: 1}, {Row: -1}}
	across := []grid.Cell{{Col: 1, Row: 1}, {Col: -1, Row: -1}}
	rules := []rule{
		{verdict.NeverWins, nil}, {verdict.EightNeighbours, slices.Concat(hex.Steps[:], across)}, {verdict.FourNeighbours, sides}, {verdict.WrongDiagonal, slices.Concat(sides, across)},
		{verdict.SidesExchanged, hex.Steps[:]}, {verdict.NeverStepsBack, hex.Steps[:]}, {verdict.FirstStartOnly, hex.Steps[:]}, {verdict.StopsShort, hex.Steps[:]},
	}
	for i := range hex.Steps {
		rules = append(rules, rule{verdict.MissesNeighbour, slices.Delete(slices.Clone(hex.Steps[:]), i, i+1)})
	}
	return rules
}

func (r rule) wins(c Case) bool {
	progress, goal := c.Player.Progress, hex.ExamSize-1
	switch r.mistake {
	case verdict.SidesExchanged:
		progress = c.Player.Opponent().Progress
	case verdict.StopsShort:
		goal--
	}
	reached := slices.DeleteFunc(c.Board.Cells(c.Player), func(cell grid.Cell) bool { return progress(cell) > 0 })
	if r.mistake == verdict.FirstStartOnly {
		reached = reached[:min(len(reached), 1)]
	}
	for i := 0; i < len(reached); i++ {
		for _, step := range r.steps {
			next := reached[i].Plus(step)
			if next.Within(hex.ExamSize) && c.Board.At(next) == c.Player && !slices.Contains(reached, next) && (r.mistake != verdict.NeverStepsBack || progress(step) >= 0) {
				reached = append(reached, next)
			}
		}
	}
	return slices.ContainsFunc(reached, func(cell grid.Cell) bool { return progress(cell) == goal })
}
