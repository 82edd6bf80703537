// Package marktab is the Class tab's page for marking. On the left is the class, in the middle
// a pane about one student or about all, and on the right the rubric and the teacher's word.
package marktab

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/problem"
)

// pane is one way of looking at the class. To add one, list it in Build.
type pane struct {
	// hint, if there is one, ends the status line.
	title, hint i18n.Message
	content     fyne.CanvasObject
	// refresh is called only while the pane is on show.
	refresh func()
	// whole is set for a pane about everybody. It takes the list's place too, and a lone hand-in has none.
	whole bool
	// impersonal is set for one that does not show who is selected, and so must not let their marks be changed.
	impersonal bool
	// width is the least that it needs beside the list, before the theme's scale.
	width float32
	// offered, if set, says whether the class has the pane.
	offered func() bool
}

// View is the page.
type View struct {
	class  *class
	runner *runner
	opener *opener
	// pane is the place of the one on show, and warnings what the last download had to say.
	pane     int
	warnings problem.List

	page     *widgets.Page
	students *students
	source   *source
	overview *overview
	panel    *panel
	authors  *authors
	card     *gameCard
	talk     *talkClock
	comparer *comparer
	panes    []pane
	switcher *widgets.Choice[int]
}

// New returns the page, with nobody in its class.
func New(env *workspace.Env, host document.Host, redraw func()) *View {
	first := exerciseNamed("")
	c := &class{env: env, host: host, redraw: redraw, book: gradebook.Open(gradebook.New("", first.Name(), first.Requirements()))}
	v := &View{class: c, runner: &runner{class: c}, talk: &talkClock{class: c}, comparer: &comparer{class: c}}
	v.opener = &opener{class: c, replace: v.replace, warn: func(warnings problem.List) {
		v.warnings = warnings
		redraw()
		env.Keyboard.Focus(v.Focus())
	}}
	return v
}

// Build makes the widgets.
func (v *View) Build(page *widgets.Page) (stage, side fyne.CanvasObject) {
	const listWidth = 214
	c := v.class
	v.page, v.students, v.source = page, newStudents(c, v.opener), newSource(c)
	v.panel = newPanel(c, v.runner, func() { v.showPane(0) })
	evidence := newEvidence(c, v.runner)
	v.overview = newOverview(c)
	v.panes = []pane{
		{title: i18n.MarkOutcome, content: evidence.content, refresh: evidence.refresh},
		{title: i18n.MarkSource, hint: i18n.MarkSourceHint, content: v.source.content, refresh: v.source.refresh, width: 560},
		{title: i18n.MarkOverview, content: v.overview.content, refresh: v.overview.refresh, whole: true, offered: func() bool { return !c.now().IsProject() }},
	}
	alike := newAlike(c, v.comparer)
	v.panes = append(append(v.panes, v.projectPanes()...), pane{title: i18n.AlikePane, hint: i18n.AlikeCaution, content: alike.content, refresh: alike.refresh, whole: true, impersonal: true})
	var options []widgets.Option[int]
	var contents []fyne.CanvasObject
	for i, p := range v.panes {
		options, contents = append(options, widgets.Opt(i, c.env.T(p.title))), append(contents, p.content)
	}
	v.switcher = widgets.NewChoice(v.showPane, options...)
	steps := container.NewGridWithColumns(2, widgets.NewButton("", theme.MoveUpIcon(), func() { c.step(-1) }), widgets.NewButton("", theme.MoveDownIcon(), func() { c.step(1) }))
	stage = widgets.Arrange(nil, func(box paint.Box) {
		left, right := box.CutLeft(min(look.Scaled(listWidth)+max(box.W-look.Scaled(700), 0)/5, box.W*0.36))
		_, right = right.CutLeft(look.Scaled(widgets.Gap))
		top, rest := right.CutTop(v.switcher.Row.MinSize().Height + look.Scaled(6))
		top.H = v.switcher.Row.MinSize().Height
		arrows := paint.Box{X: left.X, Y: top.Y, W: left.W / 2, H: top.H}
		if v.switcher.Row.MinSize().Width > top.W { // it goes over the list too
			top.X, top.W, left.Y, left.H, arrows.W = box.X, box.W, rest.Y, rest.H, steps.MinSize().Width
		}
		// Those out of sight are placed too, or a list in one would scroll as if it had no height.
		for i, p := range v.panes {
			place, wide := rest, p.whole || rest.W < look.Scaled(p.width)
			if wide {
				place.X, place.W = box.X, box.W
			}
			place.Place(p.content)
			if i == v.pane {
				widgets.Reveal(!wide, v.students.content)
				widgets.Reveal(wide && !p.whole && !c.isLone(), steps)
			}
		}
		if steps.Visible() && top.X == box.X {
			_, top = top.CutLeft(arrows.W + theme.Padding())
		}
		left.Place(v.students.content)
		top.Place(v.switcher.Row)
		arrows.Place(steps)
	}, append([]fyne.CanvasObject{v.students.content, steps, v.switcher.Row}, contents...)...)
	return stage, v.panel.content
}

func (v *View) showPane(index int) {
	if index >= 0 && index < len(v.panes) {
		v.pane = index
		v.class.redraw()
	}
}

func (v *View) offers(p pane) bool {
	return (!p.whole || !v.class.isLone()) && (p.offered == nil || p.offered())
}

// stepPane goes to the next pane that the class has, or to the one before.
func (v *View) stepPane(by int) {
	for index := v.pane + by; index >= 0 && index < len(v.panes); index += by {
		if v.offers(v.panes[index]) {
			v.showPane(index)
			return
		}
	}
}

