package marktab

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

// evidence is the pane that shows why: whatever is asked of the teacher, and then one requirement's trial.
type evidence struct {
	class   *class
	runner  *runner
	content *fyne.Container

	parts      *fyne.Container
	scroll     *container.Scroll
	boards     *paint.Surface
	aspect     float32
	ruling     *widgets.Select
	again, try *widgets.Button
	// shown is all that the parts were made from, so that a key in a remark does not make them again.
	shown subject
}

type subject struct {
	work    *gradebook.Work
	verdict *verdict.Verdict
	row     verdict.Requirement
	state   string
}

func newEvidence(c *class, runner *runner) *evidence {
	t := c.env.T
	e := &evidence{class: c, runner: runner, parts: container.NewVBox(), boards: paint.NewSurface(0, nil)}
	e.scroll = container.NewVScroll(e.parts)
	options := []string{t(i18n.MarkOurs)}
	for _, outcome := range gradebook.Rulings {
		options = append(options, c.env.Outcome(outcome))
	}
	e.ruling = widgets.NewSelect(options, 0, func(index int) {
		c.say(func(s *gradebook.Student) { s.Overrule(append([]verdict.Outcome{""}, gradebook.Rulings...)[index]) })
	})
	e.again = widgets.NewButton(t(i18n.MarkAgain), theme.ViewRefreshIcon(), runner.markAgain)
	e.try = widgets.NewButton(t(i18n.MarkByHand), nil, func() { runner.withConsent(runner.showConsole) })
	footer := widgets.Border(nil, nil, nil, container.NewHBox(e.again, e.try), e.ruling)
	e.content = widgets.Arrange(nil, func(box paint.Box) {
		above, below := box.CutTop(box.H - footer.MinSize().Height)
		above.H -= theme.Padding()
		e.boards.Least.Height = (min(above.H*0.5, above.W/max(e.aspect, 1)) + look.Scaled(24)) / look.Scaled(1)
		above.Place(e.scroll)
		below.Place(footer)
	}, e.scroll, footer)
	return e
}

func (e *evidence) refresh() {
	c, s := e.class, e.class.student()
	e.ruling.Display(slices.Index(gradebook.Rulings, s.Overruled()) + 1)
	widgets.Reveal(!c.isLone(), e.ruling)
	widgets.Reveal(!c.now().IsProject(), e.try)
	widgets.Enable(s.HandedIn(), e.ruling, e.again, e.try)
	check, _ := c.check()
	now := subject{s.Work, s.Verdict, check.Requirement, fmt.Sprint(s.Key, s.Maybe, s.Changed, s.Ruling, c.now().Grading, c.now().Exercise, len(c.now().Project.Groups), c.now().Roster(), c.now().Owners(s.Key))}
	if now == e.shown {
		return
	}
	e.shown, e.parts.Objects = now, slices.Concat(asksAbout(c, e.runner), e.trial(), e.aboutTheWhole())
	e.scroll.ScrollToTop()
	e.content.Refresh()
}

func code(text string) fyne.CanvasObject {
	label := widgets.Prose(strings.ReplaceAll(text, "\t", "    "))
	label.TextStyle.Monospace, label.SizeName = true, theme.SizeNameCaptionText
	return label
}

// section is nothing if its text is.
func section(title, text string, set func(string) fyne.CanvasObject) []fyne.CanvasObject {
	if text = strings.TrimRight(text, " \r\n"); text == "" {
		return nil
	}
	return []fyne.CanvasObject{widgets.Heading(title), set(text)}
}

func prose(text string) fyne.CanvasObject { return widgets.Prose(text) }

