// Package save writes the user's files, and never puts something unreadable in
// the place of something that could still be read.
package save

import (
	"cmp"
	"context"
	"errors"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
)

// Target is a file that is about to be written, and that no other Tavoliere can write meanwhile.
type Target struct {
	Path string
	// Stamp is that of what was written, once it has been.
	Stamp safefile.Stamp

	file     safefile.Locked
	expected safefile.Stamp
}

// To runs work while it holds a file's lock. If expected is not empty, the file
// must still be the one with that stamp, or be gone.
func To(ctx context.Context, path string, expected safefile.Stamp, work func(*Target) error) error {
	var failure error
	err := safefile.Lock(ctx, path, func(file safefile.Locked) error {
		failure = work(&Target{Path: path, file: file, expected: expected})
		return nil
	})
	return cmp.Or(problem.In(path, err), failure)
}

// Document writes an exercise's file, provided that it would open again.
func (t *Target) Document(ctx context.Context, id exercise.ID, data []byte) error {
	if err := parse.Check(ctx, id, data); err != nil {
		return problem.In(t.Path, cmp.Or(ctx.Err(), error(problem.Unreadable{Cause: err})))
	}
	return t.Export(ctx, data)
}

// Export writes a file that is for other programs, such as a picture.
func (t *Target) Export(ctx context.Context, data []byte) error {
	err := t.checkReplaceable(ctx)
	if err == nil {
		err, t.Stamp = t.file.Write(data), safefile.StampOf(data)
	}
	return problem.In(t.Path, err)
}

// checkReplaceable refuses to give up a file that has changed, or one of our own
// formats that is corrupt or of a newer version: its data may be recoverable.
func (t *Target) checkReplaceable(ctx context.Context) error {
	old, err := t.file.Read(ctx, safefile.DataLimit)
	switch {
	case errors.Is(err, problem.TooLarge) && t.expected == "":
		return nil
	case err != nil:
		return err
	case t.expected != "" && old != nil && safefile.StampOf(old) != t.expected:
		return problem.Changed
	}
	id, certain := recognise.Certain(old)
	isNavalGame := id == exercise.Battleship && recognise.IsNavalGame(old)
	if certain && (id == exercise.Tris || id == exercise.Schedina || isNavalGame) {
		return parse.Check(ctx, id, old)
	}
	return nil
}
