package sandbox

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Waits by the clock. Only the guess of last resort depends on them for its answer.
const (
	shortestNap, longestNap = 50 * time.Microsecond, 10 * time.Millisecond
	eagerNap                = 300 * time.Microsecond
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
		// An idle timer takes a millisecond at the least, which is most of a turn.
		if nap < eagerNap && p.hasKeyboard && !p.command.Announces && !poked && len(p.chunks) == 0 {
			doze(nap)
			timer.Reset(0)
		} else {
			timer.Reset(nap)
		}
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
