package marking

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/versioned"
)

// What can be wrong with what a teacher gives for an exercise of their own.
var (
	ErrNotOneProgram = errors.New("the solution is not one program")
	ErrNotATolerance = errors.New("the tolerance is not a number from 0 up")
)

// ReadSolution reads a source, or a folder or an archive that has one program.
func ReadSolution(ctx context.Context, place string) (converse.Files, error) {
	found, err := handin.Find(ctx, place)
	switch {
	case errors.Is(err, problem.NoHandIns):
		return nil, problem.In(place, ErrNotOneProgram)
	case err != nil:
		return nil, err
	case len(found) == 1 && found[0].Unread != nil:
		return nil, found[0].Unread
	case len(found) != 1 || len(found[0].Sources()) == 0 || len(found[0].Programs()) > 1:
		return nil, problem.In(place, ErrNotOneProgram)
	}
	sources := converse.Files{}
	for name, content := range found[0].Files {
		sources[name] = language.Text(content)
	}
	return sources, nil
}

// ParseTolerance takes either decimal mark. No text is no tolerance.
func ParseTolerance(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	tolerance, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || tolerance < 0 || math.IsNaN(tolerance) || math.IsInf(tolerance, 0) {
		return 0, ErrNotATolerance
	}
	return tolerance, nil
}

// SaveExercise writes an exercise's file. One of a newer version that is there already is not given up.
func SaveExercise(ctx context.Context, d custom.Definition, target *save.Target) error {
	old, _ := safefile.Read(ctx, target.Path, safefile.DataLimit) // any fault is the writer's to report
	if versioned.HeaderOf(old).Format == custom.Format.Name {
		if _, err := custom.Format.Decode(old); err != nil {
			return problem.In(target.Path, err)
		}
	}
	data, err := custom.Format.Encode(d)
	if err != nil {
		return problem.In(target.Path, err)
	}
	return target.Export(ctx, data)
}
