package marking_test

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/toolchain"
	"tavoliere/internal/persist/home"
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

func markerFor(id exercise.ID) marking.Marker {
	return marking.Marker{Exercise: id, Rules: battleship.Full, Compilers: toolchain.Find(""), Wording: i18n.Italian}
}

func corpus(tb testing.TB, id exercise.ID) []handin.HandIn {
	examples := must(handin.FindIn(tb.Context(), tavoliere.ExampleClass(id.String())))(tb)
	heldOut := must(handin.Find(tb.Context(), filepath.Join("testdata", id.String())))(tb)
	return append(examples, slices.DeleteFunc(heldOut, func(work handin.HandIn) bool { return work.Name == "truth.tsv" })...)
}

var everyHandIn = flag.Bool("all", false, "mark every held-out hand-in too, which takes minutes")

func TestEveryHandInGetsItsTrueOutcome(t *testing.T) {
	mistakes := map[string]judge.Finding{
		"hex/s02": judge.EightNeighbours, "hex/s04": judge.NeverStepsBack, "schedina/s05": judge.SkipsASign, "schedina/s07": judge.CountsExchanged,
		"cellar/s02": judge.CountReplaced, "battleship/s02": judge.SunkTooEarly, "hex/s06": judge.Nothing, "battleship/s04": judge.Nothing,
	}
	for _, id := range marking.Exercises {
		class, truth := corpus(t, id), string(must(os.ReadFile(filepath.Join("testdata", id.String(), "truth.tsv")))(t))
		if len(class) != strings.Count(truth, "\n") {
			t.Errorf("%v: %d hand-ins were found", id, len(class))
		}
		if !*everyHandIn {
			class = slices.DeleteFunc(class, func(work handin.HandIn) bool {
				return work.Name[0] != 's' && (work.Name[0] != 'k' || id == exercise.Hex)
			})
		}
		markerFor(id).All(t.Context(), class, func(index int, result marking.Result) {
			name := id.String() + "/" + class[index].Name
			if !strings.Contains(truth, class[index].Name+"\t"+string(result.Outcome)+"\t") {
				t.Errorf("%s is %s: %s", name, result.Outcome, i18n.English.Summary(result))
			}
			if want, known := mistakes[name]; known && result.Mistake != want {
				t.Errorf("%s: %s", name, i18n.English.Summary(result))
			}
			if result.Outcome == judge.Wrong && result.Shown.Run.Transcript() == "" {
				t.Errorf("%s is wrong, with nothing to show", name)
			}
		})
	}
}

func program(name, source string) handin.HandIn {
	return handin.HandIn{Name: "x", Files: handin.Files{name: []byte(source)}}
}

func expect(t *testing.T, result marking.Result, outcome judge.Outcome, finding judge.Finding) {
	t.Helper()
	if result.Outcome != outcome || result.Reason != finding && result.Mistake != finding {
		t.Errorf("want %s, %q; got %s, %q\n%s", outcome, i18n.English.Finding(finding), result.Outcome, i18n.English.Summary(result), result.Messages)
	}
}

func TestHexProgramsThatDoNothingUseful(t *testing.T) {
	for body, want := range map[string]struct {
		judge.Outcome
		judge.Finding
	}{
		`System.out.println(a[1] + " non ha vinto");`: {judge.Wrong, judge.NeverWins},
		`System.out.println(42);`:                     {judge.ByHand, judge.CannotRead},
	} {
		work := program("Rossi (1).java", "public class Gioco { public static void main(String[] a) { "+body+" } }")
		expect(t, markerFor(exercise.Hex).Mark(t.Context(), work), want.Outcome, want.Finding)
	}
}

// seaProgram takes a row and a column from 1, unless its holes are filled otherwise.
const seaProgram = `#include <stdio.h>
int m[10][10];
int afloat(int r, int c, int dr, int dc) { do { r += dr; c += dc; } while (m[r][c] == 2); return m[r][c] == 1; }
int main(void) {
  for (;;) {
    int key, r, c; FILE *f;
    printf("MENU"); scanf("%d", &key);
    if (key == 0) return 0;
    if (key == 1 || key == 3) {
      f = fopen("mare.txt", key == 1 ? "r" : "w");
      for (r = 1; r <= 8; r++) for (c = 1; c <= 8; c++) key == 1 ? fscanf(f, "%d", &m[r][c]) : fprintf(f, c < 8 ? "%d " : "%d\n", m[r][c]);
      fclose(f);
      continue;
    }
    printf("Riga (1-8): "); scanf("%d", &r); printf("Colonna (1-8): "); scanf("%d", &c);
    /*typed*/
    if (r < 1 || r > 8 || c < 1 || c > 8) puts("Non valida");
    else if (m[r][c] != 1) puts(m[r][c] ? "Gia sparato" : "Acqua");
    else { m[r][c] = 2; puts(afloat(r, c, 0, 1) || afloat(r, c, 0, -1) || afloat(r, c, 1, 0) || afloat(r, c, -1, 0) ? "Colpito" : "Affondata"); }
  }
}`

func seaWith(pairs ...string) handin.HandIn {
	return program("mare.c", strings.NewReplacer(append(pairs, "MENU", `1 Carica\n2 Spara\n3 Salva\n0 Esci\n`)...).Replace(seaProgram))
}

