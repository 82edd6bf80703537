package hextab

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// firstShown is as many stones of a line as can be taken in at a glance.
const firstShown = 5

// overlay is what any mode's position can have drawn over it: its links, and an expected line, stone by
// stone. Its controls are in the corner that the rhombus leaves empty, so the board never moves for them.
type overlay struct {
	env    *workspace.Env
	redraw func()

	linksOn bool
	// survey is of the position surveyed, once it has arrived.
	surveyed  situation
	survey    *explain.Survey
	surveying jobs.Slot

	line  []hex.Stone
	shown int

	links         *widgets.Check
	back, forward *widgets.Button
	count         *widget.Label
	stepper       *fyne.Container
}

// situation is a board, and who is to move on it.
type situation struct {
	board hex.Board
	mover hex.Player
}

// on puts the controls on a board.
func (o *overlay) on(board fyne.CanvasObject) fyne.CanvasObject {
	o.links = widgets.NewCheck(o.env.T(i18n.HexLinks), o.linksOn, func(on bool) {
		o.linksOn = on
		o.redraw()
	})
	step := func(icon fyne.Resource, by int) *widgets.Button {
		return widgets.NewButton("", icon, func() {
			o.shown = min(max(o.shown+by, 1), len(o.line))
			o.redraw()
		})
	}
	o.back, o.forward = step(theme.MediaFastRewindIcon(), -1), step(theme.MediaFastForwardIcon(), 1)
	o.count = widget.NewLabelWithStyle("", fyne.TextAlignCenter, fyne.TextStyle{})
	o.stepper = container.NewBorder(nil, nil, o.back, o.forward, o.count)
	return widgets.Arrange(nil, func(box paint.Box) {
		box.Place(board)
		check, row := o.links.MinSize(), o.back.MinSize()
		paint.Box{X: box.X, Y: box.Y + box.H - check.Height, W: check.Width, H: check.Height}.Place(o.links)
		paint.Box{X: box.X, Y: box.Y + box.H - check.Height - row.Height, W: 4 * row.Width, H: row.Height}.Place(o.stepper)
	}, board, o.stepper, o.links)
}

// show finishes the picture that a mode has made.
func (o *overlay) show(status *widgets.Caption, pic *hexboard.Picture) {
	inGame := pic.Mover != hex.Nobody
	widgets.Reveal(inGame, o.links)
	o.showLine(pic)
	if o.linksOn && inGame && pic.Board.Winner() == hex.Nobody {
		o.showLinks(status, pic)
	}
}

func (o *overlay) showLine(pic *hexboard.Picture) {
	if !slices.Equal(pic.Line, o.line) {
		o.line, o.shown = pic.Line, min(len(pic.Line), firstShown)
	}
	pic.Line = o.line[:o.shown]
	for _, move := range pic.Line {
		delete(pic.Figures, move.Cell)
		pic.Coming = slices.DeleteFunc(pic.Coming, func(next hex.Stone) bool { return next.Cell == move.Cell })
	}
	widgets.Reveal(len(o.line) > 1, o.stepper)
	widgets.Enable(o.shown > 1, o.back)
	widgets.Enable(o.shown < len(o.line), o.forward)
	o.count.SetText(fmt.Sprintf("%d/%d", o.shown, len(o.line)))
}

// showLinks draws the survey if it is this position's, and otherwise sends for that.
func (o *overlay) showLinks(status *widgets.Caption, pic *hexboard.Picture) {
	if asked := (situation{pic.Board, pic.Mover}); asked != o.surveyed {
		o.surveyed, o.survey = asked, nil
		o.env.Jobs.Start(&o.surveying, func(context.Context) func() {
			survey := explain.Look(&asked.board, asked.mover)
			return func() {
				o.survey = &survey
				o.redraw()
			}
		})
	}
	if o.survey != nil {
		pic.ShowSurvey(*o.survey)
		status.Say(o.surveyText(), widgets.Neutral)
	}
}

func (o *overlay) surveyText() string {
	switch {
	case o.survey.Connected != hex.Nobody:
		return o.env.T(i18n.HexLinkedAcross, sideName(o.env, o.survey.Connected))
	case len(o.survey.Zone) > 0:
		return o.env.T(i18n.HexMustAnswer, sideName(o.env, o.surveyed.mover))
	case len(o.survey.Links) > 0:
		return o.env.T(i18n.HexLinksKey)
	}
	return o.env.T(i18n.HexNoLinks)
}
