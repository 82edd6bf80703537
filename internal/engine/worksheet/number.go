package worksheet

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"tavoliere/internal/engine/dice"
)

// Number names a set of pages. In every release the same number makes the same
// pages, so a change to how they are drawn needs a new kind of number.
type Number struct {
	Seed int64
	// Even pages are all as hard as each other. Their number starts with E.
	Even bool
}

const evenMark = "E"

// NewNumber draws the number of a new set, which is even.
func NewNumber(throws *rand.Rand) Number { return Number{Seed: dice.ShortSeed(throws), Even: true} }

// ParseNumber reads a number such as 4821 or E4821.
func ParseNumber(text string) (Number, error) {
	digits, even := strings.CutPrefix(strings.ToUpper(strings.TrimSpace(text)), evenMark)
	seed, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 64)
	return Number{Seed: seed, Even: even}, err
}

func (n Number) String() string {
	if n.Even {
		return evenMark + strconv.FormatInt(n.Seed, 10)
	}
	return strconv.FormatInt(n.Seed, 10)
}
