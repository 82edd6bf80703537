package hex

import (
	"regexp"
	"strings"
	"unicode"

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

var (
	verdictStart = regexp.MustCompile(`(?i)\b([xo])\W+(non ha vinto|has not won|ha vinto|won)`)
	beforeCells  = regexp.MustCompile(`(?is)^.*(sequen(za|ce)|vinto|won)`)
)

// ParseClaim reads cells separated by spaces or punctuation, after any words of a verdict.
func ParseClaim(text string) (Claim, error) {
	var claim Claim
	if words := verdictStart.FindStringSubmatch(strings.ToLower(text)); words != nil {
		claim.Player, _ = ParsePlayer(words[1])
		claim.NoWin = strings.Contains(words[2], "no")
	}
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, name := range strings.FieldsFunc(beforeCells.ReplaceAllString(text, ""), separates) {
		cell, err := grid.Parse(name)
		if err != nil {
			return Claim{}, err
		}
		claim.Sequence = append(claim.Sequence, cell)
	}
	return claim, nil
}

// Fault is the first thing wrong with the claim as a win for a player.
func (c Claim) Fault(b *Board, p Player) *Fault {
	switch {
	case c.Player == p.Opponent():
		return &Fault{Kind: OtherPlayer}
	case c.NoWin:
		return &Fault{Kind: NoCells}
	}
	return b.Verify(p, c.Sequence)
}
