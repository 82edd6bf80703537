package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/uuid"

	"tavoliere/internal/persist/problem"
)

const (
	lockPatience = 60 * time.Second
	lockRetry    = 5 * time.Millisecond
	maxLinks     = 40
)

// Locked is a file that no other Tavoliere process is writing, as far as its file system can tell.
type Locked struct {
	path string
	// temporary is where the new content is written first.
	temporary string
}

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
	if errors.Is(err, ErrNoLocks) {
		_ = os.Remove(beside(path, "lock"))
		// Two writers may now be here at once, so each needs a name of its own.
		return work(Locked{path, beside(path, "new-"+uuid.NewString()[:8])})
	}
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
	// The name is fixed, so what a killed writer left is cleared by the next.
	return work(Locked{path, beside(path, "new")})
}

// ErrNoLocks reports a file system that cannot lock, as some network and USB ones cannot.
var ErrNoLocks = errors.New("the file system has no locks")

// takeLock is the system's locking, which tests replace with that of other file systems.
var takeLock = func(lock *flock.Flock, _ int) (bool, error) { return lock.TryLock() }

// TryLock locks a file, which it may create. The lock is nil if another process holds it.
func TryLock(path string) (*flock.Flock, error) {
	// NFS locks only a file that is open for writing. Another user's lock file
	// may be open to us only for reading, which is enough on a local disk.
	lock, err := tryLockAs(path, os.O_RDWR)
	if errors.Is(err, fs.ErrPermission) {
		lock, err = tryLockAs(path, os.O_RDONLY)
	}
	if isUnsupported(err) {
		return nil, ErrNoLocks
	}
	return lock, err
}

func tryLockAs(path string, access int) (*flock.Flock, error) {
	lock := flock.New(path, flock.SetFlag(os.O_CREATE|access), flock.SetPermissions(0o666))
	if locked, err := takeLock(lock, access); !locked {
		return nil, err
	}
	return lock, nil
}

func acquire(ctx context.Context, path string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience, problem.Busy)
	defer cancel()
	for failures := 0; ctx.Err() == nil; time.Sleep(lockRetry) {
		lock, err := TryLock(path)
		switch {
		case lock != nil && stillThere(lock):
			return lock, nil
		case lock != nil:
			_ = lock.Unlock()
		case err == nil:
		case mayPass(err) && failures < retries:
			failures++
		default:
			return nil, err
		}
	}
	return nil, context.Cause(ctx)
}

// retries covers the moments in which a file that is being deleted, read or scanned cannot be used.
const retries = 100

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
