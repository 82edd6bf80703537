package sandbox

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Process is a running program. It is for one goroutine.
type Process struct {
	// Status is the exit status, once it has Exited.
	Status int

	command     Command
	tree        *tree
	hasKeyboard bool
	// screen is the program's end of the pipe whose contents arrive as chunks.
	input, screen *os.File
	chunks        chan []byte
	// unread has not been searched for signals yet, and news has not been returned.
	unread, news []byte
	// turn counts what we have sent, so that a late isBlocked is known for one.
	turn   byte
	done   chan struct{}
	ending *os.ProcessState
	run
}

// run is what starts afresh when a process serves several runs.
type run struct {
	written, asked, typed int
	cpuBefore             time.Duration
	// wanted is the kind of wait last announced, and end how the run ended or is about to.
	wanted, end      State
	isOver, finished bool
}

// Start runs a command. The caller must Close the process.
func Start(command Command) (*Process, error) {
	keyboard, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = keyboard.Close() }()
	output, screen, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	p := &Process{command: command, hasKeyboard: true, input: input, screen: screen, chunks: make(chan []byte, 1), done: make(chan struct{})}
	p.tree, err = start(command, func(process *exec.Cmd) {
		process.Dir, process.Stdin, process.Stdout, process.Stderr = command.Dir, keyboard, screen, screen
		process.Env = slices.Concat(environment(command), []string{"TMPDIR=" + command.Dir, "TMP=" + command.Dir, "TEMP=" + command.Dir, "GFORTRAN_UNBUFFERED_PRECONNECTED=y"}, command.Env)
	}, func(all *tree, ending *os.ProcessState) {
		p.ending = ending
		if command.IsCompiler {
			all.kill() // a part that lived on would hold the pipe open
		}
		close(p.done)
		_ = screen.Close()
	})
	if err != nil {
		return nil, errors.Join(err, input.Close(), output.Close(), screen.Close())
	}
	go p.listen(output)
	return p, nil
}

func (p *Process) listen(output *os.File) {
	defer close(p.chunks)
	defer func() { _ = output.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		size, err := output.Read(buffer)
		if err != nil {
			return
		}
		p.chunks <- slices.Clone(buffer[:size])
	}
}

// Type sends a line. One that a program has stopped reading is lost, as at a keyboard.
func (p *Process) Type(line string) {
	p.turn++
	p.typed += 1 + strings.Count(line, "\n")
	p.wanted = Waiting
	_, _ = p.input.WriteString(line + newline)
}

// Finished says whether a run has ended and left its process ready for another.
func (p *Process) Finished() bool {
	select {
	case <-p.done:
		return false
	default:
		return p.finished
	}
}

// Renew starts another run, with its own share of the limits, by sending the line that asks for it.
func (p *Process) Renew(request string) {
	p.Type(request)
	p.run, p.Status = run{cpuBefore: p.tree.usedCPU()}, 0
}

// Next waits until the program wants the keyboard or is over, and returns what it has written meanwhile.
func (p *Process) Next(ctx context.Context) (string, State) {
	state := p.end
	if !p.isOver {
		state = p.await(ctx)
	}
	if !p.isOver && !state.IsWaiting() {
		p.isOver, p.end = true, state
		if !p.finished {
			p.tree.kill()
		}
	}
	news := decode(p.news)
	p.news = nil
	return news, state
}

// Waits by the clock. Only the guess of last resort depends on them for its answer.
const (
	shortestNap, longestNap = 50 * time.Microsecond, 10 * time.Millisecond
	inspectEvery            = 25 * time.Millisecond
	// An announcing program may yet read in some way of its own, so it is looked at now and then.
	announcerQuiet          = 100 * time.Millisecond
	guessAfter, guessSilent = 40 * time.Millisecond, 600 * time.Millisecond
)

