package gui_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
)

// words is the text on show, on one line, since a slide wraps its own.
func (w *window) words() string { return strings.Join(strings.Fields(w.Text()), " ") }

func (w *window) expectWords(all ...string) {
	w.Helper()
	for _, words := range all {
		if !strings.Contains(w.words(), words) {
			w.Fatalf("%q is not on show in: %s", words, w.words())
		}
	}
}

// advanceTo presses the key until some words are on show.
func (w *window) advanceTo(words string) {
	w.Helper()
	for range 60 {
		if strings.Contains(w.words(), words) {
			return
		}
		w.Keys(fyne.KeyPageDown)
	}
	w.Fatalf("no slide says %q", words)
}

func (w *window) startTalk(title string) {
	w.Shell.ShowClass()
	test.Tap(guitest.Find(w.Window, title, func(card *widgets.PictureButton) bool { return card.Text == title }))
	w.Keys(fyne.KeyF5)
}

func TestEachQuestionComesOneKeyBeforeItsAnswer(t *testing.T) {
	w := openIn(t, t.TempDir(), "it")
	w.Keys(fyne.KeyF5)
	for _, pair := range [][2]string{
		{"Ci è riuscito?", "x ha vinto con la sequenza " + examChain},
		{"Come trova la catena?", "visitate A5, B4, C3"},
		{"Se togliamo la pedina in F4", "Senza F4 la ricerca si ferma dopo 9 celle"},
		{"Chi vince?", "il giocatore X, per 2 a 1"},
		{"E su questa griglia?", "Pareggio, 2 coppie a testa"},
		{"Dove gioca?", "La macchina gioca C3 per bloccarti"},
		{"che cosa impara?", "Lezione 1 di questa partita: qui si gioca B2"},
		{"comincia la macchina", "Qui avevi giocato B2"},
		{"quante volte lo batte?", "Più della metà non si può"},
		{"Colpo in B2", "B2: Acqua"},
		{"Colpo in A1", "A1: Colpito"},
		{"Colpo in A1", "A1: Errore: colpo già sparato"},
		{"Colpo in H1", "H1: Affondata"},
		{"se la nave affonda?", "Nessuna cella intatta"},
		{"Dove conviene sparare?", "flotte possibili"},
		{"10 bottiglie di Chianti", "Chianti: +10, ora 12 bottiglie"},
		{"4 bottiglie di Sangiovese", "Sangiovese è un vino nuovo"},
		{"quanti pareggi?", "Vittorie in casa: 3 · Vittorie in trasferta: 1 · Pareggi: 1"},
	} {
		w.advanceTo(pair[0])
		if strings.Contains(w.words(), pair[1]) {
			t.Errorf("%q is asked with its answer on show", pair[0])
		}
		w.Keys(fyne.KeyRight)
		w.expectWords(pair[1])
	}
}

func TestEveryTalkShowsTheSameBackwards(t *testing.T) {
	for _, title := range []string{"Tris", "Hex", "Data structures"} {
		w := open(t)
		w.Click("F4")
		w.startTalk(title)
		var seen []string
		for len(seen) == 0 || seen[len(seen)-1] != w.Text() {
			seen = append(seen, w.Text())
			w.Keys(fyne.KeySpace)
		}
		w.Expect("Any questions?")
		for step, before := range slices.Backward(seen) {
			if now := w.Text(); now != before || strings.Contains(now, "%!") {
				t.Errorf("%s, key %d showed:\n%s\nand now shows:\n%s", title, step, before, now)
			}
			w.Keys(fyne.KeyLeft)
		}
		w.Keys(fyne.KeyEscape)
		w.Menu("Hex")
		w.Expect("• hex.txt", "x has not won")
		if _, err := os.Stat(w.Path("home/tris")); w.Shell.Window().FullScreen() || err == nil {
			t.Errorf("full screen is %v, and looking for the user's memory gives %v", w.Shell.Window().FullScreen(), err)
		}
	}
}

