package marking_test

import (
	"errors"
	"testing"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
)

// The exercise is to add up all the numbers typed, times an argument, and to write how many they were in a file.
const summing = `import sys
n = [int(x) for x in sys.stdin.read().split()]
print("Somma:", sum(n) * int(sys.argv[1]))
open("quanti.txt", "w").write(str(len(n)))`

func TestASolutionGivesTheAnswersForEveryLanguage(t *testing.T) {
	marker := marking.Marker{Tools: tools(), Wording: i18n.Italian}
	d := custom.Definition{Solution: converse.Files{"somma.py": summing}}
	for _, c := range [][3]string{{"due", "1\n2\n", "1"}, {"tre", "4 5\n6", "2"}, {"uno", "9\n", "10"}} {
		d.Cases = append(d.Cases, custom.Case{Name: c[0], Input: c[1], Args: []string{c[2]}, Writes: "quanti.txt"})
	}
	solved := must(marker.Solve(t.Context(), d))(t)
	if c := solved.Cases[1]; c.Output != "Somma: 30\n" || c.Written != "3" {
		t.Fatalf("%+v", c)
	}
	marker.Exercise = must(custom.New(solved, nil))(t)
	for _, c := range []struct {
		name, source string
		want         verdict.Outcome
	}{
		{"A.java", `public class A { public static void main(String[] a) throws Exception { var in = new java.util.Scanner(System.in); int s = 0, n = 0;
			while (in.hasNextInt()) { s += in.nextInt(); n++; } System.out.println(s * Integer.parseInt(a[0]));
			try (var f = new java.io.PrintWriter("quanti.txt")) { f.println("Erano " + n); } } }`, verdict.Correct},
		{"a.c", `int main(int c, char **v) { int x, s = 0, n = 1; while (scanf("%d", &x) == 1) s += x, n++;
			printf("%d", s * atoi(v[1])); fprintf(fopen("quanti.txt", "w"), "%d", n); }`, verdict.Wrong},
	} {
		if v := marker.Mark(t.Context(), handin.HandIn{Files: handin.Files{c.name: []byte(c.source)}}); v.Outcome != c.want {
			t.Errorf("%s is %s", c.name, describe(v))
		}
	}

	d.Solution = converse.Files{"somma.py": "print(1 +"}
	if _, err := marker.Solve(t.Context(), d); !errors.As(err, new(marking.SolutionError)) {
		t.Errorf("a broken solution gives %v", err)
	}
}
