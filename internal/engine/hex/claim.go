package hex

import (
	"tavoliere/internal/engine/grid"
)

// Claim is a student's answer: some cells, or a whole verdict.
type Claim struct {
	// Player is Nobody unless the answer names one.
	Player Player
	// NoWin is the answer "x non ha vinto".
	NoWin    bool
	Sequence []grid.Cell
}

// Judgement is what a claim is worth.
type Judgement struct {
	// Denial is set if the claim says that the player asked about has not won.
	Denial bool
	// Fault is nil for a true claim.
	Fault *Fault
}

// Judge checks the claim as an answer about a player. A false denial has the fault NoCells.
func (c Claim) Judge(b *Board, p Player) Judgement {
	switch {
	case c.Player == p.Opponent():
		return Judgement{Fault: &Fault{Kind: OtherPlayer}}
	case c.NoWin && b.Check(p).Won():
		return Judgement{Denial: true, Fault: &Fault{Kind: NoCells}}
	case c.NoWin:
		return Judgement{Denial: true}
	}
	return Judgement{Fault: b.Verify(p, c.Sequence)}
}
