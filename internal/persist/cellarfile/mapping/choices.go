package mapping

import (
	"maps"
	"slices"

	"tavoliere/internal/engine/cellar"
)

// Choices is what a person has said about how to read a file.
type Choices struct {
	// Uses is by the columns' names.
	Uses map[string]Use `json:"columns,omitempty"`
	// OneEach counts one bottle for each row, in a file that has no counts.
	OneEach bool `json:"oneEach,omitempty"`
	// Sheet, if not empty, is the only one to read. It is never remembered.
	Sheet string `json:"-"`
}

// Empty reports whether there is nothing to remember.
func (c Choices) Empty() bool { return len(c.Uses) == 0 && !c.OneEach }

// With is the choices with one more. No other column keeps the name or the count that it takes.
func (c Choices) With(column string, use Use) Choices {
	uses := map[string]Use{column: use}
	for other, otherUse := range c.Uses {
		if otherUse == use && (use == ReadAs(cellar.Bottles) || use == ReadAs(cellar.Name)) {
			otherUse = Use{Role: Kept}
		}
		if NameKey(other) != NameKey(column) {
			uses[other] = otherUse
		}
	}
	c.Uses, c.OneEach = uses, c.OneEach && use != ReadAs(cellar.Bottles)
	return c
}

// WithOneEach is the choices with a bottle for each row, or not. Those for the count then no longer hold.
func (c Choices) WithOneEach(on bool) Choices {
	c.Uses, c.OneEach = maps.Clone(c.Uses), on
	maps.DeleteFunc(c.Uses, func(_ string, use Use) bool { return use == ReadAs(cellar.Bottles) })
	return c
}

// Over is these choices, and whatever earlier ones they do not contradict.
func (c Choices) Over(earlier Choices) Choices {
	uses, chosen, given := maps.Clone(c.Uses), c.byKey(), slices.Collect(maps.Values(c.Uses))
	if uses == nil {
		uses = map[string]Use{}
	}
	for column, use := range earlier.Uses {
		_, chosenAgain := chosen[NameKey(column)]
		if !chosenAgain && (use.Role != Read || !slices.Contains(given, use)) {
			uses[column] = use
		}
	}
	c.Uses, c.OneEach = uses, c.OneEach || earlier.OneEach && !slices.Contains(given, ReadAs(cellar.Bottles))
	return c
}

func (c Choices) byKey() map[string]Use {
	uses := make(map[string]Use, len(c.Uses))
	for column, use := range c.Uses {
		uses[NameKey(column)] = use
	}
	return uses
}

// asWritten says that a list's two columns are what they seem.
func asWritten() Choices {
	return Choices{Uses: map[string]Use{"A": ReadAs(cellar.Name), "B": ReadAs(cellar.Bottles)}}
}

// ConfirmsList reports whether the choices only say that a list is what it seems.
func (c Choices) ConfirmsList() bool { return !c.OneEach && maps.Equal(c.byKey(), asWritten().byKey()) }
