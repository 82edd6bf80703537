package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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
	if old != nil {
		if err := checkWritable(l.path, old); err != nil {
			return err
		}
	}
	_ = os.Remove(l.temporary)
	err = writeSynced(l.temporary, data, old)
	if err == nil {
		err = rename(l.temporary, l.path)
	}
	if err != nil {
		_ = os.Remove(l.temporary)
		return err
	}
	// Not every file system can sync a folder, and the data is safe already.
	if dir, err := os.Open(filepath.Dir(l.path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

// checkWritable asks what a rename would not: whether this file may be changed.
func checkWritable(path string, info fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	if info.Mode().Perm()&0o222 == 0 || errors.Is(err, fs.ErrPermission) {
		return problem.ReadOnly
	}
	return nil
}

// syncFile is the system's syncing, which tests replace with that of other file systems.
var syncFile = (*os.File).Sync

// flush syncs a file, on a file system that can.
func flush(file *os.File) error {
	if err := syncFile(file); !isUnsupported(err) {
		return err
	}
	return nil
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
	return errors.Join(err, flush(file), file.Close())
}

func rename(from, to string) error {
	err := os.Rename(from, to)
	for try := 0; err != nil && mayPass(err) && try < retries; try++ {
		time.Sleep(lockRetry)
		err = os.Rename(from, to)
	}
	if isHeldOpen(err, true) {
		return problem.InUse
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
	err = file.Truncate(offset)
	if err == nil {
		_, err = file.WriteAt(data, offset)
	}
	return errors.Join(err, flush(file), file.Close())
}
