package project_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

func workOf(namesAndTexts ...string) handin.HandIn {
	work := handin.HandIn{Files: handin.Files{}}
	for i := 0; i < len(namesAndTexts); i += 2 {
		work.Files[namesAndTexts[i]] = []byte(namesAndTexts[i+1])
	}
	return work
}

const (
	oldStart = "using System.Windows.Forms;\nstatic class Program { static void Main() { Application.Run(new Form1()); } }"
	oldForm  = "using System.Data; using System.Drawing; using System.Windows.Forms;\npartial class Form1 : Form { public Form1() { BackColor = Color.Red; %s } }"
	newStart = "namespace Tris;\ninternal static class Program { static void Main() { ApplicationConfiguration.Initialize(); Application.Run(new Form1()); } }"
	newForm  = "namespace Tris;\npublic partial class Form1 : Form { public Form1() { List<Button> all = new(); Text = all.Count + \"\"; %s } }"
)

func TestWhatTheCompilerSaysBlamesOnlyWhatIsCertain(t *testing.T) {
	tools := build.FindTools("")
	old := func(body string, more ...string) handin.HandIn {
		return workOf(append(more, "T/Program.cs", oldStart, "T/Form1.cs", fmt.Sprintf(oldForm, body))...)
	}
	today := func(body string) handin.HandIn {
		return workOf("Program.cs", newStart, "Form1.cs", fmt.Sprintf(newForm, body))
	}
	listing := `<Compile Include="Program.cs" /><Compile Include="form1.cs" /><PreBuildEvent>exit 1</PreBuildEvent><ProjectReference Include="..\L\L.csproj" />`
	for name, c := range map[string]struct {
		work            handin.HandIn
		reason          verdict.Finding
		compiles, quiet verdict.Standing
	}{
		"an old template":           {old(""), project.TryByHand, verdict.Met, verdict.Met},
		"today's template":          {today(""), project.TryByHand, verdict.Met, verdict.Met},
		"a warning":                 {old("int unused = 0;"), project.TryByHand, verdict.Met, verdict.NotMet},
		"Mono's own warning":        {old("var unused = ToString();"), project.TryByHand, verdict.Met, verdict.NotKnown},
		"an error":                  {old("int a = 1 }"), verdict.Nothing, verdict.NotMet, verdict.NotKnown},
		"newer C#":                  {today("Text = Width switch { 1 => \"a\", _ => \"b\" };"), project.CompilerTooOld, verdict.NotKnown, verdict.NotKnown},
		"a package":                 {old("Newtonsoft.Json.JsonReader r;"), verdict.NeedsOtherSystem, verdict.NotKnown, verdict.NotKnown},
		"a stale file, and library": {old("new Cella();", "T/T.csproj", listing, "T/Vecchio.cs", "class Form1 {}", "L/L.csproj", "Sdk=", "L/Cella.cs", "class Cella {}"), project.TryByHand, verdict.Met, verdict.Met},
	} {
		v := project.Check(t.Context(), tools, c.work, error.Error)
		if v.Reason != c.reason || v.Checks[4].Standing != c.compiles || v.Checks[5].Standing != c.quiet || (v.Outcome == verdict.DoesNotCompile) != (c.compiles == verdict.NotMet) {
			t.Errorf("%s: %+v", name, v)
		}
	}
}

func TestAMissingLibraryIsKnownByEitherCompilersWords(t *testing.T) {
	for messages, want := range map[string]bool{
		"error CS0006: Metadata file `System.Windows.Forms.dll' could not be found":                       true,
		"A.cs(1,22): error CS0234: The type or namespace name 'Forms' does not exist in the namespace":    true,
		"A.cs(1,22): error CS0234: The type or namespace name 'Json' does not exist in the namespace 'A'": false,
	} {
		if language.LacksLibrary(messages) != want {
			t.Error(messages)
		}
	}
}

