package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/persist/sgf"
)

func TestHexSavesEveryGameOfAFile(t *testing.T) {
	w := open(t)
	w.OpenFile("games.sgf", "(;GM[11]SZ[3]GN[one];B[a1])(;GM[11]SZ[4]GN[two];B[b2])(;GM[11]SZ[5]GN[three];B[c3])")
	w.Click("C3")
	w.Menu("Save")
	w.expectInFile("games.sgf", "GN[one]", "W[c3]", "GN[two]", "GN[three]")
}

func (w *window) expectInFile(name string, parts ...string) {
	w.Helper()
	saved := w.Read(name)
	for _, part := range parts {
		if !strings.Contains(saved, part) {
			w.Errorf("%s lacks %.60q", name, part)
		}
	}
}

func TestHexRecordNeverOutgrowsWhatCanBeOpened(t *testing.T) {
	w := open(t)
	full := "(;GM[11]SZ[3];B[a1]" + strings.Repeat("(;W[b1])", sgf.MaxNodes-2) + ")"
	w.OpenFile("full.sgf", full)
	w.Click("C3")
	w.Expect("cannot grow any further")
	w.Keys(fyne.KeyEscape)
	w.ExpectNo("• full.sgf")
}

func TestHexComputerWaitsToBeAskedInAnOpenRecord(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[5];B[c3])")
	w.Press("Play")
	w.ExpectNo("• game.sgf")
	w.Press("Let the computer move")
	w.Expect("• game.sgf")
}

func TestHexLongCommentIsFoldedAndKept(t *testing.T) {
	w, comment := open(t), strings.Repeat("parola ", 20_000)+"fine"
	w.OpenFile("game.sgf", "(;GM[11]SZ[5];B[c3]C["+comment+"])")
	field := guitest.All[*widgets.Entry](w.Window)[0]
	if len(field.Text) > len(comment)/10 {
		t.Errorf("the field lays out %d bytes", len(field.Text))
	}
	w.Canvas().Focus(field)
	w.TypeText("!")
	clipboard := test.NewClipboard()
	clipboard.SetContent(strings.Repeat("altra ", 5000))
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	w.Menu("Save")
	before, after, found := strings.Cut(w.Read("game.sgf"), "!"+clipboard.Content())
	if !found || !strings.Contains(before+after, "C["+comment+"]") {
		t.Errorf("the new text is saved: %v; the rest has %d bytes", found, len(before+after))
	}
}

func TestHexSaysWhomARecordedResultNames(t *testing.T) {
	for result, want := range map[string]string{"W+": "final · X won", "B+Resign": "O won by resignation", "Void": "final · no winner", "B": "\nfinal\n", "sospesa": "final · sospesa"} {
		w := open(t)
		w.OpenFile("game.sgf", "(;GM[11]SZ[5]EV[final]RE["+result+"];B[c3])")
		w.Expect(want)
		w.ExpectNo("+)")
	}
}
