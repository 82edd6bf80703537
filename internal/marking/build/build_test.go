package build_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/language"
)

type files = map[string]string

func mainOf(handIn files) string {
	contents := map[string][]byte{}
	for name, source := range handIn {
		contents[name] = []byte(source)
	}
	return language.Programs(contents)[0]
}

func TestWhatAStudentsCompilerAcceptsIsBuilt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("#include <stdio.h>\r\nmain() { puts(\"ok\"); }")
	for habit, handIn := range map[string]files{
		"UTF-16":       {"a.c": wide},
		"Windows-1252": {"A.java": "// per\xf2\npublic class Esercizio { public static void main(String[] a) { System.out.print(\"ok\"); } }", "Vecchio.java": "class {"},
		"includes": {"src/MAIN.C": `#include <STDIO.H>` + "\n" + `#include "..\Lib\Funzioni.H"` + "\n" + `#include "g.c"` + "\nint main() { f(); g(); }", "src/g.c": `void g() { puts("k"); }`,
			"lib/funzioni.h": "void f(void); int shared;", "lib/funzioni.c": "#include <stdio.h>\n#include \"funzioni.h\"\nvoid f(void) { putchar('o'); }", "src/tempCodeRunnerFile.c": "f(", "appunti.c": "da fare"},
		"C++ in a C file": {"MAIN.C": "#include <iostream.h>\nvoid main() { cout << \"ok\"; return; }"},
		"C with bool":     {"a.c": "#include <stdio.h>\nstruct V { int n; };\nvoid f(V &v) { v.n = 1; }\nint main() { V v; bool b = true; f(v); if (b) puts(\"ok\"); }"},
		"Dev-C++": {"a.cpp": "#include <iostream>\nusing namespace std;\nint data, size, count;\nchar t[9];\n" +
			"main() { char *p = malloc(9); strcpy(p, \"OK\"); size = INT_MAX; count = 1; if (!data) printf(strlwr(p)); if (!size) gets(t); }"},
		"names that Unix has": {"a.cpp": "#include <cstring>\n#include <cstdio>\n#include <random>\nint index, y1;\nint random() { return 0; }\nint main() { puts(\"ok\" + index + random()); }"},
		"what Windows forgives": {"a.c": "#include <stdio.h>\nvoid write() { system(\"cls\"); }\n" +
			"int main() { char t[] = \"ok;\"; FILE *f = fopen(\"x\", \"w\"); fputs(strtok(t, \";\"), f); fclose(f); fclose(f); fclose(fopen(\"no\", \"r\")); write(); fscanf(fopen(\"x\", \"r\"), \"%s\", t); puts(t); }"},
		"C++14": {"a.cpp": "#include <cstdio>\nint main() { auto f = [](auto a) { return a; }; puts(f(\"ok\")); }"},
		"Visual C++": {"a.cpp": "#include \"stdafx.h\"\n#include <stdio.h>\nvoid gotoxy(int x) {}\n" +
			"int _tmain(int n, _TCHAR *a[]) { char t[9], c; int i; FILE *f; strcpy_s(t, \"o\"); sscanf_s(\"k 1\", \"%c %d\", &c, 1, &i); gotoxy(i); if (fopen_s(&f, \"no\", \"r\")) printf_s(\"%s%c\", t, c); }"},
		"FORTRAN 77":        {"A.FOR": "C     L'ESERCIZIO\n      WRITE(*,10)" + strings.Repeat(" ", 70) + "\n10    FORMAT(" + strings.Repeat(" ", 70) + "'ok')\n      PAUSE\n      END\n"},
		"FORTRAN's modules": {"a.f90": "use m\nprint *, w\nend", "m.f90": "module m\nuse z\nend module", "z.f90": "module z\ncharacter(2) :: w = 'ok'\nend module"},
		"Java's packages": {"src/app/Main.java": "package app; import util.*; public class Main { public static void main(String[] a) { System.out.print(Aiuto.f() + new Random().g); } }\nclass Random { char g = 'k'; }",
			"src/util/Aiuto(1).java": "package util; public class Aiuto { public static String f() { return \"o\"; } }"},
		"Python's modules": {"p/main.py": "# -*- coding: cp1252 -*-\nimport aiuto\nfrom lib import k\ntry:\n  import absent\nexcept ImportError:\n  print(aiuto.o + k.k) # per\xf2", "p/aiuto.py": "o = 'o'", "p/lib/k.py": "k = 'k'", "p/rotto.py": "def ("},
		"C# of today": {"Program.cs": "using Gioco;\n\nList<string> all = new();\nstring? word = Voce.Testo()!;\nall.Add(word);\nConsole.Write($\"{all.First()}\");",
			"Voce.cs": "namespace Gioco;\nclass Voce { public static string Testo() => \"ok\"; }", "obj/Debug/x.AssemblyInfo.cs": "[assembly: X]"},
		"C# with functions": {"Program.cs": "const int N = 2;\nchar[] all = new char[N];\nvar count = 0;\nAdd('o');\nAdd('k');\nShow(all);\n\nvoid Add(char c)\n{\n    all[count++] = c;\n}\n\nstatic void Show(char[] text) => Console.Write(text);\n"},
	} {
		t.Run(habit, func(t *testing.T) {
			t.Parallel()
			if story, _ := built(t, handIn, mainOf(handIn)).converse(t, true, nil); story != "ok[exited]" {
				t.Error(story)
			}
		})
	}
}

