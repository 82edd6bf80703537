package marking

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// benchFor puts a built program together with what its sources tell of it.
func benchFor(work handin.HandIn, main string, built build.Result, scratch string, help verdict.Help) *trial.Bench {
	firstLine, _, _ := strings.Cut(language.Text(work.Files[main]), "\n")
	samples := converse.Files{}
	for name, content := range work.Samples() {
		samples[name] = language.Text(content)
	}
	return &trial.Bench{
		Program: runner{built.Program, filepath.Join(scratch, "run"), foldersIn(built.Literals)}, Zero: built.Zero, Help: help, Literals: built.Literals, Samples: samples,
		Source: trial.Source{Language: built.Language.String(), OpensFiles: built.OpensFiles, FirstLine: firstLine, MainClass: built.MainClass, Files: len(work.Sources())},
	}
}

// foldersIn lists those in which a program may save: it had them on its author's PC.
func foldersIn(literals []string) (folders []string) {
	for _, literal := range literals {
		if folder := filepath.Dir(literal); folder != "." && filepath.IsLocal(folder) && !strings.ContainsAny(folder, " \n") && (trial.IsDataFile(literal) || strings.HasSuffix(literal, "/")) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// runner runs a built program in a folder, which it empties each time.
type runner struct {
	program build.Program
	dir     string
	folders []string
}

// longAgo dates the files that a program is given, so that any that it writes stand out.
var longAgo = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)

func (r runner) Start(given converse.Files, args []string, alone bool) (converse.Process, error) {
	if err := errors.Join(os.MkdirAll(r.dir, 0o700), sandbox.Empty(r.dir)); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for name, content := range given {
		files[name] = []byte(content)
	}
	if err := build.Write(r.dir, files); err != nil {
		return nil, err
	}
	for name := range files {
		if err := os.Chtimes(filepath.Join(r.dir, name), longAgo, longAgo); err != nil {
			return nil, err
		}
	}
	for _, folder := range r.folders {
		_ = os.MkdirAll(filepath.Join(r.dir, folder), 0o700) // a string that only looked like a path may be none
	}
	started, err := r.program.Start(r.dir, args, alone)
	return process{started, r.dir}, err
}

type process struct {
	build.Process
	dir string
}

var endings = map[sandbox.State]converse.Ending{
	sandbox.Exited: converse.Exited, sandbox.Crashed: converse.Crashed, sandbox.Hung: converse.Hung, sandbox.Flooded: converse.Flooded,
	sandbox.OutOfMemory: converse.OutOfMemory, sandbox.Stalled: converse.Stalled, sandbox.Cancelled: converse.Stalled,
}

func (p process) Next(ctx context.Context) converse.Event {
	output, state := p.Process.Next(ctx)
	return converse.Event{Output: output, Ending: endings[state], WantsKey: state == sandbox.WaitingForKey}
}

func (p process) Close() converse.Files {
	const most, largest = 16, 64 << 10
	p.Process.Close()
	written := converse.Files{}
	_ = fs.WalkDir(os.DirFS(p.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || len(written) == most {
			return err
		}
		if info, err := entry.Info(); err == nil && info.ModTime().Year() > longAgo.Year() {
			content, _ := os.ReadFile(filepath.Join(p.dir, name)) // one that cannot be read counts as empty
			written[name] = strings.ToValidUTF8(string(content[:min(len(content), largest)]), "\uFFFD")
		}
		return nil
	})
	return written
}
