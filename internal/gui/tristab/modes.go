package tristab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// modeChoice is the start of a game: one of the three modes, and then names and symbols.
type modeChoice struct {
	env    *workspace.Env
	redraw func()
	// canResume reports whether there is a game to go back to, with onResume.
	canResume func() bool
	onResume  func()
	onStart   func(tris.Setup, [tris.SeatCount]string)

	setup tris.Setup
	names [tris.SeatCount]string
	// chosen is false until a mode is picked, since the exercise has none by default.
	chosen bool

	page              *widgets.Page
	cards             []*widgets.PictureButton
	perfect, resume   *widgets.Button
	start             *widgets.Button
	nameFields        [tris.SeatCount]*widgets.Entry
	symbols, starters *widgets.Choice[tris.Symbol]
	symbolLabel       *widgets.Caption
	classic           *widgets.Check
	rules, form       fyne.CanvasObject
	starterRow, byLot fyne.CanvasObject
}

var (
	// modes is the exercise's three.
	modes     = []tris.Opponent{tris.Person, tris.FixedTactic, tris.LearningMachine}
	modeNames = map[tris.Opponent]i18n.Message{
		tris.Person: i18n.TrisMode1, tris.FixedTactic: i18n.TrisMode2, tris.LearningMachine: i18n.TrisMode3, tris.PerfectPlayer: i18n.TrisMode4,
	}
	modeTexts = map[tris.Opponent]i18n.Message{
		tris.Person: i18n.TrisMode1Text, tris.FixedTactic: i18n.TrisMode2Text, tris.LearningMachine: i18n.TrisMode3Text,
	}
)

// offer starts from the last game's choices.
func (c *modeChoice) offer(setup tris.Setup, names [tris.SeatCount]string) {
	c.setup, c.names, c.chosen = setup, names, false
}

// choose picks a mode. Picking it again, as a double click does, starts the game.
func (c *modeChoice) choose(opponent tris.Opponent) {
	if c.isChosen(opponent) {
		c.begin()
		return
	}
	c.setup.Opponent, c.chosen = opponent, true
	c.redraw()
	c.env.Keyboard.Focus(c.start)
}

func (c *modeChoice) isChosen(opponent tris.Opponent) bool {
	return c.chosen && c.setup.Opponent == opponent
}

func (c *modeChoice) begin() {
	for seat, name := range c.names {
		c.names[seat] = strings.TrimSpace(name)
	}
	c.onStart(c.setup, c.names)
}

func (c *modeChoice) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	t := c.env.T
	c.page, c.cards = page, nil
	row := container.NewGridWithColumns(len(modes))
	for _, mode := range modes {
		card := widgets.NewPictureButton(t(modeNames[mode]), t(modeTexts[mode]), func(p *paint.Painter, box paint.Box) { trisboard.DrawMode(p, box, mode) }, func() { c.choose(mode) })
		c.cards = append(c.cards, card)
		row.Add(card)
	}
	c.perfect = widgets.NewButton(t(i18n.TrisMode4), nil, func() { c.choose(tris.PerfectPlayer) })
	c.classic = widgets.NewCheck(t(i18n.TrisClassic), false, func(on bool) { c.setup.Rule = tris.RuleOf(on) })
	lesser := container.NewCenter(container.NewHBox(widget.NewLabel(t(i18n.TrisBeyond)), c.perfect, c.classic))
	stage = widgets.Arrange(nil, func(box paint.Box) {
		top, bottom := box.CutTop(min(box.H-look.Scaled(64), box.W*0.66))
		top.Place(row)
		bottom.H = look.Scaled(64)
		bottom.Place(lesser)
	}, row, lesser)
	c.rules, c.form = widgets.Prose(t(i18n.TrisInBrief)), c.buildForm()
	c.resume = widgets.NewButton(t(i18n.TrisResume), theme.NavigateBackIcon(), c.onResume)
	return stage, widgets.Border(nil, c.resume, nil, nil, container.NewVBox(c.rules, c.form))
}

func (c *modeChoice) buildForm() fyne.CanvasObject {
	t := c.env.T
	symbolChoice := func(symbol *tris.Symbol) *widgets.Choice[tris.Symbol] {
		return widgets.NewChoice(func(chosen tris.Symbol) {
			*symbol = chosen
			c.redraw()
		}, widgets.Opt(tris.X, "X"), widgets.Opt(tris.O, "O"))
	}
	for seat := range c.nameFields {
		c.nameFields[seat] = widgets.NewEntry("", "")
		c.nameFields[seat].OnChanged = func(name string) { c.names[seat] = name }
		c.nameFields[seat].OnSubmitted = func(string) { c.begin() }
	}
	c.symbols, c.starters, c.symbolLabel = symbolChoice(&c.setup.Symbol), symbolChoice(&c.setup.First), widgets.Heading("")
	c.starterRow, c.byLot = c.starters.Row, widgets.Prose(t(i18n.TrisByLot))
	c.start = widgets.NewButton(t(i18n.TrisPlay), theme.MediaPlayIcon(), c.begin).Primary()
	return container.NewVBox(
		widgets.Heading(t(i18n.TrisWhoPlays)), c.nameFields[tris.FirstSeat], c.nameFields[tris.SecondSeat],
		c.symbolLabel, c.symbols.Row, widgets.Heading(t(i18n.TrisStarts)), c.starterRow, c.byLot,
		widgets.Heading(""), container.NewStack(paint.NewSurface(52, func(*paint.Painter) {}), c.start),
	)
}

func (c *modeChoice) refresh() {
	t, twoPeople := c.env.T, c.setup.Opponent == tris.Person
	for i, card := range c.cards {
		card.Chosen = c.isChosen(modes[i])
	}
	c.perfect.Importance = widget.MediumImportance
	if c.isChosen(tris.PerfectPlayer) {
		c.perfect.Primary()
	}
	for seat, field := range c.nameFields {
		field.PlaceHolder = t(i18n.PlayerNumber, seat+1)
		field.Display(c.names[seat])
	}
	c.symbolLabel.Text = t(i18n.TrisFirstSymbol)
	if !twoPeople {
		c.nameFields[tris.FirstSeat].PlaceHolder, c.symbolLabel.Text = t(i18n.TrisYourName), t(i18n.TrisSymbol)
	}
	c.symbols.Display(c.setup.Symbol)
	c.starters.Display(c.setup.First)
	c.classic.Display(c.setup.Rule == tris.Classic)
	widgets.Reveal(c.chosen, c.form)
	widgets.Reveal(!c.chosen, c.rules)
	widgets.Reveal(twoPeople, c.nameFields[tris.SecondSeat])
	widgets.Reveal(c.setup.Opponent.Learns(), c.byLot)
	widgets.Reveal(!c.setup.Opponent.Learns(), c.starterRow)
	widgets.Reveal(c.canResume(), c.resume)
	c.page.Banner.Say(t(i18n.TrisChooseMode), widgets.Neutral)
	c.page.Status.Say("", widgets.Neutral)
}

func (c *modeChoice) focus() fyne.Focusable {
	if c.chosen {
		return c.start
	}
	return c.cards[0]
}

// typedRune lets the digits pick the modes, which are numbered.
func (c *modeChoice) typedRune(typed rune) {
	if index := int(typed - '1'); index >= 0 && index < len(modes) {
		c.choose(modes[index])
	}
}

func (c *modeChoice) open() {}

func (c *modeChoice) stop() {}