func (p *Process) await(ctx context.Context) State {
	began := time.Now()
	watch := watch{began: began, inspected: began, active: began, used: p.cpuBefore}
	heard, nap, poked := began, shortestNap, false
	timer := time.NewTimer(nap)
	defer timer.Stop()
	for {
		if state, known := p.digest(); known {
			return state
		}
		if state, broken := p.inspect(&watch); broken {
			return state
		}
		timer.Reset(nap)
		select {
		case <-ctx.Done():
			return Cancelled
		case chunk, open := <-p.chunks:
			if !open {
				return p.outcome()
			}
			p.unread, heard, nap = append(p.unread, chunk...), time.Now(), shortestNap
			watch.active = heard
		case <-timer.C:
			nap = min(nap*2, longestNap)
			if p.hasKeyboard && !poked && p.isBlocked(time.Since(heard)) {
				poked = true
				signal := append([]byte(signalPrefix), isBlocked, p.turn)
				go func() { _, _ = p.screen.Write(signal) }() // it fails only if the program is over
			}
		}
	}
}

func (p *Process) isBlocked(quiet time.Duration) bool {
	if p.command.Announces && quiet < announcerQuiet {
		return false
	}
	if is, known := p.tree.isReading(p.input); known || p.command.Announces {
		return is
	}
	return quiet > guessSilent || quiet > guessAfter && len(p.news) > 0
}

// digest moves what has arrived to the news, as far as a signal that settles the state.
func (p *Process) digest() (state State, known bool) {
	for {
		if p.hasKeyboard && p.asked > p.typed {
			return p.wanted, true
		}
		text, letter, detail, rest := cutSignal(p.unread)
		p.news = append(p.news, text[:min(len(text), mostOutput-p.written)]...)
		p.written += len(p.unread) - len(rest)
		if p.unread = rest; p.written >= mostOutput {
			return Flooded, true
		}
		switch letter {
		case 0:
			return 0, false
		case wantsLine, wantsKey:
			if p.wanted = Waiting; letter == wantsKey {
				p.wanted = WaitingForKey
			}
			if p.command.Announces {
				p.asked++
			}
		case isBlocked:
			if detail == p.turn {
				p.asked = p.typed + 1
			}
		case hasCrashed:
			p.end = Crashed
		case lacksMemory:
			p.end = OutOfMemory
		case hasFinished:
			p.Status, p.finished = int(detail), true
			return p.blame(Exited), true
		}
	}
}

// watch is what one wait remembers of a program's progress.
type watch struct {
	began, inspected, active time.Time
	used                     time.Duration
}

func (p *Process) inspect(w *watch) (state State, broken bool) {
	// progress is more than an idle virtual machine uses, and dribbles is how many times our patience a slow trickle of output gets.
	const progress, dribbles = 100 * time.Millisecond, 6
	every := inspectEvery
	if p.command.IsCompiler {
		every *= 10
	}
	if time.Since(w.inspected) < every {
		return 0, false
	}
	w.inspected = time.Now()
	used := p.tree.usedCPU()
	if used-w.used >= progress {
		w.used, w.active = used, w.inspected
	}
	switch {
	case p.command.IsCompiler && p.tree.processes() > mostCompilerJobs, tooFull(p.command.Dir, p.command.FileSize):
		return Flooded, true
	case used-p.cpuBefore > p.command.CPU:
		return Hung, true
	}
	return Stalled, time.Since(w.active) > p.command.Patience || time.Since(w.began) > dribbles*p.command.Patience
}

func (p *Process) outcome() State {
	<-p.done
	p.Status = p.ending.ExitCode()
	return p.blame(stateOf(p.ending))
}

// blame prefers a cause to its effect: a write that passes the limit may well crash the program.
func (p *Process) blame(state State) State {
	switch {
	case tooFull(p.command.Dir, p.command.FileSize):
		return Flooded
	case p.end != Waiting:
		return p.end
	}
	return state
}

func tooFull(dir string, room int64) bool {
	const perFile = 4096
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		room -= perFile
		// Windows' list of a folder has stale sizes for open files.
		if info, statErr := os.Lstat(name); err == nil && statErr == nil && !entry.IsDir() {
			room -= info.Size()
		}
		if room < 0 {
			return fs.SkipAll
		}
		return nil
	})
	return room < 0
}

// Close ends the program and all that it has started, and waits for that. It may be called again.
func (p *Process) Close() {
	if p.tree == nil {
		return
	}
	select {
	case <-p.done:
	default:
		p.tree.kill()
	}
	_ = p.input.Close()
	for open := true; open; {
		_, open = <-p.chunks
	}
	<-p.done
	p.tree.release()
	if p.tree, p.finished = nil, false; !p.isOver {
		p.isOver, p.end = true, Cancelled
	}
}
