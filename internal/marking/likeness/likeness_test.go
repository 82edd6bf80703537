package likeness_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/likeness"
)

var none likeness.Options

func named(class []handin.HandIn, names ...string) (some []handin.HandIn) {
	return slices.DeleteFunc(slices.Clone(class), func(work handin.HandIn) bool { return !slices.Contains(names, work.Name) })
}

func again(work handin.HandIn, name string) handin.HandIn {
	work.Name = name
	return work
}

func TestHonestSchedineRaiseNothing(t *testing.T) {
	class := honest(t, "schedina")
	if got := groupsOf(compare(t, class, none)); got != "" {
		t.Error(got)
	}
	// These are the most alike, and so small a class tells little of what is usual.
	for _, few := range [][]string{{"h01", "m01"}, {"s01", "h01", "m01"}, {"s01", "s02", "k05", "h02", "m02"}} {
		if got := groupsOf(compare(t, named(class, few...), none)); got != "" {
			t.Error(got)
		}
	}
}

func TestTheSameFileIsPointedOutHoweverManyHandItIn(t *testing.T) {
	class := named(honest(t, "schedina"), "s01", "s02", "s03", "s05")
	want := "s02"
	for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
		class, want = append(class, again(class[1], name)), want+"+"+name
		if c := compare(t, class, none); groupsOf(c) != want || c.Pairs[0].Score != 1 {
			t.Error(groupsOf(c), c.Pairs[0])
		}
	}
}

func TestDisguisedWorkIsGrouped(t *testing.T) {
	class := named(honest(t, "battleship"), "s01", "s02", "s03", "s04", "s05", "s06", "s07", "s08")
	class = append(class, disguised(class[1], "x"), disguised(class[5], "y"), disguised(class[1], "z"))
	groups := strings.Fields(groupsOf(compare(t, class, none)))
	slices.Sort(groups)
	if !slices.Equal(groups, []string{"s02+x+z", "s06+y"}) {
		t.Error(groups)
	}
}

// functions is a program in parts, in each language. $1, $2 and $3 are names, and $M is a message.
var functions = map[string][]string{
	"a.c": {
		"int $1(int $2) {\n int $3 = 0; // $M\n while ($2 > 1) { $3 += $2 % 7; $2 /= 2; }\n return $3;\n}\n",
		"int main() {\n int $2; scanf(\"%d\", &$2);\n if ($2 < 0 || $2 > 99) puts(\"$M\");\n else printf(\"$M\", $1($2));\n}\n",
	},
	"A.java": {
		"static int $1(int $2) {\n int $3 = 0; // $M\n while ($2 > 1) { $3 += $2 % 7; $2 /= 2; }\n return $3;\n}\n",
		"public static void main(String[] $3) {\n int $2 = Integer.parseInt($3[0]);\n System.out.println(\"$M\" + $1($2));\n}\n",
	},
	"a.cs": {
		"static int $1(int $2) {\n int $3 = 0; // $M\n while ($2 > 1) { $3 += $2 % 7; $2 /= 2; }\n return $3;\n}\n",
		"static void Main() {\n var $2 = int.Parse(Console.ReadLine());\n Console.WriteLine($\"$M\" + $1($2));\n}\n",
	},
	"a.py": {
		"def $1($2):\n $3 = 0 # $M\n while $2 > 1:\n  $3 += $2 % 7\n  $2 //= 2\n return $3\n",
		"def main():\n $2 = int(input('$M'))\n for $3 in range($2):\n  print(\"$M\", $1($3))\n",
	},
	"a.f90": {
		"subroutine $1($2)\n integer :: $2, $3 ! $M\n $3 = mod($2, 7)\n print *, '$M', $3\nend\n",
		"program p\n integer :: $2\n read *, $2\n if ($2 > 0) call $1($2)\nend\n",
	},
}

func TestNamesCommentsMessagesLayoutAndOrderHideNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		file := rapid.SampledFrom([]string{"a.c", "A.java", "a.cs", "a.py", "a.f90"}).Draw(r, "file")
		var class []handin.HandIn
		for range 2 {
			names := rapid.SliceOfNDistinct(rapid.StringMatching(`q[a-z_]{0,8}`), 3, 3, rapid.ID).Draw(r, "names")
			source := strings.NewReplacer(
				"$1", names[0], "$2", names[1], "$3", names[2], "$M", rapid.StringMatching(`[a-zè ;()]{1,20}`).Draw(r, "message"),
				"\n", rapid.SampledFrom([]string{"\n", "\r\n", "  \n\n"}).Draw(r, "line's end"), " = ", rapid.SampledFrom([]string{" = ", "="}).Draw(r, "spaces"),
			).Replace(strings.Join(rapid.Permutation(functions[file]).Draw(r, "order"), ""))
			class = append(class, handIn("s", file, source))
		}
		if pair := compare(t, class, none).Pairs[0]; pair.Score != 1 {
			r.Fatal(pair)
		}
	})
}

func pairOf(c *likeness.Comparison, a, b int) likeness.Pair {
	return c.Pairs[slices.IndexFunc(c.Pairs, func(pair likeness.Pair) bool { return pair.A == a && pair.B == b })]
}

