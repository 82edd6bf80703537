package marktab

import (
	"fmt"
	"math"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/project"
)

// talkClock is what the class sees on the day of the talks: a group and its time, and nothing that the teacher wrote.
// The clock runs on while it is out of sight.
type talkClock struct {
	class *class
	group project.GroupID
	clock project.Clock
	// hidesNotes is set once the whole screen has been projected, since the class sees what comes after it too.
	hidesNotes bool
	// apart is a window of its own, for a projector that is a second screen.
	apart fyne.Window
}

func (k *talkClock) turnTo(group project.GroupID) {
	if group != k.group {
		k.group, k.clock = group, project.Clock{}
	}
}

// project starts on the group of the student on show.
func (k *talkClock) project() {
	c := k.class
	book := c.now().Project
	k.turnTo(book.Groups[max(book.Index(c.student().Member.Group), 0)].ID)
	if k.apart != nil {
		k.apart.Content().Refresh()
		return
	}
	k.hidesNotes = true
	c.redraw()
	move := widgets.NewButton(c.env.T(i18n.OralWindow), nil, func() {
		c.env.EndProjection()
		k.openApart()
	}).Flat()
	c.env.Keyboard.Canvas.Unfocus()
	c.env.Project(k.projection(c.env.EndProjection, move))
}

func (k *talkClock) openApart() {
	window := fyne.CurrentApp().NewWindow(k.class.env.T(i18n.OralPane))
	shown := k.projection(window.Close, widgets.NewButton("", theme.ViewFullScreenIcon(), func() { window.SetFullScreen(!window.FullScreen()) }).Flat())
	window.SetContent(shown.Content)
	window.Canvas().SetOnTypedKey(shown.TypedKey)
	window.SetOnClosed(func() {
		shown.Close()
		k.apart = nil
	})
	window.Resize(fyne.NewSize(800, 520))
	k.apart = window
	window.Show()
}

func (k *talkClock) closeApart() {
	if k.apart != nil {
		k.apart.Close()
	}
}

// step goes from a talk to its questions and on to the next group, or back.
func (k *talkClock) step(by int) {
	const phases = 2
	c := k.class
	groups := c.now().Project.Groups
	to := phases*max(c.now().Project.Index(k.group), 0) + int(k.clock.Phase) + by
	if to < 0 || to >= phases*len(groups) {
		return
	}
	next := project.Clock{Phase: project.Phase(to % phases)}
	if id := groups[to/phases].ID; id != k.group {
		k.group = id
		if members := c.now().Members(id); len(members) > 0 {
			c.choose(members[0].Key)
		}
	} else if k.clock.Running && by > 0 {
		next = next.Toggled(c.env.Awake())
	}
	k.clock = next
}

func (k *talkClock) projection(end func(), extra fyne.CanvasObject) workspace.Projection {
	env, screen := k.class.env, paint.NewSurface(0, k.draw)
	var toggle *widgets.Button
	shown := ""
	update := func() {
		if now := fmt.Sprint(k.group, k.clock.Phase, k.clock.Running, k.reading()); now != shown {
			shown = now
			toggle.SetText(env.T(map[bool]i18n.Message{false: i18n.OralStart, true: i18n.OralPause}[k.clock.Running]))
			screen.Refresh()
		}
	}
	step := func(by int) {
		k.step(by)
		update()
	}
	toggle = widgets.NewButton("", nil, func() {
		k.clock = k.clock.Toggled(env.Awake())
		update()
	}).Flat()
	ticking := &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { update() }}
	update()
	ticking.Start()
	buttons := container.NewHBox(toggle, widgets.NewButton("", theme.NavigateBackIcon(), func() { step(-1) }).Flat(),
		widgets.NewButton("", theme.NavigateNextIcon(), func() { step(1) }).Flat(), widgets.NewButton("", theme.CancelIcon(), end).Flat())
	content := widgets.Border(nil, widgets.Border(nil, nil, extra, buttons, nil), nil, nil, screen)
	return workspace.Projection{Content: content, Close: ticking.Stop, TypedKey: func(key *fyne.KeyEvent) {
		switch key.Name {
		case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
			toggle.Press()
		case fyne.KeyRight, fyne.KeyPageDown:
			step(1)
		case fyne.KeyLeft, fyne.KeyPageUp:
			step(-1)
		case fyne.KeyEscape:
			end()
		}
	}}
}

// reading is the time left, or after a plus the time over.
func (k *talkClock) reading() string {
	seconds, sign := int(math.Ceil(k.clock.Left(k.class.env.Awake()).Seconds())), ""
	if seconds < 0 {
		seconds, sign = -seconds, "+"
	}
	return fmt.Sprintf("%s%d:%02d", sign, seconds/60, seconds%60)
}

func (k *talkClock) draw(p *paint.Painter) {
	env, now, unit := k.class.env, k.class.now(), p.Bounds.H/100
	band, stage := p.Bounds.CutTop(19 * unit)
	p.Rect(band, 0, p.Accent)
	p.Paragraph(fmt.Sprintf("%d · %s", now.Project.Index(k.group)+1, now.Project.Group(k.group).Name), band.Inset(2*unit), paint.Bold(9*unit, p.OnAccent))
	var names []string
	for _, member := range now.Members(k.group) {
		if member.Member.Coordinates {
			member.Name = env.T(i18n.OralLeader, member.Name)
		}
		names = append(names, member.Name)
	}
	members, stage := stage.Inset(3 * unit).CutTop(13 * unit)
	p.Paragraph(strings.Join(names, "  ·  "), members, paint.Plain(4.4*unit, p.Ink))

	left, colour := k.clock.Left(env.Awake()), p.Ink
	phase := env.T([...]i18n.Message{project.Speaking: i18n.OralSpeaking, project.Questions: i18n.OralQuestions}[k.clock.Phase])
	switch {
	case left <= 0:
		phase, colour = phase+" · "+env.T(i18n.OralTimeUp), p.Bad
	case !k.clock.Running:
		colour = p.Muted
	case left <= time.Minute:
		colour = p.X
	}
	title, stage := stage.CutTop(12 * unit)
	digits, bar := stage.CutTop(stage.H - 3*unit)
	p.Paragraph(phase, title, paint.Bold(6.5*unit, p.Accent))
	p.Text(k.reading(), digits.Centre(), paint.Bold(min(34*unit, digits.W/4), colour))
	p.Rect(bar, bar.H/2, p.Rule)
	bar.W *= float32(left) / float32(k.clock.Phase.Length())
	if bar.W > 0 {
		p.Rect(bar, bar.H/2, p.Accent)
	}
}
