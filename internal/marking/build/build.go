package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Status is how building went.
type Status uint8

// Refused means that the student's own compiler would refuse it too. NeedsOtherSystem and
// HasWindow are nobody's fault, and Failed is a limit's or ours.
const (
	Built Status = iota
	Refused
	NeedsOtherSystem
	HasWindow
	Failed
)

func (s Status) String() string {
	return [...]string{"built", "refused", "needs-other-system", "has-window", "failed"}[s]
}

// Result is a hand-in, after building.
type Result struct {
	Status Status
	// Messages is the compiler's, with the student's own file names and line numbers.
	Messages    string
	HasWarnings bool
	FirstError  string
	// Language is the one that it is really in: MAIN.C may hold C++.
	Language language.Language
	// MainClass is Java's, without its package.
	MainClass string
	// Literals is its strings as the program sees them, those of the main file first.
	Literals []string
	// OpensFiles is false only if it certainly cannot.
	OpensFiles bool
	// Program is nil unless it was Built. The caller must Close it.
	Program Program
	// Zero, if there is one, builds the program again so that its unset variables hold 0, in place of nonsense.
	Zero func(context.Context) error
}

// ErrNoTool is for a language whose compiler this PC lacks.
var ErrNoTool = errors.New("no compiler")

var compilerLimits = sandbox.Limits{CPU: time.Minute, Patience: 2 * time.Minute, Memory: 2 << 30, FileSize: 100 << 20}

// Build compiles the program that starts in one of some files, in a new folder under
// scratch, which is from sandbox.Scratch. With an error, the status is Failed.
func (t *Tools) Build(ctx context.Context, files map[string][]byte, main string, scratch string) (Result, error) {
	result := Result{Status: Failed, Language: language.Spoken(main, files[main])}
	tool, err := t.tool(ctx, result.Language)
	if err != nil || tool.Path == "" {
		return result, cmp.Or(err, ErrNoTool)
	}
	support, err := t.support(ctx, result.Language, tool)
	if err != nil {
		return result, err
	}
	dir, err := os.MkdirTemp(scratch, "build-")
	if err != nil {
		return result, err
	}
	if err := Write(filepath.Join(dir, language.SupportFolder), support); err != nil {
		return result, err
	}
	plan := result.Language.Plan(tool, files, main, dir)
	result.MainClass, result.Literals, result.OpensFiles = plan.MainClass, plan.Literals, plan.OpensFiles
	if result.Status, result.Messages, err = compile(ctx, tool, plan, dir); err != nil {
		return result, err
	}
	result.Messages = inStudentsNames(result.Messages, plan, dir)
	if result.Status == Built {
		result.HasWarnings = warningLine.MatchString(result.Messages)
	} else {
		result.FirstError = firstError(result.Messages)
	}
	switch {
	case result.Status != Refused && plan.HasWindow:
		result.Status = HasWindow
	case plan.NeedsOtherSystem:
		result.Status = NeedsOtherSystem
	case result.Status == Built:
		built := &program{launch: plan.Launch, tool: tool, readable: append(installation(tool), dir)}
		result.Program = built
		if zeroed, differs := plan.Zeroed(); differs {
			result.Zero = func(ctx context.Context) error {
				built.launch = zeroed.Launch
				_, _, err := compile(ctx, tool, zeroed, dir)
				return err
			}
		}
	}
	return result, nil
}

func runTool(ctx context.Context, tool language.Tool, dir string, args []string) (messages string, state sandbox.State, status int, err error) {
	messages, state, status, err = sandbox.Run(ctx, sandbox.Command{
		Path: tool.Path, Args: args, Dir: dir, Readable: installation(tool), IsCompiler: true, ReadsOwnMap: tool.ReadsOwnMap, ReservesMemory: true, Limits: compilerLimits,
		Env: []string{"MONO_DISABLE_SHARED_AREA=1", "LANGUAGE=en"},
	})
	return strings.TrimSpace(strings.NewReplacer("‘", "'", "’", "'", "\r\n", "\n").Replace(messages)), state, status, err
}