func TestEvidenceSaysWhereToLook(t *testing.T) {
	const everybodys = "int main() {\n int n; scanf(\"%d\", &n); printf(\"il risultato: %d\", f(n)); // leggo il numero\n}\n"
	const theirs = "int f(int n) {\n int t = 0; // QUI MI SONO PERSO!\n while (n > 1) { t += n % 7; n /= 2; }\n return t; }\n"
	class := []handin.HandIn{handIn("a", "a.c", theirs+everybodys), handIn("b", "b.c", everybodys+"\n"+strings.ToLower(theirs))}
	for i := range 6 {
		class = append(class, handIn(fmt.Sprint(i), "c.c", everybodys+fmt.Sprintf("int f(int n) { return %d; }", i)))
	}
	wrong := map[string][]string{"a": {"7", "0"}, "b": {"7", "0"}, "0": {"0"}, "1": {"0"}, "2": {"0"}}
	c := compare(t, class, likeness.Options{WrongAnswers: wrong})
	got := must(c.Evidence(t.Context(), pairOf(c, 0, 1)))(t)
	lines := func(file string, first, last int) likeness.Lines {
		return likeness.Lines{File: file, First: first, Last: last}
	}
	if !slices.Equal(got.Matches, []likeness.Match{{A: lines("a.c", 1, 4), B: lines("b.c", 5, 8)}}) || !slices.Equal(got.Rare, []likeness.Rare{
		{Kind: likeness.WrongAnswer, Text: "7"}, {Kind: likeness.Comment, Text: "QUI MI SONO PERSO", A: lines("a.c", 2, 2), B: lines("b.c", 6, 6)},
	}) {
		t.Errorf("%+v", got)
	}
}

func TestARareWrongAnswerCountsForMore(t *testing.T) {
	class := named(honest(t, "schedina"), "s01", "s02", "s03", "s05", "s07", "s09")
	scoreWith := func(names ...string) float64 {
		wrong := map[string][]string{}
		for _, name := range names {
			wrong[name] = []string{"1X2X1: 2 1 2"}
		}
		return pairOf(compare(t, class, likeness.Options{WrongAnswers: wrong}), 0, 1).Score
	}
	if nobody, everybody, two := scoreWith(), scoreWith("s01", "s02", "s03", "s05", "s07", "s09"), scoreWith("s01", "s02"); nobody > everybody || everybody >= two {
		t.Error(nobody, everybody, two)
	}
}

func TestWhatStudentsDidNotWriteRaisesNothing(t *testing.T) {
	library := named(honest(t, "battleship"), "s02")[0]
	code := library.Files[library.Main()]
	schedine := named(honest(t, "schedina"), "s01", "s02", "s03", "s05", "s07", "s09")
	with := func(count int, file string, content []byte) (class []handin.HandIn) {
		for i, work := range schedine {
			files := handin.Files{"main.cpp": work.Files[work.Main()]}
			if i < count {
				files[file] = slices.Concat(files[file], content)
			}
			class = append(class, handin.HandIn{Name: work.Name, Files: files})
		}
		return class
	}
	loose := with(2, "lib.h", code)
	loose[0].Shared, loose[1].Shared = []string{"lib.h"}, []string{"lib.h"}
	for name, c := range map[string]struct {
		class []handin.HandIn
		given handin.Files
		want  string
	}{
		"two have it":    {class: with(2, "main.cpp", code), want: "s01+s02"},
		"it was given":   {class: with(2, "main.cpp", code), given: library.Files},
		"all have it":    {class: with(6, "main.cpp", code)},
		"it lay loose":   {class: loose},
		"a designer's":   {class: with(2, "Form1.Designer.cs", code)},
		"a build's":      {class: with(2, "obj/a.cpp", code)},
		"within markers": {class: with(2, "main.cpp", slices.Concat([]byte("\n//GEN-BEGIN:a\n"), code, []byte("\n//GEN-END:a\n")))},
	} {
		if got := groupsOf(compare(t, c.class, likeness.Options{Given: c.given})); got != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAnEarlierYearIsNotComparedWithItself(t *testing.T) {
	class := named(honest(t, "hex"), "s01", "s02", "s03", "s04")
	c := compare(t, class[:3], likeness.Options{Earlier: []handin.HandIn{class[3], again(class[3], "twin"), disguised(class[1], "old")}})
	if groupsOf(c) != "s02+old" || len(c.Pairs) != 3+3*3 || !c.Works[c.Apart()[0].B].IsEarlier {
		t.Error(groupsOf(c), c.Pairs)
	}
}

func TestOddClassesGiveScoresFromZeroToOne(t *testing.T) {
	pieces := []string{"\n", " ", `"`, "/*", "//", "x", "int ", "(", ")", "{", "}", ";", "1,", "def ", "import ", "std::", "f(a, b, c, d, e, 1);"}
	rapid.Check(t, func(r *rapid.T) {
		var class []handin.HandIn
		for range rapid.IntRange(0, 4).Draw(r, "students") {
			file := rapid.SampledFrom([]string{"a.c", "a.c", "a.py", "a.txt"}).Draw(r, "file")
			class = append(class, handIn("s", file, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(r, "source"), "")))
		}
		c := compare(t, class, none)
		for _, pair := range c.Pairs {
			if _, err := c.Evidence(t.Context(), pair); err != nil || !(pair.Score >= 0 && pair.Score <= 1) {
				r.Fatal(pair, err)
			}
		}
	})
}

func TestComparingIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := likeness.Compare(ctx, honest(t, "hex"), none); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
