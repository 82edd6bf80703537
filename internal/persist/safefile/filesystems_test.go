//go:build unix

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/gofrs/flock"

	"tavoliere/internal/persist/problem"
)

// TestSavingWorksOnLesserFileSystems gives each the answers that it gives to flock and fsync.
func TestSavingWorksOnLesserFileSystems(t *testing.T) {
	realLock, realSync := takeLock, syncFile
	defer func() { takeLock, syncFile = realLock, realSync }()
	for name, system := range map[string]struct{ readOnlyLock, anyLock, sync, want error }{
		"NFS":               {readOnlyLock: syscall.EBADF},
		"NFS with no lockd": {anyLock: syscall.ENOLCK},
		"FUSE":              {anyLock: syscall.ENOSYS, sync: syscall.ENOSYS},
		"SMB":               {anyLock: syscall.EOPNOTSUPP, sync: syscall.EINVAL},
		"a failing disk":    {sync: syscall.EIO, want: syscall.EIO},
	} {
		takeLock = func(lock *flock.Flock, access int) (bool, error) {
			if access == os.O_RDONLY && system.readOnlyLock != nil {
				return false, system.readOnlyLock
			}
			locked, err := realLock(lock, access)
			if system.anyLock != nil {
				return false, errors.Join(system.anyLock, err, lock.Unlock())
			}
			return locked, err
		}
		syncFile = func(*os.File) error { return system.sync }
		path, want := filepath.Join(t.TempDir(), "file"), "new!"
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := Write(t.Context(), path, []byte("new"))
		if err == nil {
			err = Lock(t.Context(), path, func(file Locked) error { return file.Append(3, []byte("!")) })
		} else {
			want = "old"
		}
		data, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, system.want) || string(data) != want || len(entries) != 1 {
			t.Errorf("%s: %v, content %q, %d files", name, err, data, len(entries))
		}
	}
}

type fileOfMode struct {
	fs.FileInfo
	mode fs.FileMode
}

func (f fileOfMode) Mode() fs.FileMode { return f.mode }

func (f fileOfMode) IsDir() bool { return f.mode.IsDir() }

func TestACloudPlaceholderIsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]error{fs.ModeIrregular: nil, fs.ModeIrregular | fs.ModeDir: problem.IsFolder, fs.ModeDevice: problem.NotRegular} {
		if err := checkRegular(fileOfMode{mode: mode}); !errors.Is(err, want) {
			t.Errorf("%v: %v", mode, err)
		}
	}
}
