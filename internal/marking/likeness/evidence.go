package likeness

import (
	"cmp"
	"context"
	"slices"
)

// Lines is a part of one of a hand-in's Files. Lines count from 1, as tokens' do, and Last is included.
type Lines struct {
	File        string
	First, Last int
}

// Match is the same code, but for names, messages and layout, in both hand-ins of a pair.
type Match struct{ A, B Lines }

// Rare is something that both have, and few others. A WrongAnswer has no lines.
type Rare struct {
	Kind Kind
	// Text is as the first of the pair has it.
	Text string
	A, B Lines
}

// Evidence is what to look at in a pair.
type Evidence struct {
	// Matches is in the order of the first one's files and lines. Given code, and what most of the class has, are left out.
	Matches []Match
	// Rare has the most telling kinds first.
	Rare []Rare
}

// Evidence works out what any pair has in common. Its only error is the context's.
func (c *Comparison) Evidence(ctx context.Context, pair Pair) (Evidence, error) {
	var found Evidence
	a, b := c.programs[pair.A], c.programs[pair.B]
	if a.family != b.family {
		return found, ctx.Err()
	}
	m := c.measures[a.family]
	for key, one := range a.wording {
		if other, shared := b.wording[key]; shared && m.phraseRarity[key] >= rare {
			found.Rare = append(found.Rare, Rare{Kind: one.kind, Text: one.text, A: one.place, B: other.place})
		}
	}
	slices.SortFunc(found.Rare, func(x, y Rare) int {
		return cmp.Or(cmp.Compare(x.Kind, y.Kind), compareLines(x.A, y.A), cmp.Compare(x.Text, y.Text))
	})
	found.Matches = tile(a, b, candidates(ctx, a, b, m.commonPassages))
	slices.SortFunc(found.Matches, func(x, y Match) int { return compareLines(x.A, y.A) })
	return found, ctx.Err()
}

func compareLines(x, y Lines) int {
	return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.First, y.First))
}

// spot is a symbol's place in a program.
type spot struct{ stretch, at int }

// candidate is equal symbols in two programs. Candidates may overlap.
type candidate struct {
	a, b   spot
	length int
}

// candidates finds the longest equal runs that have at least one passage that is not common.
func candidates(ctx context.Context, a, b program, common map[hash]bool) (found []candidate) {
	const mostRepeats = 32 // of one passage: a table of numbers would otherwise match itself everywhere
	inB := map[hash][]spot{}
	for number, s := range b.stretches {
		for at, shape := range s.passages() {
			if !common[shape] && len(inB[shape]) < mostRepeats {
				inB[shape] = append(inB[shape], spot{number, at})
			}
		}
	}
	for number, s := range a.stretches {
		// reached has how far each alignment with b has been followed.
		reached := map[spot]int{}
		for at, shape := range s.passages() {
			if ctx.Err() != nil {
				return nil
			}
			for _, other := range inB[shape] {
				if alignment := (spot{other.stretch, other.at - at}); reached[alignment] <= at {
					one := extend(s.symbols, b.stretches[other.stretch].symbols, candidate{a: spot{number, at}, b: other})
					reached[alignment] = one.a.at + one.length
					found = append(found, one)
				}
			}
		}
	}
	return found
}

// extend grows a candidate both ways, for as long as the shapes are equal.
func extend(a, b []symbol, c candidate) candidate {
	for c.a.at > 0 && c.b.at > 0 && a[c.a.at-1].shape == b[c.b.at-1].shape {
		c.a.at--
		c.b.at--
	}
	for c.a.at+c.length < len(a) && c.b.at+c.length < len(b) && a[c.a.at+c.length].shape == b[c.b.at+c.length].shape {
		c.length++
	}
	return c
}

// tile takes the longest candidates first, and of each other what is still free in both programs.
func tile(a, b program, all []candidate) (matches []Match) {
	slices.SortStableFunc(all, func(x, y candidate) int { return cmp.Compare(y.length, x.length) })
	takenA, takenB := a.unmarked(), b.unmarked()
	for _, c := range all {
		inA, inB := takenA[c.a.stretch][c.a.at:], takenB[c.b.stretch][c.b.at:]
		for next := 0; next < c.length; {
			from, to := next, next
			for to < c.length && !inA[to] && !inB[to] {
				to++
			}
			next = to + 1
			if to-from < passage {
				continue
			}
			for i := from; i < to; i++ {
				inA[i], inB[i] = true, true
			}
			matches = append(matches, Match{a.lines(c.a, from, to), b.lines(c.b, from, to)})
		}
	}
	return matches
}

// unmarked has a false for each symbol.
func (p program) unmarked() (marks [][]bool) {
	for _, s := range p.stretches {
		marks = append(marks, make([]bool, len(s.symbols)))
	}
	return marks
}

func (p program) lines(start spot, from, to int) Lines {
	s := p.stretches[start.stretch]
	return Lines{File: s.file, First: int(s.symbols[start.at+from].line), Last: int(s.symbols[start.at+to-1].line)}
}
