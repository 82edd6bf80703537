//go:build unix

package safefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestWriteFollowsLinksKeepsPermissionsAndLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	must(t, os.WriteFile(target, []byte("old"), 0o600), os.Chmod(target, 0o664), os.Symlink("target", link), safefile.Write(t.Context(), link, []byte("new")))
	data, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	entries, _ := os.ReadDir(dir)
	if _, err := os.Readlink(link); err != nil || string(data) != "new" || info.Mode().Perm() != 0o664 || len(entries) != 2 {
		t.Errorf("link %v, content %q, mode %v, %d files", err, data, info.Mode(), len(entries))
	}
	must(t, os.Chmod(target, 0o444))
	if err := safefile.Write(t.Context(), link, nil); !errors.Is(err, problem.ReadOnly) {
		t.Errorf("a read-only file: %v", err)
	}
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	var limit syscall.Rlimit
	must(t, os.WriteFile(path, []byte("old"), 0o600), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit),
		syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := safefile.Write(t.Context(), path, make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	errno, _ := errors.AsType[syscall.Errno](err)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if data, _ := os.ReadFile(path); !safefile.IsDiskFull(errno) || string(data) != "old" || len(entries) != 1 {
		t.Errorf("%v, content %q, %d files", err, data, len(entries))
	}
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	pipe, huge := filepath.Join(dir, "pipe"), filepath.Join(dir, "huge")
	must(t, syscall.Mkfifo(pipe, 0o600), os.WriteFile(huge, nil, 0o600), os.Truncate(huge, 1<<20+1))
	for path, want := range map[string]error{dir: problem.IsFolder, pipe: problem.NotRegular, huge: problem.TooLarge} {
		if _, err := safefile.Read(t.Context(), path, safefile.BoardLimit); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", path, err, want)
		}
	}
	if err := safefile.Write(t.Context(), pipe, nil); !errors.Is(err, problem.NotRegular) {
		t.Errorf("writing over a pipe: %v", err)
	}
}
