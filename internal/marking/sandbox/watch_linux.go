package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

func (t *tree) processes() int { return countFrom(fmt.Sprint(t.leader)) }

func countFrom(process string) int {
	count := 1
	lists, _ := filepath.Glob("/proc/" + process + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a process that has just ended has none
		for child := range strings.FieldsSeq(string(children)) {
			count += countFrom(child)
		}
	}
	return count
}

// waitsFor asks the kernel whether the program has read all its input, and is blocked reading more.
func (t *tree) waitsFor(input *os.File, quiet time.Duration, hasSpoken bool) bool {
	if unread, err := unix.IoctlGetInt(int(input.Fd()), unix.TIOCINQ); err == nil && unread > 0 {
		return false
	}
	call, err := os.ReadFile(fmt.Sprintf("/proc/%d/syscall", t.leader))
	if err == nil {
		return strings.HasPrefix(string(call), fmt.Sprintf("%d 0x0 ", unix.SYS_READ))
	}
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", t.leader))
	return strings.Contains(string(status), ") S ") && seemsToWait(quiet, hasSpoken)
}
