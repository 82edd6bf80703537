//go:build linux

package e2e_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/guitest"
)

// Fyne drops the renderer of a widget that it has not seen for FYNE_CACHE, and looks for those every ten seconds.
const (
	shortCache    = "FYNE_CACHE=3s"
	cleaningPause = 10 * time.Second
	// insideWindow is set for a run of this test program that has the real window in it.
	insideWindow = "TAVOLIERE_TEST_INSIDE_WINDOW"
)

// runInsideWindow gives the main thread to Fyne, and runs the tests beside it.
func runInsideWindow(m *testing.M) {
	app.SetMetadata(fyne.AppMetadata{ID: "test", Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("test")
	application.Lifecycle().SetOnStarted(func() { go func() { os.Exit(m.Run()) }() })
	application.Run()
}

func TestEveryViewDialogAndSlideComesBackTheSame(t *testing.T) {
	if os.Getenv(insideWindow) == "" {
		t.Parallel()
		u := newUser(t)
		u.startDisplay("-screen", "0", "512x350x24", "-nocursor", "-fbdir", u.dir) // at half the scale, frames cost a quarter
		u.env = append(u.env, insideWindow+"=1", shortCache, "FYNE_PLATFORM=x11", "FYNE_SCALE=0.5")
		u.must(u.command("xdotool", "mousemove", "511", "0").Run())
		self, err := os.Executable()
		u.must(err)
		if output, err := u.command(self, "-test.run", t.Name()).CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		return
	}
	v := openVisitor(t)
	stops := everyStop(v)
	pictures := make([]*image.RGBA, len(stops))
	for i, stop := range stops {
		pictures[i] = v.pictureAt(stop)
		if i > 0 && alike(pictures[i], pictures[i-1]) {
			t.Fatalf("%s looks like the stop before, so this test shows nothing", stop.name)
		}
		v.dropRenderersOnShow()
		v.expect(pictures[i], stop.name+", after a sleep")
	}
	v.awaitCleaning()
	// The last talk is still on show: go back through it, and then to all the rest again.
	at := len(stops) - 1
	for ; stops[at].isNextSlide; at-- {
		v.do(func(w *guitest.Window) { w.Keys(fyne.KeyLeft) })
		v.expect(pictures[at-1], stops[at-1].name+", on going back")
	}
	for i, stop := range stops[:at] {
		v.do(stop.reach)
		v.expect(pictures[i], stop.name+", on coming back")
	}
}

// visitor uses the real window from within.
type visitor struct {
	*testing.T
	window *guitest.Window
}

// panicking is a test for the window's goroutine, which must not end as a test's does.
type panicking struct{ testing.TB }

func (panicking) Fatal(args ...any)                 { panic(fmt.Sprint(args...)) }
func (panicking) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }
func (panicking) Cleanup(func())                    {} // the process ends with the test

func openVisitor(t *testing.T) *visitor {
	v := &visitor{T: t}
	fyne.DoAndWait(func() {
		v.window = guitest.OpenOn(panicking{t}, fyne.CurrentApp(), os.Getenv("HOME"), "en")
		v.window.Shell.Window().Show()
	})
	v.picture()
	return v
}

func (v *visitor) do(action func(*guitest.Window)) {
	fyne.DoAndWait(func() {
		action(v.window)
		v.window.Settle()
	})
}

// picture is the next frame. Fyne ticks its animations just before it paints one.
func (v *visitor) picture() *image.RGBA {
	ticked := make(chan struct{}, 1)
	v.do(func(w *guitest.Window) {
		w.Canvas().Refresh(canvas.NewRectangle(nil))
		fyne.NewAnimation(time.Nanosecond, func(float32) {
			select {
			case ticked <- struct{}{}:
			default:
			}
		}).Start()
	})
	<-ticked
	fyne.DoAndWait(func() {})
	return screenIn(v.T, os.Getenv("HOME"))
}

// pictureAt is the picture once it has stopped changing.
func (v *visitor) pictureAt(stop stop) *image.RGBA {
	v.do(stop.reach)
	for last := v.picture(); ; {
		next := v.picture()
		if alike(last, next) {
			return next
		}
		last = next
	}
}

func (v *visitor) expect(want *image.RGBA, place string) {
	const patience = 10
	var got *image.RGBA
	for range patience {
		if got = v.picture(); alike(got, want) {
			return
		}
	}
	dir, _ := os.MkdirTemp("", "tavoliere-pictures-")
	for name, picture := range map[string]*image.RGBA{"before.png": want, "after.png": got} {
		var data bytes.Buffer
		_ = png.Encode(&data, picture)
		_ = os.WriteFile(filepath.Join(dir, name), data.Bytes(), 0o600) // the pictures are only a help
	}
	v.Errorf("%s is another picture: see %s", place, dir)
}

// dropRenderersOnShow does at once what Fyne does after a sleep.
func (v *visitor) dropRenderersOnShow() {
	v.do(func(w *guitest.Window) {
		shown := guitest.All[fyne.Widget](w)
		v.Run("drop", func(t *testing.T) {
			for _, each := range shown {
				test.TempWidgetRenderer(t, each) // it is dropped when this test ends
			}
		})
		w.Jump(2 * time.Minute) // all the stops together stay within the day, which a delivery shows
	})
}

// witness is a widget that is never shown, and tells when its renderer is dropped.
type witness struct {
	widget.BaseWidget
	dropped chan struct{}
}

type witnessRenderer struct {
	fyne.WidgetRenderer
	dropped chan struct{}
}

func (w *witness) CreateRenderer() fyne.WidgetRenderer {
	return witnessRenderer{widget.NewSimpleRenderer(canvas.NewRectangle(nil)), w.dropped}
}

func (r witnessRenderer) Destroy() { close(r.dropped) }

// awaitCleaning returns once Fyne has dropped the renderers of all that is now out of sight.
func (v *visitor) awaitCleaning() {
	unseen := &witness{dropped: make(chan struct{})}
	v.do(func(*guitest.Window) { test.WidgetRenderer(unseen) })
	for giveUp := time.After(6 * cleaningPause); ; v.picture() {
		select {
		case <-unseen.dropped:
			return
		case <-giveUp:
			v.Fatal("Fyne dropped no renderer, so this test shows nothing")
		case <-time.After(time.Second):
		}
	}
}

// To a program, being stopped is much as the computer's sleep is: the clock has jumped when it goes on.
func TestTheWindowStillPaintsAfterASleep(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.startDisplay("-fbdir", u.dir)
	u.env = append(u.env, shortCache)
	w := u.startWindow()
	w.settle()
	w.press("Right", "Left")
	u.must(w.process.Process.Signal(syscall.SIGSTOP))
	time.Sleep(cleaningPause + time.Second)
	u.must(w.process.Process.Signal(syscall.SIGCONT))
	time.Sleep(2 * time.Second) // the window's own repainting must be over, or it would show the key by chance
	w.settle()
	before := screenIn(t, u.dir)
	w.press("Right")
	w.await("the cursor to move", func() bool { return !alike(screenIn(t, u.dir), before) })
}
