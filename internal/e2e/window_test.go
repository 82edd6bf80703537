//go:build linux

package e2e_test

import (
	"strings"
	"syscall"
	"testing"
)

func TestMouseOpensAHexFileAndPlaysTris(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	u.write("student.txt", "x . x\n. o .\n. o .\n")
	w := u.openWindow()
	w.awaitTitle("hex.txt")
	w.click(850, 52)  // the folder in the header
	w.click(420, 243) // student.txt, after the home folder
	w.click(836, 586) // Apri
	w.awaitTitle("student.txt")
	w.click(303, 335) // B1
	w.click(886, 52)  // save
	w.awaitIn("student.txt", "1  x x x")

	w.click(112, 52)
	w.awaitTitle("Tris")
	w.click(860, 370) // the modes
	w.click(860, 402) // two people
	for _, cell := range [][2]int{{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}} {
		w.click(205+162*cell[0], 255+162*cell[1])
	}
	w.awaitIn("home/tris/matches.jsonl", `["A1","A2","B2","B3","C3"]`)
}

func TestWorkSurvivesAKill(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	u.write("wines.txt", "Barolo 15\n")
	w := u.openWindow("wines.txt")
	w.awaitTitle("wines.txt")
	w.click(860, 174) // the wine's name
	w.press("S", "o", "a", "v", "e", "Return", "3", "Return")
	w.awaitIn("home/drafts/*/cellar.json", `"unsaved": true`)
	w.awaitIn("home/settings.json", `"cellar"`)
	w.kill()

	w = u.openWindow()
	w.awaitTitle("wines.txt")
	w.click(886, 52) // save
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
