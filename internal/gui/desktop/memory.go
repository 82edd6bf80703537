package desktop

import (
	"runtime/debug"
	"time"
)

// startLean holds garbage collection off while the fonts load, which keep nearly
// all that they allocate. Once the first frames are drawn, it hands back to the
// system what starting needed.
func startLean() (started func()) {
	usual := debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(usual)
		time.AfterFunc(time.Second, debug.FreeOSMemory)
	}
}
