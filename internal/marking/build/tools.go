// Package build finds this PC's compilers, makes sure that they work, and turns a hand-in into a program that can be run.
package build

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Tools is this PC's compilers. Each is looked for when first needed. It is safe for any goroutine.
type Tools struct {
	preferred string
	kits      map[language.Language]*kit
}

// kit is what is known of one language.
type kit struct {
	tool    memo[language.Tool]
	support memo[map[string][]byte]
	trouble memo[*Trouble]
}

// memo keeps the first answer that was neither an error nor cut short.
type memo[T any] struct {
	turn  chan struct{}
	value T
	known bool
}

func newMemo[T any]() memo[T] { return memo[T]{turn: make(chan struct{}, 1)} }

func (m *memo[T]) get(ctx context.Context, work func() (T, error)) (value T, err error) {
	select {
	case m.turn <- struct{}{}:
		defer func() { <-m.turn }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if !m.known {
		m.value, err = work()
		if ctx.Err() != nil {
			return value, ctx.Err()
		}
		m.known = err == nil
	}
	return m.value, err
}

// FindTools looks in a folder that the user has named, if any, then on the PATH, and then where school PCs keep them.
func FindTools(preferredFolder string) *Tools {
	t := &Tools{preferred: preferredFolder, kits: map[language.Language]*kit{}}
	for _, l := range language.All {
		t.kits[l] = &kit{newMemo[language.Tool](), newMemo[map[string][]byte](), newMemo[*Trouble]()}
	}
	return t
}

// Path is that of a language's compiler or interpreter, or "" if there is none.
// The first call for a language runs it, which may take a second.
func (t *Tools) Path(l language.Language) string {
	tool, _ := t.tool(context.Background(), l) // only cancelling is an error
	return tool.Path
}

func (t *Tools) tool(ctx context.Context, l language.Language) (language.Tool, error) {
	if l == language.None {
		return language.Tool{}, nil
	}
	return t.kits[l].tool.get(ctx, func() (language.Tool, error) {
		search := l.Search()
		for _, folder := range t.folders(search) {
			for _, name := range search.Names {
				found, err := exec.LookPath(filepath.Join(folder, name))
				if err != nil || !filepath.IsAbs(found) {
					continue
				}
				if tool, isOne := search.Answer(found, sandbox.Ask(ctx, found, search.Question...)); isOne {
					if _, err := os.Stat(tool.Path); err != nil { // its answer was in some other encoding
						tool.Path = found
					}
					return tool, nil
				}
			}
		}
		return language.Tool{}, nil
	})
}

func (t *Tools) folders(search language.Search) (folders []string) {
	if t.preferred != "" {
		folders = within(t.preferred, ".", "bin", "*/bin")
	}
	folders = append(folders, filepath.SplitList(os.Getenv("PATH"))...)
	if home := os.Getenv("JAVA_HOME"); home != "" {
		folders = append(folders, within(home, "bin")...)
	}
	if runtime.GOOS != "windows" {
		return append(folders, within("/", search.Unix...)...)
	}
	for _, root := range []string{os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"), os.Getenv("LOCALAPPDATA") + `\Programs`, os.Getenv("USERPROFILE"), os.Getenv("SystemDrive") + `\`} {
		if filepath.IsAbs(root) {
			folders = append(folders, within(root, search.Windows...)...)
		}
	}
	return folders
}

// within lists a folder's matches for some patterns, the last name of each first, which is mostly the newest.
func within(root string, patterns ...string) (folders []string) {
	root, _ = filepath.Abs(root)
	for _, pattern := range patterns {
		matches, _ := fs.Glob(os.DirFS(root), pattern)
		for _, match := range slices.Backward(matches) {
			folders = append(folders, filepath.Join(root, match))
		}
	}
	return folders
}

// installation is the folders that hold a tool's parts, but none that is the user's own or contains it.
func installation(tool language.Tool) []string {
	resolved, err := filepath.EvalSymlinks(tool.Path)
	if err != nil { // as on a junction
		resolved = tool.Path
	}
	home, _ := os.UserHomeDir()
	return slices.DeleteFunc(append([]string{filepath.Dir(filepath.Dir(resolved)), filepath.Dir(resolved), resolved}, tool.Homes...), func(folder string) bool {
		fromFolder, err := filepath.Rel(folder, home)
		return filepath.Dir(folder) == folder || err == nil && filepath.IsLocal(fromFolder)
	})
}
