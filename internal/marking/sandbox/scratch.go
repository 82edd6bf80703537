package sandbox

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const scratchStem = "tavoliere-marking-"

// machine stands for all that gives a process's number its meaning, since a temporary folder may be shared.
var machine = sync.OnceValue(func() uint32 {
	host, _ := os.Hostname()
	container, _ := os.Readlink("/proc/self/ns/pid")
	return crc32.ChecksumIEEE([]byte(host + container))
})

func scratchPrefix() string { return fmt.Sprintf("%s%x-%d-", scratchStem, machine(), os.Getpid()) }

// Scratch makes a folder in which commands may be run. Its name says which process owns it.
func Scratch() (string, error) {
	dir, err := os.MkdirTemp("", scratchPrefix())
	if err == nil {
		openToPrograms(dir)
	}
	return dir, err
}

// ClearLeftovers removes the scratch folders of processes that have ended.
// One whose owner cannot be asked after goes once it is a day old.
func ClearLeftovers() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchStem) || !isOwnFolder(entry) {
			continue
		}
		var owner int
		var isLeft bool
		if _, err := fmt.Sscanf(entry.Name(), fmt.Sprintf("%s%x-%%d-", scratchStem, machine()), &owner); err == nil {
			isLeft = !isAlive(owner)
		} else if info, err := entry.Info(); err == nil {
			isLeft = time.Since(info.ModTime()) > 24*time.Hour
		}
		if isLeft {
			_ = Remove(filepath.Join(os.TempDir(), entry.Name())) // it is tried again at the next start
		}
	}
}

// Remove is os.RemoveAll for a folder in which nothing runs any more. That one fails under Wine.
func Remove(dir string) error { return errors.Join(Empty(dir), os.Remove(dir)) }

// Empty removes all that is in a folder, and follows no link.
func Empty(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := filepath.Join(dir, entry.Name()); entry.Type() == fs.ModeDir {
			err = errors.Join(err, Remove(name))
		} else {
			err = errors.Join(err, os.Remove(name))
		}
	}
	return err
}
