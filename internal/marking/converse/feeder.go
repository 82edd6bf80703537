package converse

import (
	"strings"

	"tavoliere/internal/marking/words"
)

// feeder types a given input, a line each time that the program waits. After that it only helps the program to leave.
type feeder struct {
	rest  string
	typed int
	// courtesies counts the replies since the input ran out.
	courtesies int
}

// progress has one move, which is made once the whole input is typed.
func (f *feeder) progress() Turn {
	if f.rest == "" {
		return Turn{Doing: Move, Moves: 1}
	}
	return Turn{Doing: Move, Sent: f.typed}
}

func (f *feeder) reply(turn *Turn, wantsKey bool) Ending {
	const mostLines, mostCourtesies = 100, 2
	line, rest, isWhole := strings.Cut(f.rest, "\n")
	_, no := yesAndNo(turn.Output)
	mayLeave := f.rest == "" && f.courtesies < mostCourtesies
	switch {
	case isWhole && f.typed < mostLines:
		turn.Asks, turn.Typed, f.rest = Value, line, rest
		f.typed++
	case mayLeave && no != "":
		turn.Asks, turn.Typed = AnotherMove, no
		f.courtesies++
	case mayLeave && (wantsKey || isPause(words.Of(turn.Prompt()))):
		turn.Asks = Pause
		f.courtesies++
	default:
		turn.Asks, turn.Typed, f.rest = EndOfInput, f.rest, ""
	}
	return ""
}
