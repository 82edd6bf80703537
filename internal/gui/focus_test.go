package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

const twoVariations = "(;GM[11]SZ[5];B[c3](;W[b4];B[d2])(;W[d2]))"

func TestADisabledDropDownTakesNoKeys(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", twoVariations)
	w.Keys(fyne.KeyPageUp)
	w.Canvas().Focus(guitest.All[*widgets.Select](w.Window)[0])
	w.Choose("Variation 2: x D2")
	w.Keys(fyne.KeyPageUp, fyne.KeyLeft) // Left gets past the list, and steps back
	w.Expect("Variation 1: Start", "O to play")
}

func TestAHiddenChartTakesNoKeys(t *testing.T) {
	w := open(t)
	w.newHexBoard("3")
	w.Press("Study")
	w.Click("B2")
	w.Press("Review")
	chart := guitest.All[*widgets.Board](w.Window)[1]
	test.TapAt(chart, chart.CentreOf(grid.Cell{Col: 1}))
	w.Menu("Undo")
	w.Keys(fyne.KeyReturn)
	if w.Canvas().Focused() == chart {
		t.Error("the hidden chart still has the keyboard")
	}
}

func TestAHiddenButtonTakesNoKeys(t *testing.T) {
	w := openTris(t, learner)
	w.drawLots(true)
	w.play("A1")
	w.Press("Memory", "Forget…", "Forget")
	w.Canvas().Focus(w.Button("Restore a memory…"))
	w.Keys(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	w.ExpectNo("Restore a memory")
	w.expectRecords(home.DefaultMemory, 1)
}

// focusSpy is told what a text field is told, which then stops or goes on blinking.
type focusSpy struct {
	widget.Entry
	focused bool
}

func (s *focusSpy) FocusGained() { s.focused = true }
func (s *focusSpy) FocusLost()   { s.focused = false }

func TestClosingADialogTakesTheFocusFromItsField(t *testing.T) {
	w, field := open(t), &focusSpy{}
	field.ExtendBaseWidget(field)
	stack := dialogs.NewStack(w.Canvas(), new(i18n.English), w.Jobs)
	shown := stack.Show(dialogs.Dialog{Body: field, Focus: field, Answers: []dialogs.Answer{stack.CancelAnswer()}})
	hadFocus := field.focused
	shown.Close()
	if !hadFocus || field.focused {
		t.Errorf("focused while open: %v; once closed: %v", hadFocus, field.focused)
	}
}

func TestHalfADoubleClickNeverFallsThroughADialog(t *testing.T) {
	w := open(t)
	w.Menu("New")
	w.DoubleClick(w.Button("OK"))
	w.Expect("stones of X: 0")
}

func TestADoubleClickTakesBottlesOutOnce(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.Keys(fyne.KeyDown)
	w.Fill("Bottles", "1")
	w.DoubleClick(w.Button("Take out"))
	w.Expect("Aglianico: -1, now 19")
	w.Fill("Bottles", "2")
	w.Press("Take out")
	w.Expect("Aglianico: -2, now 17")
}
