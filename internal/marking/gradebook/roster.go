package gradebook

import (
	"slices"

	"tavoliere/internal/marking/names"
)

// Roster is the class list's names, in its order.
func (c Class) Roster() (pupils []string) {
	for _, s := range c.Students {
		if s.Listed {
			pupils = append(pupils, s.Name)
		}
	}
	return pupils
}

// WithRoster is the class with another list, or with none. A hand-in goes to the one pupil who has its
// name; any other likeness becomes a doubt. Nothing that was handed in or said is lost with a pupil.
func (c Class) WithRoster(pupils []string) Class {
	others, key := slices.Clone(c.Students), c.nextKey()
	c.Students = nil
	for _, name := range pupils {
		pupil := Student{Key: key, Name: name, Listed: true}
		key++
		if at := slices.IndexFunc(others, func(s Student) bool { return s.Name == name && (s.Listed || s.Work == nil) }); at >= 0 {
			pupil = others[at]
			pupil.Listed = true
			others = slices.Delete(others, at, at+1)
		}
		c.Students = append(c.Students, pupil)
	}
	var unlisted []Key
	for _, s := range others {
		s.Listed, s.Maybe = false, nil
		if s.Work != nil {
			s.Name, unlisted = s.Work.Student, append(unlisted, s.Key)
		}
		if s.Work != nil || !s.isEmpty() || s.hasPart() {
			c.Students = append(c.Students, s)
		}
	}
	return c.placing(unlisted, func(s Student) bool { return s.Work == nil })
}

// Recognises reports whether a class list is this class's: most hand-ins, and more than one, have a name from it.
func (c Class) Recognises(pupils []string) bool {
	listed := c.WithRoster(pupils).Keys(func(s Student) bool { return s.Listed && s.HandedIn() })
	return len(listed) > 1 && 2*len(listed) > len(c.Keys(Student.HandedIn))
}

// placing finds the pupils that some hand-ins are from. What is not certain is noted as a doubt, among the students who are free.
func (c Class) placing(newcomers []Key, free func(Student) bool) Class {
	var signed, listed []names.Name
	for _, key := range newcomers {
		signed = append(signed, c.Student(key).Work.person())
	}
	for _, pupil := range c.Roster() {
		listed = append(listed, names.Of(pupil))
	}
	pairs := names.Match(signed, listed)
	for i, key := range newcomers {
		if at, matched := pairs[i]; matched && c.Students[at].Work == nil {
			c = c.Giving(key, c.Students[at].Key)
		}
	}
	candidates := slices.DeleteFunc(slices.Clone(c.Students), func(s Student) bool { return !free(s) })
	for _, key := range newcomers {
		c = c.With(key, func(s *Student) { s.Maybe = likeliest(s.Work, candidates) })
	}
	return c
}

// likeliest is the students whose names have most in common with a hand-in's, if any have something.
func likeliest(work *Work, candidates []Student) (keys []Key) {
	person, most := work.person(), 1
	for _, s := range candidates {
		switch likeness := s.likeness(person, work.MoodleID); {
		case likeness > most:
			keys, most = []Key{s.Key}, likeness
		case likeness == most:
			keys = append(keys, s.Key)
		}
	}
	return keys
}

func (s Student) likeness(person names.Name, moodleID string) int {
	known := names.Of(s.Name)
	if !s.Listed && s.Work != nil {
		known = s.Work.person()
	}
	switch {
	case person.Same(known):
		return len(person)
	case s.Work != nil && s.Work.MoodleID != "" && moodleID != "":
		return 0 // Moodle says that they are two people, and so do their names
	}
	return person.Likeness(known)
}

// Owners lists those to whom a hand-in could be given: the likely ones, and then whoever has handed in nothing.
func (c Class) Owners(key Key) []Key {
	maybe := c.Student(key).Maybe
	return slices.Concat(maybe, c.Keys(func(s Student) bool { return s.Work == nil && !slices.Contains(maybe, s.Key) }))
}

// Giving is the class in which a hand-in, with all that was said of it, is another student's.
func (c Class) Giving(from, to Key) Class {
	given := c.Student(from)
	if given.Work == nil || from == to || c.Index(to) < 0 {
		return c
	}
	return c.With(to, func(s *Student) {
		c.receive(s, given.Work)
		s.Said, s.Changed, s.Maybe = s.joined(given.Said), s.Changed || given.Changed, nil
		if !given.Listed && !s.hasPart() { // the same pupil, under another spelling
			s.Member = given.Member
		}
		if given.Verdict != nil {
			s.Verdict = given.Verdict
		}
	}).Without(from).withoutCandidate(to)
}

// KeepingApart is the class in which a hand-in is from none of those that it might have been from.
func (c Class) KeepingApart(key Key) Class { return c.With(key, func(s *Student) { s.Maybe = nil }) }

// withoutCandidate is the class in which no doubt points at a student any more.
func (c Class) withoutCandidate(key Key) Class {
	return c.WithEach(c.Keys(func(s Student) bool { return slices.Contains(s.Maybe, key) }), func(s *Student) {
		s.Maybe = slices.DeleteFunc(slices.Clone(s.Maybe), func(other Key) bool { return other == key })
		if len(s.Maybe) == 0 {
			s.Maybe = nil
		}
	})
}

// Person is the student's name without what a file's name adds to it.
func (s Student) Person() string {
	if s.Listed || s.Work == nil {
		return s.Name
	}
	return s.Work.Person
}

// Names is everybody's, as the roster and the hand-ins write them.
func (c Class) Names() (all []names.Name) {
	for _, s := range c.Students {
		all = append(all, s.Names()...)
	}
	return all
}

// Names is the student's, as the roster and the hand-in write it.
func (s Student) Names() (own []names.Name) {
	if s.Listed || s.Work == nil {
		own = append(own, names.Of(s.Name))
	}
	if s.Work != nil {
		own = append(own, s.Work.person())
	}
	return own
}
