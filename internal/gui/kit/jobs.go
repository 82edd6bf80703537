package kit

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Jobs runs work off the window's goroutine, and brings the results back to it.
type Jobs struct {
	// Dispatch runs a function on the window's goroutine, later.
	Dispatch func(func())
	// Instant skips the pauses that are there only for the eye.
	Instant bool

	// OnIdle, if set, is called on the window's goroutine whenever the last job has been delivered.
	OnIdle func()

	pending atomic.Int64
	parent  *Jobs
	// queueEnd closes when the last queued work has run.
	queueEnd chan struct{}
	queueing sync.Mutex
}

// Work runs in the background, and returns what to do with its result on the
// window's goroutine, or nil.
type Work func(ctx context.Context) (finish func())

// Job is a slot for one piece of work at a time. Its zero value is idle.
type Job struct{ cancel context.CancelFunc }

// Cancel stops the work; its result, if it is on its way, is dropped.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Running reports whether work is under way.
func (j *Job) Running() bool { return j.cancel != nil }

// Idle reports whether all work has finished, and has been delivered.
func (j *Jobs) Idle() bool { return j.pending.Load() == 0 }

// Fork returns jobs that are idle on their own account, and still count as these.
func (j *Jobs) Fork() *Jobs { return &Jobs{Dispatch: j.Dispatch, Instant: j.Instant, parent: j} }

// Start runs work in a slot, in place of whatever was running there.
func (j *Jobs) Start(slot *Job, work Work) {
	slot.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	slot.cancel = cancel
	j.run(func() func() {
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

func (j *Jobs) run(work func() (finish func())) {
	j.pending.Add(1)
	if j.parent != nil {
		j.parent.pending.Add(1)
	}
	go func() {
		finish := work()
		j.Dispatch(func() {
			if finish != nil {
				finish()
			}
			if j.pending.Add(-1) == 0 && j.OnIdle != nil {
				j.OnIdle()
			}
			if j.parent != nil {
				j.parent.pending.Add(-1)
			}
		})
	}()
}

// Report delivers news from work that is still running, unless it is cancelled first.
func (j *Jobs) Report(ctx context.Context, news func()) {
	j.Dispatch(func() {
		if ctx.Err() == nil {
			news()
		}
	})
}

// After calls a function after a pause.
func (j *Jobs) After(slot *Job, pause time.Duration, call func()) {
	if j.Instant {
		pause = 0
	}
	j.Start(slot, func(ctx context.Context) func() {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		return call
	})
}

// Queue runs work after all the work queued before it, and never cancels it.
// It is for the small writes that must happen, and in order.
func (j *Jobs) Queue(work Work) {
	j.queueing.Lock()
	defer j.queueing.Unlock()
	previous, done := j.queueEnd, make(chan struct{})
	j.queueEnd = done
	j.run(func() func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		return work(context.Background())
	})
}

// Drain waits for the queued work. The program calls it before it exits.
func (j *Jobs) Drain() {
	j.queueing.Lock()
	last := j.queueEnd
	j.queueing.Unlock()
	if last != nil {
		<-last
	}
}
