package marking

import (
	"context"
	"fmt"
	"path/filepath"

	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/problem"
)

// SolutionError is for a teacher's solution that gave no program. Its verdict says why.
type SolutionError struct{ Verdict verdict.Verdict }

func (e SolutionError) Error() string { return fmt.Sprint("the solution is ", e.Verdict.Outcome) }

// Solve is a definition with the answers of its own solution, which is built and confined as a student's program is.
// The marker's exercise plays no part.
func (m Marker) Solve(ctx context.Context, d custom.Definition) (solved custom.Definition, err error) {
	work, isBuilt := handin.HandIn{Files: handin.Files{}}, false
	for name, source := range d.Solution {
		if !filepath.IsLocal(name) { // it would be written outside the build's folder
			return d, problem.Corrupt
		}
		work.Files[name] = []byte(source)
	}
	m.Exercise, m.Help = custom.Exercise{}, nil
	if work.Main() == "" {
		return d, SolutionError{m.byHand(verdict.NoSource, "")}
	}
	v := m.WithProgram(ctx, work, work.Main(), func(bench *trial.Bench) (verdict.Verdict, error) {
		isBuilt = true
		solved, err = custom.Solve(ctx, d, bench)
		return verdict.Verdict{}, nil
	})
	switch {
	case ctx.Err() != nil:
		return d, ctx.Err()
	case !isBuilt:
		return d, SolutionError{v}
	}
	return solved, err
}
