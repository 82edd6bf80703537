//go:build unix && !linux

package sandbox

import (
	"os"
	"os/exec"
	"syscall"
	"time"
)

// InForce is the protection that this system gives.
func InForce() Protection { return LimitsOnly }

// alone keeps a program from starting others.
const alone = "{ ulimit -u 1 || ulimit -p 1; } 2>/dev/null; "

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func confine(Command, *exec.Cmd) error { return nil }

func (t *tree) processes() int { return 1 }

// usedCPU is not known. The system ends a program that passes its limit.
func (t *tree) usedCPU() time.Duration { return 0 }

func (t *tree) isReading(*os.File) (is, known bool) { return false, false }

func doze(span time.Duration) { time.Sleep(span) }
