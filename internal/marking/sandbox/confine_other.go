//go:build unix && !linux

package sandbox

import (
	"os"
	"syscall"
	"time"
)

// InForce is the protection that this system gives.
func InForce() Protection { return LimitsOnly }

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func confineThread(Command) error { return nil }

func (t *tree) processes() int { return 1 }

func (t *tree) waitsFor(_ *os.File, quiet time.Duration, hasSpoken bool) bool {
	return seemsToWait(quiet, hasSpoken)
}
