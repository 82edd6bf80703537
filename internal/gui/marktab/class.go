package marktab

import (
	"slices"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
)

// class is the document, and the place in it that the teacher is looking at. It has no widgets.
type class struct {
	env  *workspace.Env
	host document.Host
	// redraw is told whenever there is something new to show.
	redraw func()

	book *gradebook.Book
	// selected is the student on show, and row the line of the rubric whose evidence is, if the teacher has picked one.
	selected gradebook.Key
	row      grade.RowID
}

// now is the class as it stands.
func (c *class) now() gradebook.Class { return c.book.Class() }

// student is the one on show, with their group's hand-in, or the zero value if the class is empty.
func (c *class) student() gradebook.Student { return c.now().Seen(c.now().Student(c.selected)) }

// holder is whoever has the hand-in on show.
func (c *class) holder() gradebook.Student { return c.now().Holder(c.now().Student(c.selected)) }

// place is where the student on show is in the list, or -1.
func (c *class) place() int {
	return slices.IndexFunc(c.now().InGroups(), func(s gradebook.Student) bool { return s.Key == c.selected })
}

// isExample reports whether the class is the built-in one, which has no title.
func (c *class) isExample() bool { return c.now().Title == "" }

// isLone reports whether somebody is only checking one program, and needs nothing that is for a class.
func (c *class) isLone() bool { return len(c.now().Students) < 2 && !c.now().HasTeachersWork() }

// become starts on another class.
func (c *class) become(next gradebook.Class) {
	c.book, c.selected = gradebook.Open(next), 0
	c.settle()
}

// settle keeps a student selected, whatever has become of the class.
func (c *class) settle() {
	if now := c.now(); now.Index(c.selected) < 0 {
		everybody := func(gradebook.Student) bool { return true }
		c.selected, c.row = slices.Concat(now.Keys(gradebook.Student.HandedIn), now.Keys(everybody), []gradebook.Key{0})[0], ""
	}
	c.redraw()
}

func (c *class) choose(key gradebook.Key) {
	c.selected, c.row = key, ""
	c.settle()
}

// step selects the student some places down the list, or up it.
func (c *class) step(places int) {
	listed := c.now().InGroups()
	if to := c.place() + places; to >= 0 && to < len(listed) {
		c.choose(listed[to].Key)
	}
}

// change makes a step that can be undone.
func (c *class) change(next gradebook.Class) { c.typeIn("", next) }

// typeIn is change for a key in a field.
func (c *class) typeIn(field string, next gradebook.Class) {
	c.book.Type(field, next)
	c.changed()
}

// changed asks for no saving while there is nothing but what marking again would bring back. That is autosaved all the same.
func (c *class) changed() {
	if c.host.Path() != "" || c.now().HasTeachersWork() {
		c.host.Edited()
	} else {
		c.host.Touched()
	}
	c.settle()
}

// say changes what the teacher has said of the student on show.
func (c *class) say(change func(*gradebook.Student)) {
	if c.selected != 0 {
		c.change(c.now().Saying(c.selected, change))
	}
}

// tick moves a row of the rubric on to its next level.
func (c *class) tick(row int) {
	if lines := c.now().Score(c.student()).Lines; c.now().Grading && row >= 0 && row < len(lines) {
		c.say(func(s *gradebook.Student) { s.Tick(lines[row].ID, lines[row].Ticked()) })
	}
}

// check is the requirement whose evidence is on show: the one picked, or else the one behind the outcome.
func (c *class) check() (verdict.Check, bool) {
	s := c.student()
	switch failure, failed := s.Failure(); {
	case s.Verdict == nil:
		return verdict.Check{}, false
	case c.row != "":
		return s.Check(verdict.Requirement(c.row)), true
	case failed:
		return failure, true
	}
	if decisive, _ := s.Verdict.Decisive(); decisive.Reason != verdict.Nothing {
		return decisive, true
	}
	return verdict.Check{}, false
}

// trial is the one on show, or else any that the student has.
func (c *class) trial() converse.Transcript {
	shown, _ := c.check()
	checks := []verdict.Check{shown}
	if found := c.student().Verdict; found != nil {
		checks = append(checks, found.Checks...)
	}
	for _, check := range checks {
		if check.Evidence != nil {
			return check.Evidence.Transcript
		}
	}
	return converse.Transcript{}
}
