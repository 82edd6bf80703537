package drive

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/sandbox"
)

// Recipe is how to drive a program: the file that it reads, and the lines to type.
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

// Move is the values of one shot, delivery or slip, by their names in braces.
type Move map[string]string

// Fill is some lines with the move's values in them.
func (m Move) Fill(lines []string) (filled []string) {
	var pairs []string
	for name, value := range m {
		pairs = append(pairs, name, value)
	}
	for _, line := range lines {
		filled = append(filled, strings.NewReplacer(pairs...).Replace(line))
	}
	return filled
}

// Plan is one run to make.
type Plan struct {
	Topic  Topic
	Recipe Recipe
	// Taught follows the recipe line by line. Otherwise its Move is only the lines
	// that carry values, and the rest is worked out from the prompts.
	Taught  bool
	Content string
	Moves   []Move
	// Illegal leaves as soon as the one move has been taken or refused.
	Illegal bool
}

// reply is a line to type.
type reply struct {
	line string
	// carries is set if the line has a move's values, and completes if it has the last of them.
	carries, completes bool
}

// pilot chooses the reply to some output, or gives up.
type pilot interface {
	answer(output string) (reply, bool)
	report(*Run)
}

// Drive makes a run.
func (b Bench) Drive(ctx context.Context, plan Plan) (Run, error) {
	const mostTurns = 400
	run := Run{Given: handin.Files{}}
	if plan.Recipe.File != "" {
		run.Given[plan.Recipe.File] = []byte(plan.Content)
	}
	session, err := b.Open(run.Given)
	if err != nil {
		return run, err
	}
	var driver pilot = newReader(plan)
	if plan.Taught {
		driver = newScript(plan)
	}
	for more := true; more; {
		turn := Turn{Move: run.Moves}
		turn.Output, run.End = session.Next(ctx)
		var next reply
		if more = run.End == sandbox.Waiting && len(run.Turns) < mostTurns; more {
			next, more = driver.answer(turn.Output)
		}
		turn.Typed, turn.Replied = next.line, more
		run.Turns = append(run.Turns, turn)
		if next.carries && run.Moves == 0 {
			run.Prompts = append(run.Prompts, turn.Output)
		}
		if next.completes {
			run.Moves++
		}
		if more {
			session.Type(next.line)
		}
	}
	driver.report(&run)
	run.Status, run.Written = session.process.Status, session.Close()
	return run, ctx.Err()
}

// script types a recipe's lines, whatever the program says.
type script struct{ replies []reply }

func hasValue(line string) bool { return strings.Contains(line, "{") }

func newScript(plan Plan) *script {
	s, recipe := &script{}, plan.Recipe
	for _, line := range recipe.Start {
		s.replies = append(s.replies, reply{line: line})
	}
	for _, move := range plan.Moves {
		for i, line := range move.Fill(recipe.Move) {
			carries := hasValue(recipe.Move[i])
			s.replies = append(s.replies, reply{line, carries, carries && !slices.ContainsFunc(recipe.Move[i+1:], hasValue)})
		}
	}
	for _, line := range recipe.Finish {
		if !plan.Illegal {
			s.replies = append(s.replies, reply{line: line})
		}
	}
	return s
}

func (s *script) answer(string) (reply, bool) {
	if len(s.replies) == 0 {
		return reply{}, false
	}
	next := s.replies[0]
	s.replies = s.replies[1:]
	return next, true
}

func (s *script) report(run *Run) {
	run.Lost = slices.ContainsFunc(s.replies, func(r reply) bool { return r.carries })
}

// Learn turns a conversation with one move into a recipe's lines. forms lists the ways
// in which the move may have been typed. It reports false if it was in none of them.
func (r Recipe) Learn(turns []Turn, move Move, forms [][]string) (Recipe, bool) {
	typed := Run{Turns: turns}.Typed()
	for _, form := range forms {
		values := move.Fill(form)
		for first := range len(typed) - len(form) + 1 {
			end := first + len(form)
			if !slices.EqualFunc(typed[first:end], values, func(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), b) }) {
				continue
			}
			// The key that chose the move from a menu, and the pauses after it, are repeated with it.
			start, last := first, end
			if first > 0 && (len(optionsIn(turns[first-1].Output)) > 1 || comesBack(turns[first-1], turns[end:])) {
				start--
			}
			for last < len(typed) && typed[last] == "" {
				last++
			}
			r.Start, r.Move, r.Finish = typed[:start], slices.Concat(typed[start:first], form, typed[end:last]), typed[last:]
			return r, true
		}
	}
	return r, false
}

func comesBack(prompt Turn, later []Turn) bool {
	return slices.ContainsFunc(later, func(turn Turn) bool { return promptOf(turn.Output) == promptOf(prompt.Output) })
}
