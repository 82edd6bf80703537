package seatab

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/draft"
)

// OwnCase is the exercise's board as it was before the shots, and the shots, for students' programs. A game gives an empty sea.
func (t *Tab) OwnCase() trial.OwnCase {
	var sea verdict.SeaPicture
	if t.phase == draft.Exercising {
		board := t.assignment.board
		for _, shot := range t.assignment.shots {
			sea.Shots = append(sea.Shots, shot.Cell)
			if shot.Answer == battleship.Hit || shot.Answer == battleship.Sunk {
				board.Set(shot.Cell, battleship.Intact)
			}
		}
		sea.Intact, sea.Struck = board.Where(battleship.Intact).Cells(), board.Where(battleship.Struck).Cells()
	}
	return trial.OwnCase{Sea: &sea}
}
