// Package gradebook is a marked class: who is in it, what each handed in, what the marker
// found and what the teacher said. A Class is a value. Every change returns a new one and
// shares the rest, so that it can be undone, or written in the background, at no cost.
package gradebook

import (
	"slices"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

// Class is the whole document.
type Class struct {
	Title string `json:"title"`
	// Exercise is a name that the marker knows. The rubric has a row for each of its requirements.
	Exercise string       `json:"exercise"`
	Rubric   grade.Rubric `json:"rubric"`
	// Grading is set once the teacher has asked for grades.
	Grading bool `json:"grading,omitempty"`
	// Students has the roster, in its order, and then whoever else has handed in.
	Students []Student `json:"students"`
	// Imported names the marks of version 1 that have been brought in, so that none comes twice.
	Imported []string `json:"imported,omitempty"`
	// Project is the groups of the Tris project.
	Project    project.Book `json:"project,omitzero"`
	Background Background   `json:"background,omitzero"`
	Setting
}

// New is a class with nobody in it.
func New(title, exercise string, requirements []verdict.Requirement) Class {
	return Class{Title: title, Exercise: exercise, Rubric: project.Fitted(grade.Suggested(exercise, requirements), exercise)}
}

// Requirements is the exercise's.
func (c Class) Requirements() (requirements []verdict.Requirement) {
	for _, row := range c.Rubric.Rows {
		if !row.Judged {
			requirements = append(requirements, verdict.Requirement(row.ID))
		}
	}
	return requirements
}

// WithExercise is the class for another exercise, and so unmarked. What the teacher said stays.
func (c Class) WithExercise(exercise string, requirements []verdict.Requirement) Class {
	if c.hasWordOnStudents() {
		c.Rubric = project.Fitted(c.Rubric, exercise).Fitted(requirements)
	} else {
		c.Rubric = project.Fitted(grade.Suggested(exercise, requirements), exercise)
	}
	c.Exercise = exercise
	return c.WithEach(c.Keys(func(Student) bool { return true }), func(s *Student) { s.Verdict = nil })
}

// WithRubric is the class graded by a rubric, which may have been made for another exercise.
func (c Class) WithRubric(rubric grade.Rubric) Class {
	c.Rubric, c.Grading = rubric.Fitted(c.Requirements()), true
	return c
}

// WithoutGrades hides the grades again. The rubric and what was typed are kept.
func (c Class) WithoutGrades() Class {
	c.Grading = false
	return c
}

// Index is a student's place, or -1.
func (c Class) Index(key Key) int {
	return slices.IndexFunc(c.Students, func(s Student) bool { return s.Key == key })
}

// Student is the one with a key, or the zero value.
func (c Class) Student(key Key) Student {
	if at := c.Index(key); at >= 0 {
		return c.Students[at]
	}
	return Student{}
}

// Keys lists the students that pass a test.
func (c Class) Keys(wanted func(Student) bool) (keys []Key) {
	for _, s := range c.Students {
		if wanted(s) {
			keys = append(keys, s.Key)
		}
	}
	return keys
}

// With is the class with one student changed. The change must replace maps and slices, not write into them.
func (c Class) With(key Key, change func(*Student)) Class { return c.WithEach([]Key{key}, change) }

// WithEach is With for several students.
func (c Class) WithEach(keys []Key, change func(*Student)) Class {
	c.Students = slices.Clone(c.Students)
	for i := range c.Students {
		if slices.Contains(keys, c.Students[i].Key) {
			change(&c.Students[i])
		}
	}
	return c
}

// Without is the class without a hand-in. A pupil stays on the roster, as one who has not handed in.
func (c Class) Without(key Key) Class {
	c = c.With(key, func(s *Student) { *s = Student{Key: s.Key, Name: s.Name, Listed: s.Listed, Member: s.Member} })
	c.Students = slices.DeleteFunc(c.Students, func(s Student) bool { return s.Key == key && !s.Listed })
	return c.withoutCandidate(key)
}

func (c Class) nextKey() (key Key) {
	for _, s := range c.Students {
		key = max(key, s.Key)
	}
	return key + 1
}

// HasRoster reports whether there is a class list.
func (c Class) HasRoster() bool { return len(c.Students) > 0 && c.Students[0].Listed }

// HasTeachersWork reports whether the class holds anything that marking again would not bring back.
func (c Class) HasTeachersWork() bool { return c.isTeachers() || c.hasWordOnStudents() }

func (c Class) hasWordOnStudents() bool {
	hasBackground := len(c.Background.Given)+len(c.Background.Earlier) > 0
	return c.Grading || len(c.Project.Groups) > 0 || hasBackground || slices.ContainsFunc(c.Students, func(s Student) bool { return !s.isEmpty() })
}
