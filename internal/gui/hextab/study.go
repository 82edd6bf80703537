package hextab

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

// tool is what a click does while studying: play a move, set a stone up, or mark a cell.
type tool struct {
	setsUp bool
	owner  hex.Player
	marks  bool
}

// study is the record with its variations and comments, and the engine's opinions.
type study struct {
	env                 *workspace.Env
	game                *game
	adviser             *adviser
	review              *review
	tree                *tree
	redraw, onCommented func()
	onOtherGame         func(hex.Record)

	tool  tool
	shape hex.Shape
	// moves is the variation that the node is in, from the root to its end.
	moves *moveList
	// commenting is the node whose comment is being typed, so that it undoes as one edit.
	commenting *hex.Node

	page                                          *widgets.Page
	tools                                         *widgets.Choice[tool]
	variations, shapes                            *widgets.Select
	games                                         *widgets.Button
	comment                                       *widgets.Entry
	numbered                                      *widgets.Check
	promote, remove, readAll, solve, reviewButton *widgets.Button
}

func (s *study) build(page *widgets.Page) fyne.CanvasObject {
	s.page = page
	s.readAll = widgets.NewButton(s.env.T(i18n.HexReadComment), nil, s.readComment).Flat()
	s.tools = widgets.NewChoice(func(chosen tool) {
		s.tool = chosen
		s.redraw()
	}, widgets.Opt(tool{}, s.env.T(i18n.HexToolMove)), widgets.Opt(tool{setsUp: true, owner: hex.X}, "+x"), widgets.Opt(tool{setsUp: true, owner: hex.O}, "+o"),
		widgets.Opt(tool{setsUp: true}, s.env.T(i18n.HexErase)), widgets.Opt(tool{marks: true}, s.env.T(i18n.HexToolMark)))
	var shapes []string
	for _, name := range i18n.HexShapes {
		shapes = append(shapes, s.env.T(name))
	}
	s.shape = max(s.shape, hex.Circle)
	s.shapes = widgets.NewSelect(shapes, int(s.shape-hex.Circle), func(index int) { s.shape = hex.Circle + hex.Shape(index) })
	s.games = widgets.NewButton("", theme.ListIcon(), func() { askForGame(s.env, s.game.record, s.onOtherGame) }).Primary()
	s.variations = widgets.NewSelect(nil, -1, func(index int) { s.game.goTo(s.game.node.Siblings()[index]) })
	s.promote = widgets.NewButton("", theme.MoveUpIcon(), s.promoteLine)
	s.remove = widgets.NewButton("", theme.DeleteIcon(), s.removeLine).Once()
	s.comment, s.numbered = widgets.NewTextArea(s.env.T(i18n.HexComment), "", 2), numbersCheck(s.env.Language, s.game, s.redraw)
	s.comment.OnChanged = s.setComment
	return widgets.Border(
		container.NewVBox(widgets.Heading(s.env.T(i18n.HexClickPlaces)), s.tools.Row, s.shapes, s.games, widgets.Row(
			append(s.moves.buttons(), widgets.NewButton(s.env.T(i18n.HexPassTurn), nil, s.passTurn))...,
		)),
		container.NewVBox(
			widgets.Border(nil, nil, nil, container.NewHBox(s.promote, s.remove), s.variations),
			s.comment, s.readAll, s.engineControls(),
		), nil, nil, s.moves.build())
}

func (s *study) remark(node *hex.Node) string {
	var remarks []string
	if slices.Contains(s.review.blunders(), node) {
		remarks = append(remarks, blunderMark)
	}
	if node.Parent != nil && len(node.Parent.Children) > 1 {
		remarks = append(remarks, s.env.T(i18n.HexVariationOf, slices.Index(node.Parent.Children, node)+1, len(node.Parent.Children)))
	}
	if node.Comment != "" {
		remarks = append(remarks, "«…»")
	}
	return strings.Join(remarks, " ")
}

func (s *study) pick(cell grid.Cell) {
	if before := s.review.rewound; before != nil {
		s.game.goTo(before)
	}
	move := hex.Move{Player: s.game.position.ToMove, Cell: cell}
	known := slices.IndexFunc(s.game.node.Children, func(child *hex.Node) bool { return child.Move != nil && *child.Move == move })
	switch {
	case s.tool.marks:
		s.mark(cell)
	case s.tool.setsUp:
		s.game.setUp(cell, s.tool.owner)
	case known >= 0:
		s.game.goTo(s.game.node.Children[known])
	default:
		s.game.play(move)
	}
}

// mark puts the chosen shape on a cell, or takes it off. A label asks for its text.
func (s *study) mark(cell grid.Cell) {
	size := s.game.position.Board.Size()
	old := sgf.Marks(s.game.node, size)[cell]
	set := func(mark hex.Mark) {
		s.game.edit(func() *hex.Node {
			sgf.SetMark(s.game.node, size, cell, mark)
			return s.game.node
		})
	}
	switch s.shape {
	case hex.Label:
		s.env.Dialogs.Ask(s.env.T(i18n.HexShapes[hex.Label-hex.Circle]), s.env.T(i18n.HexLabelText, cell), old.Text, func(text string) error {
			if text = strings.TrimSpace(text); text != "" {
				set(hex.Mark{Shape: hex.Label, Text: text})
			} else if old.Shape != hex.NoMark {
				set(hex.Mark{})
			}
			return nil
		})
	case old.Shape:
		set(hex.Mark{})
	default:
		set(hex.Mark{Shape: s.shape})
	}
}

