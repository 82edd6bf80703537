package gradebook_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/undo"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
)

type (
	class   = gradebook.Class
	student = gradebook.Student
)

var requirements = []verdict.Requirement{"load", "save"}

// download takes hand-ins written as NAME=SOURCE.
func download(entries ...string) gradebook.Download {
	var found []handin.HandIn
	for _, entry := range entries {
		name, source, _ := strings.Cut(entry, "=")
		found = append(found, handin.HandIn{Name: name, Files: handin.Files{"main.c": []byte(source)}})
	}
	return gradebook.NewDownload("4B (1).zip", found, error.Error)
}

func classOf(entries ...string) class {
	c, _ := gradebook.New("4B", "cellar", requirements).Adding(download(entries...))
	return c
}

func found(load, save verdict.Standing) verdict.Verdict {
	checks := []verdict.Check{{Requirement: "load", Standing: load}, {Requirement: "save", Standing: save}}
	for i, reason := range []verdict.Finding{verdict.WrongLoad, verdict.WrongSave} {
		if checks[i].Standing == verdict.NotMet {
			checks[i].Reason = reason
		}
	}
	return verdict.Of(checks)
}

func marked(c class) class {
	return c.WithEach(c.Keys(student.HandedIn), func(s *student) { s.Verdict = new(found(verdict.Met, verdict.NotMet)) })
}

func keyOf(c class, name string) gradebook.Key {
	return c.Keys(func(s student) bool { return s.Name == name })[0]
}

// expect compares rows written as NAME=SOURCE, with ?OTHER for each doubt.
func expect(t *testing.T, c class, want ...string) {
	t.Helper()
	var rows []string
	for _, s := range c.Students {
		row := s.Name
		if s.Work != nil {
			row += "=" + string(s.Work.Files["main.c"])
		}
		for _, key := range s.Maybe {
			row += "?" + c.Student(key).Name
		}
		rows = append(rows, row)
	}
	if !slices.Equal(rows, want) {
		t.Errorf("the class is %q, want %q", rows, want)
	}
}

func TestTheRosterTakesWhatIsCertainAndAsksTheRest(t *testing.T) {
	c := classOf("Mario Rossi_11_assignsubmission_file=a", "verdi.c=b", "Ugo Neri=c", "s01=d")
	pupils := []string{"BIANCHI LUCA", "NERI UGO", "NERI UGO", "ROSSI MARIO", "VERDI ANNA"}
	c = c.WithRoster(pupils)
	expect(t, c, "BIANCHI LUCA", "NERI UGO", "NERI UGO", "ROSSI MARIO=a", "VERDI ANNA", "verdi.c=b?VERDI ANNA", "Ugo Neri=c?NERI UGO?NERI UGO", "s01=d")

	c = c.With(keyOf(c, "verdi.c"), func(s *student) { s.Remark = "Brava" })
	c = c.Giving(keyOf(c, "verdi.c"), keyOf(c, "VERDI ANNA")).KeepingApart(keyOf(c, "Ugo Neri"))
	c = c.WithRoster(pupils[3:])
	expect(t, c, "ROSSI MARIO=a", "VERDI ANNA=b", "Ugo Neri=c", "s01=d")
	c = c.WithRoster(nil)
	expect(t, c, "Mario Rossi (11)=a", "verdi.c=b", "Ugo Neri=c", "s01=d")
	if c.Students[1].Remark != "Brava" {
		t.Error("the remark is lost")
	}
	if c.Recognises(pupils) || !classOf("Rossi Mario=a", "anna verdi=b", "x=c").Recognises(pupils) {
		t.Error("a list is taken for the class's by the wrong measure")
	}
}

