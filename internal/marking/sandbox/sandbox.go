// Package sandbox runs other people's programs, and the compilers that read them,
// within limits and as far from the user's files as the system allows.
package sandbox

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Protection is what keeps a program from the rest of the computer, beyond its limits.
type Protection uint8

// With LimitsOnly a program can do whatever its user can. NoWriting keeps it from
// changing files outside its folder. Confined also hides them, and the network.
// NoWritingButSticks is NoWriting while a drive is attached that it cannot guard:
// one with FAT or exFAT, as most USB sticks have, or another computer's.
const (
	LimitsOnly Protection = iota
	NoWriting
	Confined
	NoWritingButSticks
)

// Limits is what a program may use.
type Limits struct {
	// CPU tells a hang whatever else the machine is doing. Patience is by the clock: how long it may do nothing.
	CPU, Patience time.Duration
	// Memory and FileSize are in bytes. FileSize holds for all its files together.
	Memory, FileSize int64
}

const (
	mostOutput       = 256 << 10
	mostCompilerJobs = 16
)

// Command is a program to run.
type Command struct {
	Path      string
	Args, Env []string
	// Dir is where it runs, and the only folder that it may change.
	Dir string
	// Readable is what it needs besides the system's own folders.
	Readable []string
	// IsCompiler lets it start other processes.
	IsCompiler bool
	// ReservesMemory is for a virtual machine, which asks for far more addresses than it fills.
	ReservesMemory bool
	// ReadsOwnMap is for Mono, which does not start unless it may read /proc/self/maps.
	ReadsOwnMap bool
	// Announces says that it signals each line that it is about to read: see signal.go.
	Announces bool
	// Runs is how many runs it may serve, each within the limits. See Process.Renew.
	Runs int
	Limits
}

// State is how a program stands.
type State uint8

// A program is Waiting for a line or WaitingForKey, or else it is over. Hung has used up
// its processor time, and Stalled our patience; Flooded has written or started too much.
const (
	Waiting State = iota
	Exited
	Crashed
	Hung
	Stalled
	Flooded
	Cancelled
	WaitingForKey
	OutOfMemory
)

func (s State) String() string {
	return [...]string{"waiting", "exited", "crashed", "hung", "stalled", "flooded", "cancelled", "waiting-for-key", "out-of-memory"}[s]
}

// IsWaiting is true for a line and for a key.
func (s State) IsWaiting() bool { return s == Waiting || s == WaitingForKey }

// Run runs a command with no input, to its end.
func Run(ctx context.Context, command Command) (output string, state State, status int, err error) {
	p, err := Start(command)
	if err != nil {
		return "", Cancelled, 0, err
	}
	defer p.Close()
	_ = p.input.Close()
	p.hasKeyboard = false
	output, state = p.Next(ctx)
	return output, state, p.Status, ctx.Err()
}

// Ask runs one of the user's own tools, unconfined, and returns all that it prints. Nothing of a hand-in may reach it.
func Ask(ctx context.Context, path string, args ...string) string {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, path, args...)
	command.SysProcAttr, command.Stdin, command.WaitDelay = unseen(), strings.NewReader(""), 500*time.Millisecond
	// MinGW's parts find their libraries only on the path.
	command.Env = append(os.Environ(), "PATH="+filepath.Dir(path)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	output, _ := command.CombinedOutput() // what it prints says whether it works
	return string(output)
}
