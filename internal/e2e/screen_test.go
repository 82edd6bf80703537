//go:build linux

package e2e_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"tavoliere/internal/gui/guitest"
)

// startDisplay gives the user an X server of their own.
func (u *user) startDisplay(options ...string) {
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"}, options...)...)
	output, err := server.StdoutPipe()
	u.must(err)
	u.must(server.Start())
	u.display = server
	u.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	u.must(err)
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number), "FYNE_SCALE=1")
	// On a busy machine, a blinking cursor would keep the window from ever settling.
	u.must(os.MkdirAll(filepath.Join(u.dir, ".config", "fyne"), 0o700))
	u.write(".config/fyne/settings.json", `{"no_animations": true}`)
}

// window is the real one, at its first size.
type window struct {
	*user
	process *exec.Cmd
	id      string
	twin    *guitest.Window
}

func (u *user) openWindow(args ...string) *window {
	twin := u.openTwin(args)
	w := u.startWindow(args...)
	w.twin = twin
	return w
}

// startWindow opens the real window with no twin, and so for the keyboard alone.
func (u *user) startWindow(args ...string) *window {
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

// settle waits until the window has dealt with its input, since a click lands on
// what has been drawn. Only time that it spends asleep counts: no fixed pause
// is long enough on a busy machine.
func (w *window) settle() {
	w.Helper()
	const enough = 6
	naps := 0
	w.await("the window to settle", func() bool {
		if asleep(w.process) && asleep(w.display) {
			naps++
		}
		return naps == enough
	})
}

// asleep reports whether no thread of a process is running or waiting for its turn.
func asleep(process *exec.Cmd) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", process.Process.Pid))
	return !slices.ContainsFunc(threads, func(thread string) bool {
		status, _ := os.ReadFile(thread)
		return !bytes.Contains(status, []byte("State:\tS"))
	})
}

func (w *window) awaitTitle(title string) {
	w.Helper()
	w.await("the title "+title, func() bool { return strings.Contains(w.xdotool("getwindowname", w.id), title) })
}

func (w *window) awaitIn(pattern, content string) {
	w.Helper()
	w.await(content+" in "+pattern, func() bool { return strings.Contains(w.read(pattern), content) })
}
