package hextab

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// tool is what a click does while studying: play a move, or set a stone up.
type tool struct {
	setsUp bool
	owner  hex.Player
}

// study is the record with its variations and comments, and the engine's opinions.
type study struct {
	*Tab
	analysis
	tool tool
	// line is the variation that the node is in, from the root to its end, and
	// moveNumbers how many moves have been made at each step of it.
	line        []*hex.Node
	moveNumbers []int
	// commenting is the node whose comment is being typed, so that it undoes as one edit.
	commenting *hex.Node

	tools           *kit.Choice[tool]
	moves           *kit.List
	variations      *kit.Select
	comment         *kit.Entry
	numbered        *kit.Check
	promote, remove *kit.Button
}

func newStudy(t *Tab) *study { return &study{Tab: t} }

// TypedKey moves through the game. A text field keeps these keys for itself.
func (t *Tab) TypedKey(key *fyne.KeyEvent) {
	_, typing := t.Window.Canvas().Focused().(*kit.Entry)
	steps, moves := map[fyne.KeyName]int{
		fyne.KeyPageUp: -1, fyne.KeyPageDown: 1, fyne.KeyHome: -len(t.study.line), fyne.KeyEnd: len(t.study.line),
	}[key.Name]
	if moves && !typing && t.mode == Studying {
		t.study.walk(steps)
	}
}

func (s *study) walk(steps int) {
	s.goTo(s.line[min(max(slices.Index(s.line, s.node)+steps, 0), len(s.line)-1)])
}

func (s *study) build() fyne.CanvasObject {
	s.tools = kit.NewChoice(func(chosen tool) {
		s.tool = chosen
		s.Tab.refresh()
	}, kit.Opt(tool{}, s.T(i18n.HexToolMove)), kit.Opt(tool{true, hex.X}, "+x"), kit.Opt(tool{true, hex.O}, "+o"), kit.Opt(tool{true, hex.Nobody}, s.T(i18n.HexErase)))
	s.moves = kit.NewList(func() int { return len(s.line) }, s.item)
	s.moves.OnChosen = func(index int, _ bool) { s.goTo(s.line[index]) }
	s.variations = kit.NewSelect(nil, -1, func(index int) { s.goTo(s.node.Parent.Children[index]) })
	s.promote = kit.NewButton("", theme.MoveUpIcon(), s.promoteLine)
	s.remove = kit.NewButton("", theme.DeleteIcon(), s.removeLine)
	s.comment, s.numbered = kit.NewTextArea(s.T(i18n.HexComment), "", 2), s.numbersCheck()
	s.comment.OnChanged = s.setComment
	walker := func(icon fyne.Resource, steps int) *kit.Button {
		return kit.NewButton("", icon, func() { s.walk(steps) })
	}
	const far = 1 << 20
	return kit.Border(
		container.NewVBox(kit.Heading(s.T(i18n.HexClickPlaces)), s.tools.Row, kit.Row(
			walker(theme.MediaSkipPreviousIcon(), -far), walker(theme.NavigateBackIcon(), -1),
			walker(theme.NavigateNextIcon(), 1), walker(theme.MediaSkipNextIcon(), far),
			kit.NewButton(s.T(i18n.HexPassTurn), nil, s.passTurn),
		)),
		container.NewVBox(
			kit.Border(nil, nil, nil, container.NewHBox(s.promote, s.remove), s.variations),
			s.comment, s.analysisControls(),
		), nil, nil, s.moves)
}

func (s *study) nodeText(node *hex.Node) string {
	switch {
	case node.Move != nil:
		return s.moveText(*node.Move)
	case node.Parent == nil:
		return s.T(i18n.HexStart)
	}
	return s.T(i18n.HexSetup)
}

func (s *study) item(index int) kit.Item {
	node := s.line[index]
	item := kit.Item{Text: s.nodeText(node)}
	if node.Move != nil {
		item.Text = strconv.Itoa(s.moveNumbers[index]) + ".  " + item.Text
	}
	var remarks []string
	if slices.Contains(s.blunders(), node) {
		remarks = append(remarks, "??")
	}
	if node.Parent != nil && len(node.Parent.Children) > 1 {
		remarks = append(remarks, s.T(i18n.HexVariationOf, slices.Index(node.Parent.Children, node)+1, len(node.Parent.Children)))
	}
	if node.Comment != "" {
		remarks = append(remarks, "«…»")
	}
	item.Remark = strings.Join(remarks, " ")
	return item
}

func (s *study) pick(cell grid.Cell) {
	move := hex.Move{Player: s.position.ToMove, Cell: cell}
	known := slices.IndexFunc(s.node.Children, func(child *hex.Node) bool { return child.Move != nil && *child.Move == move })
	switch {
	case s.tool.setsUp:
		s.setUp(cell, s.tool.owner)
	case known >= 0:
		s.goTo(s.node.Children[known])
	default:
		s.move(move)
	}
}

func (s *study) passTurn() {
	s.edit(func() *hex.Node {
		node := s.node.ForSetup()
		node.ToMove = s.position.ToMove.Opponent()
		return node
	})
}

func (s *study) promoteLine() {
	s.edit(func() *hex.Node {
		s.node.Promote()
		return s.node
	})
}

func (s *study) removeLine() {
	if s.node.Parent != nil {
		s.edit(func() *hex.Node {
			s.node.Remove()
			return s.node.Parent
		})
	}
}

func (s *study) setComment(text string) {
	if s.commenting != s.node {
		s.remember()
	}
	s.commenting, s.node.Comment = s.node, text
	s.host.Edited()
	s.moves.Refresh()
}

// changed keeps the line on show while the node is still on it.
func (s *study) changed() {
	s.commenting = nil
	intact := slices.Contains(s.line, s.node) && len(s.line[len(s.line)-1].Children) == 0
	for i := 1; intact && i < len(s.line); i++ {
		intact = slices.Contains(s.line[i-1].Children, s.line[i])
	}
	if !intact {
		s.line, s.moveNumbers = s.node.End().Path(), nil
		moves := 0
		for _, node := range s.line {
			if node.Move != nil {
				moves++
			}
			s.moveNumbers = append(s.moveNumbers, moves)
		}
	}
	s.keepHeating()
}

func (s *study) refresh(pic *picture) {
	s.showGame(pic)
	if s.tool.setsUp {
		pic.next = s.tool.owner
	}
	s.tools.Display(s.tool)
	s.moves.Display(slices.Index(s.line, s.node))
	s.comment.Display(s.node.Comment)
	s.numbered.Display(s.numbers)
	siblings := []*hex.Node{s.node}
	if s.node.Parent != nil {
		siblings = s.node.Parent.Children
	}
	s.variations.Options = nil
	for i, sibling := range siblings {
		s.variations.Options = append(s.variations.Options, s.T(i18n.HexVariation, i+1, s.nodeText(sibling)))
	}
	s.variations.Display(slices.Index(siblings, s.node))
	kit.Enable(len(siblings) > 1, s.variations)
	kit.Enable(s.node.End() != s.record.Root.End(), s.promote)
	kit.Enable(s.node.Parent != nil, s.remove)
	s.page.Status.Say(s.T(i18n.HexStudyStatus), kit.Neutral)
	s.showAnalysis(pic)
}
