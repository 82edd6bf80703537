package gradebook

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/versioned"
)

// The endings of a class's file and of a rubric's.
const (
	Extension       = ".correzione"
	RubricExtension = ".griglia"
)

// Limit is the size of the largest class's file.
const Limit = safefile.DataLimit

var (
	format       = versioned.Format[Class]{Name: recognise.MarkedClass, Version: 1}
	rubricFormat = versioned.Format[grade.Rubric]{Name: "tavoliere/rubric", Version: 1}
)

// Encode is the class's file.
func (c Class) Encode() ([]byte, error) {
	data, err := format.Encode(c)
	if err == nil && int64(len(data)) > Limit.Bytes() {
		return nil, Limit.Exceeded()
	}
	return data, err
}

// Decode reads a class's file, and refuses one that is damaged in any part.
func Decode(data []byte) (Class, error) {
	c, err := format.Decode(data)
	if err == nil && !c.isSound() {
		return Class{}, problem.Corrupt
	}
	return c, err
}

func (c Class) isSound() bool {
	keys := map[Key]bool{}
	for i, s := range c.Students {
		if s.Key < 1 || keys[s.Key] || s.Listed && i > 0 && !c.Students[i-1].Listed || !s.isSound() {
			return false
		}
		keys[s.Key] = true
	}
	for _, s := range c.Students {
		if slices.ContainsFunc(s.Maybe, func(key Key) bool { return !keys[key] }) {
			return false
		}
	}
	_, known := c.exercise()
	return known && c.Rubric.Check() == nil && c.hasSoundProject()
}

func (s Student) isSound() bool {
	for _, level := range s.Levels {
		if !slices.Contains(grade.Levels, level) {
			return false
		}
	}
	if s.Ruling.Outcome != "" && !slices.Contains(verdict.Outcomes, s.Ruling.Outcome) {
		return false
	}
	if s.Work == nil {
		return s.Verdict == nil && s.Maybe == nil
	}
	// A name that led out of its folder would have a compiler's input written elsewhere.
	return !slices.ContainsFunc(s.Work.Files.Names(), func(name string) bool { return !fs.ValidPath(name) }) &&
		s.Work.Digest == digestOf(s.Work.Files) && (s.Verdict == nil || slices.Contains(verdict.Outcomes, s.Verdict.Outcome))
}

// Save writes the class, if it would open again. A damaged or newer class that
// is there already is not given up, since its data may be recoverable.
func (c Class) Save(ctx context.Context, target *save.Target) error {
	data, err := c.Encode()
	if err != nil {
		return problem.In(target.Path, err)
	}
	if _, err := Decode(data); err != nil {
		return problem.In(target.Path, problem.Unreadable{Cause: err})
	}
	if old, _ := safefile.Read(ctx, target.Path, Limit); recognise.IsMarkedClass(old) { // any other fault is the writer's to report
		if _, err := Decode(old); err != nil {
			return problem.In(target.Path, err)
		}
	}
	return target.Export(ctx, data)
}

// EncodeRubric is a rubric's file, which names nobody and can go to a colleague.
func EncodeRubric(rubric grade.Rubric) ([]byte, error) { return rubricFormat.Encode(rubric) }

// ReadRubric reads a rubric's file, or takes the rubric from a class's.
func ReadRubric(ctx context.Context, path string) (grade.Rubric, error) {
	data, err := safefile.Read(ctx, path, Limit)
	if err != nil {
		return grade.Rubric{}, problem.In(path, err)
	}
	if recognise.IsMarkedClass(data) {
		class, err := Decode(data)
		return class.Rubric, problem.In(path, err)
	}
	rubric, err := rubricFormat.Decode(data)
	if err == nil && rubric.Check() != nil {
		err = problem.Corrupt
	}
	return rubric, problem.In(path, err)
}

func lastRubricPath(folder home.Folder, exercise string) string {
	return filepath.Join(folder.Marks(), filepath.Base(exercise)+RubricExtension)
}

// StartingRubric is the one that the class's exercise was last graded by, or else the class's own.
func (c Class) StartingRubric(ctx context.Context, folder home.Folder) (grade.Rubric, error) {
	last, err := ReadRubric(ctx, lastRubricPath(folder, c.Exercise))
	if errors.Is(err, fs.ErrNotExist) {
		return c.Rubric, nil
	} else if err != nil {
		return c.Rubric, err
	}
	return last.Fitted(c.Requirements()), nil
}

// RememberRubric keeps the class's rubric for the next class that does its exercise.
func (c Class) RememberRubric(ctx context.Context, folder home.Folder) error {
	path := lastRubricPath(folder, c.Exercise)
	data, err := EncodeRubric(c.Rubric)
	if err = cmp.Or(err, os.MkdirAll(folder.Marks(), 0o700)); err == nil {
		err = safefile.Write(ctx, path, data)
	}
	return problem.In(path, err)
}
