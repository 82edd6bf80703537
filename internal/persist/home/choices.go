package home

import (
	"context"
	"errors"
	"os"

	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

var choicesFormat = versioned.Format[cellarfile.Choices]{Name: "tavoliere/columns", Version: 1}

func (f Folder) choicesPath(cellarPath string) string {
	return f.cellarFile(cellarPath, ".columns.json")
}

// Choices is what the user has said about the columns of the cellar at a path.
func (f Folder) Choices(ctx context.Context, cellarPath string) (cellarfile.Choices, error) {
	return ReadOptional(ctx, f.choicesPath(cellarPath), choicesFormat)
}

// RememberChoices keeps them for the next time, in place of any earlier ones.
func (f Folder) RememberChoices(ctx context.Context, cellarPath string, choices cellarfile.Choices) error {
	path := f.choicesPath(cellarPath)
	if _, err := f.Choices(ctx, cellarPath); errors.Is(err, problem.NewerVersion) {
		return err
	}
	if choices.Empty() {
		_ = os.Remove(path) // usually there is none, and one left behind no longer fits the file
		return nil
	}
	data, err := choicesFormat.Encode(choices)
	err = errors.Join(err, prepare(path))
	if err != nil {
		return problem.In(path, err)
	}
	return problem.In(path, safefile.Write(ctx, path, data))
}
