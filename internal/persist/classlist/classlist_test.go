package classlist_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/problem"
)

func TestNamesSurviveHowListsAreTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[BDRZ][a-zòè']{1,9} [A-Z][a-z]{1,9}`), 1, 30).Draw(t, "names")
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "spacing") }
		file := pick("", "\ufeff") + pick("", "N.\tCognome\tNome\n", "Cognome e nome\r\n")
		for _, name := range names {
			file += pick("", " ", "7\t", "12. ") + strings.Replace(name, " ", pick(" ", "\t", "  "), 1) + pick("\n", "\r\n", " \n\n")
		}
		if got, err := classlist.Parse([]byte(file)); err != nil || !slices.Equal(got, names) {
			t.Fatalf("%q gives %q, %v", file, got, err)
		}
	})
}

func TestWhatIsNoClassList(t *testing.T) {
	for file, want := range map[string]error{"\n\t\n": problem.NoNames, "Ada\n" + strings.Repeat("Rossi, ", 30): problem.LongName} {
		if _, err := classlist.Parse([]byte(file)); !errors.Is(err, want) {
			t.Errorf("%q gives %v", file, err)
		}
	}
}
