// Package jobs runs work off the window's goroutine, and brings the results back to it.
package jobs

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Runner starts jobs, and delivers what they find.
type Runner struct {
	// Dispatch runs a function on the window's goroutine, later.
	Dispatch func(func())
	// Instant skips the pauses that are there only for the eye.
	Instant bool

	pending atomic.Int64
	// queueEnd closes when the last queued work has run.
	queueEnd chan struct{}
	queueing sync.Mutex
}

// Work runs in the background, and returns what to do with its result on the
// window's goroutine, or nil.
type Work func(ctx context.Context) (finish func())

// Slot holds one piece of work at a time. Its zero value is idle.
type Slot struct{ cancel context.CancelFunc }

// Cancel stops the work; its result, if it is on its way, is dropped.
func (s *Slot) Cancel() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
	}
}

// Running reports whether work is under way.
func (s *Slot) Running() bool { return s.cancel != nil }

// Idle reports whether all work has finished, and has been delivered.
func (r *Runner) Idle() bool { return r.pending.Load() == 0 }

// Start runs work in a slot, in place of whatever was running there.
func (r *Runner) Start(slot *Slot, work Work) {
	slot.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	slot.cancel = cancel
	r.Run(func() func() {
		finish := work(ctx)
		return func() {
			if ctx.Err() == nil {
				slot.Cancel()
				if finish != nil {
					finish()
				}
			}
		}
	})
}

// Run starts work that cannot be cancelled, and whose result is always delivered.
func (r *Runner) Run(work func() (finish func())) {
	r.pending.Add(1)
	go func() {
		finish := work()
		r.Dispatch(func() {
			if finish != nil {
				finish()
			}
			r.pending.Add(-1)
		})
	}()
}

// Report delivers news from work that is still running, unless it is cancelled first.
func (r *Runner) Report(ctx context.Context, news func()) {
	r.Dispatch(func() {
		if ctx.Err() == nil {
			news()
		}
	})
}

// After calls a function after a pause.
func (r *Runner) After(slot *Slot, pause time.Duration, call func()) {
	if r.Instant {
		pause = 0
	}
	r.Start(slot, func(ctx context.Context) func() {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		return call
	})
}

// Queue runs work after all the work queued before it, and never cancels it.
// It is for the small writes that must happen, and in order.
func (r *Runner) Queue(work Work) {
	r.queueing.Lock()
	defer r.queueing.Unlock()
	previous, done := r.queueEnd, make(chan struct{})
	r.queueEnd = done
	r.Run(func() func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		return work(context.Background())
	})
}

// Drain waits for the queued work. The program calls it before it exits.
func (r *Runner) Drain() {
	r.queueing.Lock()
	last := r.queueEnd
	r.queueing.Unlock()
	if last != nil {
		<-last
	}
}
