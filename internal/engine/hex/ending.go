package hex

// Reason is how a game was won.
type Reason uint8

// ByChain is a win on the board. The others are the loser's doing.
const (
	ByChain Reason = iota
	ByResignation
	ByForfeit
	OnTime
)

// Ending is who has won a game, and how. While the game is open its Winner is Nobody.
type Ending struct {
	Winner Player
	Reason Reason
}

// Ending says how the game stands. A chain on the board counts before anything else.
func (p *Position) Ending() Ending {
	if winner := p.Board.Winner(); winner != Nobody || len(p.Played) == 0 {
		return Ending{winner, ByChain}
	}
	last := p.Played[len(p.Played)-1]
	switch last.Action {
	case Resign:
		return Ending{last.Player.Opponent(), ByResignation}
	case Forfeit:
		return Ending{last.Player.Opponent(), ByForfeit}
	case Timeout:
		return Ending{last.Player.Opponent(), OnTime}
	}
	return Ending{}
}

// Winner is the player who has won, in whatever way.
func (p *Position) Winner() Player { return p.Ending().Winner }
