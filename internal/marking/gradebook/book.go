package gradebook

import (
	"encoding/json"

	"tavoliere/internal/engine/undo"
	"tavoliere/internal/marking/verdict"
)

// Book is a class being worked on, with its history. The marker's verdicts are no part of that
// history: undoing a remark loses none, and one that was found once is never looked for again.
type Book struct {
	class   Class
	history undo.History[Class]
	// typing names the field that the last change was typed in.
	typing string
	found  map[Trial]*verdict.Verdict
}

// Trial is all that a verdict depends on, besides the PC.
type Trial struct{ exercise, work, help string }

// TrialOf is the marking of a student's work as it stands.
func (c Class) TrialOf(s Student) Trial {
	help, _ := json.Marshal(s.Help) // it is only strings
	return Trial{c.Exercise + c.terms(), s.Work.Name + s.Work.marked(), string(help)}
}

// Open starts a history.
func Open(class Class) *Book {
	b := &Book{found: map[Trial]*verdict.Verdict{}}
	b.become(class)
	return b
}

// Class is the present state.
func (b *Book) Class() Class { return b.class }

// Change is a step that can be undone.
func (b *Book) Change(next Class) { b.Type("", next) }

// Type is Change for a key in a field. Keys that follow one another in one field are undone together.
func (b *Book) Type(field string, next Class) {
	if field == "" || field != b.typing {
		b.history.Record(b.class)
	}
	b.typing = field
	b.become(next)
}

// Step undoes or redoes, if there is anything to.
func (b *Book) Step(direction undo.Direction) (stepped bool) {
	class, stepped := b.history.Step(direction, b.class)
	b.typing = ""
	b.become(class)
	return stepped
}

// Record takes a verdict, for whoever it still is the verdict of. What a PC
// with no compiler has to say does not replace what another PC found.
func (b *Book) Record(trial Trial, found verdict.Verdict) {
	if known := b.found[trial]; known != nil && !isAboutThePC(*known) && isAboutThePC(found) {
		return
	}
	b.found[trial] = &found
	b.become(b.class)
}

// become gives each student the latest verdict that is known for their work.
func (b *Book) become(class Class) {
	b.class = class.WithEach(class.Keys(Student.HandedIn), func(s *Student) {
		trial := class.TrialOf(*s)
		if b.found[trial] == nil {
			b.found[trial] = s.Verdict
		}
		s.Verdict = b.found[trial]
	})
}

func isAboutThePC(v verdict.Verdict) bool {
	return v.Outcome == verdict.NoCompiler || v.Reason == verdict.CompilerBroken || v.Reason == verdict.CannotRun
}
