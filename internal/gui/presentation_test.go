package gui_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
)

// results is what each step of the presentation must come to show.
var results = [][]string{
	{"x ha vinto con la sequenza " + examChain},
	{"La ricerca avanza", examChain},
	{"X non ha vinto: raggiunge 9 celle", "Manca almeno 1 pedina"},
	{"Ha vinto il giocatore 1 per coppie, 2 a 1"},
	{"per bloccarti"},
	{"vinci? Sì!"},
	{"a caso", "Lezione 1"},
	{"La macchina gioca B2 imitandoti"},
	{"Dopo 1.000 partite"},
	{"B2: Acqua", "A1: Colpito", "A1: Errore: colpo già sparato", "E6: Affondata"},
	{"Nessuna cella intatta"},
	{"disposizioni possibili"},
	{"Chianti: +10, ora 12 bottiglie"},
	{"Sangiovese è un vino nuovo", "4 vini, 51 bottiglie"},
	{"1 X 2 1 1", "Vittorie in casa: 3"},
}

func TestPresentationForwardsAndBackwards(t *testing.T) {
	w := openIn(t, t.TempDir(), "it")
	w.Click("F4")
	w.Keys(fyne.KeyF5)
	var seen []string
	for step, want := range results {
		w.Expect(append(want, fmt.Sprintf("%d/%d", step+1, len(results)))...)
		seen = append(seen, w.Text())
		w.Keys(fyne.KeyPageDown)
	}
	for step, before := range slices.Backward(seen) {
		if now := w.Text(); now != before {
			t.Errorf("step %d showed:\n%s\nand now shows:\n%s", step+1, before, now)
		}
		w.Keys(fyne.KeyLeft)
	}
	w.Click("A5") // the presenter takes over, and the arrows still turn the page
	w.Expect("x non ha vinto")
	w.Keys(fyne.KeyRight)
	w.Expect("2/15")
	w.Keys(fyne.KeyEscape)
	w.Expect("• hex.txt", "x non ha vinto")
	if _, err := os.Stat(w.Path("home/tris")); w.Shell.Window().FullScreen() || err == nil {
		t.Errorf("full screen is %v, and looking for the user's memory gives %v", w.Shell.Window().FullScreen(), err)
	}
}
