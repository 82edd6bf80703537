//go:build linux

package e2e_test

import (
	"fmt"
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
	w.click("Apri…", "student.txt", "Apri")
	w.awaitTitle("student.txt")
	w.clickCells("B1")
	w.clickIcon(theme.DocumentSaveIcon())
	w.awaitIn("student.txt", "1  x x x")

	w.click("Tris", "1 · Due persone", "Gioca")
	for _, cell := range []string{"A1", "A2", "B2", "B3", "C3"} {
		w.clickOn(w.twin.Button(cell))
	}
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
	w.press("ctrl+equal") // the window's shortcuts work while typing
	w.awaitIn("home/settings.json", `"zoom": 1.1`)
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

func TestTheWindowIsNeverLargerThanTheScreen(t *testing.T) {
	for _, scale := range []string{"1", "1.5", "2"} {
		u := newUser(t)
		u.startDisplay("-screen", "0", "1366x768x24")
		u.env = append(u.env, "FYNE_SCALE="+scale)
		w := u.openWindow()
		w.settle()
		var x, y, width, height int
		_, place, _ := strings.Cut(w.xdotool("getwindowgeometry", "--shell", w.id), "\n")
		_, err := fmt.Sscanf(place, "X=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &x, &y, &width, &height)
		if err != nil || x < 0 || y < 0 || x+width > 1366 || y+height > 768 || height < 690 {
			t.Errorf("at %s: %d×%d at %d,%d: %v", scale, width, height, x, y, err)
		}
		w.kill()
	}
}
