package gui_test

import (
	"testing"

	"tavoliere"
)

const (
	examRemark  = "This is the exam's board"
	examWarning = "Row 2 (line 3 of the file)"
)

func TestTheExamsMisprintIsAWarningOnlyInAUsersFile(t *testing.T) {
	w := open(t)
	w.Expect(examRemark)
	w.ExpectNo(examWarning)
	w.ExpectNo("\n!\n")
	w.OpenFile("mine.txt", example(tavoliere.HexExample))
	w.Expect(examWarning, "\n!\n")
	w.ExpectNo(examRemark)
}

func TestPlayBeginsOnAnEmptyBoardAndCheckHasTheExamAgain(t *testing.T) {
	for _, start := range []func() *window{func() *window { return open(t) }, func() *window { return open(t).restart() }} {
		w := start()
		w.Press("Play")
		w.Expect("Your turn (O)")
		w.ExpectNo("hex.txt")
		w.ExpectNo(examRemark)
		w.Press("Check")
		w.Expect(examChain, examRemark)
		w.Fill("Paste here", "A5 B4 D3")
		w.Press("Play", "Check")
		w.Expect("invalid sequence")
		w.Press("Play")
		w.Click("E5")
		w.Press("Check")
		w.Fill("Paste here", "")
		w.Expect("stones of X: 1, of O: 1")
		w.ExpectNo(examRemark)
	}
}

func TestPlayKeepsABoardThatWasOpenedOrChanged(t *testing.T) {
	for name, act := range map[string]func(*window) *window{
		"changed":           func(w *window) *window { w.Click("A1"); return w },
		"changed last time": func(w *window) *window { w.Click("A1"); return w.restart() },
		"opened":            func(w *window) *window { w.OpenFile("hex.txt", example(tavoliere.HexExample)); return w },
		"saved":             func(w *window) *window { w.SaveAs("hex.txt"); return w },
		"chosen":            func(w *window) *window { w.Menu("Hex: the exam's board"); return w },
	} {
		w := act(open(t))
		w.Press("Play")
		if !w.Shows("hex.txt") || w.Shows("Your turn") {
			t.Errorf("a board that was %s is gone:\n%s", name, w.Text())
		}
	}
}
