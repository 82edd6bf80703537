// Package kind tells Tavoliere's files apart by what they hold, whatever their names.
package kind

import (
	"bytes"
	"fmt"
	"strings"

	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text"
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

// sample is enough of a text to recognise it.
const sample = 16 << 10

// marked finds the exercise of a file that has a shape of its own. A cellar
// in text has none: nearly any lines that end in numbers make one.
func marked(data []byte) (Exercise, bool) {
	switch {
	case lessonfile.Resembles(data):
		return Tris, true
	case cellarfile.IsWorkbook(data):
		return Cellar, true
	}
	decoded, err := text.Decode(data[:min(len(data), sample)])
	if err != nil {
		return 0, false
	}
	if strings.HasPrefix(strings.TrimSpace(decoded.Content), "{") {
		for name, exercise := range map[string]Exercise{slipfile.Format.Name: Schedina, navalfile.Format.Name: Battleship} {
			if strings.Contains(decoded.Content, `"`+name+`"`) {
				return exercise, true
			}
		}
	}
	switch {
	case sgf.Resembles(decoded), hextext.Resembles(decoded):
		return Hex, true
	case seamatrix.Resembles(decoded):
		return Battleship, true
	}
	return 0, false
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
