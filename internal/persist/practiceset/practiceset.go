// Package practiceset writes numbered exercise files with their answer keys.
package practiceset

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/seamatrix"
)

// MaxCount is the most exercises in a set.
const MaxCount = 9999

// Wording phrases the answer keys.
type Wording interface {
	HexVerdict(hex.Verdict) string
	Answer(battleship.Answer) string
}

// Set is where exercises go, how many, and how they are drawn and worded.
type Set struct {
	Dir string
	// KeysDir takes the answer keys; if it is empty they go beside the exercises.
	KeysDir string
	Count   int
	Dice    *rand.Rand
	Wording Wording
}

// CountError reports a number of exercises that a set cannot have.
type CountError struct{ Count int }

func (e CountError) Error() string { return fmt.Sprintf("a set cannot have %d exercises", e.Count) }

// Check says what is wrong with the set's settings, if anything.
func (s Set) Check() error {
	if s.Count < 1 || s.Count > MaxCount {
		return CountError{s.Count}
	}
	return nil
}

const keyExtension = "expected"

// File is one file of a set.
type File struct {
	number             int
	extension, Content string
}

// Name is the file's, such as 001.txt.
func (f File) Name() string { return fmt.Sprintf("%03d.%s", f.number, f.extension) }

// Hex draws 001.txt and 001.expected, and so on.
func (s Set) Hex() ([]File, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	var files []File
	for i, board := range hex.PracticeSet(s.Count, s.Dice) {
		key := s.Wording.HexVerdict(board.Check(hex.X)) + "\n" + s.Wording.HexVerdict(board.Check(hex.O)) + "\n"
		files = append(files, File{i + 1, "txt", hextext.Format(board)}, File{i + 1, keyExtension, key})
	}
	return files, nil
}

// Battleship draws 001.txt, 001.shots and 001.expected, and so on.
func (s Set) Battleship(ctx context.Context, rules battleship.Rules) ([]File, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	exercises, err := practice.Set(ctx, s.Count, rules, s.Dice)
	if err != nil {
		return nil, err
	}
	var files []File
	for i, exercise := range exercises {
		shots, key := "", ""
		for _, shot := range exercise.Shots {
			shots += shot.Cell.String() + "\n"
			key += s.Wording.Answer(shot.Answer) + "\n"
		}
		files = append(files, File{i + 1, "txt", seamatrix.Format(exercise.Board)}, File{i + 1, "shots", shots}, File{i + 1, keyExtension, key})
	}
	return files, nil
}

// Write refuses, before writing anything, to replace a different file: the keys
// of a set that was handed out must not be lost.
func (s Set) Write(ctx context.Context, files []File) error {
	keysDir := cmp.Or(s.KeysDir, s.Dir)
	path := func(f File) string {
		dir := s.Dir
		if f.extension == keyExtension {
			dir = keysDir
		}
		return filepath.Join(dir, f.Name())
	}
	for _, f := range files {
		if old, err := safefile.Read(ctx, path(f), safefile.BoardLimit); err == nil && !bytes.Equal(old, []byte(f.Content)) {
			return problem.In(path(f), problem.SetExists)
		}
	}
	for _, dir := range []string{s.Dir, keysDir} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return problem.In(dir, err)
		}
	}
	for _, f := range files {
		if err := safefile.Write(ctx, path(f), []byte(f.Content)); err != nil {
			return problem.In(path(f), err)
		}
	}
	return nil
}
