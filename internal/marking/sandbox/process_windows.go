package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const newline = "\r\n"

// tree is a job object. Windows ends its processes when it is closed, even if we crash.
type tree struct {
	job windows.Handle
	// used is the processor time when last looked at, and busy when that last grew.
	used time.Duration
	busy time.Time
}

func environment(command Command) []string {
	root := os.Getenv("SystemRoot")
	path := filepath.Dir(command.Path)
	for _, folder := range command.Readable {
		path += ";" + filepath.Join(folder, "bin") // where MinGW keeps its programs' libraries
	}
	return []string{"SystemRoot=" + root, "PATH=" + path + ";" + filepath.Join(root, "System32")}
}

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func start(command Command, prepare func(*exec.Cmd), ended func(*os.ProcessState)) (*tree, error) {
	var token windows.Token
	if InForce() == NoWriting {
		token = lowToken()
	}
	return startAs(token, command, prepare, ended)
}

func startAs(token windows.Token, command Command, prepare func(*exec.Cmd), ended func(*os.ProcessState)) (*tree, error) {
	job, err := newJob(command.Limits)
	if err != nil {
		return nil, err
	}
	process := exec.Command(command.Path, command.Args...)
	// It must not run before it is in the job.
	process.SysProcAttr = &syscall.SysProcAttr{Token: syscall.Token(token), CreationFlags: windows.CREATE_SUSPENDED | windows.DETACHED_PROCESS}
	if command.Processes > 1 {
		process.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW // or each of its parts would open a console
	}
	prepare(process)
	if err := process.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var joinErr error
	err = process.Process.WithHandle(func(handle uintptr) {
		if joinErr = windows.AssignProcessToJobObject(job, windows.Handle(handle)); joinErr == nil {
			_, _, _ = resumeProcess.Call(handle) // one that stays suspended is seen to stall
		}
	})
	if err := errors.Join(err, joinErr); err != nil {
		return nil, errors.Join(err, process.Process.Kill(), windows.CloseHandle(job))
	}
	go func() {
		_ = process.Wait() // its state says how it ended
		ended(process.ProcessState)
	}()
	return &tree{job: job}, nil
}

func newJob(limits Limits) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	rules := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(limits.Memory)}
	rules.BasicLimitInformation.ActiveProcessLimit = uint32(limits.Processes)
	rules.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&rules)), uint32(unsafe.Sizeof(rules))); err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

func (t *tree) kill() {
	_ = windows.TerminateJobObject(t.job, 1) // closing it does the same
	_ = windows.CloseHandle(t.job)
}

// processes need not be watched: the job refuses to start too many.
func (t *tree) processes() int { return 1 }

func (t *tree) usedCPU() time.Duration {
	const tick = 100 * time.Nanosecond
	var account struct {
		User, Kernel int64
		_            [32]byte
	}
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&account)), uint32(unsafe.Sizeof(account)), nil) // then it has used none
	return time.Duration(account.User+account.Kernel) * tick
}

func (t *tree) waitsFor(_ *os.File, quiet time.Duration, hasSpoken bool) bool {
	if used := t.usedCPU(); used != t.used {
		t.used, t.busy = used, time.Now()
	}
	return seemsToWait(min(quiet, time.Since(t.busy)), hasSpoken)
}

func stateOf(ending *os.ProcessState) State {
	// An exception's code starts with C; a program's own -1 does not.
	const severity, exception = 0xF0000000, 0xC0000000
	if uint32(ending.ExitCode())&severity == exception {
		return Crashed
	}
	return Exited
}
