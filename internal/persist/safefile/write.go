package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"tavoliere/internal/persist/problem"
)

// Write replaces a file's content, or creates the file.
func Write(ctx context.Context, path string, data []byte) error {
	return Lock(ctx, path, func(file Locked) error { return file.Write(data) })
}

// Write puts the data in a file beside this one, syncs it, and renames it into
// place: at every instant the name holds either all the old or all the new.
func (l Locked) Write(data []byte) error {
	old, err := os.Stat(l.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if old != nil && !writable(l.path, old) {
		return problem.ReadOnly
	}
	// The name is fixed, so what a killed writer left is cleared by the next.
	temporary := beside(l.path, "new")
	_ = os.Remove(temporary)
	if err = writeSynced(temporary, data, old); err == nil {
		err = rename(temporary, l.path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return err
	}
	// Not every file system can sync a folder, and the data is safe already.
	if dir, err := os.Open(filepath.Dir(l.path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

// writable asks what a rename would not: whether this file may be changed.
func writable(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	return info.Mode().Perm()&0o222 != 0 && !errors.Is(err, fs.ErrPermission)
}

func writeSynced(path string, data []byte, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		// USB sticks have neither owners nor modes; a save must work there too.
		keepOwner(file, old)
		_ = file.Chmod(mode)
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

func rename(from, to string) error {
	err := os.Rename(from, to)
	for try := 0; err != nil && runtime.GOOS == "windows" && try < windowsRetries; try++ {
		time.Sleep(lockRetry)
		err = os.Rename(from, to)
	}
	return err
}

// Append writes data at an offset, cutting off whatever lay beyond it, and
// syncs. It is for files of records, where a crash can tear only the last one.
func (l Locked) Append(offset int64, data []byte) error {
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err = file.Truncate(offset); err == nil {
		_, err = file.WriteAt(data, offset)
	}
	return errors.Join(err, file.Sync(), file.Close())
}
