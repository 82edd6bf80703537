package converse

import (
	"slices"
	"strings"
)

// Recipe is the lines to type at a program, as a teacher wrote them out in version 1 of the marks.
type Recipe struct {
	File string `json:"file"`
	// Sample is such a file, which shows its layout.
	Sample string `json:"sample"`
	// Start and Finish are typed once. Move is typed for each shot, delivery or
	// slip, with its values in place of names in braces, such as {name}.
	Start  []string `json:"start"`
	Move   []string `json:"move"`
	Finish []string `json:"finish"`
}

// script types some turns' lines, whatever the program says. Its last turn has none.
type script struct {
	turns  []Turn
	ending Ending
}

func hasValue(line string) bool { return strings.Contains(line, "{") }

// newScript follows a recipe. An item of the plan's for Show or Save is chosen after the moves.
func newScript(plan Plan) *script {
	s, at := &script{ending: Left}, Turn{}
	add := func(action Action, asks Request, line string) {
		if line == "" {
			asks = Pause
		}
		at.Asks, at.Typed, at.Replied = asks, line, true
		s.turns, at.Doing = append(s.turns, at), action
	}
	for _, line := range plan.Recipe.Start {
		add(Load, Choice, line)
	}
	for _, errand := range plan.Errands {
		switch item, chosen := plan.Items[errand.Action]; {
		case errand.Action == Move:
			for i, line := range Form(plan.Recipe.Move).Fill(errand.Values) {
				if !hasValue(plan.Recipe.Move[i]) {
					add(Move, Choice, line)
					continue
				}
				add(Move, Value, line)
				at.Sent++
				if !slices.ContainsFunc(plan.Recipe.Move[i+1:], hasValue) {
					at.Moves, at.Sent = at.Moves+1, 0
				}
			}
		case errand.Action == Show && chosen && at.Moves > 0:
			add(Show, Choice, item.Key)
		case errand.Action == Quit:
			for _, line := range plan.Recipe.Finish {
				add(Save, Choice, line)
			}
		}
	}
	s.turns = append(s.turns, Turn{Doing: at.Doing, Moves: at.Moves})
	return s
}

func (s *script) progress() Turn {
	return Turn{Doing: s.turns[0].Doing, Moves: s.turns[0].Moves, Sent: s.turns[0].Sent}
}

func (s *script) reply(turn *Turn, _ bool) Ending {
	next := s.turns[0]
	turn.Asks, turn.Typed, turn.Guessed = next.Asks, next.Typed, next.Guessed
	switch {
	case next.Replied && len(s.turns) > 1:
		s.turns = s.turns[1:]
		return ""
	case s.ending == Left:
		return Left
	}
	return Lost
}