func TestANewerDownload(t *testing.T) {
	const mario, twin, anna = "Mario Rossi_11_assignsubmission_file", "Mario Rossi_12_assignsubmission_file", "Anna Verdi_13_assignsubmission_file"
	c := marked(classOf(mario+"_=a", twin+"_=int x;\nbad();", anna+"_=c")).WithRubric(grade.Plain(requirements))
	c = c.With(2, func(s *student) {
		s.Remark = "Quasi"
		s.TypeGrade("6+", grade.OutOfTen)
		s.Overrule(verdict.Correct)
		s.RemarkOn("main.c", 1, "Un nome migliore")
		s.RemarkOn("main.c", 2, "Qui sbagli")
	})

	c, news := c.Adding(download("Luca Rossi_14_assignsubmission_file=d", twin+"=\n\n  int x;", mario+"=a"))
	expect(t, c, "Mario Rossi (11)=a", "Mario Rossi (12)=\n\n  int x;", "Anna Verdi (13)=c", "Luca Rossi (14)=d")
	if news != (gradebook.News{New: 1, Changed: 1, Same: 1, Absent: 1}) || !slices.Equal(c.Keys(student.Unmarked), []gradebook.Key{2, 4}) {
		t.Errorf("%+v, with %v to mark", news, c.Keys(student.Unmarked))
	}
	s := c.Student(2)
	remarks := []gradebook.LineRemark{{File: "main.c", Code: "bad();", Text: "Qui sbagli"}, {File: "main.c", Line: 3, Code: "int x;", Text: "Un nome migliore"}}
	if !s.Changed || c.Student(1).Changed || s.Remark != "Quasi" || c.Score(s).Grade != 625 || s.Overruled() != "" || !slices.Equal(s.LineRemarks, remarks) {
		t.Errorf("%+v", s)
	}

	c, _ = c.Adding(download("verdi_anna.c=mended"))
	if work := c.Student(3).Work; string(work.Files["main.c"]) != "mended" || work.Folder != anna+"_" || work.MoodleID != "13" {
		t.Errorf("by e-mail: %+v", work)
	}
}

func TestALateHandInFindsItsPupil(t *testing.T) {
	c := classOf("Mario Rossi=a").WithRoster([]string{"Rossi Mario", "Verdi Anna"})
	c = c.With(keyOf(c, "Verdi Anna"), func(s *student) { s.TypeGrade("2", grade.OutOfTen) })
	c, _ = c.Adding(download("Anna Verdi=b", "rosi=c"))
	expect(t, c, "Rossi Mario=a", "Verdi Anna=b", "rosi=c")
	if !c.Students[1].Changed {
		t.Error("a grade for not handing in is not flagged")
	}
	c, _ = c.Adding(download("rossi v2=d"))
	expect(t, c, "Rossi Mario=a", "Verdi Anna=b", "rosi=c", "rossi v2=d?Rossi Mario")
}

func TestClassroomsNumbersAreNobodysName(t *testing.T) {
	c, _ := classOf("main.c=a", "main(1).c=b").Adding(download("main.c=b", "main(1).c=new", "main(2).c=other"))
	expect(t, c, "main.c=a", "main.c=b", "main(1).c=new?main.c", "main(2).c=other?main.c")
	if c.Student(2).Work.Name != "main.c" {
		t.Error("an unchanged file is not followed")
	}
}

func TestVerdictsOutliveUndoing(t *testing.T) {
	book := gradebook.Open(classOf("a=a"))
	for _, typed := range []string{"B", "Be", "Bene"} {
		book.Type("remark", book.Class().With(1, func(s *student) { s.Remark = typed }))
	}
	trial := book.Class().TrialOf(book.Class().Student(1))
	book.Record(trial, found(verdict.Met, verdict.Met))
	book.Record(trial, verdict.Untried(requirements, verdict.NoCompiler, verdict.CompilerMissing, "gcc"))
	book.Step(undo.Back)
	if s := book.Class().Student(1); s.Remark != "" || s.Outcome() != verdict.Correct {
		t.Errorf("%+v", s)
	}
	for name, change := range map[string]func(class) class{
		"an answer":   func(c class) class { return c.With(1, func(s *student) { s.Answer(verdict.Answer{Text: "2"}) }) },
		"an exercise": func(c class) class { return c.WithExercise("hex", requirements) },
	} {
		book.Change(change(book.Class()))
		book.Record(trial, found(verdict.Met, verdict.Met)) // it was under way
		if !book.Class().Student(1).Unmarked() || !book.Step(undo.Back) || book.Class().Student(1).Unmarked() {
			t.Errorf("%s: %+v", name, book.Class().Student(1))
		}
	}
}

