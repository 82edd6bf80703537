package project

import (
	"maps"
	"slices"
	"strings"

	"tavoliere/internal/marking/names"
)

// closeness is how well some initials fit a name.
type closeness uint8

const (
	noFit closeness = iota
	// someLetters is the starts of two of its words: MRO for Mario Luigi Rossi.
	someLetters
	everyInitial
)

func fit(initials, name string) closeness {
	letters, words := strings.Join(names.Of(initials), ""), names.Of(name)
	var firsts []rune
	for _, word := range words {
		firsts = append(firsts, []rune(word + " ")[0])
	}
	if slices.Equal(slices.Sorted(slices.Values(firsts)), slices.Sorted(slices.Values([]rune(letters)))) {
		return everyInitial
	}
	for cut := 1; cut < len(letters); cut++ {
		for i, one := range words {
			for j, other := range words {
				if i != j && strings.HasPrefix(one, letters[:cut]) && strings.HasPrefix(other, letters[cut:]) {
					return someLetters
				}
			}
		}
	}
	return noFit
}

// Author is a member, with the initials that the teacher has said are theirs.
type Author struct {
	Name  string
	Signs []string
}

// Nobody is the author of unsigned code, and of initials that fit no member or several.
const Nobody = -1

// AuthorOf is the place of the one member that some initials stand for.
func AuthorOf(initials string, members []Author) int {
	if at := slices.IndexFunc(members, func(m Author) bool { return slices.Contains(m.Signs, initials) }); at >= 0 {
		return at
	}
	author, best := Nobody, noFit
	for at, member := range members {
		switch closeness := fit(initials, member.Name); {
		case closeness > best:
			author, best = at, closeness
		case closeness == best:
			author = Nobody
		}
	}
	return author
}

// Share is the code of one member, of initials that are nobody's, or with no Initials and no Author, the unsigned.
type Share struct {
	Author   int
	Initials []string
	Lines    int
	Blocks   []Block
}

// Shares has one for each member, even with no lines, then the other signatures, then any unsigned code.
func Shares(blocks []Block, members []Author) []Share {
	shares := make([]Share, len(members))
	for at := range shares {
		shares[at].Author = at
	}
	for _, initials := range slices.Sorted(maps.Keys(Signatures(blocks))) {
		if at := AuthorOf(initials, members); at != Nobody {
			shares[at].Initials = append(shares[at].Initials, initials)
		} else {
			shares = append(shares, Share{Author: Nobody, Initials: []string{initials}})
		}
	}
	unsigned := Share{Author: Nobody}
	for _, block := range blocks {
		if block.Signers == nil {
			unsigned.add(block)
		}
		for at := range shares {
			if slices.ContainsFunc(block.Signers, func(initials string) bool { return slices.Contains(shares[at].Initials, initials) }) {
				shares[at].add(block)
			}
		}
	}
	if unsigned.Lines > 0 {
		shares = append(shares, unsigned)
	}
	return shares
}

func (s *Share) add(block Block) { s.Lines, s.Blocks = s.Lines+block.Lines, append(s.Blocks, block) }
