package sgf

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
)

// A record has its allowance in TM and its increment in OT, as "5 fischer". Each
// move has the mover's clock in BL or WL. A loss on time is a forfeit with none left.

const incrementSuffix = " fischer"

func clockName(player hex.Player) string { return colours[player] + "L" }

func formatSeconds(length time.Duration) string {
	return strconv.FormatFloat(float64(length.Milliseconds())/1000, 'f', -1, 64)
}

func parseSeconds(text string) (length time.Duration, valid bool) {
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err == nil && seconds >= 0 && seconds <= match.LongestTime.Seconds() {
		return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond), true
	}
	return 0, false
}

// readClock takes the mover's clock from a node's other properties. One that makes no sense stays there.
func readClock(node *hex.Node) {
	if node.Move == nil {
		return
	}
	at := slices.IndexFunc(node.Other, func(p hex.Property) bool { return p.Name == clockName(node.Move.Player) })
	if at < 0 || len(node.Other[at].Values) != 1 {
		return
	}
	left, valid := parseSeconds(node.Other[at].Values[0])
	if valid && left == 0 && node.Move.Action == hex.Forfeit {
		node.Move.Action = hex.Timeout
	} else if left == 0 {
		return
	}
	node.TimeLeft, node.Other = left, slices.Concat(node.Other[:at], node.Other[at+1:])
}

// readLossOnTime knows one by the result alone, in a record that notes no clocks.
func readLossOnTime(root *hex.Node) {
	last := root.End()
	if last.Move == nil || last.Move.Action != hex.Forfeit {
		return
	}
	if InfoOf(root).Ending() == (hex.Ending{Winner: last.Move.Player.Opponent(), Reason: hex.OnTime}) {
		last.Move.Action, last.TimeLeft = hex.Timeout, 0
	}
}

// withClock is a node's other properties, after the mover's clock if that is known.
func withClock(node *hex.Node) []hex.Property {
	if node.Move == nil || node.TimeLeft == 0 && node.Move.Action != hex.Timeout {
		return node.Other
	}
	clock := hex.Property{Name: clockName(node.Move.Player), Values: []string{formatSeconds(node.TimeLeft)}}
	others := slices.DeleteFunc(slices.Clone(node.Other), func(p hex.Property) bool { return p.Name == clock.Name })
	return slices.Insert(others, 0, clock)
}

// TimeControl is the game's, if it had clocks. Overtime other than an increment is left out.
func (i Info) TimeControl() (control match.TimeControl, found bool) {
	control.Allowance, _ = parseSeconds(i.Allowance)
	if seconds, adds := strings.CutSuffix(strings.ToLower(i.Overtime), incrementSuffix); adds {
		control.Increment, _ = parseSeconds(seconds)
	}
	return control, control.Allowance > 0
}

// SetTimeControl notes the game's clocks, unless it says as much already.
func (i *Info) SetTimeControl(control match.TimeControl) {
	if noted, _ := i.TimeControl(); control == noted || control.Allowance == 0 {
		return
	}
	i.Allowance, i.Overtime = formatSeconds(control.Allowance), ""
	if control.Increment > 0 {
		i.Overtime = formatSeconds(control.Increment) + incrementSuffix
	}
}
