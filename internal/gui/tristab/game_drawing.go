package tristab

import (
	"strconv"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

func (g *game) draw(p *paint.Painter, l paint.Lattice) {
	p.Coordinates(l, 0.64, min(l.Pitch*0.14, look.Scaled(22)))
	moves := g.series.Game().Moves()
	if step, explaining := g.why.Step(); explaining {
		g.drawTrial(p, l, g.series.Game().After(len(moves)-1).Board(), g.series.Decision().Trials[step])
		return
	}
	board, mover := g.series.Game().Board(), g.series.Game().Turn()
	picture{board: board, verdict: g.series.Game().Verdict(), fresh: moves[max(len(moves)-1, 0):]}.draw(p, l)
	if !board.Finished() && !g.series.IsMachine(mover) {
		place, pointed := g.board.Pointed()
		if pointed && board.At(tris.CellAt(place)) == tris.Empty && !g.coach {
			drawSymbol(p, mover, l.Centre(place), l.Pitch, 1, look.Mix(p.Tile, colourOf(p, mover), 0.25))
		}
		if g.coach {
			g.drawCoach(p, l, board, mover)
		}
	}
	g.board.DrawFocus(p, l, l.Pitch*0.12)
}

func (g *game) drawTrial(p *paint.Painter, l paint.Lattice, before tris.Board, trial tris.Trial) {
	pic := picture{board: before, lit: []tris.Cell{trial.Cell}}
	if trial.Wins {
		pic.board = before.With(trial.Cell, trial.Symbol)
		pic.verdict = pic.board.Judge(g.series.Game().Rule())
	}
	pic.draw(p, l)
	if centre := l.Centre(trial.Cell.Place()); !trial.Wins {
		drawSymbol(p, trial.Symbol, centre, l.Pitch, 1, look.Mix(p.Tile, colourOf(p, trial.Symbol), 0.6))
		p.Text("?", centre.AddXY(l.Pitch*0.35, -l.Pitch*0.32), paint.Bold(l.Pitch*0.2, p.Ink))
	}
}

func (g *game) drawCoach(p *paint.Painter, l paint.Lattice, board tris.Board, mover tris.Symbol) {
	for _, cell := range board.Cells(tris.Empty) {
		centre, reach := l.Centre(cell.Place()).SubtractXY(0, l.Pitch*0.1), l.Pitch*0.11
		label, colour := i18n.TrisCoachDraw, p.Muted
		switch board.MoveValue(cell, mover, g.series.Game().Rule()) {
		case tris.Win:
			label, colour = i18n.TrisCoachWin, p.Good
			p.Polygon(colour, reach/6, centre.SubtractXY(0, reach), centre.AddXY(reach, reach*0.7), centre.AddXY(-reach, reach*0.7))
		case tris.Loss:
			label, colour = i18n.TrisCoachLoss, p.Bad
			p.Polygon(colour, reach/6, centre.AddXY(0, reach), centre.SubtractXY(reach, reach*0.7), centre.AddXY(reach, -reach*0.7))
		default:
			p.Text("=", centre, paint.Bold(reach*3, colour))
		}
		p.Text(g.env.T(label), centre.AddXY(0, l.Pitch*0.25), paint.Bold(l.Pitch*0.13, colour))
	}
}

func (g *game) drawScore(p *paint.Painter) {
	total, mine := g.series.Score(), g.series.Setup().Symbol
	rest := p.Bounds.Inset(look.Scaled(2))
	for _, column := range []struct {
		label  string
		count  int
		symbol tris.Symbol
	}{
		{g.nameOf(mine), total.Wins[tris.FirstSeat], mine},
		{g.env.T(i18n.TrisDraws), total.Draws, tris.Empty},
		{g.nameOf(mine.Opponent()), total.Wins[tris.SecondSeat], mine.Opponent()},
	} {
		var box paint.Box
		box, rest = rest.CutLeft((p.Bounds.W - look.Scaled(4)) / 3)
		figure, label := box.CutTop(box.H * 0.58)
		p.Text(strconv.Itoa(column.count), figure.Centre(), paint.Bold(look.Scaled(34), toneOf(column.symbol).In(p.Palette)))
		p.Paragraph(column.label, label, paint.Plain(look.Scaled(13), p.Muted))
	}
}

// drawMind is the special effect: what the learner remembered for its last move.
func (g *game) drawMind(p *paint.Painter) {
	gap := look.Scaled(widgets.Gap)
	side := min(p.Bounds.W-4*gap, p.Bounds.H*0.45)
	height := side + look.Scaled(160)
	card := paint.Box{X: gap, Y: p.Bounds.Centre().Y - height/2, W: p.Bounds.W - gap, H: height}
	p.Rect(card, gap, p.Panel)
	p.Outline(card, gap, 1, p.Rule)
	title, rest := card.Inset(gap).CutTop(look.Scaled(44))
	middle, words := rest.CutTop(side + gap)
	p.Paragraph(g.env.T(i18n.TrisMind), title, paint.Bold(look.Scaled(16), p.Ink))
	square, text := paint.Around(middle.Centre(), side), g.env.T(i18n.TrisMindIdle)
	if g.series.Decision().Reason == tris.Imitating {
		drawLesson(p, square, g.series.Decision().Copied, g.series.Setup().Symbol.Opponent())
		text = g.env.T(i18n.TrisMindCopy, g.series.Decision().Cell, g.env.N(i18n.TrisTimes, g.memories.memory.Times(g.series.Decision().Copied)))
	} else {
		p.Outline(square, gap, 2, p.Rule)
		mark := "…"
		if g.series.Decision().Reason == tris.AtRandom {
			mark, text = "?", g.env.T(i18n.TrisMindNone)
		}
		p.Text(mark, square.Centre(), paint.Bold(side*0.4, p.Muted))
	}
	p.Paragraph(text, words, paint.Plain(look.Scaled(14), p.Ink))
}
