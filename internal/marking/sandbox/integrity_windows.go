package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// lowToken is our own token at low integrity, which may write only where that is labelled. It is 0 if it cannot be made.
var lowToken = sync.OnceValue(func() windows.Token {
	var own, low windows.Token
	if windows.OpenProcessToken(windows.CurrentProcess(), windows.TOKEN_ALL_ACCESS, &own) != nil {
		return 0
	}
	defer func() { _ = own.Close() }()
	level, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil || windows.DuplicateTokenEx(own, 0, nil, windows.SecurityImpersonation, windows.TokenPrimary, &low) != nil {
		return 0
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: level, Attributes: windows.SE_GROUP_INTEGRITY}}
	if windows.SetTokenInformation(low, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size()) != nil {
		return 0
	}
	return low
})

// openToPrograms labels a folder. If that fails, lowTokenWorks finds it out too, and no token is used.
func openToPrograms(dir string) {
	if descriptor, err := windows.SecurityDescriptorFromString("S:(ML;OICI;NW;;;LW)"); err == nil {
		label, _, _ := descriptor.SACL()
		_ = windows.SetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, label)
	}
}

// InForce is the protection that this system gives, with the drives that it has now.
func InForce() Protection {
	switch {
	case !lowTokenWorks() || !lowTokenGuards():
		return LimitsOnly
	case hasOpenDrive():
		return NoWritingButSticks
	}
	return NoWriting
}

var (
	lowTokenWorks = sync.OnceValue(func() bool { return lowToken() != 0 && lowMayWriteIn(Scratch) })
	// lowTokenGuards is claimed only once seen. It is false where the temporary folder is itself on FAT.
	lowTokenGuards = sync.OnceValue(func() bool {
		made := false
		return !lowMayWriteIn(func() (string, error) {
			dir, err := os.MkdirTemp("", scratchPrefix())
			made = err == nil
			return dir, err
		}) && made
	})
)

// hasOpenDrive looks for one that keeps no labels: FAT, exFAT, or another computer's.
func hasOpenDrive() bool {
	defer windows.SetErrorMode(windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS)) // an empty card reader must not open a dialog
	drives, _ := windows.GetLogicalDrives()
	for letter := 'A'; letter <= 'Z'; letter++ {
		if drives>>(letter-'A')&1 == 0 {
			continue
		}
		root := windows.StringToUTF16Ptr(string(letter) + `:\`)
		var flags uint32
		if windows.GetDriveType(root) == windows.DRIVE_REMOTE ||
			windows.GetVolumeInformation(root, nil, 0, nil, nil, &flags, nil, 0) == nil && flags&(windows.FILE_PERSISTENT_ACLS|windows.FILE_READ_ONLY_VOLUME) == 0 {
			return true
		}
	}
	return false
}

func lowMayWriteIn(folder func() (string, error)) bool {
	dir, err := folder()
	if err != nil {
		return false
	}
	defer func() { _ = Remove(dir) }()
	shell := filepath.Join(os.Getenv("SystemRoot"), "System32", "cmd.exe")
	command, done := Command{Path: shell, Args: []string{"/d", "/c", "mkdir", "trial"}, IsCompiler: true, Limits: Limits{Memory: 1 << 30}}, make(chan struct{})
	job, err := startAs(lowToken(), command, func(process *exec.Cmd) { process.Dir = dir }, func(*tree, *os.ProcessState) { close(done) })
	if err != nil {
		return false
	}
	patience := time.AfterFunc(20*time.Second, job.kill)
	<-done
	patience.Stop()
	job.release()
	_, err = os.Stat(filepath.Join(dir, "trial"))
	return err == nil
}
