package marktab

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/feedback"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/vector"
)

// poll is the dialog in which ballots are entered, one student after another, beside the tally.
type poll struct {
	class   *class
	body    fyne.CanvasObject
	voters  []gradebook.Key
	current int

	list                *widgets.List
	entry               *widgets.Entry
	voter, news, result *widgets.Caption
	tie                 *widgets.Select
}

func askForVotes(c *class) {
	env, t := c.env, c.env.T
	v := &poll{class: c, entry: widgets.NewEntry(t(i18n.VoteHint), ""), voter: widgets.Heading(""), news: widgets.NewRemark(2), result: widgets.NewRemark(2)}
	for _, s := range c.now().InGroups() {
		if c.now().GroupOf(s).ID != 0 {
			v.voters = append(v.voters, s.Key)
		}
	}
	if len(v.voters) == 0 {
		return
	}
	v.list = drawnList(19, func() int { return len(v.voters) }, v.drawVoter, func(index int, _ float32) bool {
		v.enterAndGo(index)
		env.Keyboard.Canvas.Focus(v.entry)
		return true
	})
	v.list.OnChosen = func(index int, _ bool) { v.enterAndGo(index) }
	v.entry.OnSubmitted = func(string) { v.enterAndGo(v.current + 1) }
	v.entry.OnKey = func(key *fyne.KeyEvent) bool {
		by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name]
		if by != 0 {
			v.enterAndGo(v.current + by)
		}
		return by != 0
	}
	v.tie = widgets.NewSelect(nil, -1, v.settle)
	v.body = container.NewGridWithColumns(2,
		widgets.Border(container.NewVBox(v.voter, v.entry, v.news), nil, nil, nil, v.list),
		widgets.Border(nil, container.NewVBox(v.result, v.tie), nil, nil, paint.NewSurface(0, v.drawTally)))
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.VoteTitle), Body: v.body, Width: 800, Height: 600, Focus: v.entry, Answers: []dialogs.Answer{
		{Label: t(i18n.Close), Do: func() { v.enter() }},
		{Label: t(i18n.VotePrint), StaysOpen: true, Do: v.printBallots},
	}})
	v.show(max(slices.IndexFunc(v.voters, func(key gradebook.Key) bool { return len(c.now().Student(key).Member.Votes) == 0 }), 0))
}

// enter files the ballot that has been typed, or says why it is refused.
func (v *poll) enter() (accepted bool) {
	c, now := v.class, v.class.now()
	voter := now.Student(v.voters[v.current])
	votes, err := now.Project.ParseBallot(v.entry.Value(), voter.Member.Group)
	if err != nil {
		v.news.Say(c.env.Error(i18n.ProjectFault(err)), widgets.Bad)
		v.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
		return false
	}
	if !slices.Equal(votes, voter.Member.Votes) {
		c.change(now.With(voter.Key, func(s *gradebook.Student) { s.Member.Votes = votes }))
	}
	return true
}

func (v *poll) enterAndGo(index int) {
	if v.enter() {
		v.show(min(max(index, 0), len(v.voters)-1))
	} else {
		v.list.Display(v.current)
	}
}

func (v *poll) show(index int) {
	c, now := v.class, v.class.now()
	voter, tally := now.Student(v.voters[index]), now.Tally()
	v.current = index
	v.list.Display(index)
	v.voter.Say(c.titleOf(voter), widgets.Neutral)
	v.entry.Display(now.Project.BallotText(voter.Member))
	v.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	v.news.Say(c.env.T(i18n.VoteBallots, tally.Ballots, len(v.voters)), widgets.Quiet)
	switch {
	case tally.IsTied():
		v.result.Say(c.env.T(i18n.VoteTied), widgets.ToneX)
	case len(tally.Winners) > 0:
		v.result.Say(c.env.T(i18n.VoteWinner, strings.Join(v.namesOf(tally.Winners), ", ")), widgets.Good)
	default:
		v.result.Say("", widgets.Neutral)
	}
	settled := -1
	if len(tally.Winners) == 1 {
		settled = slices.Index(tally.Leaders, tally.Winners[0])
	} else if len(tally.Winners) > 1 {
		settled = len(tally.Leaders)
	}
	v.tie.PlaceHolder = c.env.T(i18n.Choose)
	v.tie.Offer(append(v.namesOf(tally.Leaders), c.env.T(i18n.VoteEveryone)), settled)
	widgets.Reveal(len(tally.Leaders) > 1, v.tie)
	v.body.Refresh()
}

func (v *poll) namesOf(groups []project.GroupID) (names []string) {
	for _, id := range groups {
		names = append(names, v.class.now().Project.Group(id).Name)
	}
	return names
}

// settle gives the bonus to one of the tied groups, or past the last to all.
func (v *poll) settle(index int) {
	next := v.class.now()
	tied := next.Tally().Leaders
	next.Project.Settled = project.Settlement{Tied: tied, Winners: tied}
	if index < len(tied) {
		next.Project.Settled.Winners = tied[index : index+1]
	}
	v.class.change(next)
	v.show(v.current)
}

func (v *poll) printBallots() {
	c, t := v.class, v.class.env.T
	papers := feedback.Papers{Class: c.now(), Date: c.env.Now(), Words: c.env.Language}
	c.host.Export(t(i18n.VotePrint), c.fileName(t(i18n.VoteFile))+vector.Extension, func(ctx context.Context, target *save.Target) (document.Written, error) {
		data, notices, err := papers.Ballots(ctx)
		if err == nil {
			err = target.Export(ctx, data)
		}
		return document.Written{Notices: notices, Exported: func() { v.news.Say(t(i18n.MarkWritten, target.Path), widgets.Good) }}, err
	})
}

func (v *poll) drawVoter(p *paint.Painter, index int) {
	now := v.class.now()
	voter := now.Student(v.voters[index])
	sign, rest := p.Bounds.CutLeft(look.Scaled(24))
	name, votes := cutRight(rest, look.Scaled(64))
	if drawMember(p, now, voter) {
		p.Text(strconv.Itoa(now.Project.Index(voter.Member.Group)+1), sign.Centre(), paint.Bold(look.Scaled(12), p.Muted))
	}
	p.Clipped(voter.Name, name, paint.Plain(look.Scaled(13.5), p.Ink).Left())
	p.Text(now.Project.BallotText(voter.Member), votes.Centre(), paint.Bold(look.Scaled(13.5), p.Ink))
}

func (v *poll) drawTally(p *paint.Painter) {
	now, rest := v.class.now(), p.Bounds.Inset(look.Scaled(widgets.Gap))
	tally, height := now.Tally(), min(rest.H/float32(len(now.Project.Groups)), look.Scaled(48))
	for at, group := range now.Project.Groups {
		var row paint.Box
		row, rest = rest.CutTop(height)
		name, bar := row.CutLeft(row.W * 0.38)
		bar, count := cutRight(bar, look.Scaled(32))
		p.Clipped(strconv.Itoa(at+1)+"  "+group.Name, name, paint.Plain(min(look.Scaled(14), height*0.7), p.Ink).Left())
		p.Text(strconv.Itoa(tally.Votes[at]), count.Centre(), paint.Bold(min(look.Scaled(14), height*0.7), p.Ink))
		colour := p.Accent
		if slices.Contains(tally.Leaders, group.ID) {
			colour = p.Gold
		}
		bar = paint.Box{X: bar.X, Y: bar.Y + height*0.2, W: bar.W * float32(tally.Votes[at]) / float32(max(slices.Max(tally.Votes), 1)), H: height * 0.6}
		if bar.W > 0 {
			p.Rect(bar, look.Scaled(4), colour)
		}
	}
}
