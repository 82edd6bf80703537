package seamark

import (
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/marking/verdict"
)

// mistakeBehind is the faulty rule that gives all the answers heard in each case, if one does.
func mistakeBehind(cases []shots, heard [][]verdict.Meaning, rules battleship.Rules) verdict.Finding {
	for _, mistake := range []verdict.Finding{verdict.SunkTooEarly, verdict.SunkAlongOneAxis, verdict.SunkAtOnce, verdict.NeverSunk, verdict.HitsAgain} {
		for _, across := range []bool{false, true} {
			agrees := func(c shots, meanings []verdict.Meaning) bool {
				return slices.EqualFunc(wronglyAnswered(c, mistake, rules, across), meanings, func(a battleship.Answer, m verdict.Meaning) bool { return verdict.ShotMeanings[a] == m })
			}
			if slices.EqualFunc(cases, heard, agrees) {
				return mistake
			}
		}
	}
	return verdict.Nothing
}

// wronglyAnswered is a case's answers under a faulty rule. across is for one that looks along a single axis.
func wronglyAnswered(c shots, mistake verdict.Finding, rules battleship.Rules, across bool) (answers []battleship.Answer) {
	board := c.board
	for _, cell := range c.cells {
		shot := board.Fire(cell, rules)
		intact := slices.IndexFunc(shot.Scan, func(seen battleship.Look) bool { return seen.Found == battleship.Intact })
		beside := battleship.AreaOf(cell).WithSides()&board.Where(battleship.Intact) != 0
		switch {
		case shot.Answer == battleship.AlreadyHit && mistake == verdict.HitsAgain:
			shot.Answer = battleship.Hit
		case shot.Answer == battleship.Sunk && mistake == verdict.NeverSunk:
			shot.Answer = battleship.Hit
		case intact < 0:
		case mistake == verdict.SunkAtOnce, mistake == verdict.SunkTooEarly && !beside, mistake == verdict.SunkAlongOneAxis && (shot.Scan[intact].Cell.Row == cell.Row) != across:
			shot.Answer = battleship.Sunk
		}
		answers = append(answers, shot.Answer)
	}
	return answers
}
