//go:build linux && !amd64

package sandbox

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// architecture is 0 for a processor whose calls the filter does not know.
var architecture = map[string]uint32{"arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]

var olderCalls []uint32