// trial names the requirement, and gives its reason unless the banner is about it.
func (e *evidence) trial() (parts []fyne.CanvasObject) {
	const screenLines = 30
	c, env, t := e.class, e.class.env, e.class.env.T
	check, found := c.check()
	if !found || !slices.Contains(c.now().Requirements(), check.Requirement) {
		return nil
	}
	title, reason := env.RowTitle(c.now(), grade.Row{ID: grade.RowID(check.Requirement)}), env.Finding(check.Reason)
	if decisive, _ := c.student().Verdict.Decisive(); decisive.Requirement == check.Requirement && c.student().Verdict.Reason == check.Reason && c.student().Overruled() == "" {
		reason = ""
	}
	heading := widgets.Prose(strings.TrimSuffix(title+": "+env.Standing(check.Standing)+". "+reason, ". "))
	heading.TextStyle.Bold = true
	parts = append(parts, heading)
	shown := check.Evidence
	if shown == nil {
		return parts
	}
	if boards := exhibit.Boards(c.now().Exercise, shown); boards != nil {
		e.aspect = boardsAspect(boards)
		e.boards.Draw = func(p *paint.Painter) { drawBoards(p, p.Bounds, env.Language, boards, look.Scaled(13)) }
		parts = append(parts, e.boards)
	}
	var answers []fyne.CanvasObject
	for _, column := range [][]fyne.CanvasObject{section(t(i18n.MarkExpected), shown.Expected, code), section(t(i18n.MarkGot), shown.Got, code)} {
		if column != nil {
			answers = append(answers, container.NewVBox(column...))
		}
	}
	if answers != nil {
		parts = append(parts, container.NewGridWithColumns(len(answers), answers...))
	}
	whole := widgets.NewButton(t(i18n.MarkWholeTrial), nil, func() { e.showWhole(shown) }).Flat()
	return slices.Concat(parts, section(t(i18n.MarkTranscript), strings.Join(exhibit.Screen(shown, screenLines), "\n"), code), []fyne.CanvasObject{container.NewHBox(whole)})
}

// showWhole has all that it takes to run the trial again.
func (e *evidence) showWhole(shown *verdict.Evidence) {
	env, t, run := e.class.env, e.class.env.T, shown.Transcript
	parts := section(t(i18n.MarkArguments), strings.Join(run.Args, " "), code)
	for _, name := range slices.Sorted(maps.Keys(run.Given)) {
		parts = append(parts, section(t(i18n.MarkGivenFile, name), run.Given[name], code)...)
	}
	parts = append(parts, section(t(i18n.MarkTranscript), run.Screen(), code)...)
	for _, name := range slices.Sorted(maps.Keys(run.Written)) {
		parts = append(parts, section(t(i18n.MarkWrittenFile, name), run.Written[name], code)...)
	}
	env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.MarkWholeTrial), Body: container.NewVScroll(container.NewVBox(parts...)), Width: 820, Height: 620, Answers: []dialogs.Answer{{Label: t(i18n.Close)}},
	})
}

// aboutTheWhole is what is not about one requirement: the compiler's words, the notes, and what was handed in.
func (e *evidence) aboutTheWhole() (parts []fyne.CanvasObject) {
	env, t, s := e.class.env, e.class.env.T, e.class.student()
	if !s.HandedIn() {
		return nil
	}
	if s.Verdict != nil {
		var notes []string
		for _, note := range s.Verdict.Notes {
			notes = append(notes, env.Finding(note))
		}
		if s.HasHelp() {
			notes = append(notes, t(i18n.MarkHelped))
		}
		if s.Ruling.Outcome != "" && s.Overruled() == "" {
			notes = append(notes, t(i18n.MarkRulingLapsed, env.Outcome(s.Ruling.Outcome)))
		}
		parts = section(t(i18n.MarkNotes), strings.Join(notes, "\n"), prose)
		if s.Verdict.Reason != project.TryByHand { // whose warnings are listed
			parts = append(parts, section(t(i18n.MarkCompiler), s.Verdict.Messages, code)...)
		}
	}
	if e.class.now().IsProject() {
		parts = append(aboutTheProject(e.class, s), parts...)
	}
	files := strings.Join(slices.Concat(s.Work.Files.Names(), s.Work.Others), "\n")
	if s.Verdict == nil {
		files += "\n" + string(s.Work.Unread)
	}
	return append(parts, section(t(i18n.MarkHandedIn, s.Work.Student), files, prose)...)
}
