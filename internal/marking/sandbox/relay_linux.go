package sandbox

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// A rule can name a process's own map of memory only once that process exists, and all of /proc
// would show too much. So a copy of us is started, which confines itself and becomes the program.
const relayName = "tavoliere-confined"

// confine is for the thread that is about to start a process.
func confine(command Command, process *exec.Cmd) error {
	if !command.ReadsOwnMap {
		return confineThread(command)
	}
	rules, err := json.Marshal(Command{Dir: command.Dir, Readable: command.Readable, IsCompiler: command.IsCompiler})
	process.Path, process.Args = "/proc/self/exe", append([]string{relayName, string(rules)}, process.Args...)
	return err
}

// Packages start on the main thread, which is the one that lives on in the program.
func init() {
	if len(os.Args) < 3 || os.Args[0] != relayName {
		return
	}
	var command Command
	err := json.Unmarshal([]byte(os.Args[1]), &command)
	if err == nil {
		command.Readable = append(command.Readable, "/proc/self/maps")
		_, _ = syscall.Open("/proc/self/maps", syscall.O_RDONLY, 0) // while it is open, the kernel keeps the file that the rule names
		err = confineThread(command)
	}
	if err == nil {
		err = syscall.Exec(os.Args[2], os.Args[2:], os.Environ())
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}
