package safefile

import (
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
