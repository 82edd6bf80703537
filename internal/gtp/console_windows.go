package gtp

import (
	"os/exec"
	"syscall"
)

// hideConsole keeps a console engine from opening a black window over the board.
func hideConsole(process *exec.Cmd) { process.SysProcAttr = &syscall.SysProcAttr{HideWindow: true} }
