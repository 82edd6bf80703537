package converse

import (
	"context"
	"regexp"
	"strings"
)

// Program is a student's, ready to run.
type Program interface {
	// Start runs it beside some files. Alone asks for a process of its own, where runs may share one.
	Start(given Files, args []string, alone bool) (Process, error)
}

// Process is one run of a program.
type Process interface {
	// Next waits until the program wants to be typed to or is over, and says what happened meanwhile.
	Next(ctx context.Context) Event
	Type(line string)
	// EndInput sends some last text, and the end of the input.
	EndInput(rest string)
	// Close ends the program, and returns the files that it wrote.
	Close() Files
}

// Event is some output, and what followed it.
type Event struct {
	Output string
	// Ending is empty while the program waits. WantsKey is set if that is for a single key.
	Ending   Ending
	WantsKey bool
}

// Values is those of one move, by their names in braces.
type Values map[string]string

// Form is the lines in which a move is typed, with names in braces for its values.
type Form []string

// Fill is a form's lines for a move.
func (f Form) Fill(values Values) (lines []string) {
	var pairs []string
	for name, value := range values {
		pairs = append(pairs, name, value)
	}
	replacer := strings.NewReplacer(pairs...)
	for _, line := range f {
		lines = append(lines, replacer.Replace(line))
	}
	return lines
}

// Errand is one thing to have a program do. A Move has Values.
type Errand struct {
	Action Action
	Values Values
	// Every has each item that says the action chosen in turn, and not only the first.
	Every bool
}

// Reply is what a teacher has said to type at a prompt: the answer to a Request, or else a Line.
type Reply struct {
	Request Request
	Line    string
}

// Plan is one run to make.
type Plan struct {
	Topic Topic
	Given Files
	Args  []string
	// File is what a program that asks is told to load.
	File    string
	Errands []Errand
	Form    Form
	// Items is what to choose from the menu, where that is not left to its words.
	Items map[Action]Item
	// Replies is by the Shape of their prompts.
	Replies map[string]Reply
	// Recipe, if there is one, is followed whatever the program says.
	Recipe *Recipe
	// Input, if there is one, is typed a line at a time in place of any errands.
	Input *string
	// Illegal leaves as soon as the one move has been taken or refused.
	Illegal bool
}

// SavedName is what a program that asks is told to save as.
const SavedName = "salvato.txt"

// driver fills in the reply to a turn. If it has none, it says how the conversation ends.
type driver interface {
	reply(turn *Turn, wantsKey bool) Ending
	// progress is where the next turn will stand.
	progress() Turn
}

// Run makes a run.
func Run(ctx context.Context, program Program, plan Plan) (Transcript, error) {
	var d driver = newPilot(plan)
	if plan.Recipe != nil {
		d = newScript(plan)
	}
	if plan.Input != nil {
		d = &feeder{rest: *plan.Input}
	}
	return drive(ctx, program, Transcript{Given: plan.Given, Args: plan.Args}, d, false)
}

// Repeat types the lines of an earlier run again, at a process of its own.
func Repeat(ctx context.Context, program Program, earlier Transcript) (Transcript, error) {
	return drive(ctx, program, Transcript{Given: earlier.Given, Args: earlier.Args}, &script{turns: earlier.Turns, ending: earlier.Ending}, true)
}

func drive(ctx context.Context, program Program, t Transcript, d driver, alone bool) (Transcript, error) {
	const mostTurns = 200
	process, err := program.Start(t.Given, t.Args, alone)
	if err != nil {
		return t, err
	}
	for t.Ending == "" && ctx.Err() == nil {
		event, turn := process.Next(ctx), d.progress()
		turn.Output, t.Ending = Plain(event.Output), event.Ending
		if t.Ending == "" && len(t.Turns) == mostTurns {
			t.Ending = Lost
		}
		if t.Ending == "" {
			t.Ending = d.reply(&turn, event.WantsKey)
		}
		if turn.Replied = t.Ending == ""; turn.Replied && turn.Asks == EndOfInput {
			process.EndInput(turn.Typed)
		} else if turn.Replied {
			process.Type(turn.Typed)
		}
		t.Turns = append(t.Turns, turn)
	}
	t.Written = process.Close()
	return t, ctx.Err()
}

var (
	cursorMoves   = regexp.MustCompile(`\x1b\[[0-9;]*[HfJ]`)
	terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07]*\x07|\x1b[c78]|[\x00-\x08\x0b-\x1f\x{FE0F}]`)
)

// Plain is output as it would look, without its colours. The middle of a flood is left out.
func Plain(output string) string {
	const head, tail = 12 << 10, 4 << 10
	if len(output) > head+tail {
		output = output[:head] + "\n…\n" + output[len(output)-tail:]
	}
	return terminalCodes.ReplaceAllString(cursorMoves.ReplaceAllString(strings.ToValidUTF8(output, "\uFFFD"), "\n"), "")
}
