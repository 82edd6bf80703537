// Package practiceset writes numbered exercise files with their answer keys.
package practiceset

import (
	"bytes"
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
	Dir     string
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

type file struct {
	number             int
	extension, content string
}

// WriteHex writes 001.txt and 001.expected, and so on.
func (s Set) WriteHex(ctx context.Context) error {
	if err := s.Check(); err != nil {
		return err
	}
	var files []file
	for i, board := range hex.PracticeSet(s.Count, s.Dice) {
		key := s.Wording.HexVerdict(board.Check(hex.X)) + "\n" + s.Wording.HexVerdict(board.Check(hex.O)) + "\n"
		files = append(files, file{i + 1, "txt", hextext.Format(board)}, file{i + 1, "expected", key})
	}
	return s.write(ctx, files)
}

// WriteBattleship writes 001.txt, 001.shots and 001.expected, and so on.
func (s Set) WriteBattleship(ctx context.Context, rules battleship.Rules) error {
	if err := s.Check(); err != nil {
		return err
	}
	exercises, err := practice.Set(ctx, s.Count, rules, s.Dice)
	if err != nil {
		return err
	}
	var files []file
	for i, exercise := range exercises {
		shots, key := "", ""
		for _, shot := range exercise.Shots {
			shots += shot.Cell.String() + "\n"
			key += s.Wording.Answer(shot.Answer) + "\n"
		}
		files = append(files, file{i + 1, "txt", seamatrix.Format(exercise.Board)}, file{i + 1, "shots", shots}, file{i + 1, "expected", key})
	}
	return s.write(ctx, files)
}

// write refuses, before writing anything, to replace a different file: the keys
// of a set that was handed out must not be lost.
func (s Set) write(ctx context.Context, files []file) error {
	path := func(f file) string { return filepath.Join(s.Dir, fmt.Sprintf("%03d.%s", f.number, f.extension)) }
	for _, f := range files {
		if old, err := safefile.Read(ctx, path(f), safefile.BoardLimit); err == nil && !bytes.Equal(old, []byte(f.content)) {
			return problem.In(path(f), problem.SetExists)
		}
	}
	if err := os.MkdirAll(s.Dir, 0o777); err != nil {
		return problem.In(s.Dir, err)
	}
	for _, f := range files {
		if err := safefile.Write(ctx, path(f), []byte(f.content)); err != nil {
			return problem.In(path(f), err)
		}
	}
	return nil
}