func TestABugIsNotExplainedAwayAsAConvention(t *testing.T) {
	marker := markerFor(exercise.Battleship)
	expect(t, marker.Mark(t.Context(), seaWith()), judge.Correct, judge.Nothing)
	expect(t, marker.Mark(t.Context(), seaWith("/*typed*/", "r++; c++;", "(1-8)", "")), judge.Correct, judge.Nothing)
	expect(t, marker.Mark(t.Context(), seaWith("/*typed*/", "r++; c++;")), judge.Wrong, judge.OffByOne)
	expect(t, marker.Mark(t.Context(), seaWith("/*typed*/", "key = r; r = c; c = key;")), judge.Wrong, judge.RowsForColumns)
	expect(t, marker.Mark(t.Context(), seaWith("r > 8 ||", "")), judge.Wrong, judge.TakesIllegal)
	expect(t, marker.Mark(t.Context(), seaWith("r > 8 ||", "r > 7 ||")), judge.Wrong, judge.RefusesLegal)
	expect(t, marker.Mark(t.Context(), seaWith("/*typed*/", "while (r == 8 && c == 8);")), judge.Wrong, judge.Hangs)
	neverSinks := seaWith(`: "Affondata"`, `: "Colpito"`)
	expect(t, marker.Mark(t.Context(), neverSinks), judge.Wrong, judge.NeverSunk)
	marker.Rules = battleship.Basic
	expect(t, marker.Mark(t.Context(), neverSinks), judge.Correct, judge.Nothing)
}

func TestAProgramThatCannotBeDrivenWaitsForARecipe(t *testing.T) {
	marker, work := markerFor(exercise.Battleship), seaWith("MENU", `1 Salpa\n2 Bum\n3 Diario\n0 Addio\n`)
	expect(t, marker.Mark(t.Context(), work), judge.ByHand, judge.CannotDrive)
	sample := strings.Repeat("0 0 0 0 0 0 0 0\n", 8)
	marker.Book = marking.Book{work.Name: {Recipe: &drive.Recipe{File: "mare.txt", Sample: sample, Start: []string{"1"}, Move: []string{"2", "{row}", "{col}"}, Finish: []string{"3", "0"}}}}
	expect(t, marker.Mark(t.Context(), work), judge.Correct, judge.Nothing)
}

func TestWhatCannotBeCompiledHereIsNotTheStudentsFault(t *testing.T) {
	marker, empty := markerFor(exercise.Schedina), "int main() {}"
	expect(t, marker.Mark(t.Context(), program("a.cpp", "#include <conio.h>\n"+empty)), judge.ByHand, judge.NeedsWindows)
	expect(t, marker.Mark(t.Context(), program("a.pdf", "")), judge.ByHand, judge.NoSource)
	expect(t, marker.Mark(t.Context(), handin.HandIn{Files: handin.Files{"a.c": []byte(empty), "b.c": []byte(empty)}}), judge.ByHand, judge.SeveralPrograms)
	marker.Compilers = nil
	expect(t, marker.Mark(t.Context(), program("a.cpp", empty)), judge.NoCompiler, judge.Nothing)
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	ctx, cancel := context.WithCancel(t.Context())
	class := corpus(t, exercise.Schedina)
	results := make(chan int, len(class))
	markerFor(exercise.Schedina).All(ctx, class, func(index int, _ marking.Result) {
		results <- index
		cancel()
	})
	if left := must(os.ReadDir(scratch))(t); len(left) > 0 || len(results) == len(class) {
		t.Errorf("%d results, and %v is left", len(results), left)
	}
}

func TestABookKeepsWhatWasSaid(t *testing.T) {
	folder := home.Folder(t.TempDir())
	shelf := marking.ShelfFor(folder, exercise.Cellar, "3B")
	must(0, shelf.Write(t.Context(), "s00", marking.Entry{}))(t)
	path := must(filepath.Glob(filepath.Join(folder.Marks(), "*.json")))(t)[0]
	version1 := must(os.ReadFile("testdata/marks-v1.json"))(t)
	must(0, os.WriteFile(path, version1, 0o600))(t)
	must(0, shelf.Write(t.Context(), "s02", marking.Entry{Remark: "new"}))(t)
	book := must(shelf.Read(t.Context()))(t)
	if old := book["s01"]; old.Remark != "Bene, ma indenta" || old.Recipe.Move[2] != "{bottles}" || book["s02"].Remark != "new" {
		t.Errorf("the book has %+v", book)
	}
	resubmitted := program("a.c", "int main() {}")
	resubmitted.Name = "s01"
	if book.Overruled(handin.HandIn{Name: "s01"}) != judge.Wrong || book.Overruled(resubmitted) != "" {
		t.Error("an outcome must hold for the sources that it was given to, and no others")
	}
	newer := strings.Replace(string(version1), `"version": 1`, `"version": 2`, 1)
	must(0, os.WriteFile(path, []byte(newer), 0o600))(t)
	if shelf.Write(t.Context(), "s03", marking.Entry{}) == nil || string(must(os.ReadFile(path))(t)) != newer {
		t.Error("a newer book was overwritten")
	}
}
