package hextab

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

const (
	reviewTime  = 400 * time.Millisecond
	blunderMark = "?"
)

// review is the engine's pass over a whole game. It outlives moves through that game.
type review struct {
	env    *workspace.Env
	game   *game
	engine func() *computer.Engine
	redraw func()
	// onStart is told that the review is about to take the engine.
	onStart func()

	reviewed    []*hex.Node
	assessments computer.Review
	running     jobs.Slot
}

// forget drops the review, when the record or the mode is another.
func (r *review) forget() {
	r.running.Cancel()
	r.reviewed, r.assessments = nil, nil
}

// toggle reviews a line of the record, or stops.
func (r *review) toggle(line []*hex.Node) {
	if r.running.Running() {
		r.running.Cancel()
		r.game.restart()
		return
	}
	r.onStart()
	r.reviewed, r.assessments = line, nil
	record, end := r.game.record.Clone(line[len(line)-1])
	engine, limits := r.engine(), limited(r.env.Jobs, reviewTime)
	r.env.Jobs.Start(&r.running, func(ctx context.Context) func() {
		for _, node := range end.Path() {
			assessment := engine.Assess(ctx, record.At(node), limits)
			if ctx.Err() != nil {
				return nil
			}
			r.env.Jobs.Report(ctx, func() {
				r.assessments = append(r.assessments, assessment)
				r.redraw()
			})
		}
		return func() { r.game.restart() }
	})
	r.redraw()
}

// blunders is the nodes of the worst moves.
func (r *review) blunders() []*hex.Node {
	var nodes []*hex.Node
	for _, index := range r.assessments.Worst() {
		nodes = append(nodes, r.reviewed[index])
	}
	return nodes
}

// show drops a review of moves that are gone, and otherwise comments on the move on show.
func (r *review) show(page *widgets.Page, pic *hexboard.Picture) {
	if len(r.reviewed) > 0 && !r.game.record.HasLine(r.reviewed) {
		r.forget()
	}
	if r.running.Running() {
		page.Status.Say(r.env.T(i18n.HexReviewing, len(r.assessments), len(r.reviewed)), widgets.Neutral)
	}
	if index := slices.Index(r.reviewed, r.game.node); slices.Contains(r.assessments.Worst(), index) {
		before := r.assessments[index-1]
		pic.Ghosts = append(pic.Ghosts, hex.Stone{Cell: before.Best, Owner: before.Mover})
		// The heat map's figure there would be the other player's chance.
		delete(pic.Figures, before.Best)
		from, to := before.ChanceOf(before.Mover), r.assessments[index].ChanceOf(before.Mover)
		page.Banner.Say(r.env.T(i18n.HexBlunder, nodeText(r.env, r.game.node), r.env.Percent(from, 0), r.env.Percent(to, 0), before.Best), widgets.Bad)
	}
}

// under puts the chart, when there is one, under the board.
func (r *review) under(board fyne.CanvasObject) fyne.CanvasObject {
	chart := widgets.NewBoard(r.env.Keyboard, r.chartLattice, r.drawChart)
	chart.OnPick = func(cell grid.Cell) { r.game.goTo(r.reviewed[cell.Col]) }
	chart.OnCursor = chart.OnPick
	return widgets.Arrange(nil, func(box paint.Box) {
		widgets.Reveal(len(r.reviewed) > 1, chart)
		if chart.Visible() {
			var below paint.Box
			box, below = box.CutTop(box.H - look.Scaled(124))
			below.Place(chart)
		}
		box.Place(board)
	}, board, chart)
}

// chartLattice has a column for each position, so that a click goes there.
func (r *review) chartLattice(box paint.Box) paint.Lattice {
	plot := paint.PlotIn(box)
	return paint.Lattice{Cols: len(r.reviewed), Rows: 1, Origin: plot.At(0, 0.5), Pitch: plot.W / float32(max(len(r.reviewed)-1, 1)), RowStep: paint.At(0, 2*box.H)}
}

func (r *review) drawChart(p *paint.Painter, l paint.Lattice) {
	plot := p.PercentAxes(p.Bounds, []string{"0", r.env.T(i18n.HexChartTitle), r.env.Number(len(r.reviewed) - 1)})
	var points []paint.Point
	for index, assessment := range r.assessments {
		points = append(points, paint.At(l.Centre(grid.Cell{Col: index}).X, plot.At(0, float32(assessment.ChanceOfX)).Y))
	}
	if index := slices.Index(r.reviewed, r.game.node); index >= 0 {
		x := l.Centre(grid.Cell{Col: index}).X
		p.Line(paint.At(x, plot.Y), paint.At(x, plot.Y+plot.H), look.Scaled(2), p.Accent)
	}
	p.Stroke(look.Scaled(3), p.X, points...)
	for _, index := range r.assessments.Worst() {
		p.Disc(points[index], look.Scaled(9), p.Bad)
		p.Text(blunderMark, points[index], paint.Bold(look.Scaled(13), p.Panel))
	}
}
