//go:build unix

package sandbox

import (
	"fmt"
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

// Scratch makes a folder in which commands may be run.
func Scratch() (string, error) { return os.MkdirTemp("", "tavoliere-marking-") }

// start has the shell set the limits, since they must hold before the program's first instruction.
func start(command Command, prepare func(*exec.Cmd), ended func(*os.ProcessState)) (*tree, error) {
	memory := "-v"
	if command.ReservesMemory {
		memory = "-d"
	}
	alone := ""
	if command.Processes == 1 && !command.ReservesMemory { // Java's threads would count
		alone = "{ ulimit -u 1 || ulimit -p 1; } 2>/dev/null; "
	}
	seconds := int(command.CPU / time.Second)
	script := alone + fmt.Sprintf(`ulimit -c 0; ulimit -t %d; ulimit -S -t %d; ulimit -f %d; ulimit %s %d; exec "$0" "$@"`,
		seconds+1, seconds, command.FileSize/512, memory, command.Memory>>10)
	process := exec.Command("/bin/sh", append([]string{"-c", script, command.Path}, command.Args...)...)
	process.SysProcAttr = groupAttributes()
	prepare(process)
	started := make(chan error)
	go func() {
		// A child inherits its thread's confinement. The thread is never unlocked, so it ends with this function.
		runtime.LockOSThread()
		err := confineThread(command)
		if err == nil {
			err = process.Start()
		}
		started <- err
		if err == nil {
			_ = process.Wait() // its state says how it ended
			ended(process.ProcessState)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return &tree{process.Process.Pid}, nil
}

func (t *tree) kill() { _ = syscall.Kill(-t.leader, syscall.SIGKILL) }

// usedCPU need not be watched: the system ends a program that passes its limit.
func (t *tree) usedCPU() time.Duration { return 0 }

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