func TestTheArchiveAndTheReport(t *testing.T) {
	for _, c := range []struct {
		source, others, archives string
		archive, report          verdict.Standing
	}{
		{"a.java", "Relazione.docx", "g.zip", verdict.Met, verdict.Met},
		{"g.tar.gz/a.java", "g.tar.gz/tris.pdf onlinetext.html", "g.tar.gz", verdict.Met, verdict.Met},
		{"g.zip/a.java", "relazione.pdf", "g.zip", verdict.NotMet, verdict.Met},
		{"g.zip/a.java", "r.zip/relazione.pdf", "g.zip r.zip", verdict.NotMet, verdict.Met},
		{"a.java", "README.md", "g.7z", verdict.NotKnown, verdict.NotKnown},
		{"a.java", "traccia.pdf", "", verdict.NotKnown, verdict.NotKnown},
		{"a.java", "bin/Debug/report.txt mosse.txt", "g.rar", verdict.Met, verdict.NotMet},
	} {
		work := workOf(c.source, "")
		work.Others, work.Archives = strings.Fields(c.others), strings.Fields(c.archives)
		if v := project.Check(t.Context(), nil, work, error.Error); v.Checks[0].Standing != c.archive || v.Checks[3].Standing != c.report {
			t.Errorf("%+v: %+v", c, v.Checks)
		}
	}
}

const signed = `using System;
class A {
  int unsigned;
  //FTA
  void F() {
    // TODO
    // SE vince, esce
    string s = "//ZZ {";
    if (true) { // M.R. - il controllo
      s = "";
    }

    s = "";
  }
  /* Autore: LB e MR */
  int both;
  //gv
  int small;
  //fine
}
class B { int alsoUnsigned; }
`

func TestASignatureHoldsToTheNextOrToItsClosingBrace(t *testing.T) {
	for _, source := range []string{signed, "\ufeff" + strings.ReplaceAll(signed, "\n", "\r\n")} {
		work := workOf("A.cs", source, "A.Designer.cs", "//FTA\nint x;", "obj/B.cs", "//FTA\nint x;", "R.cs", "// <auto-generated>\nint x;")
		blocks := project.Blocks(work, []string{"Gamma Verde"})
		if got, want := project.Signatures(blocks), (map[string]int{"FTA": 4, "MR": 4, "LB": 1, "GV": 2}); !maps.Equal(got, want) {
			t.Errorf("got %v", got)
		}
		var got []string
		for _, share := range project.Shares(blocks, []project.Author{{Name: "Tau Alfa Fi"}, {Name: "Mu Ro"}, {Name: "Ro Mi"}, {Name: "Zeta", Signs: []string{"LB"}}}) {
			got = append(got, fmt.Sprint(share.Author, share.Initials, share.Lines))
		}
		if want := "0 [FTA] 4, 1 [] 0, 2 [] 0, 3 [LB] 1, -1 [GV] 2, -1 [MR] 4, -1 [] 4"; strings.Join(got, ", ") != want {
			t.Errorf("got %q", got)
		}
	}
}

