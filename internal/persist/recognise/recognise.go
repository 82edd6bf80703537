// Package recognise tells Tavoliere's files apart by what they hold, whatever their names.
package recognise

import (
	"bytes"
	"fmt"
	"strings"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/workbook"
	"tavoliere/internal/persist/hexmoves"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/shotfile"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text"
	"tavoliere/internal/persist/versioned"
)

// WrongError reports a file of one exercise opened as another's.
type WrongError struct{ Is, Wanted exercise.ID }

func (e WrongError) Error() string { return fmt.Sprintf("a %v file, not a %v one", e.Is, e.Wanted) }

// sampleSize is how much of a file is enough to recognise it.
const sampleSize = 16 << 10

func sampleOf(data []byte) (text.Text, error) { return text.Decode(data[:min(len(data), sampleSize)]) }

// Certain is the exercise of a file whose look leaves no doubt, valid or not.
// A plain list of wines has no such look.
func Certain(data []byte) (id exercise.ID, found bool) {
	if workbook.Is(data) {
		return exercise.Cellar, true
	}
	if lessonfile.Resembles(data) {
		return exercise.Tris, true
	}
	sample, err := sampleOf(data)
	switch {
	case err != nil:
		return id, false
	case forms.StartsWithHeader(sample):
		return exercise.Cellar, true
	case namesFormat(sample, slipfile.Format.Name):
		return exercise.Schedina, true
	case namesFormat(sample, navalfile.Format.Name):
		return exercise.Battleship, true
	case sgf.Resembles(sample), hextext.Resembles(sample):
		return exercise.Hex, true
	case seamatrix.Resembles(sample):
		return exercise.Battleship, true
	}
	return id, false
}

// namesFormat does not parse the JSON, so that a damaged file is recognised too.
func namesFormat(sample text.Text, name string) bool {
	return strings.HasPrefix(strings.TrimSpace(sample.Content), "{") && strings.Contains(sample.Content, `"`+name+`"`)
}

// Likeliest is the exercise in which to open a file that came with no hint.
// Words are taken for a cellar; bare figures go to the exercise at hand.
func Likeliest(path string, data []byte, atHand exercise.ID) exercise.ID {
	if id, found := Certain(data); found {
		return id
	}
	if shotfile.IsNamed(path) {
		return exercise.Battleship
	}
	if sample, err := sampleOf(data); err == nil && (hexmoves.IsLink(sample.Content) || hexmoves.IsList(sample.Content)) {
		return exercise.Hex
	}
	if sample, err := sampleOf(data); err == nil && cellarfile.LacksNames(sample) {
		return atHand
	}
	return exercise.Cellar
}

// SpeaksOfWine reports whether a text gives some reason to call it a cellar.
func SpeaksOfWine(data []byte) bool {
	sample, err := sampleOf(data)
	return err == nil && cellarfile.SpeaksOfWine(sample)
}

// MayBeCellar is false of a list such as "XO 1", "OX 2", which is also a Hex board.
func MayBeCellar(data []byte) bool {
	id, found := Certain(data)
	return !found || id == exercise.Cellar
}

// IsNavalGame reports whether a battleship file is a saved game and not a matrix.
func IsNavalGame(data []byte) bool {
	return bytes.Contains(data, []byte(navalfile.Format.Name)) || versioned.HeaderOf(data).Format == navalfile.Format.Name
}

// MarkedClass names the format of a marked class, which belongs to no exercise's tab.
const MarkedClass = "tavoliere/marked-class"

// IsMarkedClass reports whether a file is one, damaged or not.
func IsMarkedClass(data []byte) bool {
	sample, err := text.Decode(data[:min(len(data), headerSize)])
	return err == nil && namesFormat(sample, MarkedClass)
}

// headerSize is enough for the name of one of our formats, and leaves out whatever damage follows it.
const headerSize = 96
