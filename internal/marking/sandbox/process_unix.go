//go:build unix

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

const newline = "\n"

// tree is a process group.
type tree struct{ leader int }

func environment(command Command) []string {
	return []string{"PATH=" + filepath.Dir(command.Path) + ":/usr/bin:/bin", "LC_ALL=C.UTF-8", "HOME=" + command.Dir}
}

func openToPrograms(string) {}

// isOwnFolder keeps us out of another user's, who could change it while we are in it.
func isOwnFolder(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.IsDir() && int(info.Sys().(*syscall.Stat_t).Uid) == os.Getuid()
}

func isAlive(process int) bool { return !errors.Is(syscall.Kill(process, 0), syscall.ESRCH) }

// start has the shell set the limits, since they must hold before the program's first instruction.
func start(command Command, prepare func(*exec.Cmd), ended func(*tree, *os.ProcessState)) (*tree, error) {
	memory := "-v"
	if command.ReservesMemory {
		memory = "-d"
	}
	seconds := int(command.CPU/time.Second) * max(command.Runs, 1)
	script := fmt.Sprintf(`ulimit -c 0; ulimit -t %d; ulimit -S -t %d; ulimit -f %d; ulimit %s %d; exec "$0" "$@"`,
		seconds+1, seconds, command.FileSize/512, memory, command.Memory>>10)
	if !command.IsCompiler {
		script = alone + script
	}
	process := exec.Command("/bin/sh", append([]string{"-c", script, command.Path}, command.Args...)...)
	process.SysProcAttr = groupAttributes()
	prepare(process)
	started := make(chan error)
	go func() {
		// A child inherits its thread's confinement. The thread is never unlocked, so it ends with this function.
		runtime.LockOSThread()
		err := confine(command, process)
		if err == nil {
			err = process.Start()
		}
		started <- err
		if err == nil {
			_ = process.Wait() // its state says how it ended
			ended(&tree{process.Process.Pid}, process.ProcessState)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return &tree{process.Process.Pid}, nil
}

func (t *tree) kill() { _ = syscall.Kill(-t.leader, syscall.SIGKILL) }

func (t *tree) release() {}

func stateOf(ending *os.ProcessState) State {
	status := ending.Sys().(syscall.WaitStatus)
	switch {
	case !status.Signaled():
		return Exited
	case status.Signal() == syscall.SIGXCPU:
		return Hung
	case status.Signal() == syscall.SIGXFSZ:
		return Flooded
	case status.Signal() == syscall.SIGKILL:
		return Stalled // somebody else ended it, perhaps for lack of memory
	}
	return Crashed
}

func unseen() *syscall.SysProcAttr { return nil }

// HoldsFiles says whether a file in a folder is open in a way that keeps it from being removed.
func HoldsFiles(string) bool { return false }
