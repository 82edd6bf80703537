package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// keepOwner has nothing to do: a new file inherits its folder's access rights.
func keepOwner(*os.File, fs.FileInfo) {}

// IsDiskFull reports whether a write failed for lack of space.
func IsDiskFull(errno syscall.Errno) bool {
	return errno == windows.ERROR_DISK_FULL || errno == windows.ERROR_HANDLE_DISK_FULL
}

// isUnsupported reports whether a file system has no locking, or no syncing.
func isUnsupported(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, windows.ERROR_INVALID_FUNCTION)
}

// mayPass reports whether trying again may work: Windows denies access to a
// file for as long as it is being deleted, read or scanned.
func mayPass(err error) bool {
	return isHeldOpen(err, true) || errors.Is(err, windows.ERROR_DELETE_PENDING)
}

// isHeldOpen reports whether another program, such as Excel, has the file open.
// To an attempt at replacing such a file, Windows only says that access is denied.
func isHeldOpen(err error, replacing bool) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		replacing && errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
