package gradebook_test

import (
	"reflect"
	"slices"
	"testing"

	"tavoliere/internal/engine/undo"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
)

func totals() custom.Definition {
	return custom.Definition{
		Title: "Totali", Exact: true, Tolerance: 0.5, Solution: converse.Files{"totali.py": "print(7 * int(input()))\n"},
		Cases: []custom.Case{
			{
				Name: "uno", Requirement: "somma", Input: "2\n", Args: []string{"dati.txt"}, Files: converse.Files{"dati.txt": "3 4\n"},
				Output: "Totale 14 euro\n", Writes: "fine.txt", Written: "14\n", Flipped: []custom.PartID{{Index: 2}, {Channel: custom.File}},
			},
			{Name: "due", Input: "5\n", Output: "Totale 35 euro\n"},
			{Name: "segreto", Input: "4321\n", Output: "Totale 30247 euro\n", Hidden: true},
		},
	}
}

func TestAnExerciseOfVersion1OpensWhole(t *testing.T) {
	if d, err := custom.Open(t.Context(), "testdata/version1.esercizio"); err != nil || !reflect.DeepEqual(d, totals()) {
		t.Errorf("%+v, %v", d, err)
	}
}

func withOwn(t *testing.T, c class, change func(*custom.Definition)) class {
	t.Helper()
	d := totals()
	change(&d)
	own, err := gradebook.NewOwnExercise(d)
	if err != nil {
		t.Fatal(err)
	}
	return c.WithOwn(own)
}

var doubt = verdict.Question{Topic: verdict.IsItRight, About: "other words: trentacinque", Expected: "Totale 35 euro"}

// ownClass has a student with a doubt, and one with none.
func ownClass(t *testing.T) class {
	c, _ := withOwn(t, class{Title: "3A"}, func(*custom.Definition) {}).Adding(download("Ada", "Ugo"))
	c = c.With(1, func(s *gradebook.Student) { s.Verdict = &verdict.Verdict{Outcome: verdict.ByHand, Question: &doubt} })
	return c.With(2, func(s *gradebook.Student) { s.Verdict = &verdict.Verdict{Outcome: verdict.Correct} })
}

func TestChangingTheExerciseUnmarksOnlyIfTheMarkerWouldSeeIt(t *testing.T) {
	for name, test := range map[string]struct {
		change              func(*custom.Definition)
		unmarked, decisions int
	}{
		"title":     {func(d *custom.Definition) { d.Title = "Altro" }, 1, 1},
		"hiding":    {func(d *custom.Definition) { d.Cases[0].Hidden = true }, 1, 1},
		"solution":  {func(d *custom.Definition) { d.Solution = nil }, 1, 1},
		"tolerance": {func(d *custom.Definition) { d.Tolerance = 0 }, 2, 1},
		"a part":    {func(d *custom.Definition) { d.Cases[0].Flipped = nil }, 2, 1},
		"an answer": {func(d *custom.Definition) { d.Cases[1].Output = "Totale 36 euro" }, 2, 0},
	} {
		book := gradebook.Open(ownClass(t).Deciding(doubt, verdict.Right))
		book.Change(withOwn(t, book.Class(), test.change))
		if c := book.Class(); c.Overview().Unmarked != test.unmarked || len(c.Decisions) != test.decisions {
			t.Errorf("%s: %d unmarked, %d decisions", name, c.Overview().Unmarked, len(c.Decisions))
		}
	}
}

func TestADecisionIsStoredAndCanBeUndone(t *testing.T) {
	book := gradebook.Open(ownClass(t))
	book.Change(book.Class().Deciding(doubt, verdict.Right))
	decided := book.Class()
	if unmarked := decided.Keys(gradebook.Student.Unmarked); !slices.Equal(unmarked, []gradebook.Key{1}) {
		t.Errorf("unmarked: %v", unmarked)
	}
	if again, err := gradebook.Decode(encoded(t, decided)); err != nil || !reflect.DeepEqual(again.Setting, decided.Setting) {
		t.Errorf("%+v, %v", again.Setting, err)
	}
	book.Record(decided.TrialOf(decided.Student(1)), verdict.Verdict{Outcome: verdict.Correct})
	book.Step(undo.Back)
	if outcome := book.Class().Student(1).Outcome(); outcome != verdict.ByHand {
		t.Errorf("after undoing: %s", outcome)
	}
}
