package marking_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"tavoliere"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

var (
	corpusDir = flag.String("corpus", "", "measure the marker on the labelled hand-ins in this `folder`")
	only      = flag.String("only", "", "mark only the hand-ins whose EXERCISE/NAME starts with one of these `prefixes`, with commas between")
	recordDir = flag.String("records", "", "write each program's trials and verdict in this `folder`")
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

var tools = sync.OnceValue(func() *build.Tools { return build.FindTools("") })

func markerFor(name string) marking.Marker {
	exercise, _ := marking.ExerciseNamed(name)
	return marking.Marker{Exercise: exercise, Tools: tools(), Wording: i18n.Italian}
}

var exerciseNames = []string{"hex", "schedina", "cellar", "battleship"}

// label is a row of labels.tsv: exercise, folder, language, outcome, requirements not met, and a remark.
type label struct {
	outcome verdict.Outcome
	notMet  []string
	remark  string
}

func labelsIn(tb testing.TB, dir string) map[string]label {
	labels := map[string]label{}
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "labels.tsv")))(tb))) {
		if cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t"); len(cells) == 6 {
			labels[cells[0]+"/"+cells[1]] = label{verdict.Outcome(cells[3]), strings.Split(cells[4], ","), cells[5]}
		}
	}
	return labels
}

// classIn is an exercise's hand-ins in a folder. Those of testdata follow the example class.
func classIn(tb testing.TB, dir, exercise string) (class []handin.HandIn) {
	if dir == "testdata" {
		class = must(handin.FindIn(tb.Context(), tavoliere.ExampleClass(exercise)))(tb)
	}
	return append(class, must(handin.Find(tb.Context(), filepath.Join(dir, exercise)))(tb)...)
}

// markAll marks a folder's hand-ins that are wanted, and gives their verdicts by EXERCISE/NAME.
func markAll(t *testing.T, dir string, wanted func(name string) bool) map[string]verdict.Verdict {
	verdicts, guard := map[string]verdict.Verdict{}, sync.Mutex{}
	for _, exercise := range exerciseNames {
		class := slices.DeleteFunc(classIn(t, dir, exercise), func(work handin.HandIn) bool { return !wanted(exercise + "/" + work.Name) })
		marker := markerFor(exercise)
		if *recordDir != "" {
			marker.OnRecord = func(work handin.HandIn, record trial.Record) { store(t, exercise+"-"+work.Name+".json", record) }
		}
		marker.All(t.Context(), class, func(index int, v verdict.Verdict) {
			guard.Lock()
			defer guard.Unlock()
			if verdicts[exercise+"/"+class[index].Name] = v; *recordDir != "" {
				store(t, exercise+"-"+class[index].Name+".verdict", v)
			}
		})
	}
	return verdicts
}

func store[T trial.Record | verdict.Verdict](t testing.TB, name string, value T) {
	data, err := json.Marshal(value)
	if err == nil {
		err = os.WriteFile(filepath.Join(*recordDir, name), data, 0o600)
	}
	if err != nil {
		t.Error(err)
	}
}

func isSelected(name string) bool {
	return slices.ContainsFunc(strings.Split(*only, ","), func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func describe(v verdict.Verdict) string {
	text := fmt.Sprintf("%s (%s)", v.Outcome, i18n.English.Summary(v))
	for _, check := range v.Checks {
		if check.Reason != verdict.Nothing {
			text += fmt.Sprintf(" %s:%s:%s", check.Requirement, check.Standing, check.Reason)
		}
	}
	return text
}

func isDecided(v verdict.Verdict) bool {
	return v.Outcome != verdict.ByHand && v.Outcome != verdict.NoCompiler
}

// TestCorpus measures the marker on hand-ins from outside: a false verdict fails it, and an undecided one is counted.
func TestCorpus(t *testing.T) {
	if *corpusDir == "" {
		t.Skip("it needs -corpus")
	}
	labels, verdicts := labelsIn(t, *corpusDir), markAll(t, *corpusDir, isSelected)
	var right, undecided, wronglyDecided int
	for _, name := range sortedKeys(verdicts) {
		v, truth := verdicts[name], labels[name]
		switch {
		case !isDecided(v):
			undecided++
			t.Logf("UNDECIDED %s is %s %v, %s: %s", name, truth.outcome, truth.notMet, truth.remark, describe(v))
		case v.Outcome != truth.outcome:
			wronglyDecided++
			t.Errorf("FALSE %s is %s %v, %s: %s", name, truth.outcome, truth.notMet, truth.remark, describe(v))
		default:
			right++
			if slices.ContainsFunc(v.Checks, func(c verdict.Check) bool {
				return c.Standing != verdict.NotKnown && (c.Standing == verdict.NotMet) != slices.Contains(truth.notMet, string(c.Requirement))
			}) {
				t.Logf("REQUIREMENTS %s lacks %v, %s: %s", name, truth.notMet, truth.remark, describe(v))
			}
		}
	}
	t.Logf("%d hand-ins: %d right, %d undecided, %d false", len(verdicts), right, undecided, wronglyDecided)
}

func sortedKeys[V any](values map[string]V) (keys []string) {
	for key := range values {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
