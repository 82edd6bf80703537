package marktab

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/text"
)

type drawing func(*paint.Painter, paint.Box)

// detail is a hand-in's failing case on its board, the right answer beside the program's, over all that was said.
type detail struct {
	content *fyne.Container

	words         i18n.Language
	right, theirs drawing
	theirTitle    i18n.Message
	sections      []report.Section
	texts         *fyne.Container
	scroll        *container.Scroll
}

func newDetail(words i18n.Language) *detail {
	d := &detail{words: words, texts: container.NewVBox()}
	d.scroll = container.NewScroll(d.texts)
	boards := paint.NewSurface(0, d.drawBoards)
	d.content = widgets.Arrange(nil, func(box paint.Box) {
		top, rest := box.CutTop(0)
		if d.right != nil {
			top, rest = box.CutTop(min(box.H*0.46, box.W*0.55))
		}
		widgets.Reveal(d.right != nil, boards)
		top.Place(boards)
		rest.Place(d.scroll)
	}, boards, d.scroll)
	return d
}

func (d *detail) drawBoards(p *paint.Painter) {
	left, right := p.Bounds.CutLeft(p.Bounds.W / 2)
	draw := func(box paint.Box, title i18n.Message, board drawing) {
		heading, rest := box.CutTop(look.Scaled(24))
		p.Paragraph(d.words.T(title), heading, paint.Bold(look.Scaled(13), p.Muted))
		board(p, rest.Inset(look.Scaled(3)))
	}
	if d.right != nil {
		draw(left, i18n.MarkRight, d.right)
		draw(right, d.theirTitle, d.theirs)
	}
}

func (d *detail) show(work handin.HandIn, row report.Row, marked bool) {
	var sections []report.Section
	row.Remark = "" // it has its own field
	if marked {
		sections = report.Sections(d.words, row)
	}
	if main := work.Main(); main != "" {
		source, _ := text.Decode(work.Files[main]) // what is no text is not shown
		sections = append(sections, report.Section{Heading: main, Text: numbered(source.Content), Verbatim: true})
	}
	d.right, d.theirs = boardsOf(d.words, row.Shown())
	if d.theirTitle = i18n.MarkTheirs; row.Shown() != nil && row.Shown().Sea != nil && row.Shown().Sea.Differing != nil {
		d.theirTitle = i18n.MarkTheirFile
	}
	if reflect.DeepEqual(sections, d.sections) {
		return
	}
	d.sections, d.texts.Objects = sections, nil
	for _, section := range sections {
		body := widgets.Prose(section.Text)
		if section.Verbatim {
			body.TextStyle.Monospace, body.SizeName, body.Wrapping = true, theme.SizeNameCaptionText, fyne.TextWrapWord
		}
		d.texts.Objects = append(d.texts.Objects, widgets.Heading(section.Heading), body)
	}
	d.scroll.ScrollToTop()
}

func boardsOf(words i18n.Language, shown *verdict.Evidence) (right, theirs drawing) {
	switch {
	case shown == nil:
	case shown.Hex != nil:
		return hexBoards(*shown.Hex)
	case shown.Sea != nil:
		return seaBoards(*shown.Sea)
	case shown.Wines != nil:
		return wineList(words, shown.Wines.Right, shown.Wines.Saved), wineList(words, shown.Wines.Saved, shown.Wines.Right)
	}
	return nil, nil
}

func hexBoards(c verdict.HexPicture) (right, theirs drawing) {
	board := c.Board()
	solved, tried := hexboard.Picture{Board: board, Chain: board.Check(c.Player()).Chain}, hexboard.Picture{Board: board, Attempt: c.Chain}
	if fault := board.Verify(c.Player(), c.Chain); fault != nil {
		tried.Attempt = c.Chain[:fault.Index]
		if fault.OnBoard() {
			tried.Broken = []grid.Cell{fault.Cell}
		}
	}
	return solved.DrawIn, tried.DrawIn
}

// seaBoards is the sea after the shot in question: as it is, and as the program's answers have it.
func seaBoards(c verdict.SeaPicture) (right, theirs drawing) {
	board, heard := c.Board(), c.Board().Chart(nil, battleship.Basic)
	var shots []battleship.Shot
	for i, cell := range c.Shots {
		shots = append(shots, board.Fire(cell, battleship.Full))
		if i < len(c.Heard) && c.Heard[i] != "" {
			heard.Note(cell, battleship.Answer(slices.Index(verdict.ShotMeanings[:], c.Heard[i])))
		}
	}
	solved := seaboard.Of(board, shots, battleship.Full, true)
	ships := solved.Ships
	tried := seaboard.Picture{Ships: ships, Chart: heard, Wrecks: ships.Wrecks(heard.Sunk), Shots: shots, Touching: true, Doubted: battleship.AreaOf(c.Differing...)}
	solved.Touching = true // so that neither marks the water around a wreck
	return solved.DrawIn, tried.DrawIn
}

// wineList draws some wines, and points at the first that differs from another list's.
func wineList(words i18n.Language, entries, other []verdict.Wine) drawing {
	pic := winelist.Picture{Words: words, Cursor: cellar.NoRow, Lit: true}
	var wines []cellar.Wine
	for i, entry := range entries {
		wines = append(wines, cellar.Wine{Name: entry.Name, Bottles: entry.Bottles})
		if pic.Cursor == cellar.NoRow && (i >= len(other) || other[i] != entry) {
			pic.Cursor = i
		}
	}
	pic.Wines = cellar.New(wines)
	return pic.DrawIn
}

// numbered is a source with the numbers by which a compiler names its lines.
func numbered(source string) string {
	var listing strings.Builder
	for i, line := range strings.Split(source, "\n") {
		fmt.Fprintf(&listing, "%3d  %s\n", i+1, strings.ReplaceAll(line, "\t", "    "))
	}
	return listing.String()
}
