package lab

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
)

// symmetricMemory learns each lesson in all eight of its orientations.
type symmetricMemory struct{ *tris.Memory }

func (m symmetricMemory) Learn(lesson tris.Lesson) {
	for range 4 {
		lesson = transform(lesson, quarterTurn)
		m.Memory.Learn(transform(lesson, grid.Cell.Mirror))
		m.Memory.Learn(lesson)
	}
}

func quarterTurn(place grid.Cell) grid.Cell {
	return grid.Cell{Col: tris.Side - 1 - place.Row, Row: place.Col}
}

func transform(lesson tris.Lesson, move func(grid.Cell) grid.Cell) tris.Lesson {
	var moved tris.Board
	board := lesson.Situation.Board(tris.X)
	for place := range grid.All(tris.Side) {
		moved = moved.With(tris.CellAt(move(place)), board.At(tris.CellAt(place)))
	}
	return tris.Lesson{Situation: tris.SituationOf(moved, tris.X), Cell: tris.CellAt(move(lesson.Cell.Place()))}
}
