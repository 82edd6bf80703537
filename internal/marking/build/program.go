package build

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Program is a hand-in that can be run, one run at a time.
type Program interface {
	// Start runs it in a folder under scratch, the only one that it may change. Unless it is to
	// be alone, Java serves one run after another in the same process, as long as the folder is
	// the same one: use sandbox.Empty between runs, and do not remove it.
	Start(dir string, args []string, alone bool) (Process, error)
	Close()
}

// Process is one run. The caller must Close it.
type Process interface {
	// Next waits until it is blocked reading the keyboard, or over, and returns what it has written meanwhile.
	Next(ctx context.Context) (output string, state sandbox.State)
	// Type sends a line. To one that is WaitingForKey that is a key: its first character, or Enter.
	Type(line string)
	// EndInput sends some last text, after which the program finds its input at an end.
	EndInput(rest string)
	// Status is the exit status, once it has Exited.
	Status() int
	Close()
}

var (
	nativeLimits  = sandbox.Limits{CPU: 2 * time.Second, Patience: 15 * time.Second, Memory: 512 << 20, FileSize: 1 << 20}
	virtualLimits = sandbox.Limits{CPU: 4 * time.Second, Patience: 15 * time.Second, Memory: 1 << 30, FileSize: 1 << 20}
)

// What Host.java understands, and how many runs it is trusted with: each may leave a parked thread.
const (
	runRequest, stopRequest = "\x00run", "\x00stop"
	argumentSeparator       = "\x1f"
	mostRuns                = 100
)

type program struct {
	launch   language.Launch
	tool     language.Tool
	readable []string
	// idle is a host between two runs, if there is one.
	idle *host
}

// host is a process that serves many runs.
type host struct {
	process *sandbox.Process
	dir     string
	folder  os.FileInfo
	runs    int
}

func (p *program) command(dir string, args []string) sandbox.Command {
	command := sandbox.Command{
		Path: p.launch.Path, Args: args, Env: p.launch.Env, Dir: dir, Readable: p.readable, ReadsOwnMap: p.tool.ReadsOwnMap,
		ReservesMemory: p.launch.IsVirtual, Announces: p.launch.Announces, Limits: nativeLimits,
	}
	if p.launch.IsVirtual {
		command.Limits = virtualLimits
	}
	return command
}

func (p *program) Start(dir string, args []string, alone bool) (Process, error) {
	if alone || p.launch.Many == nil || strings.ContainsAny(strings.Join(args, ""), "\r\n"+argumentSeparator) {
		process, err := sandbox.Start(p.command(dir, slices.Concat(p.launch.Args, args)))
		if err != nil {
			return nil, err
		}
		return &run{program: p, process: process}, nil
	}
	h, err := p.hostIn(dir)
	if err != nil {
		return nil, err
	}
	h.runs++
	h.process.Renew(strings.Join(append([]string{runRequest}, args...), argumentSeparator))
	return &run{program: p, process: h.process, host: h}, nil
}

func (p *program) hostIn(dir string) (*host, error) {
	folder, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	if h := p.idle; h != nil && h.dir == dir && os.SameFile(h.folder, folder) && h.runs < mostRuns && h.process.Finished() {
		p.idle = nil
		return h, nil
	}
	p.Close()
	command := p.command(dir, p.launch.Many)
	command.Runs = mostRuns
	process, err := sandbox.Start(command)
	return &host{process: process, dir: dir, folder: folder}, err
}

func (p *program) Close() {
	if p.idle != nil {
		p.idle.process.Close()
		p.idle = nil
	}
}

type run struct {
	program *program
	process *sandbox.Process
	// host is nil for a process of its own.
	host              *host
	status            int
	end               sandbox.State
	isWaiting, isOver bool
	isClosed          bool
}

func (r *run) Next(ctx context.Context) (string, sandbox.State) {
	if r.isOver {
		return "", r.end
	}
	output, state := r.process.Next(ctx)
	r.status = r.process.Status
	says := func(sign string) bool { return sign != "" && strings.Contains(output, sign) }
	switch launch := r.program.launch; {
	case state == sandbox.Crashed && says(launch.MemorySign):
		state = sandbox.OutOfMemory
	case state == sandbox.Exited && r.status != 0 && says(launch.CrashSign):
		state = sandbox.Crashed
	}
	r.isWaiting, r.isOver, r.end = state.IsWaiting(), !state.IsWaiting(), state
	return output, state
}

func (r *run) Type(line string) {
	if !r.isOver {
		r.isWaiting = false
		r.process.Type(line)
	}
}

func (r *run) EndInput(rest string) {
	if !r.isOver {
		r.isWaiting = false
		r.process.EndInput(rest)
	}
}

func (r *run) Status() int { return r.status }

func (r *run) Close() {
	if r.isClosed {
		return
	}
	if r.host != nil && r.isWaiting {
		ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
		defer cancel()
		r.process.Type(stopRequest)
		r.process.Next(ctx)
	}
	if r.isClosed = true; !r.isOver {
		r.isOver, r.end = true, sandbox.Cancelled
	}
	if r.host == nil || !r.process.Finished() || sandbox.HoldsFiles(r.host.dir) {
		r.process.Close()
		return
	}
	r.program.Close()
	r.program.idle = r.host
}
