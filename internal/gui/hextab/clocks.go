package hextab

import (
	"fmt"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/workspace"
)

var allowances = []time.Duration{0, time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute}

// clocks shows both players' time, and tells when one's has run out.
type clocks struct {
	computer.Clocks
	env      *workspace.Env
	onFallen func(hex.Player)

	running hex.Player
	ticker  *time.Timer
	face    *paint.Surface
}

// run starts a player's clock, or with Nobody stops both.
func (c *clocks) run(player hex.Player) {
	if c.ticker != nil {
		c.ticker.Stop()
	}
	if c.Allowance == 0 {
		player = hex.Nobody
	}
	c.Run(player, c.env.Awake())
	if c.running, c.ticker = player, nil; player != hex.Nobody {
		c.tickSoon()
	}
}

// tickSoon waits for the next whole second, so that the window is not painted more often than it changes.
func (c *clocks) tickSoon() {
	var ticker *time.Timer
	ticker = time.AfterFunc(c.Left(c.running, c.env.Awake())%time.Second+10*time.Millisecond, func() {
		c.env.Jobs.Dispatch(func() {
			if c.ticker == ticker && !c.check() {
				c.face.Refresh()
				c.tickSoon()
			}
		})
	})
	c.ticker = ticker
}

// check reports whether a flag has fallen, and if so tells of it.
func (c *clocks) check() bool {
	fallen := c.Fallen(c.env.Awake())
	if fallen != hex.Nobody {
		c.run(hex.Nobody)
		c.onFallen(fallen)
	}
	return fallen != hex.Nobody
}

func (c *clocks) reset(allowance time.Duration) {
	c.run(hex.Nobody)
	c.Clocks = computer.Clocks{Allowance: allowance}
}

func (c *clocks) draw(p *paint.Painter) {
	for i, player := range []hex.Player{hex.O, hex.X} {
		box := paint.Box{X: float32(i) * p.Bounds.W / 2, W: p.Bounds.W / 2, H: p.Bounds.H}.Inset(look.Scaled(2))
		fill, ink := p.Raised, p.Ink
		if player == c.running {
			fill, ink = p.Accent, p.OnAccent
		}
		seconds := int((c.Left(player, c.env.Awake()) + time.Second - 1) / time.Second)
		p.Rect(box, look.Scaled(7), fill)
		p.Paragraph(fmt.Sprintf("%s  %d:%02d", sideName(c.env, player), seconds/60, seconds%60), box, paint.Bold(look.Scaled(19), ink))
	}
}
