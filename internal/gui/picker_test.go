package gui_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/systemdialog"
)

const xWins, nobodyWins = "x x\n. .\n", "x .\n. o\n"

func TestOwnDialogIsUsedByDoubleClicks(t *testing.T) {
	w := open(t)
	w.Must(os.MkdirAll(w.Path("classe/altra"), 0o700))
	w.Write("classe/prova10.txt", nobodyWins)
	w.Write("classe/prova2.txt", xWins)
	w.Menu("Open…")
	w.PickFile("")
	w.DoubleClick(w.Label("classe"))
	w.expectInOrder("prova2.txt", "prova10.txt")
	w.DoubleClick(w.Label("prova2.txt"))
	w.Expect("prova2.txt – Hex", "sequence A1, B1")
}

func TestOwnDialogTakesTypingAfterAPlace(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HOME", dir)
	w := openIn(t, dir, "en")
	w.Menu("Save As…")
	w.Press(filepath.Base(dir))
	w.TypeText("mio")
	w.Keys(fyne.KeyReturn)
	w.Expect("mio.txt – Hex")
}

func TestSystemDialogIsAskedAndNothingIsReplacedUnasked(t *testing.T) {
	w := open(t)
	var asked systemdialog.Request
	answer := func(path string, err error) {
		w.Shell.UseSystemDialogs(func(_ context.Context, request systemdialog.Request) (string, error) {
			asked = request
			return path, err
		})
	}
	w.Write("prova.txt", xWins)
	w.Write("altro.txt", nobodyWins)
	answer(w.Path("prova.txt"), nil)
	w.Menu("Open…")
	w.Expect("prova.txt – Hex")
	if !slices.Contains(asked.Filters[0].Extensions, ".hsgf") || len(asked.Filters[1].Extensions) > 0 {
		t.Errorf("filters %v", asked.Filters)
	}
	answer(w.Path("altro"), nil)
	w.Menu("Save As…")
	w.Expect("Replace “altro.txt”?")
	w.Press("Cancel")
	w.ExpectFile("altro.txt", nobodyWins)
	if asked.Folder != w.Dir || asked.Name != "prova.txt" {
		t.Errorf("asked %+v", asked)
	}
	answer("", nil)
	w.Menu("Open…")
	w.Expect("sequence A1, B1")
	answer("", errors.ErrUnsupported)
	w.Menu("Open…")
	w.PickFile("altro.txt")
	w.Expect("x has not won")
}

func TestPreviousAndNextGoThroughAFolderAndPastABadFile(t *testing.T) {
	w := open(t)
	w.Write("s2.txt", "x x x\n. .\n. . .\n")
	w.Write("s2.expected", "x non ha vinto\n")
	w.Write("s10.txt", nobodyWins)
	w.OpenFile("s1.txt", xWins)
	w.Expect("1 of 3")
	w.PressIcon(look.NextFileIcon)
	w.Expect("s2.txt: row 2: has 2 cells")
	w.Keys(fyne.KeyEscape)
	w.PressIcon(look.NextFileIcon)
	w.Expect("s10.txt – Hex", "3 of 3", "x has not won")
	w.Write("s2.txt", xWins)
	w.Click("B1")
	w.Menu("Previous File")
	w.Press("Cancel")
	w.Menu("Previous File")
	w.Press("Don't save")
	w.Expect("s2.txt – Hex", "2 of 3")
}
