package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

var landlockVersion = sync.OnceValue(func() int {
	version, err := landlock.LandlockGetABIVersion()
	if err != nil || architecture == 0 {
		return 0
	}
	return version
})

// InForce is the protection that this system gives.
func InForce() Protection {
	if landlockVersion() > 0 {
		return Confined
	}
	return LimitsOnly
}

// alone is empty, since the limit on processes would count threads too. The filter refuses processes.
const alone = ""

func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL, Cloneflags: ourStart}
}

// systemFolders is what compilers and their programs need to read. None holds a user's files.
var systemFolders = sync.OnceValue(func() []string {
	java, _ := filepath.Glob("/etc/java*")
	return append(java, "/usr", "/bin", "/lib", "/lib64", "/etc/mono", "/etc/ld.so.cache", "/etc/alternatives", "/etc/localtime", "/dev/urandom", "/dev/random")
})

// confineThread restricts the calling thread alone, which the library's own Restrict cannot do.
func confineThread(command Command) error {
	if !command.IsCompiler {
		// With the same addresses each time, a stray read finds the same nonsense.
		const sameAddresses = 0x0040000
		_, _, _ = unix.Syscall(unix.SYS_PERSONALITY, sameAddresses, 0, 0) // some containers forbid it
	}
	err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	if InForce() != Confined {
		if err == nil && architecture != 0 {
			_ = filterCalls(command.IsCompiler) // a help where it works, and never claimed
		}
		return nil
	}
	if err != nil {
		return err
	}
	// Each version of Landlock knows a few more kinds of access.
	rights := []int{13, 14, 15, 15, 16}[min(landlockVersion(), 5)-1]
	handled := landlock.RulesetAttr{HandledAccessFS: 1<<rights - 1}
	if landlockVersion() >= 6 {
		handled.Scoped = landlock.ScopeSignal | landlock.ScopeAbstractUnixSocket
	}
	ruleset, err := landlock.LandlockCreateRuleset(&handled, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(ruleset) }()
	const (
		reading  = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSReadDir
		specials = landlock.AccessFSMakeChar | landlock.AccessFSMakeBlock | landlock.AccessFSMakeSock | landlock.AccessFSMakeFifo | landlock.AccessFSMakeSym
	)
	rules := map[string]uint64{command.Dir: handled.HandledAccessFS &^ specials, os.DevNull: landlock.AccessFSReadFile | landlock.AccessFSWriteFile}
	for _, path := range slices.Concat(systemFolders(), command.Readable) {
		rules[path] |= reading
	}
	for path, access := range rules {
		if err := allow(ruleset, path, access); err != nil {
			return err
		}
	}
	if err := landlock.LandlockRestrictSelf(ruleset, 0); err != nil {
		return err
	}
	return filterCalls(command.IsCompiler)
}

func allow(ruleset int, path string, access uint64) error {
	file, err := os.OpenFile(path, unix.O_PATH, 0)
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && !info.IsDir() {
		access &^= landlock.AccessFSReadDir
	}
	return landlock.LandlockAddPathBeneathRule(ruleset, &landlock.PathBeneathAttr{AllowedAccess: access, ParentFd: int(file.Fd())}, 0)
}
