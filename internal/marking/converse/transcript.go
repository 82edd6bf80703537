// Package converse uses a student's program as a person at the keyboard would: it reads
// each prompt, and types a line. What comes of it is a Transcript, which is plain data.
package converse

import (
	"slices"
	"strings"

	"tavoliere/internal/marking/words"
)

// Action is something that an exercise has a program do. Its values are stored.
type Action string

// The actions. A Move is a shot, a delivery or a slip; Start is what a program does unasked.
const (
	Start Action = ""
	Load  Action = "load"
	Show  Action = "show"
	Move  Action = "move"
	Save  Action = "save"
	Quit  Action = "quit"
)

// Request is what a program was taken to be asking for. Its values are stored.
type Request string

// The requests. A Detail is one that the exercise does not care about, such as the player's name.
const (
	Unclear      Request = ""
	Choice       Request = "choice"
	Value        Request = "value"
	FileName     Request = "file"
	Pause        Request = "pause"
	Confirmation Request = "confirmation"
	AnotherMove  Request = "another"
	Detail       Request = "detail"
	// EndOfInput is answered with what is left of the input, and then its end.
	EndOfInput Request = "end"
)

// Ending is how a conversation stopped. Its values are stored.
type Ending string

// Left is a program that was still waiting when we had done, and Lost one whose prompt we could not answer.
// Hung has used up its processor time, and Flooded its room for output. Stalled did nothing, which may be this PC's fault.
const (
	Exited      Ending = "exited"
	Left        Ending = "left"
	Lost        Ending = "lost"
	Crashed     Ending = "crashed"
	Hung        Ending = "hung"
	Flooded     Ending = "flooded"
	OutOfMemory Ending = "out-of-memory"
	Stalled     Ending = "stalled"
)

// IsSlow reports whether such runs take so long that only a few are worth making.
func (e Ending) IsSlow() bool { return e == Hung || e == Stalled || e == OutOfMemory }

// Files is contents by name.
type Files map[string]string

// Turn is something that the program wrote, and the line typed in reply, if there was one.
type Turn struct {
	Output string `json:"output"`
	// Doing is the action last begun, Moves counts those typed in full, and Sent the lines typed of the next.
	Doing Action `json:"doing,omitempty"`
	Moves int    `json:"moves,omitempty"`
	Sent  int    `json:"sent,omitempty"`

	Asks    Request `json:"asks,omitempty"`
	Replied bool    `json:"replied,omitempty"`
	Typed   string  `json:"typed,omitempty"`
	// Guessed is set if nothing in the prompt said that this was the reply to give.
	Guessed bool `json:"guessed,omitempty"`
}

// Prompt is the last line of the output.
func (t Turn) Prompt() string { return lastLines(t.Output, 1) }

// request is the prompt, or the line above it if the prompt is a bare ">".
func (t Turn) request() string {
	if lines := Lines(lastLines(t.Output, 2)); len(lines) == 2 && !words.Of(lines[1]).IsProse() {
		return lines[0]
	}
	return t.Prompt()
}

// Transcript is a whole conversation.
type Transcript struct {
	Given   Files    `json:"given,omitempty"`
	Args    []string `json:"args,omitempty"`
	Turns   []Turn   `json:"turns"`
	Ending  Ending   `json:"ending"`
	Written Files    `json:"written,omitempty"`
}

// Last is the final turn.
func (t Transcript) Last() Turn {
	if len(t.Turns) == 0 {
		return Turn{}
	}
	return t.Turns[len(t.Turns)-1]
}

// Moves counts those that were typed in full.
func (t Transcript) Moves() int { return t.Last().Moves }

// FirstValue is the turn that first asks for part of a move, or -1.
func (t Transcript) FirstValue() int {
	return slices.IndexFunc(t.Turns, func(turn Turn) bool { return turn.Asks == Value })
}

// Did reports whether an action was begun.
func (t Transcript) Did(action Action) bool {
	return slices.ContainsFunc(t.Turns, func(turn Turn) bool { return turn.Doing == action })
}

// EndedOnAGuess reports whether the last thing typed was a guess, so that how the program took it is our doing.
func (t Transcript) EndedOnAGuess() bool { return len(t.Turns) > 1 && t.Turns[len(t.Turns)-2].Guessed }

// Output is all that the program wrote.
func (t Transcript) Output() string { return t.OutputOf(func(Turn) bool { return true }) }

// OutputOf is what it wrote in some of the turns.
func (t Transcript) OutputOf(wanted func(Turn) bool) string {
	var output strings.Builder
	for _, turn := range t.Turns {
		if wanted(turn) {
			output.WriteString(turn.Output + "\n")
		}
	}
	return output.String()
}

// Opening is what it wrote before anything of a move was typed.
func (t Transcript) Opening() string {
	return t.OutputOf(func(turn Turn) bool { return turn.Moves == 0 && turn.Sent == 0 })
}

// Since is what it wrote once a number of moves had been made.
func (t Transcript) Since(moves int) string {
	return t.OutputOf(func(turn Turn) bool { return turn.Moves >= moves })
}

// AnswerTo is what it wrote after a move, counted from 1, until it asked what to do next.
// end is the number of turns up to there.
func (t Transcript) AnswerTo(move int) (answer string, end int) {
	for i, turn := range t.Turns {
		if turn.Moves != move {
			continue
		}
		answer, end = answer+turn.Output+"\n", i+1
		if turn.Asks != Pause && turn.Asks != Confirmation {
			break
		}
	}
	return answer, end
}

// Prompts is the prompt for each line of a move, counted from 1.
func (t Transcript) Prompts(move int) (prompts []string) {
	for _, turn := range t.Turns {
		if turn.Asks == Value && turn.Moves == move-1 {
			prompts = append(prompts, turn.Prompt())
		}
	}
	return prompts
}

// Typed lists the lines that were typed.
func (t Transcript) Typed() (lines []string) {
	for _, turn := range t.Turns {
		if turn.Replied {
			lines = append(lines, turn.Typed)
		}
	}
	return lines
}

// Screen is the conversation as a person would have seen it, with each typed line in angle brackets.
func (t Transcript) Screen() string { return ScreenOf(t.Turns) }

// ScreenOf is Screen for some turns.
func ScreenOf(turns []Turn) string {
	const longest = 12_000
	var screen strings.Builder
	for _, turn := range turns {
		screen.WriteString(turn.Output)
		if turn.Replied && (turn.Asks != EndOfInput || turn.Typed != "") {
			screen.WriteString("«" + turn.Typed + "»\n")
		}
	}
	if screen.Len() > longest {
		return strings.ToValidUTF8(screen.String()[:longest], "") + "\n…"
	}
	return screen.String()
}

// Lines lists the lines of some output that are not blank, trimmed.
func Lines(output string) (lines []string) {
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func lastLines(output string, count int) string {
	lines := Lines(output)
	return strings.Join(lines[max(len(lines)-count, 0):], "\n")
}
