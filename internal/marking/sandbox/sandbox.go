// Package sandbox runs other people's programs, and the compilers that read them,
// within limits and as far from the user's files as the system allows.
package sandbox

import (
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Protection is what keeps a program from the rest of the computer, beyond its limits.
type Protection uint8

// With LimitsOnly a program can do whatever its user can. NoWriting keeps it from
// changing files outside its folder. Confined also hides them, and the network.
const (
	LimitsOnly Protection = iota
	NoWriting
	Confined
)

// Limits is what a program may use.
type Limits struct {
	// CPU tells a hang whatever else the machine is doing. Patience is by the clock, for each wait.
	CPU, Patience time.Duration
	// Memory and FileSize are in bytes. FileSize holds for the output, and for all its files together.
	Memory, FileSize int64
	// Processes counts the program itself.
	Processes int
}

// Command is a program to run.
type Command struct {
	Path string
	Args []string
	// Dir is where it runs, and the only folder that it may change.
	Dir string
	// Readable is what it needs besides the system's own folders.
	Readable []string
	// ReservesMemory is for Java, which asks for far more addresses than it fills.
	ReservesMemory bool
	Limits
}

// State is how a program stands.
type State uint8

// A program is Waiting for a line, or else it is over. Hung has used up its
// processor time, and Stalled our patience; Flooded has written or started too much.
const (
	Waiting State = iota
	Exited
	Crashed
	Hung
	Stalled
	Flooded
	Cancelled
)

// Process is a running program.
type Process struct {
	// Status is the exit status, once it has Exited.
	Status int

	command Command
	tree    *tree
	input   *os.File
	// output is a file, so that a program never blocks on it and all that it has written can be read at once.
	output *os.File
	seen   int64
	done   chan struct{}
	ending *os.ProcessState
}

// Start runs a command. The caller must Close the process.
func Start(command Command) (*Process, error) {
	output, err := os.CreateTemp(filepath.Dir(command.Dir), "output-")
	if err != nil {
		return nil, err
	}
	p := &Process{command: command, output: output, done: make(chan struct{})}
	keyboard, input, err := os.Pipe()
	if err != nil {
		p.removeOutput()
		return nil, err
	}
	defer func() { _ = keyboard.Close() }()
	p.input = input
	p.tree, err = start(command, func(process *exec.Cmd) {
		process.Dir, process.Stdin, process.Stdout, process.Stderr = command.Dir, keyboard, output, output
		process.Env = append(environment(command), "TMPDIR="+command.Dir, "TMP="+command.Dir, "TEMP="+command.Dir, "GFORTRAN_UNBUFFERED_PRECONNECTED=y")
	}, func(ending *os.ProcessState) {
		p.ending = ending
		close(p.done)
	})
	if err != nil {
		_ = input.Close()
		p.removeOutput()
		return nil, err
	}
	return p, nil
}

// Run runs a command with no input, to its end.
func Run(ctx context.Context, command Command) (output string, state State, status int, err error) {
	p, err := Start(command)
	if err != nil {
		return "", Cancelled, 0, err
	}
	defer p.Close()
	_ = p.input.Close()
	state = p.await(ctx, false)
	return p.news(), state, p.Status, ctx.Err()
}

// Type sends a line. One that a program has stopped reading is lost, as at a keyboard.
func (p *Process) Type(line string) { _, _ = p.input.WriteString(line + newline) }

// Next waits until the program wants a line or is over, and returns what it has written meanwhile.
func (p *Process) Next(ctx context.Context) (string, State) {
	state := p.await(ctx, true)
	return p.news(), state
}

func (p *Process) await(ctx context.Context, listening bool) State {
	const longestNap, inspectEvery = 20 * time.Millisecond, 100 * time.Millisecond
	began := time.Now()
	inspected, active, written := began, began, p.written()
	for nap := 50 * time.Microsecond; ; nap = min(nap*3/2, longestNap) {
		select {
		case <-p.done:
			return p.outcome()
		case <-ctx.Done():
			return Cancelled
		case <-time.After(nap):
		}
		if now := p.written(); now != written {
			written, active = now, time.Now()
		}
		switch {
		case written >= p.command.FileSize:
			return Flooded
		case listening && p.tree.waitsFor(p.input, time.Since(active), written > p.seen):
			return Waiting
		case time.Since(began) > p.command.Patience:
			return Stalled
		case time.Since(inspected) > inspectEvery:
			inspected = time.Now()
			if p.tree.processes() > p.command.Processes || tooFull(p.command.Dir, p.command.FileSize) {
				return Flooded
			}
			if p.tree.usedCPU() > p.command.CPU {
				return Hung
			}
		}
	}
}

func (p *Process) outcome() State {
	p.Status = p.ending.ExitCode()
	if p.written() >= p.command.FileSize {
		return Flooded
	}
	return stateOf(p.ending)
}

func (p *Process) written() int64 {
	info, err := p.output.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

// news is the output not yet returned, or the start of it if it is a flood.
func (p *Process) news() string {
	const most = 64 << 10
	// The program shares our handle, and on Windows reading through it would move its place.
	file, err := os.Open(p.output.Name())
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	end := p.written()
	data, _ := io.ReadAll(io.NewSectionReader(file, p.seen, min(end-p.seen, most)))
	p.seen = end
	return string(data)
}

func tooFull(dir string, room int64) bool {
	const perFile = 4096
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		room -= perFile
		if err == nil {
			if info, err := entry.Info(); err == nil {
				room -= info.Size()
			}
		}
		if room < 0 {
			return fs.SkipAll
		}
		return nil
	})
	return room < 0
}

// Close ends the program and all that it has started, and waits for that.
func (p *Process) Close() {
	p.tree.kill()
	<-p.done
	_ = p.input.Close()
	p.removeOutput()
}

func (p *Process) removeOutput() {
	_ = p.output.Close()
	_ = os.Remove(p.output.Name())
}

// seemsToWait is for a system that cannot tell: a program that has been quiet for a while is taken to be reading.
func seemsToWait(quiet time.Duration, hasSpoken bool) bool {
	return hasSpoken && quiet > 40*time.Millisecond || quiet > 600*time.Millisecond
}
