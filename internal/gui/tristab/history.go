package tristab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// history lists the finished matches, and replays one.
type history struct {
	*Tab
	matches  []home.Match
	selected int
	replay   *kit.Stepper
	list     *kit.List
}

func newHistory(t *Tab) *history {
	h := &history{Tab: t}
	h.replay = kit.NewStepper(t.Env, 700*time.Millisecond, func() int {
		if len(h.matches) == 0 {
			return 0
		}
		return len(h.matches[h.selected].Moves) + 1
	}, t.refresh)
	return h
}

func (h *history) stop() { h.replay.Stop() }

func (h *history) open() {
	h.Queue(func(ctx context.Context) func() {
		matches, err := h.Home.Matches(ctx)
		return func() {
			h.Fail(i18n.CannotOpen, err)
			h.matches, h.selected = matches, 0
			h.Tab.refresh()
		}
	})
}

func (h *history) gameOf(index int) tris.Game {
	game, _ := h.matches[index].Game() // Matches lists only the ones that replay
	return game
}

// shown is the selected match, as far as the replay has come.
func (h *history) shown() tris.Game {
	if len(h.matches) == 0 {
		return tris.NewGame(tris.X, tris.ByPairs)
	}
	if step, replaying := h.replay.Step(); replaying {
		return h.gameOf(h.selected).After(step)
	}
	return h.gameOf(h.selected)
}

func (h *history) build() (stage, panel fyne.CanvasObject) {
	h.list = kit.NewList(func() int { return len(h.matches) }, func(i int) kit.Item {
		result := map[tris.Symbol]string{tris.X: "1–0", tris.O: "0–1", tris.Empty: "½–½"}[h.gameOf(i).Verdict().Winner]
		return kit.Item{Text: h.matches[i].X + " – " + h.matches[i].O, Remark: result}
	})
	h.list.OnChosen = func(index int, _ bool) {
		h.selected = index
		h.replay.Stop()
		h.Tab.refresh()
	}
	stage = paint.NewSurface(0, func(p *paint.Painter) {
		l, game := lattice(p.Bounds), h.shown()
		p.Coordinates(l, 0.64, min(l.Pitch*0.14, look.Scaled(22)))
		picture{board: game.Board(), verdict: game.Verdict()}.draw(p, l)
	})
	return stage, kit.Border(kit.Heading(h.T(i18n.TrisMatches)), h.replay.Controls(h.T(i18n.TrisReplay)), nil, nil, h.list)
}

func (h *history) refresh() {
	h.replay.Refresh()
	if len(h.matches) == 0 {
		h.page.Banner.Say(h.T(i18n.TrisNoMatches), kit.Neutral)
		h.page.Status.Say("", kit.Neutral)
		return
	}
	match, verdict := h.matches[h.selected], h.shown().Verdict()
	h.list.Display(h.selected)
	h.page.Banner.Say(match.X+" (X) – "+match.O+" (O)\n"+h.TrisVerdict(verdict), toneOf(verdict.Winner))
	h.page.Status.Say(h.Time(match.Time)+" · "+match.ID.String(), kit.Neutral)
}