func (s *study) passTurn() {
	s.game.edit(func() *hex.Node {
		node := s.game.node.ForSetup()
		node.ToMove = s.game.position.ToMove.Opponent()
		return node
	})
}

func (s *study) promoteLine() {
	s.game.edit(func() *hex.Node {
		s.game.node.Promote()
		return s.game.node
	})
}

func (s *study) removeLine() {
	if s.game.node.Parent != nil {
		s.game.edit(func() *hex.Node {
			s.game.node.Remove()
			return s.game.node.Parent
		})
	}
}

func (s *study) setComment(text string) {
	s.game.comment(text, s.commenting != s.game.node)
	s.commenting = s.game.node
	s.onCommented()
	s.moves.refresh()
}

// readComment shows a comment that is too long for its field.
func (s *study) readComment() {
	s.env.Dialogs.Show(dialogs.Dialog{
		Title: s.env.T(i18n.HexComment), Body: widgets.LongText(s.game.node.Comment), Width: 860, Height: 560,
		Answers: []dialogs.Answer{{Label: s.env.T(i18n.Close)}},
	})
}

func (s *study) engineControls() fyne.CanvasObject {
	s.solve = widgets.NewButton("", nil, s.adviser.toggleSolving)
	s.reviewButton = widgets.NewButton("", nil, func() {
		if s.game.record.At(s.moves.line[len(s.moves.line)-1]).Played == nil {
			s.page.Banner.Say(s.env.T(i18n.HexNothingToReview), widgets.Neutral)
		} else {
			s.review.toggle(s.moves.line)
		}
	})
	return container.NewVBox(
		widgets.Row(widgets.NewButton(s.env.T(i18n.HexHint), nil, s.adviser.askHint), s.solve, s.reviewButton),
		widgets.Row(widgets.NewCheck(s.env.T(i18n.HexHeat), s.adviser.heatOn, s.adviser.setHeat), s.numbered),
	)
}

// startOrStop labels a button that starts some work, and then stops it.
func (s *study) startOrStop(label i18n.Message, running bool) string {
	if running {
		label = i18n.HexStop
	}
	return s.env.T(label)
}

func (s *study) stop() {}

// changed keeps the line on show while the node is still on it.
func (s *study) changed() {
	s.commenting = nil
	s.tree.layOut()
	line := s.moves.line
	intact := slices.Contains(line, s.game.node) && len(line[len(line)-1].Children) == 0 && s.game.record.HasLine(line)
	if !intact {
		s.moves.follow(s.game.node.End())
	}
	if !s.review.running.Running() {
		s.adviser.keepHeating()
	}
}

func (s *study) refresh(pic *hexboard.Picture) {
	s.review.follow()
	showGame(s.env, s.game, s.page.Banner, pic)
	if s.tool.setsUp || s.tool.marks {
		pic.Next = s.tool.owner
	}
	for _, child := range s.game.node.Children {
		if move := child.Move; move != nil && move.Action == hex.Place {
			pic.Coming = append(pic.Coming, hex.Stone{Cell: move.Cell, Owner: move.Player})
		}
	}
	widgets.Reveal(s.tool.marks, s.shapes)
	widgets.Reveal(s.game.games > 1, s.games)
	s.games.Text = s.env.T(i18n.HexGameOf, s.game.number+1, s.game.games)
	s.tools.Display(s.tool)
	s.moves.refresh()
	s.comment.Display(s.game.node.Comment)
	s.numbered.Display(s.game.numbered)
	widgets.Reveal(s.comment.Folded(), s.readAll)
	siblings := s.game.node.Siblings()
	s.variations.Options = nil
	for i, sibling := range siblings {
		s.variations.Options = append(s.variations.Options, s.env.T(i18n.HexVariation, i+1, nodeText(s.env, sibling)))
	}
	s.variations.Display(slices.Index(siblings, s.game.node))
	widgets.Enable(len(siblings) > 1, s.variations)
	widgets.Enable(s.game.node.End() != s.game.record.Root.End(), s.promote)
	widgets.Enable(s.game.node.Parent != nil, s.remove)
	s.page.Status.Say(cmp.Or(describe(s.env, sgf.InfoOf(s.game.record.Root)), s.env.T(i18n.HexStudyStatus)), widgets.Neutral)
	s.solve.Text, s.reviewButton.Text = s.startOrStop(i18n.HexSolve, s.adviser.solving), s.startOrStop(i18n.HexReview, s.review.running.Running())
	s.adviser.showHeat(s.page, pic)
	if s.tool == (tool{}) { // the other tools edit this very node, which a review may hide
		s.review.show(s.page, pic)
	}
	s.adviser.showFinding(s.page, pic)
}
