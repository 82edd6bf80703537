// Package drive uses a student's program as a person at the keyboard would:
// it reads each prompt, and types a line.
package drive

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/toolchain"
)

// Bench is a compiled program, and a folder under which to run it.
type Bench struct {
	Program sandbox.Command
	Scratch string
}

// Session is one run, in a folder of its own.
type Session struct {
	process *sandbox.Process
	dir     string
}

// longAgo dates the files that a program is given, so that any that it writes stand out.
var longAgo = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)

func (b Bench) prepare(files handin.Files, args []string) (sandbox.Command, error) {
	command := b.Program
	dir, err := os.MkdirTemp(b.Scratch, "run-")
	if err != nil {
		return command, err
	}
	command.Dir, command.Args = dir, slices.Concat(command.Args, args)
	err = toolchain.Write(dir, files)
	for name := range files {
		if err == nil {
			err = os.Chtimes(filepath.Join(dir, name), longAgo, longAgo)
		}
	}
	return command, err
}

// Call runs a program that takes arguments, and reads no keyboard.
func (b Bench) Call(ctx context.Context, files handin.Files, args ...string) (Run, error) {
	command, err := b.prepare(files, args)
	defer func() { _ = os.RemoveAll(command.Dir) }() // the whole scratch folder goes in the end
	if err != nil {
		return Run{}, err
	}
	output, state, status, err := sandbox.Run(ctx, command)
	return Run{Given: files, Args: args, Turns: []Turn{{Output: clean(output)}}, End: state, Status: status}, err
}

// Open starts the program beside some files. The caller must Close the session.
func (b Bench) Open(files handin.Files, args ...string) (*Session, error) {
	command, err := b.prepare(files, args)
	if err != nil {
		return nil, err
	}
	process, err := sandbox.Start(command)
	return &Session{process, command.Dir}, err
}

// Next waits until the program wants a line or is over, and returns what it has written meanwhile.
func (s *Session) Next(ctx context.Context) (string, sandbox.State) {
	output, state := s.process.Next(ctx)
	return clean(output), state
}

// Type sends a line.
func (s *Session) Type(line string) { s.process.Type(line) }

// Close ends the program, and returns the files that it wrote.
func (s *Session) Close() handin.Files {
	const most = 16
	s.process.Close()
	defer func() { _ = os.RemoveAll(s.dir) }() // the whole scratch folder goes in the end
	written := handin.Files{}
	_ = fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || len(written) == most {
			return err
		}
		if info, err := entry.Info(); err == nil && info.ModTime().Year() > longAgo.Year() && info.Size() < 1<<20 {
			written[name], _ = os.ReadFile(filepath.Join(s.dir, name)) // one that cannot be read counts as empty
		}
		return nil
	})
	return written
}

var terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\x1b[c78]|[\x00-\x08\x0b-\x1f]`)

// clean is output as it would look. Consoles have many encodings, so an accented letter of another becomes U+FFFD.
func clean(output string) string {
	return terminalCodes.ReplaceAllString(strings.ToValidUTF8(output, "\uFFFD"), "")
}

// Turn is something that the program wrote, and the line typed in reply, if there was one.
type Turn struct {
	Output  string
	Typed   string
	Replied bool
	// Move is the number of the move that the output answers, from 1, or 0 before the first is complete.
	Move int
}

// Run is a whole conversation.
type Run struct {
	Given handin.Files
	Args  []string
	Turns []Turn
	// End is Waiting if the program was left at a prompt; Lost says that this was for not understanding it.
	End    sandbox.State
	Status int
	Lost   bool
	// Moves counts those that were typed in full.
	Moves   int
	Written handin.Files
	// Prompts is what the program said before each line of the first move.
	Prompts []string
	// Choices counts the menu's entries that seemed to make a move; 0 is no menu.
	Choices int
}

// Output is all that the program wrote.
func (r Run) Output() string { return r.Since(0) }

// Since is what it wrote once a number of moves had been made.
func (r Run) Since(moves int) string {
	var output strings.Builder
	for _, turn := range r.Turns {
		if turn.Move >= moves {
			output.WriteString(turn.Output + "\n")
		}
	}
	return output.String()
}

// AnswerTo is what it wrote straight after a move, counted from 1, and after any pause that followed.
func (r Run) AnswerTo(move int) (answer string) {
	for _, turn := range r.Turns {
		if turn.Move == move {
			answer += turn.Output + "\n"
			if turn.Typed != "" {
				break
			}
		}
	}
	return answer
}

// Transcript is the screen as a person would have seen it, with each typed line in angle brackets.
func (r Run) Transcript() string {
	const longest = 12_000
	var screen strings.Builder
	for _, turn := range r.Turns {
		screen.WriteString(turn.Output)
		if turn.Replied {
			screen.WriteString("«" + turn.Typed + "»\n")
		}
	}
	if screen.Len() > longest {
		return strings.ToValidUTF8(screen.String()[:longest], "") + "\n…"
	}
	return screen.String()
}

// Typed lists the lines that were typed.
func (r Run) Typed() (lines []string) {
	for _, turn := range r.Turns {
		if turn.Replied {
			lines = append(lines, turn.Typed)
		}
	}
	return lines
}