// Refresh brings the page up to date. warnings is the document's own.
func (v *View) Refresh(warnings problem.List) {
	c := v.class
	if !v.offers(v.panes[v.pane]) {
		v.pane = 0
	}
	for i, p := range v.panes {
		widgets.Reveal(i == v.pane, p.content)
		widgets.Reveal(v.offers(p), v.switcher.Button(i))
	}
	if !v.runner.marking.Running() {
		v.comparer.update()
	}
	v.switcher.Button(len(v.panes) - 1).SetText(v.comparer.title())
	v.switcher.Display(v.pane)
	v.students.refresh()
	v.panel.refresh(v.panes[v.pane].impersonal)
	v.panes[v.pane].refresh()
	v.page.Banner.Say(v.headline())
	v.page.Status.Say(v.status(), widgets.Neutral)

	warnings.Append(v.warnings)
	if warnings.Empty() {
		v.page.Notify("", "", nil)
		return
	}
	more := ""
	if count := len(warnings.Problems) + warnings.More; count > 1 {
		more = c.env.N(i18n.WarningCount, count)
	}
	v.page.Notify(c.env.Lines(warnings)[0], more, func() {
		c.env.Dialogs.Inform(c.env.T(i18n.WarningsTitle), widgets.Prose(c.env.Error(warnings)))
	})
}

// headline is the one place that says why a student has their outcome.
func (v *View) headline() (string, widgets.Tone) {
	env, s := v.class.env, v.class.student()
	name := paint.Abridge(v.class.titleOf(s), 40)
	switch outcome := s.Outcome(); {
	case v.class.awaitsHandIns():
		return env.ExerciseOf(v.class.now()) + "\n" + env.T(i18n.OwnAwaits), widgets.Neutral
	case v.panes[v.pane].whole:
		return strings.TrimPrefix(v.class.now().Title+" · "+env.ExerciseOf(v.class.now()), " · "), widgets.Neutral
	case s.Key != 0 && !s.HandedIn():
		return name + ": " + env.T(i18n.MarkNotHandedIn), widgets.Neutral
	case outcome == "" && s.Key != 0:
		return name + "\n" + env.T(i18n.MarkNotYet), widgets.Neutral
	case outcome == "":
		return "", widgets.Neutral
	case s.Overruled() != "":
		return name + ": " + env.Outcome(outcome) + "\n(" + env.T(i18n.MarkOverruled) + ")", toneOf(outcome)
	default:
		return name + ": " + env.Outcome(outcome) + "\n" + paint.Abridge(env.Summary(*s.Verdict), paint.LongestLine), toneOf(outcome)
	}
}

func toneOf(outcome verdict.Outcome) widgets.Tone {
	switch outcome {
	case verdict.Correct:
		return widgets.Good
	case verdict.Wrong, verdict.DoesNotCompile:
		return widgets.Bad
	}
	return widgets.Neutral
}

func (v *View) status() string {
	c, env := v.class, v.class.env
	overview := c.now().Overview()
	switch {
	case v.runner.marking.Running():
		return env.T(i18n.MarkProgress, v.runner.done, v.runner.count)
	case c.isExample() && !c.now().Grading:
		return env.T(i18n.MarkExample)
	}
	parts := []string{cmp.Or(c.now().Title, env.ExerciseOf(c.now()))}
	for _, outcome := range verdict.Outcomes {
		if count := overview.Outcomes[outcome]; count > 0 {
			parts = append(parts, env.Outcome(outcome)+": "+env.Number(count))
		}
	}
	parts = append(parts, env.LeftToDo(overview)...)
	if hint := env.T(v.panes[v.pane].hint); hint != "" && !c.isLone() {
		parts = append(parts, hint)
	}
	return strings.Join(parts, " · ")
}

// TypedKey takes the keys that the focused control had no use for.
func (v *View) TypedKey(key *fyne.KeyEvent) {
	switch focused := v.class.env.Keyboard.Canvas.Focused(); {
	case v.projectKey(key):
	case widgets.IsEnter(key) && focused == v.source.list:
		v.source.remarkOnCurrent()
	case widgets.IsEnter(key) && focused == v.overview.mistakes:
		projectMistakes(v.class.env, v.class.now(), v.overview.current)
	case (widgets.IsEnter(key) || key.Name == fyne.KeySpace) && focused == v.panel.rubric.list:
		v.panel.rubric.tickCurrent()
	case widgets.IsEnter(key), key.Name == fyne.KeyPageDown, key.Name == fyne.KeyDown:
		v.class.step(1)
	case key.Name == fyne.KeyPageUp, key.Name == fyne.KeyUp:
		v.class.step(-1)
	case key.Name == fyne.KeyRight:
		v.stepPane(1)
	case key.Name == fyne.KeyLeft:
		v.stepPane(-1)
	case key.Name == fyne.KeyEscape:
		v.class.env.Keyboard.Canvas.Unfocus()
		v.class.env.Keyboard.Focus(v.Focus())
	}
}

// TypedRune ticks a row by its number, and reaches a field by its initial in either language.
func (v *View) TypedRune(typed rune) {
	switch {
	case v.panes[v.pane].impersonal:
	case strings.ContainsRune(rowKeys, typed):
		v.class.tick(strings.IndexRune(rowKeys, typed))
	case strings.ContainsRune("vVgG", typed):
		v.class.env.Keyboard.Focus(v.panel.grade)
	case strings.ContainsRune("oOrR", typed):
		v.class.env.Keyboard.Focus(v.panel.remark)
	case strings.ContainsRune("uU", typed):
		askToReuse(v.class)
	default:
		v.projectRune(typed)
	}
}
