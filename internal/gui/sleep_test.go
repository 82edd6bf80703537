package gui_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

func TestNobodyLosesOnTimeToAClockThatJumps(t *testing.T) {
	for _, jump := range []time.Duration{8 * time.Hour, -time.Hour} {
		w := open(t)
		w.Press("Play")
		w.Choose("Another person")
		w.Choose("1 min each")
		w.Click("A1")
		w.Wait(20 * time.Second)
		w.Jump(jump)
		w.Wait(10 * time.Second)
		w.Click("A2")
		w.Expect("X  0:30", "O to play")
	}
}

func TestATalksTimerLeavesOutASleep(t *testing.T) {
	w := open(t)
	w.Keys(fyne.KeyF5)
	w.Wait(90 * time.Second)
	w.Jump(time.Hour)
	w.Keys(fyne.KeyRight)
	w.Expect("2/15 · Who has won · 1:30")
	w.Keys(fyne.KeyEscape)
	w.Jump(time.Hour)
	w.Keys(fyne.KeyF5)
	w.Expect("1/15")
}
