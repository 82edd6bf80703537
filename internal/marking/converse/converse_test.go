package converse

import (
	"strings"
	"testing"

	"tavoliere/internal/marking/words"
)

var shooting = Topic{Verbs: words.ListOf("spar*"), Hints: words.ListOf("colpo"), Data: words.ListOf("barolo, soave")}

func TestMenusAsStudentsWriteThem(t *testing.T) {
	for output, want := range map[string]string{
		"1) Carica\n2) Spara\n0) Esci\nScelta: ":                          "1=load 2=move 0=quit",
		"[C]arica  [S]para  [E]sci > ":                                    "C=load S=move E=quit",
		"premi 1 per caricare, 2 per sparare, 0 per uscire\n":             "1=load 2=move 0=quit",
		"carica (1), spara (2), esci (9): ":                               "1=load 2=move 9=quit",
		"Per sparare premi 1\nPer uscire premi 2\n":                       "1=move 2=quit",
		"#  1 CARICA     2 VISUALIZZA #\n#  3 SPARA      4 SALVA #\n####": "1=load 2=show 3=move 4=save",
		"Comandi: carica, mostra, spara\n> ":                              "carica=load mostra=show spara=move",
		"a) Acquisisci il campo\nb) Mostra i colpi\nc) Nuovo colpo\n":     "a=load b=show c=move",
		"1. Stampa su file\n2. Esci e salva\n3. Esci senza salvare\n":     "1=save 2=save 3=quit",
		"Tiro 2: colpito\n1 - Carica\n2 - Spara\nScegli da 1 a 2: ":       "1=load 2=move",
		"1 Salpa\n2 Bum\n3 Diario\n":                                      "1= 2= 3=",
		"1) Barolo 20\n2) Soave 15\n3) Barolo 2\n":                        "",
		"1 = vittoria in casa\nX = pareggio\n2 = vittoria fuori\n":        "",
		"Inserisci la riga (da 1 a 8): ":                                  "",
	} {
		var found []string
		for _, item := range shooting.MenuIn(output) {
			found = append(found, item.Key+"="+string(shooting.ActionOf(item)))
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%q gives %q, not %q", output, got, want)
		}
	}
}

func TestWhatToTypeForYesAndNo(t *testing.T) {
	for prompt, want := range map[string]string{
		"Ancora? (s/n)": "s n", "Again [Y/N]?": "Y N", "Continui? si o no": "si no", "Salvo? (1/0)": "1 0", "Altro? 1=sì, 0=no": "1 0",
		"Confermi? sì (1) no (2)": "1 2", "Esci?\n1) Si\n2) No\n> ": "1 2", "Come si chiama?": " ", "Segno (1/X/2):": " ",
	} {
		if yes, no := yesAndNo(prompt); yes+" "+no != want {
			t.Errorf("%q gives %q and %q", prompt, yes, no)
		}
	}
}

func TestAPauseIsNotAPrompt(t *testing.T) {
	for prompt, want := range map[string]bool{
		"Premi INVIO per continuare...": true, "Press any key": true, "[invio]": true,
		"Scegli e premi invio": false, "Nome del file (invio per campo.txt):": false, "Enter row:": false, "Premi 0 per uscire": false,
	} {
		if isPause(words.Of(prompt)) != want {
			t.Errorf("%q", prompt)
		}
	}
}

func TestTheWayOutOfALoop(t *testing.T) {
	for prompt, want := range map[string]string{
		"Vino (FINE per terminare):": "FINE", "Riga (-1 per tornare al menu)": "-1", "Casella [q = esci]": "q", "Cella (0 0 per uscire)": "0 0",
		"Nome (invio per finire)": "", "scrivi stop come nome per uscire": "stop",
	} {
		if got, found := wayOut(prompt); got != want || !found {
			t.Errorf("%q gives %q", prompt, got)
		}
	}
}

func TestAFloodIsCutShort(t *testing.T) {
	if got := Plain("\x1b[31mrosso\x1b[0m\r\n" + strings.Repeat("ciao\n", 1<<18) + "fine"); len(got) > 17<<10 || !strings.HasPrefix(got, "rosso\nciao") || !strings.HasSuffix(got, "fine") {
		t.Errorf("%d bytes: %.20q", len(got), got)
	}
}
