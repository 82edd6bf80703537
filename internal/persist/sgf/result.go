package sgf

import (
	"strings"

	"tavoliere/internal/engine/hex"
)

var reasonNames = [...]string{hex.ByChain: "", hex.ByResignation: "Resign", hex.ByForfeit: "Forfeit", hex.OnTime: "Time"}

// ResultOf is an ending as a record writes it.
func ResultOf(ending hex.Ending) string {
	return colours[ending.Winner] + "+" + reasonNames[ending.Reason]
}

// Ending is what the result says. Its Winner is Nobody for a draw, or a result in other words.
func (i Info) Ending() (ending hex.Ending) {
	colour, reason, _ := strings.Cut(strings.ToUpper(i.Result), "+")
	for _, player := range []hex.Player{hex.X, hex.O} {
		if colour == colours[player] && strings.Contains(i.Result, "+") {
			ending.Winner = player
		}
	}
	for known, name := range reasonNames {
		// A reason may be cut down to its initial.
		if ending.Winner != hex.Nobody && reason != "" && strings.HasPrefix(strings.ToUpper(name), reason) {
			ending.Reason = hex.Reason(known)
		}
	}
	return ending
}

// IsUndecided reports whether the result is one of the codes for a game with no winner.
func (i Info) IsUndecided() bool {
	switch strings.ToLower(i.Result) {
	case "0", "draw", "void", "?":
		return true
	}
	return false
}

// IsBareColour reports whether the result is only B or W, as Little Golem's is.
// That site names the colours its own way, so nothing says whose win it is.
func (i Info) IsBareColour() bool { return i.Result == colours[hex.O] || i.Result == colours[hex.X] }
