package home

import (
	"os"
	"runtime/debug"
)

// CrashLog is where a crash leaves its report.
func (f Folder) CrashLog() string { return f.path("crash.log") }

// LogCrashes has the runtime append any fatal error, from any goroutine, to the crash log.
func (f Folder) LogCrashes() error {
	if err := prepare(f.CrashLog()); err != nil {
		return err
	}
	file, err := os.OpenFile(f.CrashLog(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // the runtime keeps a descriptor of its own
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
