package gradebook_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

func exampleProject(t *testing.T) gradebook.Class {
	t.Helper()
	class, err := gradebook.ExampleProject(t.Context(), tavoliere.ExampleClass(project.Name))
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func holdersOf(class gradebook.Class) (all string) {
	for _, holder := range class.Holders() {
		if holder.HandedIn() {
			all += holder.Name + "=" + holder.Work.Name + " "
		}
	}
	return all
}

func TestAHandInStaysWithItsGroup(t *testing.T) {
	class := exampleProject(t)
	second := class.Students[1].Key
	class = class.Saying(second, func(s *gradebook.Student) {
		s.Tick(project.RowWin, grade.Full)
		s.Remark, s.Member.Notes = "own", "private"
	})
	if first := class.Students[0]; first.Levels[project.RowWin] != grade.Full || first.Remark != "" || class.Student(second).HandedIn() || class.Student(second).Remark != "own" {
		t.Fatalf("%+v", class.Students[:2])
	}
	teams := class.Teams()
	teams[0].Pupils[0], teams[1].Pupils[0] = teams[1].Pupils[0], teams[0].Pupils[0]
	class = class.WithTeams(teams, nil)
	if got := holdersOf(class); !strings.HasPrefix(got, "Betulla Blu=acero.zip Acero Blu=betulla.zip Cedro Blu=cedro.zip") {
		t.Error(got)
	}
	if class.Seen(class.Student(second)).Levels[project.RowWin] != grade.Full || len(class.Students) != 25 || class.Overview().Absent != 0 {
		t.Error("the group lost its levels, or the class changed")
	}
	data, err := class.Encode()
	if again, fault := gradebook.Decode(data); err != nil || fault != nil || !reflect.DeepEqual(again, class) {
		t.Error("the class does not open as it was saved", err, fault)
	}
}

func TestAnArchiveThatNamesNoGroupIsAskedAbout(t *testing.T) {
	class := exampleProject(t)
	teams := class.Teams()
	for i := range teams {
		teams[i].Name = ""
	}
	for _, holder := range class.Holders() {
		class = class.Without(holder.Key)
	}
	works := exampleProject(t).Holders()
	for i, name := range []string{"Tris_gruppo01", "progetto", "rosso_cedro_finale"} {
		work := *works[[]int{0, 4, 2}[i]].Work
		work.Name, work.Person = name, name
		class.Students = append(class.Students, gradebook.Student{Key: gradebook.Key(900 + i), Name: name, Work: &work})
	}
	class = class.WithTeams(teams, func(number int) string { return fmt.Sprint("Gruppo ", number) })
	if got := holdersOf(class); got != "Acero Blu=Tris_gruppo01 Cedro Blu=rosso_cedro_finale " {
		t.Error(got)
	}
	if maybe := class.Student(901).Maybe; len(maybe) != 4 || class.Student(maybe[0]).Name != "Larice Blu" {
		t.Error("the group whose initials it bears is not offered first", maybe)
	}
}

func TestTheExampleHasOnePairThatIsAlike(t *testing.T) {
	compared, err := exampleProject(t).Compare(t.Context())
	if apart := compared.Apart(); err != nil || len(apart) != 1 || compared.Works[apart[0].A].Name+compared.Works[apart[0].B].Name != "BetullaLarice" {
		t.Error(apart, err)
	}
}

func TestTheSameWrongAnswerCountsOnlyForTheSameQuestion(t *testing.T) {
	for expected, want := range map[string][]string{"2": {"Pareggi: 47"}, "3": nil} {
		class := exampleProject(t)
		for holder, right := range map[int]string{1: "2", 4: expected} {
			found := verdict.Of([]verdict.Check{{Standing: verdict.NotMet, Evidence: &verdict.Evidence{Expected: right, Got: "Pareggi:  47\n"}}})
			class = class.With(class.Holders()[holder].Key, func(s *gradebook.Student) { s.Verdict = &found })
		}
		compared, err := class.Compare(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		evidence, err := compared.Evidence(t.Context(), compared.Pairs[0])
		var got []string
		for _, rare := range evidence.Rare {
			if rare.Kind == likeness.WrongAnswer {
				got = append(got, gradebook.WithoutQuestion(rare).Text)
			}
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}
