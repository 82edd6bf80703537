//go:build linux

// Package e2e_test runs the built program, as a user or a script would.
package e2e_test

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var program string

func TestMain(m *testing.M) {
	if os.Getenv(insideWindow) != "" {
		runInsideWindow(m)
		return
	}
	dir, err := os.MkdirTemp("", "tavoliere-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	program = filepath.Join(dir, "tavoliere")
	if output, err := exec.Command("go", "build", "-o", program, "tavoliere/cmd/app").CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, output)
	}
	m.Run()
	_ = os.RemoveAll(dir)
}

// user is a folder to work in, and an environment with no display, no desktop and no language.
type user struct {
	*testing.T
	dir     string
	env     []string
	display *exec.Cmd
}

func newUser(t *testing.T) *user {
	dir := t.TempDir()
	return &user{T: t, dir: dir, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "TAVOLIERE_HOME=" + filepath.Join(dir, "home"),
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(dir, ".bus"), // nothing listens there until startPortal
	}}
}

func (u *user) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(u.Context(), name, args...)
	command.Dir, command.Env = u.dir, u.env
	return command
}

// run returns the program's standard output, standard error and exit status.
func (u *user) run(args ...string) (output, messages string, status int) {
	var stdout, stderr strings.Builder
	command := u.command(program, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	_ = command.Run() // the status tells
	return stdout.String(), stderr.String(), command.ProcessState.ExitCode()
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) write(name, content string) {
	u.Helper()
	u.must(os.WriteFile(filepath.Join(u.dir, name), []byte(content), 0o600))
}

// read joins the files that match a pattern; there may be none.
func (u *user) read(pattern string) string {
	paths, _ := filepath.Glob(filepath.Join(u.dir, pattern))
	var all bytes.Buffer
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		all.Write(data)
	}
	return all.String()
}

// await fails only if something never happens; it says nothing of speed.
func (u *user) await(what string, happened func() bool) {
	u.Helper()
	for began := time.Now(); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 40*time.Second {
			u.Fatalf("still waiting for %s", what)
		}
	}
}

func TestCommandsPrintNoToolkitNoise(t *testing.T) {
	for _, locale := range []string{"LANG=", "LANG=C", "LC_ALL=xx_YY.bogus", "LANGUAGE=en_US"} {
		u := newUser(t)
		u.env = append(u.env, locale)
		if output, messages, status := u.run("tris", "judge", "........."); output != "partita in corso\n" || messages != "" || status != 0 {
			t.Errorf("%s: status %d, %q and %q", locale, status, output, messages)
		}
	}
}

func TestNoDisplayIsExplained(t *testing.T) {
	for _, display := range []string{"DISPLAY=", "DISPLAY=nonsense", "WAYLAND_DISPLAY=nonsense"} {
		u := newUser(t)
		u.env = append(u.env, display)
		if _, messages, status := u.run(); status != 1 || !strings.Contains(messages, "non c'è uno schermo") || strings.Contains(messages, "panic") {
			t.Errorf("%s: status %d and %q", display, status, messages)
		}
	}
}

func TestAFullOutputDoesNotDenyTheSave(t *testing.T) {
	u := newUser(t)
	u.write("wines.txt", "Barolo 15\n")
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	u.must(err)
	var messages strings.Builder
	command := u.command(program, "cellar", "add", "wines.txt", "Barolo", "1", "--lang", "en")
	command.Stdout, command.Stderr = full, &messages
	failure := command.Run()
	u.must(full.Close())
	if said := messages.String(); failure == nil || u.read("wines.txt") != "Barolo 16\n" || !strings.Contains(said, "saved") || strings.Contains(said, "intact") {
		t.Errorf("%v: %q, and the file holds %q", failure, said, u.read("wines.txt"))
	}
}
