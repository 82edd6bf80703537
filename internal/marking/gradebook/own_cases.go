package gradebook

import (
	"errors"
	"reflect"
	"slices"

	"tavoliere/internal/marking"
	"tavoliere/internal/marking/trial"
)

// Why a case cannot be added to a class.
var (
	ErrOtherExercise = errors.New("the case is another exercise's")
	ErrCaseIsThere   = errors.New("the case has been added already")
)

// UnfitError is for a case that its exercise does not take.
type UnfitError struct{ Case trial.OwnCase }

func (UnfitError) Error() string { return "the exercise does not take the case" }

func takes(exercise marking.Exercise, own trial.OwnCase) bool {
	extensible, is := exercise.(trial.Extensible)
	return is && extensible.Takes(own)
}

// ExerciseFor names the first built-in exercise that takes a case.
func ExerciseFor(own trial.OwnCase) (string, error) {
	for _, exercise := range marking.Exercises {
		if takes(exercise, own) {
			return exercise.Name(), nil
		}
	}
	return "", UnfitError{own}
}

// CasesInUse is the teacher's cases that the class's exercise takes.
func (c Class) CasesInUse() (cases []trial.OwnCase) {
	exercise, _ := marking.ExerciseNamed(c.Exercise)
	for _, own := range c.OwnCases {
		if takes(exercise, own) {
			cases = append(cases, own)
		}
	}
	return cases
}

func (c Class) indexOfCase(own trial.OwnCase) int {
	return slices.IndexFunc(c.OwnCases, func(held trial.OwnCase) bool { return reflect.DeepEqual(held, own) })
}

// WithCase is the class with one more case, which every program that ran has yet to be tried on.
func (c Class) WithCase(own trial.OwnCase) (Class, error) {
	exercise, _ := marking.ExerciseNamed(c.Exercise)
	switch name, err := ExerciseFor(own); {
	case err != nil:
		return c, err
	case Family(name) != Family(c.Exercise):
		return c, ErrOtherExercise
	case !takes(exercise, own):
		return c, UnfitError{own}
	case c.indexOfCase(own) >= 0:
		return c, ErrCaseIsThere
	}
	c.OwnCases = append(slices.Clip(c.OwnCases), own)
	return c.unmarking(hasRun), nil
}

// WithoutCase takes a case away again.
func (c Class) WithoutCase(own trial.OwnCase) Class {
	at := c.indexOfCase(own)
	if at < 0 {
		return c
	}
	c.OwnCases = slices.Delete(slices.Clone(c.OwnCases), at, at+1)
	return c.unmarking(hasRun)
}