func TestOverview(t *testing.T) {
	c := classOf("a=a", "b=b", "c=c", "d=d", "e=e", "f=f").WithRoster([]string{"a", "z"}).WithRubric(grade.Plain(requirements))
	for name, v := range map[string]verdict.Verdict{
		"a": found(verdict.NotMet, verdict.Met), "b": found(verdict.Met, verdict.NotMet), "c": found(verdict.Met, verdict.NotMet),
		"d": found(verdict.Met, verdict.NotMet), "e": found(verdict.Met, verdict.NotKnown),
	} {
		c = c.With(keyOf(c, name), func(s *student) { s.Verdict = &v })
	}
	c = c.With(keyOf(c, "d"), func(s *student) { s.Overrule(verdict.Correct) })
	o := c.Overview()
	if !slices.Equal(o.Full, []int{4, 2}) || o.Unmarked != 1 || o.Waiting != 1 || o.Absent != 1 || o.Spread.Count != 4 || o.Spread.Mean != 625 {
		t.Errorf("%+v", o)
	}
	want := []gradebook.Common{
		{Mistake: gradebook.Mistake{Finding: verdict.WrongSave, Requirement: "save"}, Students: []gradebook.Key{keyOf(c, "b"), keyOf(c, "c")}},
		{Mistake: gradebook.Mistake{Finding: verdict.WrongLoad, Requirement: "load"}, Students: []gradebook.Key{keyOf(c, "a")}},
	}
	if got := c.Mistakes(); !reflect.DeepEqual(got, want) || !slices.Equal(c.Alike(keyOf(c, "b")), want[0].Students[1:]) {
		t.Errorf("%+v", got)
	}
}

func TestRemarksToUseAgain(t *testing.T) {
	c := classOf("a=a", "b=b").With(1, func(s *student) { s.Remark = "Bene\nIndenta" })
	c = c.WithEach([]gradebook.Key{1, 2}, func(s *student) { s.AddRemark("Indenta") })
	if got := c.Remarks(); !slices.Equal(got, []string{"Indenta", "Bene"}) || c.Student(1).Remark != "Bene\nIndenta" {
		t.Errorf("%q", got)
	}
}

// Whatever is done to a class, its file opens as the same class, earlier states stay as they were, and no remark goes.
func TestAnyHistoryIsSound(t *testing.T) {
	people := rapid.SampledFrom([]string{"Mario Rossi", "Rossi Maria", "rossi", "Anna Verdi", "Verdi Anna_7_assignsubmission_file", "main", "main(1)"})
	rapid.Check(t, func(t *rapid.T) {
		c, written := classOf("Mario Rossi=a"), []string{}
		for step := range rapid.IntRange(1, 12).Draw(t, "steps") {
			before, old := c, encoded(t, c)
			somebody := rapid.SampledFrom(c.Keys(func(student) bool { return true }))
			switch key := somebody.Draw(t, "who"); rapid.IntRange(0, 4).Draw(t, "action") {
			case 0:
				entries := rapid.SliceOfNDistinct(people, 1, 4, rapid.ID).Draw(t, "download")
				for i := range entries {
					entries[i] += "=" + rapid.SampledFrom([]string{"a", "b"}).Draw(t, "source")
				}
				c, _ = c.Adding(download(entries...))
			case 1:
				c = c.WithRoster(rapid.SliceOfN(people, 0, 4).Draw(t, "roster"))
			case 2:
				c = c.Giving(key, somebody.Draw(t, "to"))
			case 3:
				written = append(written, fmt.Sprint("remark ", step))
				c = c.With(key, func(s *student) { s.AddRemark(written[len(written)-1]) })
			default:
				c = marked(c).With(key, func(s *student) { s.Tick("save", grade.Partly) })
			}
			if again, err := gradebook.Decode(encoded(t, c)); err != nil || !reflect.DeepEqual(again, c) {
				t.Fatalf("%v:\n%+v\n%+v", err, c, again)
			}
			if !slices.Equal(old, encoded(t, before)) || len(c.Remarks()) != len(written) {
				t.Fatalf("%+v has %q", c, c.Remarks())
			}
		}
	})
}

func encoded(t interface{ Fatal(...any) }, c class) []byte {
	data, err := c.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}
