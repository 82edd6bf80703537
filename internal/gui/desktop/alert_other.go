//go:build !windows

package desktop

import "os/exec"

// alert shows a message without OpenGL, to someone who started the program from
// a menu, with whichever helper the desktop has. It does not wait for an answer.
func alert(message string) {
	for _, helper := range [][]string{{"zenity", "--error", "--text"}, {"kdialog", "--error"}, {"notify-send"}} {
		if exec.Command(helper[0], append(helper[1:], message)...).Start() == nil {
			return
		}
	}
}
