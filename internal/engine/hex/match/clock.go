package match

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"tavoliere/internal/engine/hex"
)

// TimeControl gives each player an Allowance for the whole game, and adds the
// Increment after each of their moves. With no Allowance there are no clocks.
type TimeControl struct{ Allowance, Increment time.Duration }

// LongestTime keeps a clock's face readable, and its sums far from overflowing.
const LongestTime = 1000 * time.Hour

// The ways a typed time control can be wrong.
var (
	ErrAllowance = errors.New("the allowance is not a number of minutes")
	ErrIncrement = errors.New("the increment is not a number of seconds")
)

var (
	decimal           = regexp.MustCompile(`^\d+([.,]\d+)?$`)
	minutesAndSeconds = regexp.MustCompile(`^\d+:[0-5]\d$`)
)

// ParseTimeControl reads minutes such as 10, 7,5 or 1:30, and seconds, which may be left out.
func ParseTimeControl(minutes, seconds string) (TimeControl, error) {
	allowance, valid := parseLength(minutes, "m")
	if !valid || allowance < time.Second {
		return TimeControl{}, ErrAllowance
	}
	increment, valid := parseLength(seconds, "s")
	if !valid {
		return TimeControl{}, ErrIncrement
	}
	return TimeControl{allowance, increment}, nil
}

func parseLength(text, unit string) (length time.Duration, valid bool) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return 0, true
	case decimal.MatchString(text):
		text = strings.Replace(text, ",", ".", 1) + unit
	case minutesAndSeconds.MatchString(text):
		text = strings.Replace(text, ":", "m", 1) + "s"
	default:
		return 0, false
	}
	length, err := time.ParseDuration(text)
	return length.Round(time.Millisecond), err == nil && length <= LongestTime
}

// Running is the player whose clock is running, if any. None runs before the first move.
func (m *Match) Running() hex.Player {
	if m.Paused || !m.IsOnTheClock() {
		return hex.Nobody
	}
	return m.standing.ToMove
}

// IsOnTheClock reports whether a game with clocks has begun, and is not over.
func (m *Match) IsOnTheClock() bool {
	return m.Terms.Time.Allowance > 0 && len(m.standing.Played) > 0 && !m.IsOver()
}

// Left is a player's time.
func (m *Match) Left(player hex.Player) time.Duration {
	return max(m.lastReading(player)-m.SpentBy(player), 0)
}

// SpentBy is the time that a player has used since the record last noted their clock.
func (m *Match) SpentBy(player hex.Player) time.Duration {
	if player == m.Running() {
		return m.Spent[player] + m.now().Sub(m.since)
	}
	return m.Spent[player]
}

// lastReading is a player's clock after their last move. Since it is in the
// record, going back to a move, or opening a saved game, brings its clocks back too.
func (m *Match) lastReading(player hex.Player) time.Duration {
	for node := m.Head; node != nil; node = node.Parent {
		if move := node.Move; move != nil && move.Player == player && (node.TimeLeft > 0 || move.Action == hex.Timeout) {
			return node.TimeLeft
		}
	}
	return m.Terms.Time.Allowance
}

// chargeClock books the running clock's time. It comes before anything that may stop or start one.
func (m *Match) chargeClock() {
	now := m.now()
	if running := m.Running(); running != hex.Nobody {
		m.Spent[running] += now.Sub(m.since)
	}
	m.since = now
}

// IsOutOfTime reports whether the running clock has reached zero. The next Play ends the game.
func (m *Match) IsOutOfTime() bool {
	running := m.Running()
	return running != hex.Nobody && m.Left(running) == 0
}

// Pause stops the clock and keeps the computer from moving, until Resume or a person's move.
// A game that has not begun, or is over, has nothing to pause.
func (m *Match) Pause() {
	m.chargeClock()
	if m.Record.IsBlank() {
		m.Paused = false
	} else if !m.IsOver() {
		m.Paused = true
	}
}

// Resume ends a pause.
func (m *Match) Resume() {
	m.chargeClock()
	m.Paused = false
}
