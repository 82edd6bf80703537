package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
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
	// reads counts the chunks since the last typed line.
	reads atomic.Int32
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
		// Waking for each word would slow a flood several times over, so after many reads the words are let gather.
		const many, small = 200, 2 << 10
		if p.reads.Add(1) > many && size < small {
			time.Sleep(time.Millisecond)
		}
	}
}

// Type sends a line. One that a program has stopped reading is lost, as at a keyboard.
func (p *Process) Type(line string) {
	p.turn++
	p.reads.Store(0)
	p.typed += 1 + strings.Count(line, "\n")
	p.wanted = Waiting
	_, _ = p.input.WriteString(line + newline)
}

// EndInput sends some last text, and then the end of the file, as Ctrl+D does.
func (p *Process) EndInput(rest string) {
	p.hasKeyboard = false
	go func(input *os.File) { // a long text fits in the pipe only while the program reads it
		_, _ = input.WriteString(strings.ReplaceAll(rest, "\n", newline))
		_ = input.Close()
	}(p.input)
}

// Finished says whether a run has ended and left its process ready for another.
func (p *Process) Finished() bool {
	select {
	case <-p.done:
		return false
	default:
		return p.finished && p.hasKeyboard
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
