package tristab

import (
	"cmp"
	"slices"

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
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/lessonfile"
)

// gallery shows everything that the learner remembers.
type gallery struct {
	env                        *workspace.Env
	memories                   *memories
	rule                       func() tris.Rule
	redraw, onImport, onExport func()

	lessons      []tris.Lesson
	selected     int
	mistakesOnly bool

	page    *widgets.Page
	cards   *cardGrid
	chooser *widgets.Select
	// names is what the chooser lists.
	names   []home.MemoryName
	restore *widgets.Button
}

// cardGrid passes on the keys that it does not use.
type cardGrid struct{ widget.GridWrap }

func (g *cardGrid) TypedKey(key *fyne.KeyEvent) {
	if widgets.Usable(g) && g.Length() > 0 && (widgets.IsArrow(key) || key.Name == fyne.KeySpace) {
		g.GridWrap.TypedKey(key)
	} else {
		widgets.PassKey(key)
	}
}

func (g *gallery) open() { g.memories.load(g.list) }

func (g *gallery) stop() {}

func (g *gallery) mistake(lesson tris.Lesson) (tris.Value, bool) {
	return lesson.ThrowsAway(g.rule())
}

// list orders the lessons from the opening to the last move.
func (g *gallery) list() {
	g.lessons = slices.DeleteFunc(g.memories.memory.Lessons(), func(lesson tris.Lesson) bool {
		_, mistaken := g.mistake(lesson)
		return g.mistakesOnly && !mistaken
	})
	free := func(lesson tris.Lesson) int { return len(lesson.Situation.Board(tris.X).Cells(tris.Empty)) }
	slices.SortStableFunc(g.lessons, func(a, b tris.Lesson) int { return cmp.Compare(free(b), free(a)) })
	// The first lesson is mostly the empty board, whose code is all zeros and explains nothing.
	g.selected = slices.IndexFunc(g.lessons, func(lesson tris.Lesson) bool { return free(lesson) <= tris.CellCount-2 })
	g.redraw()
}

func (g *gallery) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	g.page = page
	g.cards = &cardGrid{}
	g.cards.Length = func() int { return len(g.lessons) }
	g.cards.CreateItem = func() fyne.CanvasObject {
		card := paint.NewSurface(152, func(*paint.Painter) {})
		card.Least.Width = 124
		return card
	}
	g.cards.UpdateItem = func(index int, item fyne.CanvasObject) {
		item.(*paint.Surface).Draw = func(p *paint.Painter) { g.drawCard(p, index) }
		item.Refresh()
	}
	g.cards.OnSelected = func(index int) {
		g.selected = index
		g.cards.UnselectAll()
		g.redraw()
	}
	g.cards.ExtendBaseWidget(g.cards)
	g.chooser = widgets.NewSelect(nil, -1, func(index int) { g.memories.choose(g.names[index]) })
	g.restore = widgets.NewButton(g.env.T(i18n.TrisRestore), theme.HistoryIcon(), g.memories.askToRestore)
	return g.cards, container.NewVBox(
		widgets.Heading(g.env.T(i18n.TrisWhichMemory)), g.chooser,
		container.NewGridWithColumns(2,
			widgets.NewButton(g.env.T(i18n.TrisNewShort), theme.ContentAddIcon(), g.memories.askForNew),
			widgets.NewButton(g.env.T(i18n.TrisForgetShort), theme.DeleteIcon(), g.memories.askToForget),
			widgets.NewButton(g.env.T(i18n.ImportShort), theme.FolderOpenIcon(), g.onImport),
			widgets.NewButton(g.env.T(i18n.ExportShort), theme.DocumentSaveIcon(), g.onExport),
		), g.restore,
		widgets.NewCheck(g.env.T(i18n.TrisMistakesOnly), g.mistakesOnly, func(on bool) {
			g.mistakesOnly = on
			g.list()
		}),
		widgets.Heading(g.env.T(i18n.TrisPacking)), paint.NewSurface(210, g.drawPacking),
	)
}

func (g *gallery) refresh() {
	g.names, g.chooser.Options = g.memories.names, nil
	for _, name := range g.names {
		g.chooser.Options = append(g.chooser.Options, g.memories.label(name))
	}
	g.chooser.Display(slices.Index(g.memories.names, g.memories.name()))
	widgets.Reveal(len(g.memories.forgotten) > 0, g.restore)
	records, known, all := g.memories.memory.Records(), len(g.memories.memory.Lessons()), tris.PlayableSituations()
	if records == 0 {
		g.page.Banner.Say(g.env.T(i18n.TrisMemoryEmpty), widgets.Neutral)
	} else {
		g.page.Banner.Say(g.env.T(i18n.TrisMemoryFigures, g.env.N(i18n.TrisRecords, records), lessonfile.RecordSize, lessonfile.SizeOf(0), g.env.Number(lessonfile.SizeOf(records)),
			g.env.Number(known), g.env.Number(all), g.env.Percent(float64(known)/float64(all), 1)), widgets.Neutral)
	}
	g.page.Status.Say(g.env.T(i18n.TrisGalleryHint), widgets.Neutral)
}

func (g *gallery) drawCard(p *paint.Painter, index int) {
	if index >= len(g.lessons) {
		return
	}
	lesson, gap := g.lessons[index], look.Scaled(8)
	p.Rect(p.Bounds, gap, p.Panel)
	if index == g.selected {
		p.Outline(p.Bounds, gap, gap/3, p.Accent)
	}
	inner := p.Bounds.Inset(gap)
	top, words := inner.CutTop(inner.H - look.Scaled(38))
	trisboard.DrawLesson(p, top.Square(), lesson, tris.X)
	times, warning := words.CutTop(words.H * 0.6)
	p.Paragraph(lesson.Cell.String()+" · "+g.env.N(i18n.TrisTimes, g.memories.memory.Times(lesson)), times, paint.Bold(look.Scaled(13), p.Ink))
	if thrown, mistaken := g.mistake(lesson); mistaken {
		label := i18n.TrisThrowsDraw
		if thrown == tris.Win {
			label = i18n.TrisThrowsWin
		}
		p.Paragraph(g.env.T(label), warning.Inset(-2), paint.Bold(look.Scaled(12), p.Bad))
	}
}

// drawPacking shows the selected lesson, or else an example.
func (g *gallery) drawPacking(p *paint.Painter) {
	lesson := tris.Lesson{Situation: tris.SituationOf(trisboard.BoardOf("X../.O./..."), tris.X), Cell: tris.CellCount - 1}
	if g.selected >= 0 && g.selected < len(g.lessons) {
		lesson = g.lessons[g.selected]
	}
	board, digits := p.Bounds.CutLeft(look.Scaled(76))
	board.H = board.W
	trisboard.DrawLesson(p, board.Inset(look.Scaled(4)), lesson, tris.X)
	trisboard.Packing{Words: g.env.Language, Lesson: lesson, Scale: look.Scaled(1)}.Draw(p, p.Bounds, digits.X)
}
