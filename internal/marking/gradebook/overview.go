package gradebook

import (
	"slices"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/verdict"
)

// Mistake is what some students got wrong alike: a faulty rule, or else the same fault on the same requirement.
type Mistake struct {
	Finding verdict.Finding
	// Requirement is empty for a faulty rule, which shows wherever it happens to.
	Requirement verdict.Requirement
}

// Mistake is the student's, if a failure counts against them.
func (s Student) Mistake() (Mistake, bool) {
	failure, failed := s.Failure()
	if decisive, _ := s.decisive(); failed && s.Verdict.Mistake != verdict.Nothing && decisive.Requirement == failure.Requirement {
		return Mistake{Finding: s.Verdict.Mistake}, true
	}
	return Mistake{failure.Reason, failure.Requirement}, failed
}

func (s Student) decisive() (verdict.Check, bool) {
	if s.Verdict == nil {
		return verdict.Check{}, false
	}
	return s.Verdict.Decisive()
}

// Alike lists the others who made a student's mistake.
func (c Class) Alike(key Key) []Key {
	mistake, made := c.Student(key).Mistake()
	return c.Keys(func(s Student) bool {
		theirs, too := s.Mistake()
		return made && too && theirs == mistake && s.Key != key
	})
}

// Common is a mistake, and who made it.
type Common struct {
	Mistake
	Students []Key
}

// Mistakes lists the class's, the commonest first.
func (c Class) Mistakes() (common []Common) {
	for _, s := range c.Students {
		mistake, made := s.Mistake()
		if !made {
			continue
		}
		at := slices.IndexFunc(common, func(held Common) bool { return held.Mistake == mistake })
		if at < 0 {
			at, common = len(common), append(common, Common{Mistake: mistake})
		}
		common[at].Students = append(common[at].Students, s.Key)
	}
	slices.SortStableFunc(common, func(a, b Common) int { return len(b.Students) - len(a.Students) })
	return common
}

// Example is the student whose failure shows a mistake in the fewest words.
func (c Class) Example(common Common) Student {
	const withoutEvidence = 1 << 30
	length := func(key Key) int {
		if failure, _ := c.Student(key).Failure(); failure.Evidence != nil && !c.Hides(failure.Evidence) {
			return len(failure.Evidence.Excerpt())
		}
		return withoutEvidence
	}
	return c.Student(slices.MinFunc(common.Students, func(a, b Key) int { return length(a) - length(b) }))
}

// Overview is the class at a glance.
type Overview struct {
	// Scores has each student's, in the class's order.
	Scores []grade.Score
	// Full counts, for each row of the rubric, the students who earned all of it.
	Full     []int
	Outcomes map[verdict.Outcome]int
	Spread   grade.Spread
	// What is still to be seen to: hand-ins to mark, whose author is in doubt, whose grade
	// waits for the teacher or is from older sources; and pupils who have handed in nothing.
	Unmarked, Doubts, Waiting, Changed, Absent int
}

// Overview works the figures out.
func (c Class) Overview() Overview {
	o := Overview{Full: make([]int, len(c.Rubric.Rows)), Outcomes: map[verdict.Outcome]int{}}
	count := func(figure *int, counts bool) {
		if counts {
			*figure++
		}
	}
	var grades []grade.Value
	for _, s := range c.Students {
		score := c.Score(s)
		o.Scores = append(o.Scores, score)
		for row, line := range score.Lines {
			count(&o.Full[row], line.Level() == grade.Full)
		}
		if score.Decided {
			grades = append(grades, score.Grade)
		}
		o.Outcomes[s.Outcome()]++
		count(&o.Unmarked, s.Unmarked())
		count(&o.Doubts, s.InDoubt())
		count(&o.Absent, s.Listed && !c.Seen(s).HandedIn())
		count(&o.Waiting, c.Grading && !score.Decided && (c.Seen(s).Verdict != nil || score.Fault != nil))
		count(&o.Changed, c.Grading && s.Changed)
	}
	o.Spread = c.Rubric.Spread(grades)
	return o
}
