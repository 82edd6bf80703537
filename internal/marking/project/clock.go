package project

import "time"

// Phase is a part of a group's turn.
type Phase uint8

// The phases, in order.
const (
	Speaking Phase = iota
	Questions
)

// Length is what the assignment allows.
func (p Phase) Length() time.Duration {
	if p == Speaking {
		return 10 * time.Minute
	}
	return 15 * time.Minute
}

// Clock times a phase. It never moves on by itself: a talk that runs over is shown to, and takes nothing from the questions.
type Clock struct {
	Phase   Phase
	Running bool
	used    time.Duration
	since   time.Time
}

// Left is negative once the time is up.
func (c Clock) Left(now time.Time) time.Duration {
	if c.Running {
		return c.Phase.Length() - c.used - now.Sub(c.since)
	}
	return c.Phase.Length() - c.used
}

// Toggled is the clock started, or paused.
func (c Clock) Toggled(now time.Time) Clock {
	return Clock{Phase: c.Phase, Running: !c.Running, used: c.Phase.Length() - c.Left(now), since: now}
}
