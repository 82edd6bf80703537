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

// Scratch makes a folder in which commands may be run.
func Scratch() (string, error) {
	dir, err := os.MkdirTemp("", "tavoliere-marking-")
	if err != nil {
		return "", err
	}
	// If the label cannot be set, InForce finds that out too, and no token is used.
	if descriptor, err := windows.SecurityDescriptorFromString("S:(ML;OICI;NW;;;LW)"); err == nil {
		label, _, _ := descriptor.SACL()
		_ = windows.SetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, label)
	}
	return dir, nil
}

// InForce is the protection that this system gives. It is claimed only once seen to work.
var InForce = sync.OnceValue(func() Protection {
	inside, _ := Scratch()
	outside, _ := os.MkdirTemp("", "tavoliere-outside-")
	defer func() { _, _ = os.RemoveAll(inside), os.RemoveAll(outside) }()
	if lowToken() != 0 && inside != "" && outside != "" && lowMayWrite(inside) && !lowMayWrite(outside) {
		return NoWriting
	}
	return LimitsOnly
})

func lowMayWrite(dir string) bool {
	shell := filepath.Join(os.Getenv("SystemRoot"), "System32", "cmd.exe")
	command, done := Command{Path: shell, Args: []string{"/d", "/c", "mkdir", "trial"}, Limits: Limits{Memory: 1 << 30, Processes: 4}}, make(chan struct{})
	job, err := startAs(lowToken(), command, func(process *exec.Cmd) { process.Dir = dir }, func(*os.ProcessState) { close(done) })
	if err != nil {
		return false
	}
	defer job.kill()
	select {
	case <-done:
	case <-time.After(5 * time.Second):
	}
	_, err = os.Stat(filepath.Join(dir, "trial"))
	return err == nil
}
