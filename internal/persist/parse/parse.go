// Package parse reads a file as one exercise's, and says so if it is another's.
package parse

import (
	"context"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/hexmoves"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text"
)

// Limit is the size of an exercise's largest file.
func Limit(id exercise.ID) safefile.Limit {
	if id == exercise.Cellar || id == exercise.Tris {
		return safefile.DataLimit
	}
	return safefile.BoardLimit
}

// as runs an exercise's reader, unless the data plainly belongs to another:
// then the error says which, in place of a list of meaningless faults.
func as[T any](ctx context.Context, wanted exercise.ID, data []byte, read func() (T, problem.List, error)) (T, problem.List, error) {
	var none T
	is, certain := recognise.Certain(data)
	if certain && is != wanted {
		return none, problem.List{}, recognise.WrongError{Is: is, Wanted: wanted}
	}
	value, warnings, err := read()
	if err != nil && !certain && wanted != exercise.Cellar && isWineList(ctx, data) {
		return none, problem.List{}, recognise.WrongError{Is: exercise.Cellar, Wanted: wanted}
	}
	return value, warnings, err
}

// isWineList asks for more than a good reading: any lines that end in numbers give one.
func isWineList(ctx context.Context, data []byte) bool {
	if !recognise.SpeaksOfWine(data) {
		return false
	}
	document, _, err := cellarfile.Parse(ctx, data, mapping.Choices{})
	return err == nil && document.Cellar.Len() > 0
}

// Hex reads a game record, or a text board as a record with no moves.
func Hex(ctx context.Context, data []byte) (hex.Record, problem.List, error) {
	return SizedHex(ctx, data, 0)
}

// SizedHex is Hex with a size for a list of moves, which has none of its own.
func SizedHex(ctx context.Context, data []byte, size int) (hex.Record, problem.List, error) {
	return as(ctx, exercise.Hex, data, func() (hex.Record, problem.List, error) {
		switch decoded, err := text.Decode(data); {
		case err != nil:
		case sgf.Resembles(decoded):
			return sgf.Parse(data)
		case hextext.Resembles(decoded):
		case hexmoves.IsLink(decoded.Content):
			record, err := hexmoves.ParseLink(decoded.Content)
			return record, problem.List{}, err
		case hexmoves.IsList(decoded.Content):
			return hexmoves.ParseList(decoded.Content, size)
		}
		board, warnings, err := hextext.Parse(data)
		for _, player := range []hex.Player{hex.X, hex.O} {
			if err == nil && board.JoinsWrongSides(player) {
				warnings.Add(0, problem.SidesExchanged.With(player, player.Opponent()))
			}
		}
		return hex.NewRecord(board), warnings, err
	})
}

// Memory reads a learning file.
func Memory(ctx context.Context, data []byte) (*tris.Memory, problem.List, error) {
	return as(ctx, exercise.Tris, data, func() (*tris.Memory, problem.List, error) { return lessonfile.Decode(data) })
}

// Sea reads a battleship matrix.
func Sea(ctx context.Context, data []byte, rules battleship.Rules) (battleship.Board, problem.List, error) {
	if recognise.IsNavalGame(data) {
		return battleship.Board{}, problem.List{}, problem.IsNavalGame
	}
	return as(ctx, exercise.Battleship, data, func() (battleship.Board, problem.List, error) { return seamatrix.Parse(data, rules) })
}

// Cellar opens a cellar of any form, ready to be read.
func Cellar(ctx context.Context, data []byte) (*cellarfile.File, error) {
	file, _, err := as(ctx, exercise.Cellar, data, func() (*cellarfile.File, problem.List, error) {
		file, err := cellarfile.Open(ctx, data)
		return file, problem.List{}, err
	})
	return file, err
}

// Slip reads a schedina.
func Slip(ctx context.Context, data []byte) (schedina.Slip, error) {
	slip, _, err := as(ctx, exercise.Schedina, data, func() (schedina.Slip, problem.List, error) {
		slip, err := slipfile.Decode(data)
		return slip, problem.List{}, err
	})
	return slip, err
}

// Check says why some data would not open as an exercise's file, if so.
func Check(ctx context.Context, id exercise.ID, data []byte) (err error) {
	switch limit := Limit(id); {
	case int64(len(data)) > limit.Bytes():
		err = limit.Exceeded()
	case id == exercise.Hex:
		_, _, err = Hex(ctx, data)
	case id == exercise.Tris:
		_, _, err = Memory(ctx, data)
	case id == exercise.Battleship && recognise.IsNavalGame(data):
		_, err = navalfile.Decode(data)
	case id == exercise.Battleship:
		_, _, err = Sea(ctx, data, battleship.Basic)
	case id == exercise.Cellar:
		_, err = Cellar(ctx, data) // its writer has read every wine back already
	case id == exercise.Schedina:
		_, err = Slip(ctx, data)
	}
	return err
}

// Extensions lists the usual endings of an exercise's files. They only help to
// find a file, which is read by its content.
func Extensions(id exercise.ID) []string {
	return [exercise.Count][]string{
		exercise.Hex:        {".txt", sgf.Extension, ".hsgf"},
		exercise.Tris:       {".tris"},
		exercise.Battleship: {".txt", ".csv", ".dat", navalfile.Extension},
		exercise.Cellar:     {".csv", ".txt", ".tsv", ".dat", ".xlsx"},
		exercise.Schedina:   {slipfile.Extension},
	}[id]
}
