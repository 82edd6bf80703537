//go:build linux

package e2e_test

import (
	"bufio"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startDisplay gives the user an X server of their own.
func (u *user) startDisplay(options ...string) {
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x700x24"}, options...)...)
	output, err := server.StdoutPipe()
	u.must(err)
	u.must(server.Start())
	u.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	u.must(err)
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number), "FYNE_SCALE=1")
}

// window is the real one, at its first size, which fills the screen.
type window struct {
	*user
	process *exec.Cmd
	id      string
}

func (u *user) openWindow(args ...string) *window {
	w := &window{user: u, process: u.command(program, args...)}
	u.must(w.process.Start())
	u.Cleanup(w.kill)
	u.await("the window", func() bool {
		w.id = w.xdotool("search", "--onlyvisible", "--name", "Tavoliere")
		return w.id != ""
	})
	w.xdotool("windowfocus", w.id)
	return w
}

func (w *window) kill() {
	_ = w.process.Process.Kill() // it may have ended already
	_ = w.process.Wait()
}

func (w *window) xdotool(args ...string) string {
	output, _ := w.command("xdotool", args...).Output() // a search fails until there is a window
	return strings.TrimSpace(string(output))
}

// pause lets the window draw, since a click lands on what has been drawn.
const pause = 400 * time.Millisecond

func (w *window) click(x, y int) {
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(x), strconv.Itoa(y))
	time.Sleep(pause)
	w.xdotool("click", "1")
	time.Sleep(pause)
}

func (w *window) awaitTitle(title string) {
	w.Helper()
	w.await("the title "+title, func() bool { return strings.Contains(w.xdotool("getwindowname", w.id), title) })
}

func (w *window) awaitIn(pattern, content string) {
	w.Helper()
	w.await(content+" in "+pattern, func() bool { return strings.Contains(w.read(pattern), content) })
}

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
	w.xdotool("key", "--delay", "100", "S", "o", "a", "v", "e", "Return", "3", "Return")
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
