package hextab

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

const reviewTime = 400 * time.Millisecond

// review is the engine's pass over a whole game. It outlives moves through that game.
type review struct {
	reviewed    []*hex.Node
	assessments computer.Review
	reviewing   kit.Job
	chart       *kit.Board
}

// forget drops the review, when the record or the mode is another.
func (s *study) forget() {
	s.reviewing.Cancel()
	s.reviewed, s.assessments = nil, nil
}

func (s *study) toggleReview() {
	if s.reviewing.Running() {
		s.reviewing.Cancel()
		s.goTo(s.node)
		return
	}
	s.stop()
	s.reviewed, s.assessments = s.line, nil
	record, end := s.record.Clone(s.line[len(s.line)-1])
	engine, limits := s.engine(), s.limited(reviewTime)
	s.Start(&s.reviewing, func(ctx context.Context) func() {
		for _, node := range end.Path() {
			assessment := engine.Assess(ctx, record.At(node), limits)
			if ctx.Err() != nil {
				return nil
			}
			s.Report(ctx, func() {
				s.assessments = append(s.assessments, assessment)
				s.Tab.refresh()
			})
		}
		return func() { s.goTo(s.node) }
	})
	s.Tab.refresh()
}

// blunders is the nodes of the worst moves.
func (s *study) blunders() []*hex.Node {
	var nodes []*hex.Node
	for _, index := range s.assessments.Worst() {
		nodes = append(nodes, s.reviewed[index])
	}
	return nodes
}

// showReview drops a review of moves that are gone, and otherwise comments on the move on show.
func (s *study) showReview(pic *picture) {
	for i := 1; i < len(s.reviewed); i++ {
		if s.reviewed[0] != s.record.Root || !slices.Contains(s.reviewed[i-1].Children, s.reviewed[i]) {
			s.forget()
		}
	}
	if s.reviewing.Running() {
		s.page.Status.Say(s.T(i18n.HexReviewing, len(s.assessments), len(s.reviewed)), kit.Neutral)
	}
	if index := slices.Index(s.reviewed, s.node); slices.Contains(s.assessments.Worst(), index) {
		before := s.assessments[index-1]
		pic.ghosts = append(pic.ghosts, hex.Stone{Cell: before.Best, Owner: before.Mover})
		s.page.Banner.Say(s.T(i18n.HexBlunder, s.nodeText(s.node), s.Percent(s.assessments.Cost(index), 0), before.Best), kit.Bad)
	}
}

// buildStage puts the review's chart, when there is one, under the board.
func (s *study) buildStage() fyne.CanvasObject {
	s.chart = kit.NewBoard(s.Env, s.chartLattice, s.drawChart)
	s.chart.OnPick = func(cell grid.Cell) { s.goTo(s.reviewed[cell.Col]) }
	s.chart.OnCursor = s.chart.OnPick
	return kit.Arrange(nil, func(box paint.Box) {
		if kit.Reveal(len(s.reviewed) > 1, s.chart); s.chart.Visible() {
			var below paint.Box
			box, below = box.CutTop(box.H - look.Scaled(124))
			below.Place(s.chart)
		}
		box.Place(s.board)
	}, s.board, s.chart)
}

// chartLattice has a column for each position, so that a click goes there.
func (s *study) chartLattice(box paint.Box) paint.Lattice {
	plot := paint.PlotIn(box)
	return paint.Lattice{Cols: len(s.reviewed), Rows: 1, Origin: plot.At(0, 0.5), Pitch: plot.W / float32(max(len(s.reviewed)-1, 1)), RowStep: paint.At(0, 2*box.H)}
}

func (s *study) drawChart(p *paint.Painter, l paint.Lattice) {
	plot := p.PercentAxes(p.Bounds, []string{"0", s.T(i18n.HexChartTitle), s.Number(len(s.reviewed) - 1)})
	var points []paint.Point
	for index, assessment := range s.assessments {
		points = append(points, paint.At(l.Centre(grid.Cell{Col: index}).X, plot.At(0, float32(assessment.ChanceOfX)).Y))
	}
	if index := slices.Index(s.reviewed, s.node); index >= 0 {
		x := l.Centre(grid.Cell{Col: index}).X
		p.Line(paint.At(x, plot.Y), paint.At(x, plot.Y+plot.H), look.Scaled(2), p.Accent)
	}
	p.Stroke(look.Scaled(3), p.X, points...)
	for _, index := range s.assessments.Worst() {
		p.Disc(points[index], look.Scaled(9), p.Bad)
		p.Text("?", points[index], paint.Bold(look.Scaled(13), p.Panel))
	}
}
