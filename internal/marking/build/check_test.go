package build_test

import (
	"testing"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/language"
)

var tools = build.FindTools("")

func TestEveryLanguageWorksHere(t *testing.T) {
	for _, l := range language.All {
		t.Run(l.String(), func(t *testing.T) {
			t.Parallel()
			skipIfAbsent(t, l)
			if trouble := tools.Check(t.Context(), l); trouble != nil {
				t.Errorf("%+v", trouble)
			}
		})
	}
}
