package cellar

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestEveryLetterHasOneKeyInEitherUnicodeForm(t *testing.T) {
	for letter := ' '; letter < 0x250; letter++ {
		// The Greek letter sends a name down the general path.
		quick, general := nameKey("a"+string(letter))+"ω", nameKey(norm.NFD.String("A"+string(letter)+"Ω"))
		if quick != general {
			t.Errorf("%q: %q and %q", letter, quick, general)
		}
	}
}
