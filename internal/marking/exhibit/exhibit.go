// Package exhibit decides what to show of a trial, for the window and for paper alike.
package exhibit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
)

// Caption says whose view a board is.
type Caption uint8

// Given is the board that the program was given, when there is nothing to compare.
const (
	Given Caption = iota
	Right
	Theirs
	TheirFile
)

// Board is one drawing: a Hex board, a sea, or else a list of wines.
type Board struct {
	Caption Caption
	Hex     *Hex
	Sea     *Sea
	Wines   []Wine
}

// Hex has a true chain, or the program's as far as it holds, and the cell at which it breaks.
type Hex struct {
	Board                  hex.Board
	Chain, Attempt, Broken []grid.Cell
}

// Sea is the ships, with what is known of them after some shots.
type Sea struct {
	Board   battleship.Board
	Rules   battleship.Rules
	Shots   []battleship.Shot
	Chart   battleship.Chart
	Doubted battleship.Area
}

// Wine is a line of a list, which Differs if the other list has none like it.
type Wine struct {
	verdict.Wine
	Differs bool
}

// Boards is a trial's picture, if it has one: the right answer, and beside it the program's only if that looks different.
func Boards(exercise string, evidence *verdict.Evidence) []Board {
	switch {
	case evidence == nil:
	case evidence.Hex != nil:
		return hexBoards(*evidence.Hex)
	case evidence.Sea != nil:
		return seaBoards(*evidence.Sea, battleship.RulesOf(strings.HasSuffix(exercise, "-basic")))
	case evidence.Wines != nil:
		return wineLists(*evidence.Wines)
	}
	return nil
}

func hexBoards(pic verdict.HexPicture) (boards []Board) {
	board := pic.Board()
	chain, fault := board.Check(pic.Player()).Chain, board.Verify(pic.Player(), pic.Chain)
	if len(pic.Chain) > 0 && fault == nil {
		return []Board{{Caption: Theirs, Hex: &Hex{Board: board, Chain: pic.Chain}}}
	}
	if len(chain) > 0 {
		boards = append(boards, Board{Caption: Right, Hex: &Hex{Board: board, Chain: chain}})
	}
	if len(pic.Chain) > 0 {
		theirs := &Hex{Board: board, Attempt: pic.Chain[:fault.Index]}
		if fault.OnBoard() {
			theirs.Broken = []grid.Cell{fault.Cell}
		}
		boards = append(boards, Board{Caption: Theirs, Hex: theirs})
	}
	if boards == nil {
		return []Board{{Caption: Given, Hex: &Hex{Board: board}}}
	}
	return boards
}

func onTheSea(cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell grid.Cell) bool { return !cell.Within(battleship.Size) })
}

func seaBoards(pic verdict.SeaPicture, rules battleship.Rules) []Board {
	right := Sea{Board: pic.Board(), Rules: rules}
	heard, misheard := right.Board.Chart(nil, rules), false
	for i, cell := range pic.Shots {
		if !cell.Within(battleship.Size) {
			continue
		}
		shot := right.Board.Fire(cell, rules)
		said := shot.Answer
		if i < len(pic.Heard) && slices.Contains(verdict.ShotMeanings[:], pic.Heard[i]) {
			said = battleship.Answer(slices.Index(verdict.ShotMeanings[:], pic.Heard[i]))
		}
		right.Shots, misheard = append(right.Shots, shot), misheard || said != shot.Answer
		heard.Note(cell, said)
	}
	right.Chart = right.Board.Chart(right.Shots, rules)
	for _, cell := range onTheSea(pic.Differing) {
		right.Doubted |= battleship.AreaOf(cell)
	}
	switch {
	case right.Doubted != 0:
		return []Board{{Caption: TheirFile, Sea: &right}}
	case !misheard || heard == right.Chart:
		return []Board{{Caption: Given, Sea: &right}}
	}
	theirs := right
	theirs.Chart = heard
	return []Board{{Caption: Right, Sea: &right}, {Caption: Theirs, Sea: &theirs}}
}

func wineLists(pic verdict.WinesPicture) []Board {
	right := Board{Caption: Right, Wines: compared(pic.Right, pic.Saved)}
	if slices.Equal(pic.Right, pic.Saved) {
		return []Board{right}
	}
	return []Board{right, {Caption: Theirs, Wines: compared(pic.Saved, pic.Right)}}
}

func compared(wines, others []verdict.Wine) (lines []Wine) {
	for _, wine := range wines {
		lines = append(lines, Wine{wine, !slices.Contains(others, wine)})
	}
	return lines
}

// Screen is the end of what matters of a conversation, in at most some lines. A block that the
// program has shown before, as it does its menu, is left out. It is nothing if it would only repeat what was Got.
func Screen(evidence *verdict.Evidence, most int) []string {
	if evidence == nil {
		return nil
	}
	turns := evidence.Transcript.Turns
	lines := withoutRepeats(linesOf(converse.ScreenOf(turns[:max(0, min(evidence.From, len(turns)))])), linesOf(evidence.Excerpt()))
	switch {
	case slices.Equal(lines, linesOf(evidence.Got)):
		return nil
	case len(lines) > most:
		return append([]string{gap}, lines[len(lines)-most+1:]...)
	}
	return lines
}

func linesOf(screen string) (lines []string) {
	for line := range strings.Lines(strings.ReplaceAll(screen, "\t", "    ")) {
		if line = strings.TrimRightFunc(line, unicode.IsSpace); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

const gap = "…"

// withoutRepeats drops each run of lines that has come before, among them or among some earlier ones.
func withoutRepeats(earlier, lines []string) (kept []string) {
	const shortestMenu = 3
	all := slices.Concat(earlier, lines)
	seen, repeated := map[[shortestMenu]string]bool{}, make([]bool, len(all))
	for end := shortestMenu; end <= len(all); end++ {
		run := [shortestMenu]string(all[end-shortestMenu : end])
		if seen[run] && !slices.ContainsFunc(run[:], isTypedOrData) {
			copy(repeated[end-shortestMenu:], slices.Repeat([]bool{true}, shortestMenu))
		}
		seen[run] = true
	}
	for i, line := range lines {
		if !repeated[len(earlier)+i] {
			kept = append(kept, line)
		} else if len(kept) == 0 || kept[len(kept)-1] != gap {
			kept = append(kept, gap)
		}
	}
	return kept
}

// isTypedOrData keeps a board or a list that is shown twice, since its not changing may be the very fault.
func isTypedOrData(line string) bool {
	const fewestSquares = 5
	words := strings.Fields(line)
	last := words[len(words)-1]
	hasCount := strings.ContainsAny(last, "0123456789") || strings.HasPrefix(strings.ToLower(last), "bott")
	isRow := len(words) >= fewestSquares && utf8.RuneCountInString(last) == 1
	return strings.Contains(line, "«") || hasCount || isRow
}
