package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Step is how far a known good program got.
type Step uint8

// NoScratch is for a temporary folder that cannot be written in. Interrupted says nothing about the PC.
const (
	Missing Step = iota
	CannotCompile
	CannotRun
	CannotBeTypedTo
	CannotUseFiles
	NoScratch
	Interrupted
)

// Trouble is what is wrong with this PC, for one language.
type Trouble struct {
	Language language.Language
	Step     Step
	// Detail is what the compiler, the program or the system said, if anything.
	Detail string
}

// Check builds and drives a known good program, once for each language. It is nil if all went well.
func (t *Tools) Check(ctx context.Context, l language.Language) *Trouble {
	if l == language.None {
		return &Trouble{Step: Missing}
	}
	trouble, err := t.kits[l].trouble.get(ctx, func() (*Trouble, error) {
		trouble := t.try(ctx, l)
		if trouble != nil {
			trouble.Language = l
		}
		return trouble, nil
	})
	if err != nil {
		return &Trouble{Language: l, Step: Interrupted}
	}
	return trouble
}

func (t *Tools) try(ctx context.Context, l language.Language) *Trouble {
	scratch, err := sandbox.Scratch()
	if err != nil {
		return &Trouble{Step: NoScratch, Detail: err.Error()}
	}
	defer func() { _ = sandbox.Remove(scratch) }() // or else ClearLeftovers will
	name, source := l.Trial()
	result, err := t.Build(ctx, map[string][]byte{name: source}, name, scratch)
	switch {
	case errors.Is(err, ErrNoTool):
		return &Trouble{Step: Missing}
	case err != nil:
		return &Trouble{Step: CannotCompile, Detail: err.Error()}
	case result.Status != Built:
		return &Trouble{Step: CannotCompile, Detail: result.Messages}
	}
	defer result.Program.Close()
	return drive(ctx, result.Program, filepath.Join(scratch, "run"))
}

func drive(ctx context.Context, trial Program, dir string) *Trouble {
	const typed, stored = "typed", "stored"
	if err := Write(dir, map[string][]byte{"in.txt": []byte(stored + "\n")}); err != nil {
		return &Trouble{Step: NoScratch, Detail: err.Error()}
	}
	process, err := trial.Start(dir, nil, true)
	if err != nil {
		return &Trouble{Step: CannotRun, Detail: err.Error()}
	}
	defer process.Close()
	output, state := process.Next(ctx)
	failedAt := func(step Step) *Trouble {
		return &Trouble{Step: step, Detail: strings.TrimSpace(state.String() + "\n" + output)}
	}
	switch {
	case strings.TrimSpace(output) != "prompt":
		return failedAt(CannotRun)
	case state != sandbox.Waiting:
		return failedAt(CannotBeTypedTo)
	}
	process.Type(typed)
	output, state = process.Next(ctx)
	written, _ := os.ReadFile(filepath.Join(dir, "out.txt")) // then it is empty
	switch {
	case state.IsWaiting(), state == sandbox.Stalled:
		return failedAt(CannotBeTypedTo)
	case state != sandbox.Exited, !strings.Contains(output, typed+stored), !strings.Contains(string(written), typed+stored):
		return failedAt(CannotUseFiles)
	}
	return nil
}
