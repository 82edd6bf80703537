package sandbox

import (
	"errors"
	"io/fs"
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
	job    windows.Handle
	leader int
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

func start(command Command, prepare func(*exec.Cmd), ended func(*tree, *os.ProcessState)) (*tree, error) {
	var token windows.Token
	if lowTokenWorks() {
		token = lowToken()
	}
	return startAs(token, command, prepare, ended)
}

func startAs(token windows.Token, command Command, prepare func(*exec.Cmd), ended func(*tree, *os.ProcessState)) (*tree, error) {
	job, err := newJob(command)
	if err != nil {
		return nil, err
	}
	process := exec.Command(command.Path, command.Args...)
	// It must not run before it is in the job.
	process.SysProcAttr = &syscall.SysProcAttr{Token: syscall.Token(token), CreationFlags: windows.CREATE_SUSPENDED | windows.DETACHED_PROCESS}
	if command.IsCompiler {
		process.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW // or each of its parts would open a console
	}
	prepare(process)
	if err := process.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var joinErr error
	all := &tree{job, process.Process.Pid}
	err = process.Process.WithHandle(func(handle uintptr) {
		if joinErr = windows.AssignProcessToJobObject(job, windows.Handle(handle)); joinErr == nil {
			_, _, _ = resumeProcess.Call(handle) // one that stays suspended is seen to stall
		}
	})
	if err := errors.Join(err, joinErr); err != nil {
		all.release()
		return nil, errors.Join(err, process.Process.Kill())
	}
	go func() {
		_ = process.Wait() // its state says how it ended
		ended(all, process.ProcessState)
	}()
	return all, nil
}

func newJob(command Command) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	rules := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(command.Memory)}
	rules.BasicLimitInformation.ActiveProcessLimit = 1
	if command.IsCompiler {
		rules.BasicLimitInformation.ActiveProcessLimit = mostCompilerJobs
	}
	rules.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&rules)), uint32(unsafe.Sizeof(rules))); err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) } // releasing it does the same

func (t *tree) release() { _ = windows.CloseHandle(t.job) }

// isOwnFolder need not ask whose it is: each user has a temporary folder.
func isOwnFolder(entry fs.DirEntry) bool { return entry.Type() == fs.ModeDir }

func isAlive(process int) bool {
	handle, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(process))
	if err != nil {
		return !errors.Is(err, windows.ERROR_INVALID_PARAMETER)
	}
	defer func() { _ = windows.CloseHandle(handle) }()
	event, _ := windows.WaitForSingleObject(handle, 0)
	return event != windows.WAIT_OBJECT_0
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
	if used := account.User + account.Kernel; used > 0 {
		return time.Duration(used) * tick
	}
	return time.Duration(t.listedTicks()) * tick
}

// listedTicks is for Wine, which keeps no account for a job, and whose GetProcessTimes tells only the caller's own.
func (t *tree) listedTicks() int64 {
	list := make([]uint64, 16<<10)
	if windows.NtQuerySystemInformation(windows.SystemProcessInformation, unsafe.Pointer(&list[0]), uint32(8*len(list)), nil) != nil {
		return 0
	}
	for at := unsafe.Pointer(&list[0]); ; {
		process := (*windows.SYSTEM_PROCESS_INFORMATION)(at)
		if int(process.UniqueProcessID) == t.leader {
			return process.UserTime + process.KernelTime
		}
		if process.NextEntryOffset == 0 {
			return 0
		}
		at = unsafe.Add(at, process.NextEntryOffset)
	}
}

// isReading cannot be asked of Windows, so programs there announce it.
func (t *tree) isReading(*os.File) (is, known bool) { return false, false }

func stateOf(ending *os.ProcessState) State {
	// An exception's code starts with C, or is .NET's; a program's own -1 does not.
	const severity, exception, dotNet = 0xF0000000, 0xC0000000, 0xE0434352
	if code := uint32(ending.ExitCode()); code&severity == exception || code == dotNet {
		return Crashed
	}
	return Exited
}

func unseen() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// HoldsFiles says whether a file in a folder is open in a way that keeps it from being removed.
func HoldsFiles(dir string) bool {
	return filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		const unshared = 0
		file, err := windows.CreateFile(windows.StringToUTF16Ptr(name), windows.GENERIC_READ, unshared, nil, windows.OPEN_EXISTING, 0, 0)
		if err != nil {
			return err
		}
		return windows.CloseHandle(file)
	}) != nil
}

func doze(span time.Duration) { time.Sleep(span) }
