// Package awake tells the time for which the computer has been awake.
package awake

import (
	"sync"
	"time"
)

const (
	// Pulse is how often a Clock must be read.
	Pulse = time.Second
	// longestGap between two readings is far more than a busy machine needs.
	longestGap = 5 * Pulse
)

// Clock stands still while the computer sleeps, and ignores a change of the date.
// Go's own clock counts a sleep on Windows and not on Linux, so this one looks for
// gaps in the time of day. Any goroutine may read it.
type Clock struct {
	wall   func() time.Time
	onJump func()

	reading     sync.Mutex
	last, shown time.Time
}

// New starts a clock. onJump is called by the first reading after a gap.
func New(wall func() time.Time, onJump func()) *Clock {
	return &Clock{wall: wall, onJump: onJump, last: wall().Round(0)}
}

// Now means something only beside another of its readings.
func (c *Clock) Now() time.Time {
	c.reading.Lock()
	defer c.reading.Unlock()
	now := c.wall().Round(0) // Round leaves the time of day alone in it
	gap := now.Sub(c.last)
	c.last = now
	if gap < 0 || gap > longestGap {
		c.onJump()
	} else {
		c.shown = c.shown.Add(gap)
	}
	return c.shown
}
