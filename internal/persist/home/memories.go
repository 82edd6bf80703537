package home

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// MemoryName names one of the learner's memories.
type MemoryName string

// DefaultMemory is the one that the command line teaches.
const DefaultMemory MemoryName = ""

// MemoryExtension ends the name of a learning file.
const MemoryExtension = ".tris"

const (
	defaultFile = "_"
	stampLayout = "20060102-150405.000000000"
)

var (
	memoryName     = regexp.MustCompile(`^[\pL\pN]([\pL\pN\pM '’_-]{0,38}[\pL\pN\pM])?$`)
	windowsDevices = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// Check says why a name cannot be given to a new memory, on any system, if so.
func (n MemoryName) Check() error {
	if !memoryName.MatchString(string(n)) || windowsDevices.MatchString(string(n)) {
		return problem.BadMemoryName
	}
	return nil
}

func (n MemoryName) file() string {
	if n == DefaultMemory {
		return defaultFile + MemoryExtension
	}
	return filepath.Base(string(n)) + MemoryExtension
}

func nameOf(file string) MemoryName {
	file = strings.TrimSuffix(file, MemoryExtension)
	if file == defaultFile {
		return DefaultMemory
	}
	return MemoryName(file)
}

// Memory is the learning file of a name, with its folder ready to write in.
func (f Folder) Memory(name MemoryName) lessonfile.File {
	path := f.path("tris", name.file())
	_ = prepare(path) // a folder that cannot be made fails the write, with the file's name
	return lessonfile.File(path)
}

func memoryFiles(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), MemoryExtension) {
			files = append(files, entry.Name())
		}
	}
	return files
}

// Memories lists the memories, the default one first.
func (f Folder) Memories() []MemoryName {
	names := []MemoryName{DefaultMemory}
	for _, file := range memoryFiles(f.path("tris")) {
		if name := nameOf(file); name != DefaultMemory {
			names = append(names, name)
		}
	}
	return names
}

// CreateMemory adds a memory: an empty one, or a copy of a learning file's data.
func (f Folder) CreateMemory(ctx context.Context, name MemoryName, data []byte) error {
	if err := name.Check(); err != nil {
		return err
	}
	if _, _, err := lessonfile.Decode(data); err != nil {
		return err
	}
	return safefile.Lock(ctx, string(f.Memory(name)), func(file safefile.Locked) error {
		if slices.ContainsFunc(f.Memories(), func(other MemoryName) bool { return strings.EqualFold(string(other), string(name)) }) {
			return problem.MemoryExists.With(string(name))
		}
		return file.Write(data)
	})
}

// Forgotten is a memory that was put aside, and can come back.
type Forgotten struct {
	Name MemoryName
	At   time.Time
}

func (f Folder) forgottenPath(memory Forgotten) string {
	return f.path("tris", "forgotten", memory.At.UTC().Format(stampLayout)+"@"+memory.Name.file())
}

// Forget puts a memory aside.
func (f Folder) Forget(ctx context.Context, name MemoryName, now time.Time) error {
	path, aside := string(f.Memory(name)), f.forgottenPath(Forgotten{name, now})
	return safefile.Lock(ctx, path, func(safefile.Locked) error {
		if err := errors.Join(prepare(aside), os.Rename(path, aside)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// ForgottenMemories lists what was put aside, the latest first.
func (f Folder) ForgottenMemories() []Forgotten {
	var memories []Forgotten
	for _, file := range slices.Backward(memoryFiles(f.path("tris", "forgotten"))) {
		stamp, name, _ := strings.Cut(file, "@")
		if at, err := time.Parse(stampLayout, stamp); err == nil {
			memories = append(memories, Forgotten{nameOf(name), at})
		}
	}
	return memories
}

// Restore brings a memory back. Whatever was learnt under its name since then
// is kept, as the more recent lessons.
func (f Folder) Restore(ctx context.Context, memory Forgotten) error {
	aside := f.forgottenPath(memory)
	older, err := lessonfile.File(aside).Contents(ctx)
	if err == nil {
		err = f.Memory(memory.Name).Prepend(ctx, older)
	}
	if err != nil {
		return err
	}
	return os.Remove(aside)
}
