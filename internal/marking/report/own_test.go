package report_test

import (
	"bytes"
	"strings"
	"testing"

	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
)

func TestAHiddenCaseStaysOutOfTheFeedback(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		own, err := gradebook.NewOwnExercise(custom.Definition{Title: "Il doppio", Cases: []custom.Case{
			{Name: "grande", Input: "4321", Output: "8642", Hidden: hidden}, {Name: "piccolo", Input: "388", Output: "776"},
		}})
		if err != nil {
			t.Fatal(err)
		}
		var checks []verdict.Check
		for i, c := range own.Cases {
			evidence := &verdict.Evidence{Trial: i, Expected: c.Output, Got: c.Input}
			checks = append(checks, verdict.Check{Requirement: verdict.Requirement(c.Name), Standing: verdict.NotMet, Reason: verdict.WrongAnswer, Evidence: evidence})
		}
		class := marked().WithOwn(own).With(1, func(s *gradebook.Student) { s.Verdict = new(verdict.Of(checks)) })
		page := pagesOf(t, bytes.NewReader(encoded(t, class, "a.pdf")))[0]
		for words, isThere := range map[string]bool{"Il doppio": true, "grande": true, "4321": !hidden, "8642": !hidden, "776": hidden} {
			if strings.Contains(page, words) != isThere {
				t.Errorf("hidden is %v, and %q is not as it should be in:\n%s", hidden, words, page)
			}
		}
	}
}
