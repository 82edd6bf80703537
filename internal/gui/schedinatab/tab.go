// Package schedinatab is the schedina tab: five results, their counts, and a prediction.
package schedinatab

import (
	"context"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/slipfile"
)

// Tab is the schedina tab.
type Tab struct {
	env     *workspace.Env
	host    document.Host
	slip    schedina.Slip
	history undo.History[schedina.Slip]
	// predicting shows the prediction, which is no part of the exercise.
	predicting bool
	why        *widgets.Stepper
	// counted is the match at the step explained, or why.NoMatch.
	counted int

	page         *widgets.Page
	stage, panel fyne.CanvasObject
	board        *widgets.Board
	teams        [schedina.Matches][2]*widgets.Entry
	typed        *widgets.Entry
	counts       *paint.Surface
	predict      *widgets.Check
	summary      *widgets.Caption
	columns      *widgets.List
}

// New returns the tab, with a blank slip.
func New(env *workspace.Env, host document.Host) *Tab {
	t := &Tab{env: env, host: host}
	t.why = env.NewStepper(time.Second, func() int { return t.tally().Steps() }, t.refresh)
	return t
}

func (t *Tab) tally() why.Tally { return why.Tally{Words: t.env.Language, Column: t.slip.Results} }

// Build implements document.Tab.
func (t *Tab) Build() *widgets.Page {
	t.page, t.stage = widgets.NewPage(nil), t.buildSlip()
	t.typed = widgets.NewEntry(t.env.T(i18n.SlipTypeHint), "")
	t.typed.OnSubmitted = t.Type
	t.counts, t.summary = paint.NewSurface(96, t.drawCounts), widgets.NewRemark(2)
	t.columns = widgets.NewList(func() int { return len(t.slip.Prediction.Columns()) }, func(i int) widgets.Item {
		column := t.slip.Prediction.Columns()[i]
		return widgets.Item{Text: column.String(), Remark: t.env.N(i18n.SlipPoints, column.Score(t.slip.Results))}
	})
	t.predict = widgets.NewCheck(t.env.T(i18n.SlipPredict), false, func(on bool) {
		t.predicting = on
		t.host.Touched()
		t.refresh()
	})
	t.panel = widgets.Border(container.NewVBox(
		widgets.Heading(t.env.T(i18n.SlipResults)),
		widgets.Border(nil, nil, nil, widgets.NewButton("", theme.ConfirmIcon(), func() { t.Type(t.typed.Text) }), t.typed),
		t.counts, t.why.StartButton(t.env.T(i18n.ShowWhy)), t.predict, t.summary,
	), widgets.NewButton(t.env.T(i18n.SlipNew), theme.ContentAddIcon(), t.New), nil, nil, t.columns)
	t.refresh()
	return t.page
}

func (t *Tab) refresh() {
	results := t.slip.Results
	if blanks := results.Count(schedina.Blank); blanks > 0 {
		t.page.Banner.Say(t.env.N(i18n.SlipMissing, blanks), widgets.Neutral)
	} else {
		t.page.Banner.Say(results.String()+"\n"+t.env.SignCounts(results), widgets.Neutral)
	}
	t.page.Status.Say(t.env.T(i18n.SlipHowTo), widgets.Neutral)
	if columns := len(t.slip.Prediction.Columns()); columns == 0 {
		t.summary.Say(t.env.T(i18n.SlipNoPrediction), widgets.Neutral)
	} else {
		scoring := t.slip.Prediction.Scores(results)
		t.summary.Say(t.env.T(i18n.SlipScores, t.env.N(i18n.SlipColumns, columns), scoring[5], scoring[4], scoring[3]), widgets.Neutral)
	}
	for match, fixture := range t.slip.Fixtures {
		t.teams[match][0].Display(fixture.Home)
		t.teams[match][1].Display(fixture.Away)
	}
	t.predict.Display(t.predicting)
	widgets.Reveal(t.predicting, t.summary, t.columns)
	t.counted = why.NoMatch
	if step, explaining := t.why.Step(); explaining {
		match, frame := t.tally().At(step)
		t.counted, t.why.Trace = match, frame.DrawIn
		t.page.Banner.Say(frame.Headline, widgets.Neutral)
	}
	t.why.Refresh()
	t.page.Explain(t.stage, t.panel, t.why)
	t.stage.Refresh()
}