func TestTypesStandUnderTheirBases(t *testing.T) {
	var got []string
	for _, one := range project.Types(workOf("a.cs", `class C : N.B<int, int>, I { } // class No
public abstract partial class B<T, U> where T : class, new() { } interface I { } partial class B<T, U> : Form { } class P : Q { } class Q : P { }`)) {
		got = append(got, fmt.Sprintf("%d %s %s %v", one.Depth, one.Kind, one.Name, one.Bases))
	}
	if want := "0 abstract class B [Form], 1 class C [B I], 0 interface I [], 0 class P [Q], 1 class Q [P]"; strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

// pairCounts is every number of pairs at which somebody who takes them in any order can get stuck.
func pairCounts(cells []tris.Cell, touch func(a, b tris.Cell) bool) (counts []int) {
	for _, a := range cells {
		for _, b := range cells {
			if a < b && touch(a, b) {
				for _, count := range pairCounts(slices.DeleteFunc(slices.Clone(cells), func(c tris.Cell) bool { return c == a || c == b }), touch) {
					counts = append(counts, count+1)
				}
			}
		}
	}
	if counts == nil {
		return []int{0}
	}
	return counts
}

func TestTheCardIsRightAndClearOfOpenPoints(t *testing.T) {
	var got []string
	var full tris.Board
	for _, game := range project.Card() {
		got = append(got, fmt.Sprintf("%d %d %d", len(game.Moves), game.Verdict.Outcome, game.Key))
		for turn, cell := range game.Moves {
			if game.ID == project.PairsWin {
				full = full.With(cell, []tris.Symbol{tris.X, tris.O}[turn%2])
			}
		}
	}
	if want := "5 1 0, 6 1 0, 5 1 0, 6 1 0, 9 2 0, 1 0 4, 6 1 7, 4 0 2, 1 0 5"; strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
	for _, diagonals := range []string{"none", "long", "any"} {
		touch := func(a, b tris.Cell) bool {
			rows, columns := b.Place().Row-a.Place().Row, max(b.Place().Col-a.Place().Col, a.Place().Col-b.Place().Col)
			return rows+columns == 1 || rows == 1 && columns == 1 && (diagonals == "any" || diagonals == "long" && (a == 4 || b == 4))
		}
		if x, o := pairCounts(full.Cells(tris.X), touch), pairCounts(full.Cells(tris.O), touch); slices.Min(x) != 2 || slices.Max(o) != 1 {
			t.Errorf("with %s diagonals: %v to %v", diagonals, x, o)
		}
	}
}

func TestGroupsAreReadAsTheyAreTyped(t *testing.T) {
	roster := []string{"Alfa Blu", "Alfa Rosso", "Beta Blu", "Però Verde"}
	teams, err := project.ParseTeams("\ufeffUno :\r\n\r\n blu alfa\r\npero\r\n\r\n\r\nBeta\n", roster)
	if fmt.Sprint(teams, err) != "[{Uno [0 3]} { [2]}] <nil>" || project.TeamsText(teams, roster) != "Uno:\nAlfa Blu\nPerò Verde\n\nBeta Blu" {
		t.Error(teams, err)
	}
	for text, want := range map[string]project.TeamError{
		"Beta\nAlfa": {Line: 2, Text: "Alfa", Fault: project.SeveralPupils}, "Gamma": {Line: 1, Text: "Gamma", Fault: project.NotOnRoster},
		"Beta\n\nBeta Blu": {Line: 3, Text: "Beta Blu", Fault: project.Repeated}, "A:\nB:\nBeta": {Line: 1, Text: "A", Fault: project.NoMembers},
	} {
		if _, err := project.ParseTeams(text, roster); !errors.Is(err, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for pupils := 12; pupils < 40; pupils++ {
		for _, team := range project.Divide(pupils) {
			if len(team.Pupils) < 4 || len(team.Pupils) > 5 {
				t.Errorf("%d pupils: %v", pupils, team)
			}
		}
	}
}

var threeGroups = project.Book{Groups: []project.Group{{ID: 7, Talk: "8"}, {ID: 8}, {ID: 9}}}

func TestEveryBallot(t *testing.T) {
	for text, want := range map[string]error{
		"": nil, "2": nil, "23": nil, " 3, 2": nil, "12": project.ErrOwnGroup, "2 2": project.ErrSameGroup,
		"232": project.ErrThirdVote, "4": project.ErrNoSuchGroup, "0": project.ErrNoSuchGroup, "x": project.ErrNoSuchGroup,
	} {
		if votes, err := threeGroups.ParseBallot(text, 7); !errors.Is(err, want) || err != nil && votes != nil {
			t.Errorf("%q: %v, %v", text, votes, err)
		}
	}
}

func TestAGradeWaitsForEveryIndicatorAndForATie(t *testing.T) {
	book, member := threeGroups, project.Member{Group: 7, OwnPart: "6", Answers: "7½"}
	voters := []project.Member{{Group: 8, Votes: []project.GroupID{7, 9}}, {Group: 9, Votes: []project.GroupID{9, 3}}}
	gradeOf := func() string {
		rubric := grade.Score{Earned: 900, Total: 1000}
		score := book.InForce().Personal(rubric, book.Marks(member, rubric, book.Tally(voters)), grade.Scale{Kind: grade.OutOfTen, Step: 1})
		return fmt.Sprint(score.Decided, score.Grade)
	}
	expect := func(want string) {
		t.Helper()
		if got := gradeOf(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	expect("false 0")
	book.Settled = project.Settlement{Tied: []project.GroupID{7, 9}, Winners: []project.GroupID{9}}
	expect("true 780") // 0.40×9 + 0.25×6 + 0.15×8 + 0.20×7.5
	book.Settled.Winners = []project.GroupID{7}
	expect("true 830")
	member.Answers = "11"
	expect("false 0")
	book.Weights = &project.Weights{project.Whole: 1, project.Bonus: 1}
	expect("true 1000")
}

func TestTheClockPausesAndRunsOver(t *testing.T) {
	at := func(minutes int) time.Time { return time.Unix(int64(60*minutes), 0) }
	clock := project.Clock{}.Toggled(at(0)).Toggled(at(4))
	if clock.Left(at(50)) != 6*time.Minute || clock.Toggled(at(50)).Left(at(57)) != -time.Minute {
		t.Error(clock)
	}
}
