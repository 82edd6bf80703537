package language_test

import (
	"slices"
	"testing"

	"tavoliere/internal/marking/language"
)

func TestWhereProgramsStart(t *testing.T) {
	for _, c := range []struct {
		files map[string]string
		want  []string
	}{
		{map[string]string{"MAIN.C": "main()\n{ }", "a.c": "/* int main() { */ char *s = \"main() {\";"}, []string{"MAIN.C"}},
		{map[string]string{"a.cpp": "\xff\xfem\x00a\x00i\x00n\x00(\x00)\x00{\x00}\x00"}, []string{"a.cpp"}},
		{map[string]string{"a.c": "main(){}", "tempCodeRunnerFile.c": "main(){}", "obj/Debug/b.c": "main(){}"}, []string{"a.c"}},
		{map[string]string{"a_old.c": "main(){}"}, []string{"a_old.c"}},
		{map[string]string{"A.java": "class A { public static void main(String[] a) {} }", "B.java": "class B {}"}, []string{"A.java"}},
		{map[string]string{"main.py": "import campo\ncampo.main()", "campo.py": "from x import main\nprint(1)", "c.py": "N = 8\ndef f():\n  g()"}, []string{"main.py"}},
		{map[string]string{"P.cs": "using System;\nConsole.WriteLine(1);", "V.cs": "namespace N;\nclass V { void F() {\nG();\n} }"}, []string{"P.cs"}},
		{map[string]string{"a.for": "C     UNA FUNCTION IN FONDO\n      CALL S\n      END\n      SUBROUTINE S\n      END", "m.f90": "! parte\nmodule m\nend module"}, []string{"a.for"}},
	} {
		files := map[string][]byte{}
		for name, source := range c.files {
			files[name] = []byte(source)
		}
		if got := language.Programs(files); !slices.Equal(got, c.want) {
			t.Errorf("%q: %q", c.files, got)
		}
	}
}

func TestLiteralsAreUnescaped(t *testing.T) {
	for l, source := range map[language.Language]string{
		language.CPlusPlus: `f('"', "a\\b", /* "no" */ R"(l'x)"); // "no"`,
		language.Java:      `f('\'', "a\\b", "l\'x");`,
		language.CSharp:    `F(@"a\b", $"l'x");`,
		language.Python:    `f(r'a\b', """l'x""") # "no"`,
		language.Fortran:   `print *, "a\b", 'l''x' ! 'no'`,
	} {
		var got []string
		for _, piece := range l.Pieces(source) {
			if piece.Kind == language.Literal {
				got = append(got, piece.Value)
			}
		}
		if !slices.Equal(got, []string{`a\b`, "l'x"}) {
			t.Errorf("%v: %q", l, got)
		}
	}
}
