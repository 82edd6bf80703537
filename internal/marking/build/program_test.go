package build_test

import (
	"context"
	"embed"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Each of these programs does the deed that its first argument names.
//
//go:embed testdata
var deeds embed.FS

// bench is a built program, and the folder in which it runs.
type bench struct {
	build.Result
	dir string
}

func built(t testing.TB, files map[string]string, main string) bench {
	t.Helper()
	skipIfAbsent(t, language.Of(main))
	scratch, err := sandbox.Scratch()
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string][]byte{}
	for name, source := range files {
		contents[name] = []byte(source)
	}
	result, err := tools.Build(t.Context(), contents, main, scratch)
	t.Cleanup(func() {
		if result.Program != nil {
			result.Program.Close()
		}
		if err := sandbox.Remove(scratch); err != nil {
			t.Error(err)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return bench{result, filepath.Join(scratch, "run")}
}

// skipIfAbsent is for Wine, which has no .NET. Elsewhere a missing compiler is a failure.
func skipIfAbsent(t testing.TB, l language.Language) {
	if runtime.GOOS == "windows" && l == language.CSharp && tools.Path(l) == "" {
		t.Skip("no C# compiler")
	}
}

func (b bench) start(t testing.TB, alone bool, args ...string) build.Process {
	t.Helper()
	if b.Status != build.Built {
		t.Fatalf("%v: %s", b.Status, b.Messages)
	}
	if err := errors.Join(os.MkdirAll(b.dir, 0o700), sandbox.Empty(b.dir), build.Write(b.dir, map[string][]byte{"in.txt": []byte("stored")})); err != nil {
		t.Fatal(err)
	}
	process, err := b.Program.Start(b.dir, args, alone)
	if err != nil {
		t.Fatal(err)
	}
	return process
}

// converse tells each step as its output, with no spaces, and its state.
func (b bench) converse(t testing.TB, alone bool, args []string, lines ...string) (story string, status int) {
	t.Helper()
	process := b.start(t, alone, args...)
	defer process.Close()
	for {
		output, state := process.Next(t.Context())
		story += strings.Join(strings.Fields(output), "") + "[" + state.String() + "]"
		if len(lines) == 0 || !state.IsWaiting() {
			return story, process.Status()
		}
		process.Type(lines[0])
		lines = lines[1:]
	}
}

var stories = []struct {
	deed  string
	typed []string
	// want is the whole story, or after "…" its end.
	want   string
	status int
}{
	{"talk", []string{"uno", "quattro"}, ">[waiting]3>[waiting]7>[waiting]", 0},
	{"exit", nil, "1[exited]", 3},
	{"exit", nil, "1[exited]", 3},
	{"thread", []string{"ciao"}, ">[waiting]ciao[exited]", 0},
	{"key", []string{"abc", ""}, ">[waiting-for-key]97>[waiting-for-key]13[exited]", 0},
	{"flush", []string{"a", "bc", "d"}, ">[waiting]>[waiting]>[waiting]d[exited]", 0},
	{"crash", nil, "…[crashed]", 0},
	{"overflow", nil, "…[crashed]", 0},
	{"flood", nil, "…[flooded]", 0},
	{"fill", nil, "…[flooded]", 0},
	{"hoard", nil, "…[out-of-memory]", 0},
	{"dress", nil, "però[exited]", 0},
	{"sleep", nil, "awake[exited]", 0},
	{"hang", nil, "[hung]", 0},
	{"talk", []string{"a"}, ">[waiting]1>[waiting]", 0},
}

func TestProgramsBehaveAlikeInEveryLanguage(t *testing.T) {
	names, _ := deeds.ReadDir("testdata")
	for _, entry := range names {
		name := entry.Name()
		data, _ := deeds.ReadFile("testdata/" + name)
		source := string(data)
		knows := func(deed string) bool {
			return strings.Contains(source, `"`+deed+`"`) || strings.Contains(source, `'`+deed+`'`)
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := built(t, map[string]string{name: source}, name)
			for _, alone := range []bool{false, true} {
				if alone && b.Language != language.Java {
					break
				}
				for _, s := range stories {
					if !knows(s.deed) || alone && s.deed == "hang" || s.deed == "hoard" && !limitsMemory() && b.Language != language.Java {
						continue
					}
					story, status := b.converse(t, alone, []string{s.deed}, s.typed...)
					end, isEnd := strings.CutPrefix(s.want, "…")
					if story != s.want && (!isEnd || !strings.HasSuffix(story, end)) || strings.HasSuffix(story, "[exited]") && status != s.status {
						t.Errorf("%s, alone %v: status %d, %.300s … %s", s.deed, alone, status, story, story[max(len(story)-30, 0):])
					}
				}
			}
			if knows("random") {
				first, _ := b.converse(t, false, []string{"random"})
				if again, _ := b.converse(t, true, []string{"random"}); again != first || !strings.HasSuffix(first, "[exited]") {
					t.Errorf("%s, and then %s", first, again)
				}
			}
			if knows("files") {
				story, _ := b.converse(t, false, []string{"files"})
				if written, _ := os.ReadFile(filepath.Join(b.dir, "out.txt")); strings.TrimSpace(string(written)) != "stored" || !b.OpensFiles {
					t.Errorf("files: %s, and it wrote %q", story, written)
				}
			}
			if knows("pry") && sandbox.InForce() == sandbox.Confined {
				checkPrying(t, b)
			}
		})
	}
}

// limitsMemory is false under Wine, whose jobs take the limit and ignore it.
func limitsMemory() bool { return os.Getenv("WINEPREFIX") == "" }

func checkPrying(t *testing.T, b bench) {
	secret := filepath.Join(t.TempDir(), "marks.txt")
	if err := os.WriteFile(secret, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{secret: "hidden", "/proc/self/cmdline": "hidden", "in.txt": "seen"} {
		if story, _ := b.converse(t, false, []string{"pry", file}); !strings.HasPrefix(story, want) {
			t.Errorf("%s: %s", file, story)
		}
	}
}

func TestJavaServesManyRunsInOneProcess(t *testing.T) {
	t.Parallel()
	b := built(t, map[string]string{"A.java": `import java.util.*; class A { static int runs; public static void main(String[] a) throws Exception {
		new Scanner(new java.io.File("in.txt")).next();
		System.out.print(System.getProperties().merge("runs", "x", (x, y) -> x + "x") + "" + ++runs + String.join("|", a));
		if (a.length == 0) System.in.read(); else if (a[0].equals("stay")) new Timer(true); } }`}, "A.java")
	for _, step := range []struct {
		alone bool
		args  []string
		want  string
	}{
		{false, []string{"è", "", "b"}, "x1è||b[exited]"},
		{false, []string{"a"}, "xx1a[exited]"},
		{true, []string{"a"}, "x1a[exited]"},
		{false, []string{"stay"}, "xxx1stay[exited]"},
		{false, nil, "x1[waiting]"},
	} {
		if story, _ := b.converse(t, step.alone, step.args); story != step.want {
			t.Errorf("%v: %s", step, story)
		}
	}
}

func TestCancelling(t *testing.T) {
	t.Parallel()
	b := built(t, map[string]string{"a.c": "main() { for (;;); }"}, "a.c")
	process := b.start(t, true)
	defer process.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, state := process.Next(ctx); state != sandbox.Cancelled {
		t.Error(state)
	}
	fresh := build.FindTools("")
	if trouble := fresh.Check(ctx, language.C); trouble == nil || trouble.Step != build.Interrupted {
		t.Errorf("%+v", trouble)
	}
	if trouble := fresh.Check(t.Context(), language.C); trouble != nil {
		t.Errorf("the interruption was remembered: %+v", trouble)
	}
}
