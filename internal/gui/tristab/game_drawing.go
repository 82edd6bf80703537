package tristab

import (
	"strconv"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

// picture is the game, or the cell that the fixed tactic was trying at the step explained.
func (g *game) picture() trisboard.Picture {
	if step, explaining := g.why.Step(); explaining {
		pic, _ := g.trials().At(step)
		return pic
	}
	game := g.series.Game()
	moves := game.Moves()
	return trisboard.Picture{Board: game.Board(), Verdict: game.Verdict(), Fresh: moves[max(len(moves)-1, 0):]}
}

func (g *game) trials() why.Tactic {
	game := g.series.Game()
	return why.Tactic{
		Words: g.env.Language, Before: game.After(max(len(game.Moves())-1, 0)).Board(), Rule: game.Rule(),
		Machine: g.series.Setup().Symbol.Opponent(), Decision: g.series.Decision(),
	}
}

// drawHint draws on a free cell.
func (g *game) drawHint(p *paint.Painter, cell tris.Cell, pointed bool) {
	centre, pitch, game := p.Bounds.Centre(), p.Bounds.W, g.series.Game()
	switch _, explaining := g.why.Step(); {
	case explaining, game.Board().Finished(), g.series.MachinesTurn():
	case g.coach:
		g.drawCoach(p, game.Board().MoveValue(cell, game.Turn(), game.Rule()))
	case pointed:
		trisboard.DrawSymbol(p, game.Turn(), centre, pitch, 1, look.Mix(p.Tile, trisboard.ColourOf(p, game.Turn()), 0.25))
	}
}

func (g *game) drawCoach(p *paint.Painter, value tris.Value) {
	pitch := p.Bounds.W
	centre, reach := p.Bounds.Centre().SubtractXY(0, pitch*0.1), pitch*0.11
	label, colour := i18n.TrisCoachDraw, p.Muted
	switch value {
	case tris.Win:
		label, colour = i18n.TrisCoachWin, p.Good
		p.Polygon(colour, reach/6, centre.SubtractXY(0, reach), centre.AddXY(reach, reach*0.7), centre.AddXY(-reach, reach*0.7))
	case tris.Loss:
		label, colour = i18n.TrisCoachLoss, p.Bad
		p.Polygon(colour, reach/6, centre.AddXY(0, reach), centre.SubtractXY(reach, reach*0.7), centre.AddXY(reach, -reach*0.7))
	default:
		p.Text("=", centre, paint.Bold(reach*3, colour))
	}
	p.Text(g.env.T(label), centre.AddXY(0, pitch*0.25), paint.Bold(pitch*0.13, colour))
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
