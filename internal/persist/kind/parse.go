package kind

import (
	"context"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text"
)

// Parse runs an exercise's parser, unless the data plainly belongs to another:
// then the error says which, in place of a list of meaningless faults.
func Parse[T any](ctx context.Context, wanted Exercise, data []byte, parse func() (T, problem.List, error)) (T, problem.List, error) {
	var none T
	is, found := marked(data)
	if found && is != wanted {
		return none, problem.List{}, WrongError{is, wanted}
	}
	value, warnings, err := parse()
	if err != nil && !found && wanted != Cellar {
		if document, _, failed := cellarfile.Parse(ctx, data); failed == nil && document.Cellar.Len() > 0 {
			return none, problem.List{}, WrongError{Cellar, wanted}
		}
	}
	return value, warnings, err
}

// ParseHex reads a game record, or a text board as a record with no moves.
func ParseHex(ctx context.Context, data []byte) (hex.Record, problem.List, error) {
	return Parse(ctx, Hex, data, func() (hex.Record, problem.List, error) {
		if decoded, err := text.Decode(data); err == nil && sgf.Resembles(decoded) {
			return sgf.Parse(data)
		}
		board, warnings, err := hextext.Parse(data)
		return hex.NewRecord(board), warnings, err
	})
}

// ParseSea reads a battleship matrix.
func ParseSea(ctx context.Context, data []byte, rules battleship.Rules) (battleship.Board, problem.List, error) {
	if IsNavalGame(data) {
		return battleship.Board{}, problem.List{}, problem.IsNavalGame
	}
	return Parse(ctx, Battleship, data, func() (battleship.Board, problem.List, error) { return seamatrix.Parse(data, rules) })
}

// ParseCellar reads a cellar of any form.
func ParseCellar(ctx context.Context, data []byte) (cellarfile.Document, problem.List, error) {
	return Parse(ctx, Cellar, data, func() (cellarfile.Document, problem.List, error) { return cellarfile.Parse(ctx, data) })
}

// checkReplaceable refuses to give up a file of one of our own formats that is
// corrupt or comes from a newer version: its data may still be recoverable.
func checkReplaceable(old []byte) error {
	var err error
	switch exercise, _ := marked(old); {
	case exercise == Tris:
		_, _, err = lessonfile.Decode(old)
	case exercise == Schedina:
		_, err = slipfile.Decode(old)
	case exercise == Battleship && IsNavalGame(old):
		_, err = navalfile.Decode(old)
	}
	return err
}