var (
	// errorLine is a complaint about a source, from GCC, gfortran, the linker, javac, our check of Python, or C#.
	errorLine   = regexp.MustCompile(`(?m)^(.+:\d+:(\d+:)? (fatal )?error: .*|.+:\d+[:.]\d+:\n(?:.*\n){1,6}?(?:Fatal )?Error: .*|.*(undefined reference|multiple definition).*|.+\(\d+,\d+\): error CS.*)`)
	warningLine = regexp.MustCompile(`(?i)\bwarning( CS\d+)?:`)
	ourFault    = regexp.MustCompile(`internal compiler error|No space left|out of memory|memory exhausted|OutOfMemoryError|Permission denied|Killed signal|error while writing|` +
		language.SupportFolder + `[^\n]*: (fatal )?error`)
)

// compile keeps, of the attempts that fail, the one with the fewest errors: it is the nearest to the student's compiler.
func compile(ctx context.Context, tool language.Tool, plan language.Plan, dir string) (Status, string, error) {
	var nearest string
	fewest, isSure := 0, true
	for _, attempt := range plan.Attempts {
		if err := Write(dir, attempt.Files); err != nil {
			return Failed, "", err
		}
		messages, state, status, err := runTool(ctx, tool, dir, attempt.Args)
		count := len(errorLine.FindAllStringIndex(messages, -1))
		switch {
		case err != nil || state != sandbox.Exited && (state != sandbox.Flooded || count == 0):
			return Failed, messages, err
		case state == sandbox.Exited && status == 0:
			if nearest == "" || attempt.Unless == nil || !attempt.Unless(messages) {
				return Built, messages, nil
			}
		case attempt.Quiet:
		case nearest == "" || 0 < count && count < fewest:
			nearest, fewest, isSure = messages, count, count > 0 && !ourFault.MatchString(messages)
		}
	}
	switch {
	case plan.IsForeign(nearest):
		return NeedsOtherSystem, nearest, nil
	case !isSure || nearest == "":
		return Failed, nearest, nil
	}
	return Refused, nearest, nil
}

var hereBeforeName = regexp.MustCompile(`(?m)(^|from )(\.[/\\])+`)

func inStudentsNames(messages string, plan language.Plan, dir string) string {
	messages = hereBeforeName.ReplaceAllString(strings.ReplaceAll(messages, dir+string(filepath.Separator), ""), "$1")
	for ours, theirs := range plan.Renamed {
		messages = strings.NewReplacer(ours+":", theirs+":", filepath.FromSlash(ours)+":", theirs+":").Replace(messages)
	}
	return messages
}

// firstError is on one line, though gfortran gives the place some lines before the cause.
func firstError(messages string) string {
	found := errorLine.FindString(messages)
	if place, _, isLong := strings.Cut(found, "\n"); isLong {
		return place + " " + found[strings.LastIndexByte(found, '\n')+1:]
	}
	return found
}

// support is a language's own files, compiled once. They are kept in memory, so that Tools leaves nothing on disk.
func (t *Tools) support(ctx context.Context, l language.Language, tool language.Tool) (map[string][]byte, error) {
	return t.kits[l].support.get(ctx, func() (map[string][]byte, error) {
		files, args := l.Support()
		if args == nil {
			return files, nil
		}
		dir, err := sandbox.Scratch()
		if err != nil {
			return nil, err
		}
		defer func() { _ = sandbox.Remove(dir) }() // or else ClearLeftovers will
		if err := Write(dir, files); err != nil {
			return nil, err
		}
		if messages, state, status, err := runTool(ctx, tool, dir, args); err != nil || state != sandbox.Exited || status != 0 {
			return nil, cmp.Or(err, fmt.Errorf("%s: %v, %d: %s", tool.Path, state, status, messages))
		}
		compiled := map[string][]byte{}
		return compiled, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && language.Of(name) == language.None {
				compiled[name], err = os.ReadFile(filepath.Join(dir, name))
			}
			return err
		})
	})
}

// Write makes a folder, if need be, and puts some files in it. None can lie outside it.
func Write(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for name, content := range files {
		if err := cmp.Or(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, content, 0o600)); err != nil {
			return err
		}
	}
	return nil
}
