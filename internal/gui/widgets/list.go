package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/paint"
)

// Item is one row of a list: an optional icon, its text, and a remark on the right.
type Item struct {
	Icon         fyne.Resource
	Text, Remark string
}

// List shows any number of rows, and builds only those in view.
type List struct {
	widget.List
	// OnChosen is called when a row is clicked, or reached by the arrows.
	OnChosen func(index int, byKey bool)
	// OnChosenAgain is a click on the row that is selected, as the second of a double click is.
	OnChosenAgain func(index int)
	// PassesRunes gives typed characters to the window.
	PassesRunes bool

	item         func(index int) Item
	current      int
	quiet, byKey bool
	// logged is how many rows ShowEnd last saw.
	logged int
}

// NewList returns a list.
func NewList(length func() int, item func(index int) Item) *List {
	l := &List{current: -1, item: item}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		text, remark := widget.NewLabel(""), widget.NewLabel("")
		text.Truncation = fyne.TextTruncateEllipsis
		return container.NewStack(Border(nil, nil, widget.NewIcon(theme.FileIcon()), remark, text), newTapCatcher())
	}
	l.UpdateItem = func(index int, row fyne.CanvasObject) {
		if index >= l.Length() {
			return
		}
		layers := row.(*fyne.Container).Objects
		content, parts, catcher := l.item(index), layers[0].(*fyne.Container).Objects, layers[1].(*tapCatcher)
		// Fyne says nothing of a click on the selected row.
		catcher.onTapped = func() { l.OnChosenAgain(index) }
		Reveal(l.OnChosenAgain != nil && index == l.current, catcher)
		parts[1].(*widget.Label).SetText(paint.Abridge(content.Text, paint.LongestLine))
		parts[0].(*widget.Icon).SetResource(content.Icon)
		parts[2].(*widget.Label).SetText(paint.Abridge(content.Remark, paint.LongestLine))
		Reveal(content.Icon != nil, parts[0])
		row.Refresh()
	}
	l.OnSelected = func(index int) {
		l.current = index
		if l.OnChosenAgain != nil {
			l.Refresh()
		}
		if l.OnChosen != nil && !l.quiet && index < l.Length() {
			l.OnChosen(index, l.byKey)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	offset := l.GetScrollOffset()
	return renew(l, l.List.CreateRenderer(), func() { l.ScrollToOffset(offset) })
}

// Rows gives the list other rows.
func (l *List) Rows(length func() int, item func(index int) Item) {
	l.Length, l.item = length, item
	l.Refresh()
}

// Display refreshes the rows and selects one, or none, without calling back.
func (l *List) Display(index int) {
	l.quiet, l.current = true, index
	l.Refresh()
	if index < 0 {
		l.UnselectAll()
	} else {
		l.Select(index)
	}
	l.quiet = false
}

// ShowEnd is Display for a log, with no row selected. It scrolls to the last row when there is another.
func (l *List) ShowEnd() {
	l.Display(-1)
	if l.logged != l.Length() {
		l.logged = l.Length()
		l.ScrollTo(l.logged - 1)
	}
}

// Resize keeps the selected row in view.
func (l *List) Resize(size fyne.Size) {
	changed := size != l.Size()
	l.List.Resize(size)
	if changed && l.current >= 0 {
		l.ScrollTo(l.current)
	} else if changed && l.logged > 0 {
		l.ScrollTo(l.logged - 1)
	}
}

// TypedKey makes the arrows move the selection itself.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	to, moves := RowAfter(key, l.current, l.Length())
	if !Usable(l) || !moves {
		PassKey(key)
		return
	}
	l.byKey = true
	l.Highlight(to)
	l.Select(to)
	l.byKey = false
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(typed rune) {
	if l.PassesRunes {
		PassRune(typed)
	}
}

// RowAfter is the row that a key moves to, if it is a key that moves.
func RowAfter(key *fyne.KeyEvent, row, rows int) (int, bool) {
	const page = 12
	to, moves := map[fyne.KeyName]int{
		fyne.KeyUp: row - 1, fyne.KeyDown: row + 1, fyne.KeyHome: 0, fyne.KeyEnd: rows - 1,
		fyne.KeyPageUp: row - page, fyne.KeyPageDown: row + page,
	}[key.Name]
	return min(max(to, 0), rows-1), moves && rows > 0
}

// LongText shows a text of any length, since only the lines in view are laid out.
func LongText(text string) *List {
	const lineLength = 100
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			line, rest := paint.CutAfter(paragraph, lineLength)
			if lastSpace := strings.LastIndexByte(line, ' '); rest != "" && lastSpace > 0 {
				line = line[:lastSpace+1]
			}
			lines, paragraph = append(lines, line), paragraph[len(line):]
			if paragraph == "" {
				break
			}
		}
	}
	return NewList(func() int { return len(lines) }, func(i int) Item { return Item{Text: lines[i]} })
}

type tapCatcher struct {
	paint.Surface
	onTapped func()
}

func newTapCatcher() *tapCatcher {
	c := &tapCatcher{}
	c.Draw = func(*paint.Painter) {}
	c.Extend(c)
	return c
}

// MouseDown implements desktop.Mouseable.
func (c *tapCatcher) MouseDown(event *desktop.MouseEvent) { notePress(c, event) }

// MouseUp implements desktop.Mouseable.
func (c *tapCatcher) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (c *tapCatcher) Tapped(*fyne.PointEvent) { c.onTapped() }
