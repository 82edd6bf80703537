package seatab

import (
	"context"
	"sync"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/jobs"
)

// odds keeps the layouts of the last fleet asked about, for jobs to share.
type odds struct {
	lock  sync.Mutex
	fleet battleship.Fleet
	space *layouts.Space
}

func (o *odds) spaceOf(ctx context.Context, fleet battleship.Fleet) (*layouts.Space, error) {
	o.lock.Lock()
	defer o.lock.Unlock()
	if o.space == nil || o.fleet != fleet {
		space, err := layouts.Of(ctx, fleet)
		if err != nil {
			return nil, err
		}
		o.fleet, o.space = fleet, space
	}
	return o.space, nil
}

// question is a fleet, and what has been seen of it.
type question struct {
	fleet battleship.Fleet
	chart battleship.Chart
}

// heatMap is a heat map that is counted in the background.
type heatMap struct {
	runner    *jobs.Runner
	odds      *odds
	onCounted func()

	asked    question
	heat     *layouts.Heat
	counting jobs.Slot
}

func newHeatMap(runner *jobs.Runner, counted *odds, onCounted func()) heatMap {
	return heatMap{runner: runner, odds: counted, onCounted: onCounted}
}

// show puts the map for a question on a picture. If it has yet to be counted,
// onCounted is told when it has.
func (h *heatMap) show(pic *seaboard.Picture, q question) {
	if h.asked == q && h.heat != nil {
		pic.Heat, pic.Heated = h.heat, q.chart.Targets()
		return
	}
	if h.asked == q && h.counting.Running() {
		return
	}
	h.asked, h.heat = q, nil
	h.runner.Start(&h.counting, func(ctx context.Context) func() {
		var heat layouts.Heat
		if space, err := h.odds.spaceOf(ctx, q.fleet); err == nil {
			heat = space.Given(q.chart).Heat()
		}
		return func() {
			h.heat = &heat
			h.onCounted()
		}
	})
}
