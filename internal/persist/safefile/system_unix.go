//go:build unix

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a new file the old one's owner, or at least its group.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}

// IsDiskFull reports whether a write failed for lack of space.
func IsDiskFull(errno syscall.Errno) bool {
	return errno == syscall.ENOSPC || errno == syscall.EDQUOT || errno == syscall.EFBIG
}

// isUnsupported reports whether a file system has no locking, or no syncing.
func isUnsupported(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) || errors.Is(err, syscall.EINVAL)
}

// mayPass reports whether trying again may work: on NFS, another computer has just removed the file.
func mayPass(err error) bool { return errors.Is(err, syscall.ESTALE) }

// isHeldOpen is never true here, where an open file can be read and replaced.
func isHeldOpen(error, bool) bool { return false }
