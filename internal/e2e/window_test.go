//go:build linux

package e2e_test

import (
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2/theme"
)

func TestMouseOpensAHexFileAndPlaysTris(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	u.write("student.txt", "x . x\n. o .\n. o .\n")
	w := u.openWindow()
	w.awaitTitle("hex.txt")
	w.clickIcon(theme.FolderOpenIcon())
	w.click("student.txt", "Apri")
	w.awaitTitle("student.txt")
	w.clickCells("B1")
	w.clickIcon(theme.DocumentSaveIcon())
	w.awaitIn("student.txt", "1  x x x")

	w.click("Tris", "2 · Tattica fissa", "1 · Due persone")
	w.clickCells("A1 A2 B2 B3 C3")
	w.awaitIn("home/tris/matches.jsonl", `["A1","A2","B2","B3","C3"]`)
}

func TestWorkSurvivesAKill(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	u.write("wines.txt", "Barolo 15\n")
	w := u.openWindow("wines.txt")
	w.awaitTitle("wines.txt")
	w.click("Nome del vino")
	w.press("S", "o", "a", "v", "e", "Return", "3", "Return")
	w.awaitIn("home/drafts/*/cellar.json", `"unsaved": true`)
	w.awaitIn("home/settings.json", `"cellar"`)
	w.kill()

	w = u.openWindow()
	w.awaitTitle("wines.txt")
	w.clickIcon(theme.DocumentSaveIcon())
	w.awaitIn("wines.txt", "Barolo 15\nSoave 3\n")
}

func TestCrashLeavesALog(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	w := u.openWindow()
	u.must(w.process.Process.Signal(syscall.SIGABRT))
	w.awaitIn("home/crash.log", "goroutine")
}

func TestNoOpenGLIsExplained(t *testing.T) {
	u := newUser(t)
	u.startDisplay("-extension", "GLX")
	if _, messages, status := u.run(); status != 1 || !strings.Contains(messages, "manca OpenGL") {
		t.Errorf("status %d and %q", status, messages)
	}
}
