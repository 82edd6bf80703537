package trisboard

import (
	"image/color"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/paint"
)

// DrawMode illustrates one of the three modes: who plays, over a board that shows how.
func DrawMode(p *paint.Painter, box paint.Box, mode tris.Opponent) {
	unit := min(box.W/10, box.H/13)
	top := box.Centre().SubtractXY(0, 6.5*unit)
	left, right := top.AddXY(-2.4*unit, 2.2*unit), top.AddXY(2.4*unit, 2.2*unit)
	board := paint.Around(top.AddXY(0, 9.2*unit), 7.2*unit)
	drawPerson(p, left, unit, p.X)
	switch mode {
	case tris.Person:
		drawPerson(p, right, unit, p.O)
		won := BoardOf("XO./.XO/..X")
		Picture{Board: won, Verdict: won.Judge(tris.ByPairs)}.Draw(p, paint.Squares(board, tris.Side))
	case tris.FixedTactic:
		drawRobot(p, right, unit, p.O)
		const block tris.Cell = 2
		Picture{Board: BoardOf("XXO/.O./..."), Lit: []tris.Cell{block}}.Draw(p, paint.Squares(board, tris.Side))
	default:
		drawRobot(p, right, unit, p.O)
		p.Disc(right.SubtractXY(0, 1.75*unit), 0.55*unit, p.Gold)
		// The person's move, and the machine's copy of it.
		lesson := tris.Lesson{Situation: tris.SituationOf(BoardOf(".../.O./..."), tris.X), Cell: 0}
		taught, copied := paint.Around(board.Centre().SubtractXY(2.3*unit, 1.5*unit), 4.2*unit), paint.Around(board.Centre().AddXY(2.3*unit, 1.5*unit), 4.2*unit)
		DrawLesson(p, taught, lesson, tris.X)
		DrawLesson(p, copied, lesson, tris.O)
		bend, tip := paint.At(copied.Centre().X, taught.Y+unit), paint.At(copied.Centre().X, copied.Y-0.3*unit)
		p.Stroke(0.25*unit, p.Accent, paint.At(taught.X+taught.W+0.5*unit, bend.Y), bend, tip.SubtractXY(0, 0.5*unit))
		p.Polygon(p.Accent, 0, tip.SubtractXY(0.5*unit, 0.8*unit), tip.AddXY(0.5*unit, -0.8*unit), tip)
	}
}

// BoardOf is a board that is written into the program.
func BoardOf(text string) tris.Board {
	board, _ := tris.ParseBoard(text) // such boards are possible ones
	return board
}

func drawPerson(p *paint.Painter, centre paint.Point, unit float32, colour color.NRGBA) {
	p.Disc(centre.SubtractXY(0, 0.6*unit), 1.05*unit, colour)
	p.Rect(paint.Box{X: centre.X - 1.7*unit, Y: centre.Y + 0.7*unit, W: 3.4 * unit, H: 1.7 * unit}, 0.8*unit, colour)
}

func drawRobot(p *paint.Painter, centre paint.Point, unit float32, colour color.NRGBA) {
	p.Stroke(0.2*unit, colour, centre, centre.SubtractXY(0, 1.7*unit))
	p.Disc(centre.SubtractXY(0, 1.75*unit), 0.3*unit, colour)
	p.Rect(paint.Box{X: centre.X - 1.4*unit, Y: centre.Y - 1.1*unit, W: 2.8 * unit, H: 2 * unit}, 0.5*unit, colour)
	p.Rect(paint.Box{X: centre.X - 1.7*unit, Y: centre.Y + 1.15*unit, W: 3.4 * unit, H: 1.25 * unit}, 0.3*unit, colour)
	for _, side := range []float32{-1, 1} {
		p.Disc(centre.AddXY(side*0.6*unit, -0.25*unit), 0.3*unit, p.OnStone)
	}
	p.Stroke(0.16*unit, p.OnStone, centre.AddXY(-0.5*unit, 0.45*unit), centre.AddXY(0.5*unit, 0.45*unit))
}
