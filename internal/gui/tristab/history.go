package tristab

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// history lists the finished matches, and replays one.
type history struct {
	env    *workspace.Env
	redraw func()

	page     *widgets.Page
	matches  []home.Match
	selected int
	replay   *widgets.Stepper
	list     *widgets.List
}

func newHistory(env *workspace.Env, redraw func()) *history {
	h := &history{env: env, redraw: redraw}
	h.replay = env.NewStepper(700*time.Millisecond, func() int {
		if len(h.matches) == 0 {
			return 0
		}
		return len(h.matches[h.selected].Moves) + 1
	}, redraw)
	return h
}

func (h *history) stop() { h.replay.Stop() }

func (h *history) open() {
	h.env.Jobs.Queue(func(ctx context.Context) func() {
		matches, err := h.env.Home.Matches(ctx)
		return func() {
			h.env.Dialogs.Fail(i18n.CannotOpen, err)
			h.matches, h.selected = matches, 0
			h.redraw()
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

func (h *history) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	h.page = page
	h.list = widgets.NewList(func() int { return len(h.matches) }, func(i int) widgets.Item {
		result := map[tris.Symbol]string{tris.X: "1–0", tris.O: "0–1", tris.Empty: "½–½"}[h.gameOf(i).Verdict().Winner]
		return widgets.Item{Text: h.matches[i].X + " – " + h.matches[i].O, Remark: result}
	})
	h.list.OnChosen = func(index int, _ bool) {
		h.selected = index
		h.replay.Stop()
		h.redraw()
	}
	stage = paint.NewSurface(0, func(p *paint.Painter) {
		game := h.shown()
		trisboard.Picture{Board: game.Board(), Verdict: game.Verdict()}.DrawIn(p, p.Bounds)
	})
	return stage, widgets.Border(widgets.Heading(h.env.T(i18n.TrisMatches)), h.replay.Controls(h.env.T(i18n.TrisReplay)), nil, nil, h.list)
}

func (h *history) refresh() {
	h.replay.Refresh()
	if len(h.matches) == 0 {
		h.page.Banner.Say(h.env.T(i18n.TrisNoMatches), widgets.Neutral)
		h.page.Status.Say("", widgets.Neutral)
		return
	}
	match, verdict := h.matches[h.selected], h.shown().Verdict()
	h.list.Display(h.selected)
	headline := match.X + " (X) – " + match.O + " (O)"
	if verdict.Outcome != tris.InProgress {
		winner := map[tris.Symbol]string{tris.X: match.X, tris.O: match.O}[verdict.Winner]
		result, _, _ := strings.Cut(h.env.TrisResult(verdict, i18n.Contender{Name: winner}), "\n")
		headline += "\n" + result
	}
	h.page.Banner.Say(headline, toneOf(verdict.Winner))
	h.page.Status.Say(h.env.Time(match.Time), widgets.Neutral)
}
