// Package kind tells Tavoliere's files apart by what they hold, whatever their names.
package kind

import (
	"bytes"
	"fmt"

	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/shape"
	"tavoliere/internal/persist/versioned"
)

// Exercise is one of the five; each has a tab and its own kinds of file.
type Exercise uint8

// The exercises, in the order of the tabs.
const (
	Hex Exercise = iota
	Tris
	Battleship
	Cellar
	Schedina
	ExerciseCount
)

// String is the exercise's name in stored files, which never changes.
func (e Exercise) String() string {
	return [...]string{"hex", "tris", "battleship", "cellar", "schedina"}[e]
}

// Limit is the size of the exercise's largest file.
func (e Exercise) Limit() safefile.Limit {
	if e == Cellar || e == Tris {
		return safefile.DataLimit
	}
	return safefile.BoardLimit
}

// WrongError reports a file of one exercise opened as another's.
type WrongError struct{ Is, Wanted Exercise }

func (e WrongError) Error() string { return fmt.Sprintf("a %v file, not a %v one", e.Is, e.Wanted) }

var exerciseOf = map[shape.Shape]Exercise{shape.Hex: Hex, shape.Lessons: Tris, shape.Sea: Battleship, shape.Slip: Schedina}

// marked finds the exercise of a file that leaves no doubt.
func marked(data []byte) (Exercise, bool) {
	if cellarfile.Resembles(data) {
		return Cellar, true
	}
	exercise, found := exerciseOf[shape.Of(data)]
	return exercise, found
}

// Of is the exercise that a file belongs to; what fits no other is taken for a cellar.
func Of(data []byte) Exercise {
	if exercise, found := marked(data); found {
		return exercise
	}
	return Cellar
}

// IsNavalGame reports whether a battleship file is a saved game and not a matrix.
func IsNavalGame(data []byte) bool {
	return bytes.Contains(data, []byte(navalfile.Format.Name)) || versioned.HeaderOf(data).Format == navalfile.Format.Name
}
