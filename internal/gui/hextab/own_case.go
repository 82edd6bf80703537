package hextab

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// OwnCase is the board on show, for students' programs. They know only the exam's size, so any other is no case.
func (t *Tab) OwnCase() trial.OwnCase {
	board := t.picture.Board
	if board.Size() != hex.ExamSize {
		return trial.OwnCase{}
	}
	return trial.OwnCase{Hex: &verdict.HexPicture{X: board.Cells(hex.X), O: board.Cells(hex.O)}}
}
