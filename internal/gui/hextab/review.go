package hextab

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

const (
	reviewTime  = 400 * time.Millisecond
	blunderMark = "?"
)

// review is the engine's pass over a whole game. It outlives moves through that game, and is kept in its record.
type review struct {
	env     *workspace.Env
	game    *game
	adviser *adviser
	redraw  func()

	reviewed    []*hex.Node
	assessments computer.Review
	running     jobs.Slot
	// grounds are those of the mistake at the node explained, once they have arrived.
	explained  *hex.Node
	grounds    grounds
	explaining jobs.Slot
	// rewound is the node before a mistake, while the board shows that position instead.
	rewound *hex.Node
}

// grounds is what can be proved about a mistake: what the better move does, and the zone if the mistake lay outside it.
type grounds struct {
	reason     explain.Reason
	missedZone []grid.Cell
}

// forget drops the review, when the record or the mode is another.
func (r *review) forget() {
	r.running.Cancel()
	r.reviewed, r.assessments, r.explained = nil, nil, nil
}

// toggle reviews a line of the record, or stops.
func (r *review) toggle(line []*hex.Node) {
	if r.running.Running() {
		r.running.Cancel()
		r.game.restart()
		return
	}
	r.adviser.stop()
	r.reviewed, r.assessments, r.explained = line, nil, nil
	record, end := r.game.record.Clone(line[len(line)-1])
	engine, limits, swapRule := r.adviser.engine(), limited(r.env.Jobs, reviewTime), r.adviser.swapRule()
	r.env.Jobs.Start(&r.running, func(ctx context.Context) func() {
		for _, node := range end.Path() {
			assessment := engine.Assess(ctx, record.At(node), limits, swapRule)
			if ctx.Err() != nil {
				return nil
			}
			r.env.Jobs.Report(ctx, func() {
				r.assessments = append(r.assessments, assessment)
				r.redraw()
			})
		}
		return func() { r.keep(record.At(end).Board) }
	})
	r.redraw()
}

// keep writes the finished review in the record, unless the board that it ended on has been edited meanwhile.
func (r *review) keep(last hex.Board) {
	if r.game.record.At(r.reviewed[len(r.reviewed)-1]).Board != last {
		r.forget()
		r.game.restart()
		return
	}
	r.game.edit(func() *hex.Node {
		sgf.SetReview(r.game.record, r.reviewed, r.assessments)
		return r.game.node
	})
}

// blunders is the nodes of the worst moves.
func (r *review) blunders() []*hex.Node {
	var nodes []*hex.Node
	for _, index := range r.assessments.Worst() {
		nodes = append(nodes, r.reviewed[index])
	}
	return nodes
}

// follow drops a review of moves that are gone, and takes up the record's own if there is no other.
func (r *review) follow() {
	r.rewound = nil
	if len(r.reviewed) > 0 && !r.game.record.HasLine(r.reviewed) {
		r.forget()
	}
	if len(r.reviewed) == 0 {
		r.reviewed, r.assessments = sgf.ReviewOf(r.game.record)
	}
}

// show comments on the move on show, unless the adviser has been asked about its position.
func (r *review) show(page *widgets.Page, pic *hexboard.Picture) {
	index := slices.Index(r.reviewed, r.game.node)
	switch {
	case r.adviser.found.text != nil, index < 0, index >= len(r.assessments):
	case slices.Contains(r.assessments.Worst(), index):
		r.showMistake(index, page, pic)
	case r.assessments[index].Swap && r.game.node.Move != nil:
		opener := r.game.node.Move.Player
		chance := r.env.T(i18n.HexChance, sideName(r.env, opener), r.env.Percent(r.assessments[index].ChanceOf(opener), 0))
		page.Banner.Say(r.env.T(i18n.HexWorthASwap, nodeText(r.env, r.game.node))+"\n"+chance, widgets.Neutral)
	case index == len(r.reviewed)-1 && !r.adviser.heatOn && len(r.assessments.Worst()) > 0:
		page.Status.Say(r.env.T(i18n.HexReviewKey), widgets.Neutral)
	}
	if r.running.Running() {
		page.Status.Say(r.env.T(i18n.HexReviewing, len(r.assessments), len(r.reviewed)), widgets.Neutral)
	}
}

// showMistake draws the position before it, with the line that should have been played.
func (r *review) showMistake(index int, page *widgets.Page, pic *hexboard.Picture) {
	view, position, played := r.assessments[index-1], r.game.record.At(r.reviewed[index-1]), r.assessments[index].Arrival
	better, exists := view.Best()
	if !exists {
		return
	}
	r.explain(position, view.Line, played)
	marks := pic.Marks
	*pic, r.rewound = styled(r.env, position.Board), r.reviewed[index-1]
	pic.Mover, pic.Next, pic.Marks = position.ToMove, position.ToMove, marks
	pic.ShowLine(view.Line)
	pic.ShowZone(r.grounds.missedZone)
	if played.Action == hex.Place {
		pic.Mistakes = []grid.Cell{played.Cell}
	}
	from, to := r.assessments.Chances(index)
	advice := r.env.HexReasoned(moveName(r.env, better), r.grounds.reason)
	page.Banner.Say(r.env.T(i18n.HexMistake, nodeText(r.env, r.game.node), r.env.Percent(from, 0), r.env.Percent(to, 0), advice), widgets.Bad)
	if r.grounds.missedZone != nil {
		page.Status.Say(r.env.T(i18n.HexOutsideZone, played.Cell), widgets.Neutral)
	} else if len(view.Line) > 1 {
		page.Status.Say(r.env.T(i18n.HexLineKey), widgets.Neutral)
	}
}

// explain sends for the grounds of the mistake on show, unless it has already.
func (r *review) explain(position hex.Position, line []grid.Cell, played hex.Move) {
	if r.explained == r.game.node {
		return
	}
	r.explained, r.grounds = r.game.node, grounds{}
	r.env.Jobs.Start(&r.explaining, func(context.Context) func() {
		found := grounds{reason: reasonFor(&position, line)}
		if survey := explain.Look(&position.Board, position.ToMove); played.Action == hex.Place && survey.Misses(played.Cell) {
			found.missedZone = survey.Zone
		}
		return func() {
			r.grounds = found
			r.redraw()
		}
	})
}

// buildChart returns the chart, on which Left and Right step through the game as they do on the board.
func (r *review) buildChart(walk func(steps int)) *widgets.Board {
	chart := widgets.NewBoard(r.env.Keyboard, r.chartLattice, r.drawChart)
	chart.OnPick = func(cell grid.Cell) { r.game.goTo(r.reviewed[cell.Col]) }
	chart.OnCursor, chart.OnWalk = chart.OnPick, walk
	return chart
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
