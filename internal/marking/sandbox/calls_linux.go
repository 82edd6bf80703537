package sandbox

import (
	"slices"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Landlock guards files. A filter on system calls guards the rest: the network,
// other processes, and a file's permissions.
var (
	refusedToAll = []uint32{
		unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP, unix.SYS_PTRACE, unix.SYS_KILL, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_TRUNCATE, unix.SYS_UNSHARE,
		unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR,
		unix.SYS_SHMGET, unix.SYS_MSGGET, unix.SYS_MEMFD_CREATE, unix.SYS_KEYCTL, unix.SYS_MOUNT, unix.SYS_REBOOT,
		unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD,
	}
	// A compiler starts its own parts, and makes its output runnable.
	refusedToPrograms = []uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_UTIMENSAT}
)

// ourStart is a harmless flag that no fork has, by which the filter knows our own start of a program.
const ourStart = unix.CLONE_IO

// Where the kernel puts what a filter may look at.
const (
	callNumber       = 0
	callArchitecture = 4
	firstArgument    = 16
)

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

// unless skips some instructions if a test fails.
func unless(test uint16, value uint32, skip uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jf: skip}
}

func refuse(cause syscall.Errno) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(cause)}
}

var permit = unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW}

func filterCalls(isCompiler bool) error {
	const otherConvention = 0x40000000
	filter := []unix.SockFilter{
		load(callArchitecture), {Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: architecture, Jt: 1}, refuse(unix.ENOSYS),
		load(callNumber), unless(unix.BPF_JGE, otherConvention, 1), refuse(unix.ENOSYS),
		// Its flags are out of a filter's sight; the C library falls back on clone.
		unless(unix.BPF_JEQ, unix.SYS_CLONE3, 1), refuse(unix.ENOSYS),
	}
	refused := refusedToAll
	if !isCompiler {
		refused = slices.Concat(refused, refusedToPrograms, olderCalls)
	}
	for _, call := range refused {
		filter = append(filter, unless(unix.BPF_JEQ, call, 1), refuse(unix.EPERM))
	}
	if !isCompiler {
		// A program may start threads, and no process.
		filter = append(filter, unless(unix.BPF_JEQ, unix.SYS_CLONE, 4), load(firstArgument),
			unless(unix.BPF_JSET, unix.CLONE_THREAD|ourStart, 1), permit, refuse(unix.EAGAIN))
	}
	filter = append(filter, permit)
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
