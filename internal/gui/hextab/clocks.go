package hextab

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// clocks shows both players' time and the pause, and tells when a clock has run out.
type clocks struct {
	env      *workspace.Env
	match    *match.Match
	onFallen func()

	ticker *time.Timer
	face   *paint.Surface
	button *widgets.Button
	panel  fyne.CanvasObject
}

func (c *clocks) build(pause, resume func()) fyne.CanvasObject {
	c.face = paint.NewSurface(44, c.draw)
	c.button = widgets.NewButton("", nil, func() {
		if c.match.Paused {
			resume()
		} else {
			pause()
		}
	}).Once()
	c.panel = widgets.Border(nil, c.button, nil, nil, c.face)
	return c.panel
}

func (c *clocks) refresh() {
	widgets.Reveal(c.match.Terms.Time.Allowance > 0, c.panel)
	widgets.Reveal(c.match.IsOnTheClock(), c.button)
	c.button.Text, c.button.Icon, c.button.Importance = c.env.T(i18n.HexPause), theme.MediaPauseIcon(), widget.MediumImportance
	if c.match.Paused {
		c.button.Text, c.button.Icon, c.button.Importance = c.env.T(i18n.HexResume), theme.MediaPlayIcon(), widget.HighImportance
	}
}

// tick waits for the running clock's next whole second, so that the window is not painted more often than it changes.
func (c *clocks) tick() {
	running := c.match.Running()
	if running == hex.Nobody {
		return
	}
	var ticker *time.Timer
	ticker = time.AfterFunc(c.match.Left(running)%time.Second+10*time.Millisecond, func() {
		c.env.Jobs.Dispatch(func() {
			switch {
			case c.ticker != ticker:
			case c.match.IsOutOfTime():
				c.onFallen()
			default:
				c.face.Refresh()
				c.tick()
			}
		})
	})
	c.ticker = ticker
}

func (c *clocks) stop() {
	if c.ticker != nil {
		c.ticker.Stop()
		c.ticker = nil
	}
}

func (c *clocks) draw(p *paint.Painter) {
	const hurry = 10 * time.Second
	for i, player := range []hex.Player{hex.O, hex.X} {
		box := paint.Box{X: float32(i) * p.Bounds.W / 2, W: p.Bounds.W / 2, H: p.Bounds.H}.Inset(look.Scaled(2))
		left, running := c.match.Left(player), player == c.match.Running()
		fill, ink := p.Raised, p.Ink
		switch {
		case left == 0, running && left <= hurry:
			fill, ink = p.Bad, p.Panel
		case running:
			fill, ink = p.Accent, p.OnAccent
		}
		p.Rect(box, look.Scaled(7), fill)
		p.Paragraph(sideName(c.env, player)+"  "+i18n.ClockFace(left), box, paint.Bold(look.Scaled(19), ink))
	}
}
