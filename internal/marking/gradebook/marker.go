package gradebook

import (
	"strings"

	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
)

// Family is an exercise's name without that of its form: battleship-basic is battleship.
func Family(exercise string) string {
	family, _, _ := strings.Cut(exercise, "-")
	return family
}

// exercise is the one place where the class's name for it becomes something that can mark.
func (c Class) exercise() (marking.Exercise, bool) {
	if c.IsOwn() {
		own, err := c.ownExercise()
		return own, err == nil
	}
	return marking.ExerciseNamed(c.Exercise)
}

// Marker is one for some of the class's students, with what the teacher has told of each program, and their hand-ins in order.
func (c Class) Marker(students []Student, tools *build.Tools, words marking.Wording) (marking.Marker, []handin.HandIn) {
	exercise, _ := c.exercise() // a file with any other is refused
	marker := marking.Marker{Exercise: exercise, Tools: tools, Wording: words, Own: c.CasesInUse(), Help: map[string]verdict.Help{}}
	var handIns []handin.HandIn
	for _, s := range students {
		work := s.Work.HandIn()
		// The marker knows a hand-in by its name, and two downloads may each have had one so called.
		for _, taken := marker.Help[work.Name]; taken; _, taken = marker.Help[work.Name] {
			work.Name += "'"
		}
		marker.Help[work.Name], handIns = s.Help, append(handIns, work)
	}
	return marker, handIns
}
