package marking_test

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

var everyHandIn = flag.Bool("all", false, "mark every hand-in of testdata, which takes minutes")

// undecided lists the hand-ins of testdata that are left to the teacher. Most check a delivery, and not their file.
var undecided = strings.Fields(`cellar/k01 cellar/k03 cellar/k05 cellar/k07 cellar/k09 cellar/k10 schedina/a16`)

var mistakes = map[string]verdict.Finding{
	"hex/s02": verdict.EightNeighbours, "hex/s04": verdict.NeverStepsBack, "schedina/s05": verdict.SkipsASign, "schedina/s07": verdict.CountsExchanged,
	"cellar/s02": verdict.CountReplaced, "battleship/s02": verdict.SunkTooEarly, "hex/s06": verdict.Nothing, "battleship/s04": verdict.Nothing,
	"battleship/x-random-fleet": verdict.Nothing,
}

func checkVerdict(t *testing.T, name string, v verdict.Verdict, truth label) {
	t.Helper()
	want := truth.outcome
	if slices.Contains(undecided, name) {
		want = verdict.ByHand
	}
	if mistake, known := mistakes[name]; v.Outcome != want || known && v.Mistake != mistake {
		t.Errorf("%s (%s) is %s, not %s", name, truth.remark, describe(v), want)
	}
	for _, check := range v.Checks {
		if check.Standing == verdict.NotMet && check.Evidence.Excerpt() == "" {
			t.Errorf("%s fails %s, with nothing to show", name, check.Requirement)
		}
		if check.Reason != verdict.Nothing && i18n.English.Finding(check.Reason) == "" {
			t.Errorf("%s has no words", check.Reason)
		}
	}
}

func TestEveryHandInGetsItsTrueOutcome(t *testing.T) {
	labels := labelsIn(t, "testdata")
	isWanted := func(name string) bool {
		return *everyHandIn || strings.Contains(name, "/x-") || strings.Contains(name, "/a0")
	}
	verdicts := markAll(t, "testdata", isWanted)
	for name, truth := range labels {
		if isWanted(name) {
			checkVerdict(t, name, verdicts[name], truth)
		}
	}
	if v := verdicts["hex/x-lower-case-only"]; !slices.Contains(v.Notes, verdict.OneLetterCase) {
		t.Errorf("its notes are %v", v.Notes)
	}
	if v := verdicts["battleship/x-random-fleet"]; v.Reason != verdict.NeverLoads || v.Count(verdict.NotMet) != 1 {
		t.Error(describe(v))
	}
	if v := verdicts["schedina/x-endless-output"]; v.Reason != verdict.WritesForEver {
		t.Error(describe(v))
	}
}

func TestStoredTranscriptsAreJudgedWithNoCompiler(t *testing.T) {
	labels, paths := labelsIn(t, "testdata"), must(filepath.Glob("testdata/records/*.json.gz"))(t)
	if len(paths) == 0 {
		t.Fatal("no records")
	}
	for _, path := range paths {
		var record trial.Record
		file := must(os.Open(path))(t)
		must(0, json.NewDecoder(must(gzip.NewReader(file))(t)).Decode(&record))(t)
		must(0, file.Close())(t)
		name, folder, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), ".json.gz"), "-")
		exercise, _ := marking.ExerciseNamed(name)
		checkVerdict(t, name+"/"+folder, exercise.Judge(record, i18n.Italian), labels[name+"/"+folder])
	}
}

func TestAClassIsRecognisedFromItsSources(t *testing.T) {
	for _, name := range exerciseNames {
		class := classIn(t, "testdata", name)
		if exercise, found := marking.Recognise(class); !found || exercise.Name() != name {
			t.Errorf("%s is taken for %v", name, exercise)
		}
		for _, work := range class {
			if exercise, found := marking.Recognise([]handin.HandIn{work}); found && exercise.Name() != name {
				t.Errorf("%s/%s is taken for %s", name, work.Name, exercise.Name())
			}
		}
	}
}

func TestWhatCannotBeTriedBlamesNobody(t *testing.T) {
	const empty = "int main() {}"
	for reason, work := range map[verdict.Finding]handin.HandIn{
		verdict.NoSource:        {Others: []string{"foto.jpg"}},
		verdict.OtherExercise:   classIn(t, "testdata", "battleship")[0],
		verdict.SeveralPrograms: {Files: handin.Files{"a.c": []byte(empty), "b.c": []byte("int main() { return x; }")}},
		verdict.CannotDrive:     {Files: handin.Files{"a.c": []byte(empty)}},
		verdict.HasWindow:       {Files: handin.Files{"A.java": []byte(`class A { public static void main(String[] a) { javax.swing.JOptionPane.showInputDialog("Segno"); } }`)}},
	} {
		marker := markerFor("schedina")
		if v := marker.Mark(t.Context(), work); v.Outcome != verdict.ByHand || v.Reason != reason || v.Count(verdict.NotKnown) != len(marker.Exercise.Requirements()) {
			t.Errorf("want %s, got %s", reason, describe(v))
		}
	}
}

func TestAProgramThatWorksByLuckIsLeftToTheTeacher(t *testing.T) {
	const lucky = `int main() { int n[3]; char s[6] = ""; for (int i = 0; i < 5; i++) { printf("Segno: "); scanf(" %c", s + i); n[s[i] == 'X' ? 0 : s[i] - '0']++; }
		printf("%s\nCasa %d\nFuori %d\nPari %d\n", s, n[1], n[2], n[0]); }`
	if v := markerFor("schedina").Mark(t.Context(), handin.HandIn{Files: handin.Files{"a.c": []byte(lucky)}}); v.Reason != verdict.DoesNotRepeat {
		t.Error(describe(v))
	}
}

func TestEveryRequirementHasWords(t *testing.T) {
	for _, exercise := range marking.Exercises {
		for _, requirement := range exercise.Requirements() {
			if i18n.Italian.Requirement(exercise.Name(), requirement) == string(requirement) {
				t.Errorf("%s, %s", exercise.Name(), requirement)
			}
		}
	}
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	ctx, cancel := context.WithCancel(t.Context())
	class := classIn(t, "testdata", "schedina")
	results := make(chan int, len(class))
	markerFor("schedina").All(ctx, class, func(index int, _ verdict.Verdict) {
		results <- index
		cancel()
	})
	if left := must(os.ReadDir(scratch))(t); len(left) > 0 || len(results) == len(class) {
		t.Errorf("%d results, and %v is left", len(results), left)
	}
}
