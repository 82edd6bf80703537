// Package match is a game of Hex as people play it: who plays, their clocks,
// how it ends, and taking moves back.
package match

import (
	"errors"
	"slices"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/undo"
)

// Terms is what is agreed before a game.
type Terms struct {
	Rival computer.Rival
	// Human is the person's side, against a rival that is no person.
	Human    hex.Player
	SwapRule bool
	Time     TimeControl
}

// State is a match at one moment: what undo brings back, and what a draft stores.
type State struct {
	Record hex.Record
	// Head is where the game stands. Shown is Head, or an earlier step that somebody is looking back at.
	Head, Shown *hex.Node
	Terms       Terms
	// Spent is by player: the time used since the record last noted their clock.
	Spent [hex.O + 1]time.Duration
	// Paused is also set in a record that was only opened, so that the computer does not write in it unasked.
	Paused bool

	// turnBegan is Spent as it was when the turn began, the clocks were set or the match was taken up.
	turnBegan [hex.O + 1]time.Duration
	// game tells a rematch from the game before it.
	game int
}

// Opened is a record as it comes from a file, to be played on under some terms.
func Opened(record hex.Record, terms Terms) State {
	return State{Record: record, Head: record.Shown(), Shown: record.Shown(), Terms: terms, Paused: !record.IsBlank()}
}

// Match is a game under way. Read its State freely, and change it through its methods.
type Match struct {
	State
	// Accept, if set, may refuse a record that a move or an edit has led to.
	Accept func(hex.Record) error

	standing hex.Position
	history  undo.History[State]
	now      func() time.Time
	// since is when the running clock was last charged.
	since time.Time
}

// ErrNotAllowed reports a move out of turn, on a stone, or after the end.
var ErrNotAllowed = errors.New("the move is not allowed")

// New takes a match up, with the time that its clocks go by.
func New(state State, now func() time.Time) *Match {
	m := &Match{now: now}
	m.Open(state)
	return m
}

// Open puts another match in this one's place, with nothing to undo.
func (m *Match) Open(state State) {
	m.history, state.turnBegan = undo.History[State]{}, state.Spent
	m.become(state)
}

func (m *Match) become(state State) {
	m.State, m.standing, m.since = state, state.Record.At(state.Head), m.now()
}

// Snapshot is the state, with a record of its own that later moves leave alone.
func (m *Match) Snapshot() State {
	m.chargeClock()
	state := m.State
	state.Record, state.Head = m.Record.Clone(m.Head)
	state.Shown = state.Head.Path()[len(m.Shown.Path())-1]
	return state
}

// Position is where the game stands, whatever is on show.
func (m *Match) Position() hex.Position { return m.standing }

// Ending is who has won, and how.
func (m *Match) Ending() hex.Ending { return m.standing.Ending() }

// IsOver reports whether somebody has won.
func (m *Match) IsOver() bool { return m.Ending().Winner != hex.Nobody }

// IsMachine reports whether a side is played by a program.
func (m *Match) IsMachine(player hex.Player) bool {
	return m.Terms.Rival != computer.Person && player != m.Terms.Human
}

// MachinesTurn reports whether the game waits for a program's move.
func (m *Match) MachinesTurn() bool { return m.IsMachine(m.standing.ToMove) && !m.IsOver() }

// OffersSwap reports whether a person may take the opening move over.
func (m *Match) OffersSwap() bool { return !m.MachinesTurn() && m.maySwap() }

func (m *Match) maySwap() bool { return m.Terms.SwapRule && m.standing.CanSwap() }

// HasBegun reports whether a person has moved. The computer's opening alone leaves the terms open.
func (m *Match) HasBegun() bool {
	played := m.standing.Played
	return len(played) > 1 || len(played) == 1 && !m.IsMachine(played[0].Player)
}

// Play makes a move for whoever's turn it is, and ends any pause. A move that comes too late loses on time instead.
func (m *Match) Play(move hex.Move) error {
	mover := m.standing.ToMove
	move.Player = mover
	if m.IsOutOfTime() {
		move = hex.Move{Player: mover, Action: hex.Timeout}
	}
	if !m.standing.Allows(move) || move.IsSwap() && !m.maySwap() {
		return ErrNotAllowed
	}
	before, left := m.Snapshot(), m.clockAfter(move)
	node := m.Head.Follow(move)
	if err := m.keepOrRestore(before); err != nil {
		return err
	}
	// The computer's reply is taken back together with the move that it answers.
	if !m.MachinesTurn() || move.Action == hex.Timeout {
		before.Spent = before.turnBegan // taking a move back returns its time
		m.history.Record(before)
	}
	if m.Terms.Time.Allowance > 0 {
		node.TimeLeft = left
	}
	if m.Shown == m.Head || !m.MachinesTurn() {
		m.Shown = node
	}
	m.Head, m.standing, m.Spent[mover], m.Paused = node, m.Record.At(node), 0, false
	m.turnBegan = m.Spent
	return nil
}

