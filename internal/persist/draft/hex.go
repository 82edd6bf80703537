package draft

import (
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
)

// SetMatch notes all of a match but its record. A game on the clock comes back paused.
func (h *Hex) SetMatch(m *match.Match) {
	terms, line := m.Terms, m.Head.Path()
	h.Rival, h.Human, h.SwapRule, h.Waiting = terms.Rival, SideOf(terms.Human), terms.SwapRule, m.Paused || m.IsOnTheClock()
	h.Allowance, h.Increment, h.UsedByX, h.UsedByO = terms.Time.Allowance, terms.Time.Increment, m.SpentBy(hex.X), m.SpentBy(hex.O)
	h.Branches, h.LookingBack = nil, len(line)-len(m.Shown.Path())
	for _, node := range line[1:] {
		h.Branches = append(h.Branches, slices.Index(node.Siblings(), node))
	}
}

// Match is the match as it stood, around its record.
func (h *Hex) Match(record hex.Record) match.State {
	control := match.TimeControl{Allowance: h.Allowance, Increment: h.Increment}
	state := match.Opened(record, match.Terms{Rival: h.Rival, Human: h.Human.Player(), SwapRule: h.SwapRule, Time: control})
	state.Head, state.Paused = record.Root, h.Waiting
	state.Spent[hex.X], state.Spent[hex.O] = h.UsedByX, h.UsedByO
	for _, branch := range h.Branches {
		if branch >= 0 && branch < len(state.Head.Children) {
			state.Head = state.Head.Children[branch]
		}
	}
	line := state.Head.Path()
	state.Shown = line[max(len(line)-1-h.LookingBack, 0)]
	return state
}
