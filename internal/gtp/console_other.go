//go:build !windows

package gtp

import "os/exec"

func hideConsole(*exec.Cmd) {}
