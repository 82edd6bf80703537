package sandbox

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// Places in a process's status, counted from the one after its name.
const (
	sessionField = 3
	userField    = 11
	kernelField  = 12
)

// statusOf is all zeros for a process that has ended.
func statusOf(process string) (fields [kernelField + 1]int) {
	data, _ := os.ReadFile("/proc/" + process + "/stat")
	status := string(data)
	for index, field := range strings.Fields(status[strings.LastIndexByte(status, ')')+1:]) {
		if index < len(fields) {
			fields[index], _ = strconv.Atoi(field)
		}
	}
	return fields
}

func (t *tree) processes() (count int) {
	all, _ := os.ReadDir("/proc")
	for _, process := range all {
		if name := process.Name(); name[0] <= '9' && statusOf(name)[sessionField] == t.leader {
			count++
		}
	}
	return count
}

func (t *tree) usedCPU() time.Duration {
	const tick = 10 * time.Millisecond
	status := statusOf(strconv.Itoa(t.leader))
	return time.Duration(status[userField]+status[kernelField]) * tick
}

var readingKeyboard = fmt.Sprintf("%d 0x0 ", unix.SYS_READ)

// isReading asks the kernel whether the program has read all its input, and has a thread blocked reading more.
func (t *tree) isReading(input *os.File) (is, known bool) {
	if unread, err := unix.IoctlGetInt(int(input.Fd()), unix.TIOCINQ); err == nil && unread > 0 {
		return false, true
	}
	folder := fmt.Sprintf("/proc/%d/task/", t.leader)
	threads, _ := os.ReadDir(folder)
	for _, thread := range threads {
		if call, _ := os.ReadFile(folder + thread.Name() + "/syscall"); strings.HasPrefix(string(call), readingKeyboard) {
			return true, true
		}
	}
	// Some kernels hide it, even from a parent.
	_, err := os.ReadFile(fmt.Sprintf("/proc/%d/syscall", t.leader))
	return false, err == nil
}

func doze(span time.Duration) {
	_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(span))), nil) // a shorter one will do
}
