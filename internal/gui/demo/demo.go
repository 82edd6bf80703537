// Package demo is the presentation: a guided tour that runs the real tabs, on
// built-in examples, with fixed seeds and a throw-away folder.
package demo

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/persist/home"
)

// pace is the pause before each scripted action, for the audience to follow.
const pace = 500 * time.Millisecond

// Demo is a presentation under way.
type Demo struct {
	Content *fyne.Container

	window *workspace.Env
	leave  func()
	folder string
	began  time.Time
	steps  []step
	index  int
	// visits counts the steps shown; each gets a folder of its own.
	visits int

	env    *workspace.Env
	tab    document.Tab
	acting jobs.Slot
	clock  *time.Timer

	holder           *fyne.Container
	caption, counter *widgets.Caption
}

// Start begins at the first step. leave is called when the presenter asks to stop.
func Start(window *workspace.Env, leave func()) (*Demo, error) {
	folder, err := os.MkdirTemp("", "tavoliere-demo-")
	if err != nil {
		return nil, err
	}
	d := &Demo{window: window, leave: leave, folder: folder, began: window.Now(), steps: script(), holder: container.NewStack()}
	d.caption = widgets.NewCaption(0, func(p *paint.Painter, _ color.NRGBA) paint.Type {
		return paint.Bold(look.Scaled(25), p.OnAccent).Left()
	})
	d.counter = widgets.NewCaption(18, func(p *paint.Painter, _ color.NRGBA) paint.Type { return paint.Plain(look.Scaled(12), p.OnAccent) })
	band := paint.NewSurface(0, func(p *paint.Painter) { p.Rect(p.Bounds, 0, p.Accent) })
	controls := container.NewVBox(widgets.Row(
		widgets.NewButton("", theme.NavigateBackIcon(), func() { d.show(d.index - 1) }),
		widgets.NewButton("", theme.NavigateNextIcon(), func() { d.show(d.index + 1) }),
		widgets.NewButton("", theme.CancelIcon(), leave),
	), d.counter)
	d.Content = widgets.Arrange(nil, func(box paint.Box) {
		gap := look.Scaled(widgets.Gap)
		top, rest := box.CutTop(look.Scaled(90))
		words, buttons := top.Inset(gap).CutLeft(top.W - look.Scaled(140))
		_, rest = rest.CutTop(gap)
		words.X, words.W = words.X+gap, words.W-2*gap
		top.Place(band)
		words.Place(d.caption)
		buttons.Place(controls)
		rest.Place(d.holder)
	}, band, d.caption, d.holder, controls)
	d.index = -1
	d.show(0)
	d.tick()
	return d, nil
}

// TypedKey takes the arrows, and the keys that presenters' remotes send.
func (d *Demo) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		d.show(d.index + 1)
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp, fyne.KeyBackspace:
		d.show(d.index - 1)
	case fyne.KeyHome:
		d.show(0)
	case fyne.KeyEnd:
		d.show(len(d.steps) - 1)
	case fyne.KeyEscape:
		d.leave()
	}
}

func (d *Demo) show(index int) {
	if index < 0 || index >= len(d.steps) || index == d.index {
		return
	}
	d.endStep()
	d.index, d.visits = index, d.visits+1
	env := *d.window
	env.Jobs, env.Keyboard.Presenting = d.window.Jobs.Fork(), true
	env.Home, env.Settings, env.SaveSettings = home.Folder(filepath.Join(d.folder, strconv.Itoa(d.visits))), &home.Settings{}, func() {}
	env.Dice = rand.New(rand.NewPCG(1, 1))
	tab, page, actions := d.steps[index].stage(&env)
	d.env, d.tab = &env, tab
	// Each action waits for whatever the last one set off, such as the machine's reply.
	env.Jobs.OnIdle = func() {
		if len(actions) > 0 {
			next := actions[0]
			actions = actions[1:]
			env.Jobs.After(&d.acting, pace, next)
		}
	}
	if env.Jobs.Idle() {
		env.Jobs.OnIdle()
	}
	d.holder.Objects = []fyne.CanvasObject{page.Content}
	d.holder.Refresh()
	d.caption.Say(env.T(d.steps[index].caption), widgets.Neutral)
	d.showClock()
	d.window.Keyboard.Canvas.Unfocus()
}

func (d *Demo) endStep() {
	if d.tab != nil {
		d.env.Jobs.OnIdle = nil
		d.acting.Cancel()
		d.tab.Stop()
		d.env.Jobs.Drain()
	}
}

func (d *Demo) showClock() {
	seconds := int(d.window.Now().Sub(d.began).Seconds())
	d.counter.Say(fmt.Sprintf("%d/%d · %d:%02d", d.index+1, len(d.steps), seconds/60, seconds%60), widgets.Neutral)
}

func (d *Demo) tick() {
	d.showClock()
	d.clock = time.AfterFunc(time.Second, func() {
		d.window.Jobs.Dispatch(func() {
			if d.tab != nil {
				d.tick()
			}
		})
	})
}

// Close ends the presentation and removes its folder.
func (d *Demo) Close() {
	d.endStep()
	d.tab = nil
	d.clock.Stop()
	_ = os.RemoveAll(d.folder) // at worst a few bytes stay among the temporary files
}
