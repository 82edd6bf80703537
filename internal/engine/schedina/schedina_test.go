package schedina_test

import (
	"errors"
	"strings"
	"testing"

	"tavoliere/internal/engine/schedina"
)

func TestEveryColumnParsesAndCounts(t *testing.T) {
	const triple = schedina.Pick(1<<schedina.Home | 1<<schedina.Draw | 1<<schedina.Away)
	all := schedina.Prediction{triple, triple, triple, triple, triple}
	for _, column := range all.Columns() {
		for _, separator := range []string{"", " ", ", ", "-"} {
			if got, err := schedina.Parse(strings.ReplaceAll(strings.ToLower(column.String()), " ", separator)); err != nil || got != column {
				t.Fatalf("%v with %q: %v, %v", column, separator, got, err)
			}
		}
		for _, sign := range schedina.Signs {
			if column.Count(sign) != strings.Count(column.String(), sign.String()) {
				t.Fatalf("%v: wrong count of %v", column, sign)
			}
		}
		if got := all.Scores(column); got != [...]int{32, 80, 80, 40, 10, 1} {
			t.Fatalf("%v: scores %v", column, got)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]error{
		"1X21": schedina.LengthError{Found: 4}, "1X2111": schedina.LengthError{Found: 6}, "1 X 3 1 1": schedina.SignError{Position: 3, Found: '3'},
	} {
		if _, err := schedina.Parse(text); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
}