func TestOnlyTheStudentsOwnFaultIsRefused(t *testing.T) {
	for _, c := range []struct {
		name, source string
		want         build.Status
		// place starts the first error.
		place string
	}{
		{"il mio.c", "int main() {\n strlen(\"\");\n int a = 1\n return a; }", build.Refused, "il mio.c:4:"},
		{"a.cpp", "int main() {\n strlen(\"\");\n return conta; }", build.Refused, "a.cpp:3:"},
		{"a.cpp", "int main() { char c = 1;\n return c == \"X\"; }", build.Refused, "a.cpp:2:"},
		{"a.cpp", "void f();\nint main() { f(); }", build.Refused, ""},
		{"A(1).java", "public class A { public static void main(String[] a) {\n System.exit(0);\n new Scanner(System.in); } }", build.Refused, "A(1).java:3:"},
		{"a.f90", "program a\nif (1 > ) stop\nend", build.Refused, "a.f90:2:"},
		{"a.py", "print(1)\nif 1\n  pass", build.Refused, "a.py:2:"},
		{"A.cs", "class A { static void Main() {\n int a = b; } }", build.Refused, "A.cs(2,"},

		{"a.c", "#include <mysql.h>\nint main() {}", build.NeedsOtherSystem, ""},
		{"a.c", "#include <windows.h>\nint main() { while (!GetAsyncKeyState(13)); }", build.NeedsOtherSystem, ""},
		{"a.cpp", "int main() { char t[9]; _strdate_x(t); }", build.NeedsOtherSystem, ""},
		{"A.java", "import org.json.*;\nclass A { public static void main(String[] a) {} }", build.NeedsOtherSystem, ""},
		{"A.java", "class A { public static void main(String[] a) { Tastiera.leggi(); } }", build.NeedsOtherSystem, ""},
		{"a.py", "print 'ciao'", build.NeedsOtherSystem, ""},
		{"a.py", "a = raw_input()", build.NeedsOtherSystem, ""},
		{"a.py", "import tavoliere_absent\nprint(1)", build.NeedsOtherSystem, ""},
		{"a.py", "import curses\ncurses.initscr()", build.NeedsOtherSystem, ""},
		{"A.cs", "using Newtonsoft.Json;\nclass A { static void Main() { } }", build.NeedsOtherSystem, ""},

		{"A.java", "import javax.swing.*;\nclass A { public static void main(String[] a) { JOptionPane.showInputDialog(a); } }", build.HasWindow, ""},
		{"a.py", "import tkinter as tk\ntk.Tk()", build.HasWindow, ""},
		{"A.cs", "using System.Windows.Forms;\nclass A { static void Main() { Application.Run(new Form()); } }", build.HasWindow, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := built(t, files{c.name: c.source}, c.name)
			if b.Status != c.want || b.Program != nil || !strings.HasPrefix(b.FirstError, c.place) || c.want == build.Refused && b.FirstError == "" {
				t.Errorf("%s\n%v, at %q: %s", c.source, b.Status, b.FirstError, b.Messages)
			}
		})
	}
}

func TestWhatIsToldOfASource(t *testing.T) {
	t.Parallel()
	b := built(t, files{"a.c": "#include \"stdio.h\"\n" + `int main() { int idle; /* fopen("no") */ puts("fopen\t\"x\""); puts("D:\\es\\campo.txt"); puts("dati\\vini.csv"); puts("/\\ s/n"); }`}, "a.c")
	if want := []string{"fopen\t\"x\"", "campo.txt", "dati/vini.csv", `/\ s/n`}; !slices.Equal(b.Literals, want) || b.OpensFiles || !b.HasWarnings {
		t.Errorf("%+v", b.Result)
	}
	if b := built(t, files{"a.c": "int main(void) { return 0; }"}, "a.c"); b.HasWarnings || b.Messages != "" {
		t.Errorf("%+v", b.Result)
	}
}
