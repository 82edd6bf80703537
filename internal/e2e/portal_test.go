//go:build linux

package e2e_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tavoliere"
)

// A bus that starts no services by itself, so that nothing outlives the test.
const busConfiguration = `<busconfig><type>session</type><listen>unix:path=%s</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

// startPortal gives the user a session bus, with the desktop portal and its GTK dialogs.
func (u *user) startPortal() {
	u.env = append(u.env, "XDG_CURRENT_DESKTOP=GNOME", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory")
	u.write(".bus.conf", fmt.Sprintf(busConfiguration, filepath.Join(u.dir, ".bus")))
	for _, service := range []struct{ name, command string }{
		{"org.freedesktop.DBus", "dbus-daemon --config-file=.bus.conf"},
		{"org.freedesktop.impl.portal.desktop.gtk", "/usr/libexec/xdg-desktop-portal-gtk"},
		{"org.freedesktop.portal.Desktop", "/usr/libexec/xdg-desktop-portal"},
	} {
		words := strings.Fields(service.command)
		process := u.command(words[0], words[1:]...)
		u.must(process.Start())
		u.Cleanup(func() { _ = process.Wait() }) // the test's context has ended it
		u.await(service.name, func() bool {
			names, _ := u.command("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames").Output()
			return bytes.Contains(names, []byte(service.name))
		})
	}
}

// awaitDialog waits for a window with a title, which must belong to ours, and gives it the keyboard.
func (w *window) awaitDialog(title string) {
	w.Helper()
	var dialog string
	w.await(title, func() bool {
		dialog = w.xdotool("search", "--onlyvisible", "--name", title)
		return dialog != ""
	})
	owner, _ := w.command("xprop", "-id", dialog, "WM_TRANSIENT_FOR").Output()
	if ours, _ := strconv.Atoi(w.id); !bytes.Contains(owner, fmt.Appendf(nil, "%#x", ours)) {
		w.Errorf("%s belongs to %s, not to %#x", title, owner, ours)
	}
	w.xdotool("windowfocus", "--sync", dialog)
}

// answerDialog goes on pressing a key until the dialog is gone, since it ignores one while it is completing a name.
func (w *window) answerDialog(title, text, key string) {
	w.Helper()
	w.awaitDialog(title)
	w.xdotool("sleep", "2", "type", "--delay", "40", text)
	w.await(title+" to close", func() bool {
		w.xdotool("sleep", "0.5", "key", key, "sleep", "0.5")
		return w.xdotool("search", "--onlyvisible", "--name", title) == ""
	})
	w.xdotool("windowfocus", "--sync", w.id)
	w.settle()
}

func TestThePortalOpensAndSavesAs(t *testing.T) {
	u := newUser(t)
	u.startDisplay()
	u.must(os.Mkdir(filepath.Join(u.dir, "C++ 3B"), 0o700))
	u.write("C++ 3B/student.txt", ". .\nx x\n") // a Return that outlives its dialog plays on A1
	u.startPortal()
	w := u.openWindow()
	w.press("ctrl+o")
	w.answerDialog("apri un file", "", "Escape")
	w.press("ctrl+o")
	w.answerDialog("apri un file", filepath.Join(u.dir, "C++ 3B/student.txt"), "Return")
	w.awaitTitle("student.txt")
	w.press("ctrl+shift+s")
	w.answerDialog("Salva con nome", "copia", "Return")
	w.awaitIn("C++ 3B/copia.txt", "2  x x")
	if class, _ := w.command("xprop", "-id", w.id, "WM_CLASS").Output(); !bytes.Contains(class, []byte(`"`+tavoliere.App().ID+`"`)) {
		t.Errorf("the window has %s", class)
	}
}