// clockAfter is the mover's time once a move is made, to the millisecond that records keep.
func (m *Match) clockAfter(move hex.Move) time.Duration {
	left := max(m.Left(move.Player).Round(time.Millisecond), time.Millisecond)
	switch move.Action {
	case hex.Timeout:
		return 0
	case hex.Resign, hex.Forfeit:
		return left
	}
	return left + m.Terms.Time.Increment
}

func (m *Match) keepOrRestore(before State) error {
	if m.Accept == nil {
		return nil
	}
	err := m.Accept(m.Record)
	if err != nil {
		m.become(before)
	}
	return err
}

// SetTerms changes the terms, even during a game. Another time control starts both clocks afresh.
func (m *Match) SetTerms(terms Terms) {
	m.chargeClock()
	retimed := terms.Time != m.Terms.Time
	m.Terms = terms
	if retimed {
		for _, player := range []hex.Player{hex.X, hex.O} {
			m.Spent[player] = m.lastReading(player) - terms.Time.Allowance
		}
		m.turnBegan = m.Spent
	}
}

// IsLookingBack reports whether an earlier position is on show. The game goes on meanwhile.
func (m *Match) IsLookingBack() bool { return m.Shown != m.Head }

// Show looks at a node of the record. If the game has not come that way, it moves there, and waits.
func (m *Match) Show(node *hex.Node) {
	m.Shown = node
	if line := m.Head.Path(); !slices.Contains(line, node) || !m.Record.HasLine(line) {
		m.PlayFromShown()
	}
}

// PlayFromShown moves the game to the position on show, with the clocks that it had there, and waits.
func (m *Match) PlayFromShown() {
	m.Head, m.Paused = m.Shown, !m.Record.IsBlank()
	clear(m.Spent[:])
	clear(m.turnBegan[:])
	m.become(m.State)
}

// Edit makes a change to the record outside play, which can be undone, and shows the node that it returns.
func (m *Match) Edit(change func() *hex.Node) error {
	before, board := m.Snapshot(), m.standing.Board
	node := change()
	if err := m.keepOrRestore(before); err != nil {
		return err
	}
	m.history.Record(before)
	m.Show(node)
	m.become(m.State)
	if m.standing.Board != board {
		m.Paused = !m.Record.IsBlank()
	}
	return nil
}

// Remember makes the state as it is now a step to undo to.
func (m *Match) Remember() { m.history.Record(m.Snapshot()) }

// Step undoes or redoes, and reports whether there was anything to. The game then waits.
func (m *Match) Step(direction undo.Direction) bool {
	m.chargeClock()
	other, moved := m.history.Step(direction, m.State)
	if !moved {
		return false
	}
	// Another game comes back with its own players. Within one game they stay as they were last chosen.
	if other.game == m.game {
		control := other.Terms.Time // the record's readings were made under it
		other.Terms = m.Terms
		if len(other.Record.At(other.Head).Played) > 0 {
			other.Terms.Time = control
		}
	}
	m.become(other)
	m.Pause()
	return true
}

// Restart begins a new game on an empty board, under the same terms. Undo brings the old one back.
func (m *Match) Restart(empty hex.Board) {
	if !m.Record.IsBlank() {
		m.Remember()
	}
	next := Opened(hex.NewRecord(empty), m.Terms)
	next.game = m.game + 1
	m.become(next)
}

// Rematch is Restart on the same board, with the sides exchanged.
func (m *Match) Rematch() {
	m.Restart(m.Record.Empty)
	m.Terms.Human = m.Terms.Human.Opponent()
}

// Budget is how long a program may think on this move. It may use the increment, which it gets back.
func (m *Match) Budget() time.Duration {
	left := m.Left(m.standing.ToMove)
	return min(computer.Budget(left, &m.standing.Board)+m.Terms.Time.Increment, left/2)
}
