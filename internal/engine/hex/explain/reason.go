package explain

import (
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Purpose is something that a move is proved to do.
type Purpose uint8

// The purposes, from the most telling.
const (
	Unexplained Purpose = iota
	// Completes makes a winning chain.
	Completes
	// SavesBridge answers the intrusion just made between two Stones, or one and a Side.
	SavesBridge
	// Connects leaves the player safely linked from side to side.
	Connects
	// OnlyDefence is the whole of the zone.
	OnlyDefence
	// JoinsEdge links the stone safely to a Side.
	JoinsEdge
	// MakesBridge makes one with the first of Stones.
	MakesBridge
	// InZone is among the only moves that may stop a threat.
	InZone
)

// Reason is why a move is worth playing.
type Reason struct {
	Purpose Purpose
	Stones  []grid.Cell
	Side    Side
}

// Why is the most telling thing that can be proved of the mover's stone on a free cell.
func Why(position *hex.Position, cell grid.Cell) Reason {
	me, before, after := position.ToMove, &position.Board, position.Board
	after.Set(cell, me)
	if after.Winner() == me {
		return Reason{Purpose: Completes}
	}
	if reason, saves := savedBridge(position, cell); saves {
		return reason
	}
	was, is := Look(before, me), Look(&after, me.Opponent())
	if is.Connected == me {
		return Reason{Purpose: Connects}
	}
	// Against an opponent who is connected nothing defends, whatever it was meant to do.
	defends := slices.Contains(was.Zone, cell) && is.Connected == hex.Nobody
	if defends && len(was.Zone) == 1 {
		return Reason{Purpose: OnlyDefence}
	}
	if side := newlyJoined(before, &after, was.Links, is.Links, cell); side != NoSide {
		return Reason{Purpose: JoinsEdge, Side: side}
	}
	for _, link := range is.Links {
		if far, mine := link.otherEnd(cell); mine && link.IsBridge() && far.Within(after.Size()) {
			return Reason{Purpose: MakesBridge, Stones: []grid.Cell{far}}
		}
	}
	if defends {
		return Reason{Purpose: InZone}
	}
	return Reason{}
}

func (l Link) otherEnd(end grid.Cell) (other grid.Cell, isEnd bool) {
	if l.From == end {
		return l.To, true
	}
	return l.From, l.To == end
}

// savedBridge looks at the two cells that touch both the move and the opponent's last stone: they are a bridge's ends.
func savedBridge(position *hex.Position, cell grid.Cell) (reason Reason, saves bool) {
	board, me := &position.Board, position.ToMove
	if len(position.Played) == 0 {
		return reason, false
	}
	last := position.Played[len(position.Played)-1]
	if last.Action != hex.Place || last.Player == me || !hex.Touch(last.Cell, cell) {
		return reason, false
	}
	var ends []grid.Cell
	for _, step := range hex.Steps {
		if end := cell.Plus(step); hex.Touch(end, last.Cell) && owns(board, me, end) {
			ends = append(ends, end)
		}
	}
	if len(ends) < 2 || held(board, me, nil, ends[0])[ends[1]] {
		return reason, false
	}
	reason.Purpose = SavesBridge
	for _, end := range ends {
		if end.Within(board.Size()) {
			reason.Stones = append(reason.Stones, end)
		} else {
			reason.Side = sideOf(board, me, end)
		}
	}
	return reason, true
}

// newlyJoined is the side that a move links a stone to, where that is news: an older stone, or itself by a template of its own.
func newlyJoined(before, after *hex.Board, was, is []Link, cell grid.Cell) Side {
	me := after.At(cell)
	first, last := sidesOf(after, me)
	for _, side := range []grid.Cell{first, last} {
		old, now := held(before, me, was, side), held(after, me, is, side)
		byTemplate := slices.ContainsFunc(is, func(link Link) bool {
			far, mine := link.otherEnd(cell)
			return mine && sideOf(after, me, far) == sideOf(after, me, side)
		})
		if now[cell] && (byTemplate || len(now) > len(old)+1) {
			return sideOf(after, me, side)
		}
	}
	return NoSide
}

// Misses reports whether a move lies outside the zone, and so is proved to lose.
func (o Outlook) Misses(cell grid.Cell) bool {
	return len(o.Zone) > 0 && !slices.Contains(o.Zone, cell)
}
