package hex_test

import (
	"errors"
	"fmt"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

func TestAClaimIsReadInAProgramsOwnWords(t *testing.T) {
	for text, want := range map[string]string{
		"a5,b4  C3":                         ". false A5, B4, C3",
		"x ha vinto con la sequenza A5, B4": "x false A5, B4",
		"Il giocatore X ha vinto! Percorso: A5 -> B4 -> C3. Fine del programma": "x false A5, B4, C3",
		"Ha vinto 'o'\nCelle (2): [A,1] e (A, 2)":                               "o false A1, A2",
		"file t1.txt\nx . o\n. x o\nX wins: A1 B1":                              "x false A1, B1",
		"Percorso: A1 B1\nVincitore: X":                                         "x false A1, B1",
		"Percorso trovato: A1-B1":                                               ". false A1, B1",
		"o non ha vinto":                                                        "o true ",
		"Il giocatore X NON ha vinto.":                                          "x true ",
		"Prima o poi il giocatore x ha perso":                                   "x true ",
		"Player O hasn't won":                                                   "o true ",
		"Nessun vincitore":                                                      ". true ",
	} {
		claim, err := hex.ParseClaim(text)
		if got := fmt.Sprintf("%v %v %s", claim.Player, claim.NoWin, grid.Join(claim.Sequence)); got != want || err != nil {
			t.Errorf("%q is read as %q, %v", text, got, err)
		}
	}
}

func TestAMistypedCellIsNeverSkipped(t *testing.T) {
	for text, word := range map[string]string{"A5 pippo": "pippo", "x ha vinto: A5, B, C3": "B", "A5 4B C3": "4B", "boh": "boh", "5A B4 C3": "5A", "x ha vinto: A5 B4 3C": "3C", "x ha vinto con 5A, 4B": "5A"} {
		if _, err := hex.ParseClaim(text); !errors.Is(err, grid.NameError{Text: word}) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