func (t *Tab) drawCounts(p *paint.Painter) {
	var bars []paint.Bar
	for _, sign := range i18n.CountedSigns {
		count := t.slip.Results.Count(sign)
		bars = append(bars, paint.Bar{Label: t.env.SignCount(sign), Figure: strconv.Itoa(count), Value: count, Colour: p.SignColour(sign)})
	}
	p.Bars(p.Bounds, bars, schedina.Matches)
}

func (t *Tab) edit(change func(*schedina.Slip)) {
	t.why.Stop()
	before := t.slip
	change(&t.slip)
	if t.slip != before {
		t.history.Record(before)
		t.host.Edited()
	}
	t.refresh()
}

// Type fills in all five results from text, or says what is wrong with it.
func (t *Tab) Type(text string) {
	results, err := schedina.Parse(text)
	if err != nil {
		t.page.Banner.Complain(t.env.Error(err))
		return
	}
	t.typed.Display("")
	t.edit(func(slip *schedina.Slip) { slip.Results = results })
	t.counts.Animate(400 * time.Millisecond)
}

// toggle marks a box, or clears it.
func (t *Tab) toggle(box grid.Cell) {
	sign := signAt(box)
	t.edit(func(slip *schedina.Slip) {
		switch {
		case sign == schedina.Blank:
		case inPrediction(box):
			slip.Prediction[box.Row] = slip.Prediction[box.Row].Toggle(sign)
		case slip.Results[box.Row] == sign:
			slip.Results[box.Row] = schedina.Blank
		default:
			slip.Results[box.Row] = sign
		}
	})
}

func (t *Tab) clear(box grid.Cell) {
	t.edit(func(slip *schedina.Slip) {
		if inPrediction(box) {
			slip.Prediction[box.Row] = 0
		} else {
			slip.Results[box.Row] = schedina.Blank
		}
	})
}

// typeSign marks the cursor's match. A result moves on to the next match; a
// prediction stays, for a double or a triple.
func (t *Tab) typeSign(typed rune) {
	sign, cursor := schedina.SignOf(typed), &t.board.Cursor
	switch {
	case typed == ',' || typed == '-':
	case sign == schedina.Blank:
		t.page.Status.Complain(t.env.Error(schedina.SignError{Position: cursor.Row + 1, Found: typed}))
	case inPrediction(*cursor):
		cursor.Col = predictionColumn + int(sign-schedina.Home)
		t.toggle(*cursor)
	default:
		t.edit(func(slip *schedina.Slip) { slip.Results[cursor.Row] = sign })
		cursor.Row = (cursor.Row + 1) % schedina.Matches
	}
}

func (t *Tab) start(slip schedina.Slip) {
	t.why.Stop()
	t.slip, t.history, t.board.Cursor = slip, undo.History[schedina.Slip]{}, grid.Cell{}
	t.refresh()
}

// New implements document.Tab.
func (t *Tab) New() {
	t.host.Replace(func() {
		t.start(schedina.Slip{})
		t.env.Keyboard.Focus(t.board)
	})
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		slip, err := parse.Slip(ctx, file.Data)
		return document.Opened{Apply: func() {
			// The built-in example starts as the exercise alone; a person's own prediction is shown.
			t.predicting = file.Path != "" && slip.Prediction != schedina.Prediction{}
			if saved := file.State.Schedina; saved != nil {
				t.predicting = saved.Predicting
			}
			t.start(slip)
		}}, err
	}
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	encoded := document.Bytes(slipfile.Encode(t.slip))
	return document.Snapshot{
		Suggestion: t.env.T(i18n.SlipFile) + slipfile.Extension, Write: document.FileOf(exercise.Schedina, encoded),
		Draft: encoded, State: draft.State{Schedina: &draft.Schedina{Predicting: t.predicting}},
	}
}

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) {
	if slip, moved := t.history.Step(direction, t.slip); moved {
		t.why.Stop()
		t.slip = slip
		t.host.Edited()
		t.refresh()
	}
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable { return t.board }

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action { return nil }

// Stop implements document.Tab.
func (t *Tab) Stop() { t.why.Stop() }
