package home

import (
	"context"
	"errors"
	"os"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

var choicesFormat = versioned.Format[mapping.Choices]{Name: "tavoliere/columns", Version: 1}

func (f Folder) choicesPath(cellarPath string) string {
	return f.cellarFile(cellarPath, ".columns.json")
}

// Choices is what the user has said about the columns of the cellar at a path.
func (f Folder) Choices(ctx context.Context, cellarPath string) (mapping.Choices, error) {
	return ReadOptional(ctx, f.choicesPath(cellarPath), choicesFormat)
}

// RememberChoices keeps them for the next time, in place of any earlier ones.
func (f Folder) RememberChoices(ctx context.Context, cellarPath string, choices mapping.Choices) error {
	return remember(ctx, f.choicesPath(cellarPath), choicesFormat, choices, choices.Empty())
}

var arrangementFormat = versioned.Format[cellar.Arrangement]{Name: "tavoliere/arrangement", Version: 1}

func (f Folder) arrangementPath(cellarPath string) string {
	return f.cellarFile(cellarPath, ".arrangement.json")
}

// Arrangement is how the user likes the columns of the cellar at a path shown.
func (f Folder) Arrangement(ctx context.Context, cellarPath string) (cellar.Arrangement, error) {
	return ReadOptional(ctx, f.arrangementPath(cellarPath), arrangementFormat)
}

// RememberArrangement keeps it for the next time.
func (f Folder) RememberArrangement(ctx context.Context, cellarPath string, arrangement cellar.Arrangement) error {
	return remember(ctx, f.arrangementPath(cellarPath), arrangementFormat, arrangement, len(arrangement) == 0)
}

func remember[T any](ctx context.Context, path string, format versioned.Format[T], value T, empty bool) error {
	if _, err := ReadOptional(ctx, path, format); errors.Is(err, problem.NewerVersion) {
		return err
	}
	if empty {
		_ = os.Remove(path) // usually there is none, and one left behind no longer fits the file
		return nil
	}
	data, err := format.Encode(value)
	err = errors.Join(err, prepare(path))
	if err != nil {
		return problem.In(path, err)
	}
	return problem.In(path, safefile.Write(ctx, path, data))
}