func TestLiveTrisSlides(t *testing.T) {
	w := open(t)
	w.startTalk("Tris")
	w.advanceTo("We play X")
	w.Click("C1")
	w.expectWords("at random", "1 lesson")
	w.Press("New game")
	w.expectWords("plays C1")
	w.advanceTo("Three are enough")
	w.expectWords("6723 × 9 + 8 = 60515", "EC")
	w.Click("B1 B1") // O moves, so the two Xs are "theirs"; a taken cell is ignored
	w.expectWords("200 010 002 = 13205", "13205 × 9 + 1 = 118846", "D0", "3E")
}

func TestTheClassPlaysHexAgainstTheEngine(t *testing.T) {
	w := open(t)
	w.startTalk("Hex")
	w.advanceTo("C3 touches 6")
	w.Click("A1")
	w.expectWords("A1 touches 2: B1, A2", "Click another cell")
	w.advanceTo("Where shall we play?")
	for cell := range grid.All(5) {
		w.Click(cell.Mirror().String()) // down the columns, which joins nothing
	}
	w.expectWords("The computer has won")
	w.Press("New game")
	w.expectWords("Where shall we play?")
}

func TestSpeakersAndTheChosenTalkAreRemembered(t *testing.T) {
	w := open(t)
	w.startTalk("Hex")
	w.Press("Write the names…")
	w.TypeText("Ada e Bruno")
	w.Keys(fyne.KeyReturn)
	w.expectWords("Ada e Bruno", "1/9")
	w.Keys(fyne.KeyEscape)
	w = w.restart()
	w.Expect("Class – Tavoliere")
	w.Keys(fyne.KeyF5)
	w.expectWords("Ada e Bruno", "six neighbours")
}

func TestSlidesAreLightUnlessDarkWasChosen(t *testing.T) {
	w := open(t)
	for _, choice := range []struct {
		menu string
		want *look.Palette
	}{{"", &look.Light}, {"Dark", &look.Dark}} {
		if choice.menu != "" {
			w.Menu(choice.menu)
		}
		w.Keys(fyne.KeyF5)
		if got := fyne.CurrentApp().Settings().Theme().Color(theme.ColorNameBackground, theme.VariantDark); got != choice.want.Background {
			t.Errorf("on a dark desktop, with %q chosen, a slide is %v", choice.menu, got)
		}
		w.Keys(fyne.KeyEscape)
	}
}

func (w *window) pdfText(name string) string {
	w.Helper()
	text, err := exec.Command("pdftotext", w.Path(name), "-").Output()
	w.Must(err)
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestEveryTalkPrintsWithItsNotes(t *testing.T) {
	for title, wanted := range map[string][]string{
		"Tris":           {"Polimorfismo", "60515", "Il massimo possibile"},
		"Hex":            {"c ← togli la prima dalla coda", "per alzata di mano"},
		"Strutture dati": {"ricerca lineare", "Chianti: +10", "n ≥ N", "la cantina è piena: n = N = 4"},
	} {
		w := openIn(t, t.TempDir(), "it")
		w.startTalk(title)
		w.Keys(fyne.KeyEscape)
		w.Fill("Nomi", "Zoë")
		w.Press("Esporta in PDF…")
		w.Fill("Nome del file", w.Path("talk.pdf"))
		w.Keys(fyne.KeyReturn)
		w.ExpectNo("carattere")
		printed := w.pdfText("talk.pdf")
		for _, words := range append(wanted, "Zoë", "Ci sono domande?") {
			if !strings.Contains(printed, words) {
				t.Errorf("%s does not print %q", title, words)
			}
		}
		if stray := regexp.MustCompile(`(?i)fai clic|elenco|[XO.]{3}/[XO.]{3}`).FindString(printed); stray != "" {
			t.Errorf("%s prints %q", title, stray)
		}
	}
}

func TestAStrayKeyLosesNeitherAGameNorThePlace(t *testing.T) {
	w := open(t)
	w.startTalk("Tris")
	w.advanceTo("We play X")
	w.Click("C1")
	w.Keys(fyne.KeyRight, fyne.KeyLeft)
	w.expectWords("1 lesson")
	w.Keys(fyne.KeyEscape, fyne.KeyF5)
	w.expectWords("7/11")
	w.Keys(fyne.KeyEscape)
	w.Press("Start (F5)")
	w.expectWords("1/11")
}
