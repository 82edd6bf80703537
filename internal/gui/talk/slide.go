// Package talk is the presentations: their slides, the showing of them, and their PDF.
// Slides run the engines on built-in examples with fixed seeds, and touch no file.
package talk

import (
	"math/rand/v2"

	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

// slide is one topic, told in a few presses of a key.
type slide struct {
	topic, notes i18n.Message
	beats        func(*room) []beat
	// waits is set if beats needs the room's findings.
	waits bool
}

// room is all that a slide may use.
type room struct {
	i18n.Language
	talk     Talk
	speakers func() string
	found    *findings
	// The rest is for live beats, and a printed talk has none of it.
	jobs         *jobs.Runner
	thinking     *jobs.Slot
	changed      func()
	editSpeakers func()
}

// fixedDice makes a slide the same each time that it is shown.
func fixedDice() *rand.Rand { return dice.Seeded(1) }

type drawing func(*paint.Painter, paint.Box)

// view is a caption over a drawing. With no caption the drawing has the whole slide.
type view struct {
	caption string
	// hint says what a click does, and so is left out of the PDF.
	hint string
	asks bool
	draw drawing
}

// beat is what one press of a key shows.
type beat struct {
	view func(step int) view
	// steps is more than one for a trace, which plays by itself.
	steps int
	// A live beat has cells to pick, and may have a button.
	lattice     func(paint.Box) paint.Lattice
	pick        func(grid.Cell)
	buttonLabel i18n.Message
	button      func()
}

func tell(caption string, draw drawing) beat {
	return beat{view: func(int) view { return view{caption: caption, draw: draw} }}
}

func ask(question string, draw drawing) beat {
	return beat{view: func(int) view { return view{caption: question, asks: true, draw: draw} }}
}

// trace plays an engine's steps, with the board beside the program.
func trace(steps int, at func(step int) (drawing, why.Frame)) beat {
	return beat{steps: steps, view: func(step int) view {
		board, frame := at(step)
		return view{caption: frame.Headline, draw: beside(board, frame.DrawIn)}
	}}
}

func leftPart(box paint.Box) paint.Box {
	left, _ := box.CutLeft(box.W * 0.57)
	return left
}

// beside puts two drawings side by side.
func beside(left, right drawing) drawing {
	return func(p *paint.Painter, box paint.Box) {
		_, rest := box.CutLeft(box.W * 0.6)
		left(p, leftPart(box))
		right(p, rest)
	}
}

// stageOf is the part of a slide that its drawing has, under a caption.
func stageOf(slide paint.Box) paint.Box {
	_, stage := slide.CutTop(slide.H * 0.2)
	return paint.Box{X: stage.X + slide.W*0.03, Y: stage.Y, W: stage.W * 0.94, H: stage.H - slide.H*0.01}
}

func (v view) drawIn(p *paint.Painter, slide paint.Box) {
	if v.caption == "" {
		v.draw(p, slide)
		return
	}
	// A question is on a band of colour, and an answer on the page.
	band, _ := slide.CutTop(slide.H * 0.175)
	style := paint.Bold(slide.H*0.054, p.Ink)
	if v.asks {
		p.Rect(band, 0, p.Accent)
		style.Colour = p.OnAccent
	} else {
		p.Rect(paint.Box{X: band.X, Y: band.Y + band.H, W: band.W, H: slide.H * 0.004}, 0, p.Accent)
	}
	// Narrow lines of even length read better than a long one and a stray word.
	width := band.W * 0.94
	for lines := style.Lines(v.caption, width); width > band.W/2 && style.Lines(v.caption, width*0.95) == lines; {
		width *= 0.95
	}
	p.Paragraph(v.caption, paint.Box{X: band.Centre().X - width/2, Y: band.Y + band.H*0.05, W: width, H: band.H * 0.9}, style)
	v.draw(p, stageOf(slide))
}
