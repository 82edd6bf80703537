package gradebook_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
)

func stored(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// whole has something in every field of the file.
func whole() class {
	c := marked(classOf("Mario Rossi_11_assignsubmission_file=int x;", "verdi=b")).WithRoster([]string{"Rossi Mario", "Verdi Anna"})
	rubric := grade.Plain(requirements)
	rubric.Rows = append(rubric.Rows, grade.Row{ID: "own", Title: "Stile", Points: 150, Judged: true})
	return c.WithRubric(rubric).With(keyOf(c, "Rossi Mario"), func(s *student) {
		s.Answer(verdict.Answer{Topic: verdict.WhichItem, About: "save", Text: "4"})
		s.Verdict = new(found(verdict.Met, verdict.NotMet))
		s.Verdict.Checks[1].Evidence = &verdict.Evidence{
			Expected: "Barolo 8", Got: "Barolo 2", Wines: &verdict.WinesPicture{Right: []verdict.Wine{{Name: "Barolo", Bottles: 8}}},
			Transcript: converse.Transcript{Turns: []converse.Turn{{Output: "Vino? ", Replied: true, Typed: "Barolo"}}, Ending: converse.Exited},
		}
		s.TypeGrade("6½", grade.OutOfTen)
		s.Tick("own", grade.Partly)
		s.Overrule(verdict.ByHand)
		s.RemarkOn("main.c", 1, "Perché x?")
		s.Remark, s.Changed = "Quasi", true
	})
}

func TestAFileOfVersion1Opens(t *testing.T) {
	file := stored(t, "class-v1.correzione")
	for _, saved := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")} {
		if c, err := gradebook.Decode([]byte(saved)); err != nil || !reflect.DeepEqual(c, whole()) {
			t.Errorf("%+v, %v", c, err)
		}
	}
	for _, name := range []string{"rubric-v1.griglia", "class-v1.correzione"} {
		if rubric, err := gradebook.ReadRubric(t.Context(), filepath.Join("testdata", name)); err != nil || !reflect.DeepEqual(rubric, whole().Rubric) {
			t.Errorf("%s: %+v, %v", name, rubric, err)
		}
	}
}

func TestADamagedFileIsRefusedAndKept(t *testing.T) {
	file, path := stored(t, "class-v1.correzione"), filepath.Join(t.TempDir(), "4B.correzione")
	for length := range len(file) - 1 {
		if _, err := gradebook.Decode([]byte(file[:length])); !errors.Is(err, problem.Corrupt) {
			t.Fatalf("cut at %d: %v", length, err)
		}
	}
	for sound, damaged := range map[string]string{
		`"aW50IHg7"`: `"aW50IHk7"`, `"key": 4`: `"key": 3`, `"half"`: `"hal"`, `"step": 50`: `"step": 0`, `"main.c": "Y`: `"../main.c": "Y`,
		`"outcome": "wrong"`: `"outcome": "wron"`, `"version": 1`: `"version": 2`, `"students"`: "\x00\x00\x00",
	} {
		content := strings.Replace(file, sound, damaged, 1)
		write(t, path, content)
		_, opening := gradebook.Decode([]byte(content))
		saving := save.To(t.Context(), path, "", func(target *save.Target) error { return whole().Save(t.Context(), target) })
		if left, _ := os.ReadFile(path); opening == nil || saving == nil || string(left) != content {
			t.Errorf("with %s: opening gives %v, and saving %v", damaged, opening, saving)
		}
	}
}

func TestTheLastRubricIsOfferedAgain(t *testing.T) {
	folder, next := home.Folder(t.TempDir()), classOf("a=a")
	if rubric, err := next.StartingRubric(t.Context(), folder); err != nil || !reflect.DeepEqual(rubric, next.Rubric) {
		t.Errorf("%+v, %v", rubric, err)
	}
	err := whole().RememberRubric(t.Context(), folder)
	if rubric, readErr := next.StartingRubric(t.Context(), folder); err != nil || readErr != nil || !reflect.DeepEqual(rubric, whole().Rubric) {
		t.Errorf("%+v, %v, %v", rubric, err, readErr)
	}
}

func TestOldMarksAreBroughtInWhole(t *testing.T) {
	folder, place := home.Folder(t.TempDir()), filepath.Join(t.TempDir(), "4B.zip")
	digest := sha256.Sum256([]byte(safefile.Resolve(place)))
	write(t, filepath.Join(folder.Marks(), fmt.Sprintf("cellar-%x.json", digest[:8])), stored(t, "marks-v1.json"))
	write(t, filepath.Join(folder.Marks(), fmt.Sprintf("hex-%x.json", digest[:8])), `{"format": "tavoliere/marks", "ver`)
	d, warnings := download("s01=a", "s02=mended", "Ugo Neri_5_assignsubmission_file=c").WithOldMarks(t.Context(), folder, place, gradebook.OldExercises...)
	if len(warnings.Problems) != 1 || !errors.Is(warnings, problem.Corrupt) {
		t.Error(warnings)
	}

	c, _ := gradebook.New("4B", "cellar", requirements).Adding(d)
	expect(t, c, "s01=a", "s02=mended", "Ugo Neri (5)=c", "s09")
	recipe := &converse.Recipe{File: "vini.txt", Sample: "Barolo 3\n", Start: []string{"1"}, Move: []string{"3", "{name}", "{bottles}"}, Finish: []string{""}}
	if s := c.Students[0]; s.Remark != "Bene, però\nindenta" || s.Overruled() != verdict.Correct || !reflect.DeepEqual(s.Help.Recipe, recipe) {
		t.Errorf("%+v", s)
	}
	if s := c.Students[1]; s.Overruled() != "" || s.Ruling.Outcome != verdict.NoCompiler || c.Students[2].Remark != "Da Moodle" || c.Students[3].Remark != "Ritirato" {
		t.Errorf("%+v", c.Students[1:])
	}

	c, _ = c.With(1, func(s *student) { s.Remark = "" }).Adding(d)
	if c.Students[0].Remark != "" || len(c.Students) != 4 {
		t.Error("they came twice")
	}
}

func TestTheReleasesOwnMarksFileOpens(t *testing.T) {
	folder, place := home.Folder(t.TempDir()), filepath.Join(t.TempDir(), "4B.zip")
	digest := sha256.Sum256([]byte(safefile.Resolve(place)))
	write(t, filepath.Join(folder.Marks(), fmt.Sprintf("cellar-%x.json", digest[:8])), stored(t, "marks-v1-released.json"))
	d, warnings := download("s01=").WithOldMarks(t.Context(), folder, place, gradebook.OldExercises...)
	c, _ := gradebook.New("4B", "cellar", requirements).Adding(d)
	if s := c.Students[0]; !warnings.Empty() || s.Remark != "Bene, ma indenta" || s.Overruled() != verdict.Wrong || s.Help.Recipe.Move[2] != "{bottles}" {
		t.Errorf("%+v, %v", s, warnings)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encoded(f, whole()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if c, err := gradebook.Decode(data); err == nil {
			if o := gradebook.Open(c).Class().Overview(); len(o.Scores) != len(c.Students) {
				t.Errorf("%d scores", len(o.Scores))
			}
		}
	})
}
