package gui_test

import (
	"testing"

	"tavoliere"
	"tavoliere/internal/gui/guitest"
)

// window is the test driver, with the helpers that each tab's tests add to it.
type window struct{ *guitest.Window }

func open(tb testing.TB) *window { return &window{guitest.Open(tb)} }

func openIn(tb testing.TB, dir, locale string) *window {
	return &window{guitest.OpenIn(tb, dir, locale)}
}

func (w *window) restart() *window { return &window{w.Restart()} }

func example(name tavoliere.Example) string { return string(name.Data()) }
