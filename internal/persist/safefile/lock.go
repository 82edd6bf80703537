package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"tavoliere/internal/persist/problem"
)

const (
	lockPatience = 60 * time.Second
	lockRetry    = 5 * time.Millisecond
	maxLinks     = 40
)

// Locked is a file that no other Tavoliere process is writing.
type Locked struct{ path string }

// Lock runs work while holding a file's lock. The lock lives beside the file,
// so that it also holds between users of a shared folder.
func Lock(ctx context.Context, path string, work func(Locked) error) error {
	path = Resolve(path)
	if info, err := os.Stat(path); err == nil {
		if err := checkRegular(info); err != nil {
			return err
		}
	}
	lock, err := acquire(ctx, beside(path, "lock"))
	if err != nil {
		return err
	}
	defer func() {
		// Unix must remove the lock file while holding it; Windows cannot.
		removed := os.Remove(lock.Path()) == nil
		_ = lock.Unlock()
		if !removed {
			_ = os.Remove(lock.Path())
		}
	}()
	return work(Locked{path})
}

func acquire(ctx context.Context, path string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience, problem.Busy)
	defer cancel()
	for denials := 0; ; {
		lock := flock.New(path, flock.SetPermissions(0o666))
		_, err := lock.TryLockContext(ctx, lockRetry)
		switch {
		case err == nil && stillThere(lock):
			return lock, nil
		case err == nil:
			_ = lock.Unlock()
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case runtime.GOOS == "windows" && denials < windowsRetries:
			denials++
			time.Sleep(lockRetry)
		default:
			return nil, err
		}
	}
}

// windowsRetries covers the moments in which Windows denies access to a file
// that is being deleted, read or scanned.
const windowsRetries = 100

// stillThere reports whether the last holder left the lock file in place.
func stillThere(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// beside names a hidden helper file. Long names are hashed to leave it room.
func beside(path, role string) string {
	dir, name := filepath.Split(path)
	if len(name) > 200 {
		name = string(StampOf([]byte(name)))
	}
	return filepath.Join(dir, "."+name+".tavoliere-"+role)
}

// Resolve is the absolute path of the file that a path leads to through any
// symbolic links, whether or not that file exists yet.
func Resolve(path string) string {
	for range maxLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir + "."); err == nil {
			dir = resolved
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target
		}
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// Same reports whether two paths name one file that exists.
func Same(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// Read returns the locked file's bytes; a file that does not exist has none.
func (l Locked) Read(ctx context.Context, limit Limit) ([]byte, error) {
	data, err := Read(ctx, l.path, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}
