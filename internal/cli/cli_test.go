package cli_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"tavoliere/internal/cli"
	"tavoliere/internal/persist/home"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tavoliere": func() {
		world := cli.World{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Home: home.Locate(), Now: time.Now}
		world.OpenWindow = func(window cli.Window) error {
			_, err := fmt.Printf("window %q\n", window.File)
			return err
		}
		os.Exit(int(cli.Run(context.Background(), os.Args[1:], world)))
	}})
}

// TestContract runs the scripts in testdata. What they assert is promised to teachers' scripts.
func TestContract(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv(home.Variable, filepath.Join(env.WorkDir, "home"))
			env.Setenv("LC_ALL", "en_US.UTF-8")
			return os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS(examples))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "prints": prints, "shoots": shoots},
	})
}

// exits STATUS ARGS… expects a refusal: that status, a message, and no result.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	failure, failed := errors.AsType[*exec.ExitError](ts.Exec("tavoliere", args[1:]...))
	if !failed || strconv.Itoa(failure.ExitCode()) != args[0] || ts.ReadFile("stdout") != "" || ts.ReadFile("stderr") == "" {
		ts.Fatalf("want status %s and only a message, got %v", args[0], failure)
	}
}

// prints TEXT ARGS… expects success and exactly that output, where | ends a line.
func prints(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("tavoliere", args[1:]...))
	if want := strings.ReplaceAll(args[0], "|", "\n") + "\n"; ts.ReadFile("stdout") != want {
		ts.Fatalf("want %q", want)
	}
}

// shoots SHOTS ARGS… runs battleship shoot with the cells that a file lists.
func shoots(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("tavoliere", append(append([]string{"battleship", "shoot"}, args[1:]...), strings.Fields(ts.ReadFile(args[0]))...)...))
}
