package marking_test

import (
	"context"
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// family is an exercise's model, with the faults that it can have and the ways in which it can be reworded.
type family struct {
	main    func(fault) func(*console)
	faults  []fault
	samples converse.Files
	words   map[string][]string
}

var menuWords = map[string][]string{
	"Carica": {"Acquisisci da file", "Leggi", "Salpa"}, "Mostra": {"Visualizza la situazione", "Cannocchiale"}, "Salva": {"Scrivi su file", "Diario", "Registra tutto", "Chiudi il registro"},
	"Esci": {"Fine", "Addio"}, "Scelta:": {">", "Che si fa?", "Scegli e premi invio"},
}

var families = map[string]family{
	"battleship": {
		seaModel, []fault{"sunk early", "sunk never", "sunk inverted", "repeat as water", "show nothing", "validate nothing", "validate too much", "save the old board"},
		converse.Files{"mare.txt": strings.Repeat("0 0 0 0 0 0 0 1\n", 8)},
		map[string][]string{
			"Spara": {"Fuoco!", "Bum"}, "Riga (1-8):": {"y?", "Dimmi la riga da 1 a 8"}, "Colonna (1-8):": {"x?", "E la colonna?"},
			"Acqua":                     {"Non hai colpito nulla", "Splash!", "Mancato: nessuna nave affondata", "Peccato"},
			"Colpito":                   {"Colpito! Continua per affondarla", "Colpita, ma non affondata", "Presa! Presto sarà affondata", "Imbarca acqua!", "Bravo"},
			"Affondata":                 {"Colpito e affondato", "Colpito!\nAffondata!", "Glu glu glu", "Affondata: ora è sott'acqua"},
			"Errore: colpo già sparato": {"Già colpito", "Errore", "Qui hai colpito prima", "Di nuovo?"},
			"Coordinate non valide":     {"Errore", "Fuori dal mare: lì non c'è acqua", "Eh?"},
		},
	},
	"cellar": {
		cellarModel, []fault{"add-known replaces", "add-new never", "save without the first", "validate nothing"},
		converse.Files{"vini.txt": "Soave;3\nMerlot;8\n"},
		map[string][]string{
			"Consegna": {"Acquisisci consegna", "Aggiungi bottiglie", "Furgone"}, "Vino:": {"Che cosa è arrivato?", "Nome?"}, "Bottiglie:": {"Quante?", "E poi?"},
			"%s: %d":          {"%[2]d bottiglie di %[1]s", "| %-12s | %4d | 75 cl |", "Vino: %s\nBottiglie: %d"},
			"Riga non valida": {"Salto una riga", "?!"}, "Consegnate %[2]d di %[1]s": {"%s +%d", "Nessun errore: %s, %d"},
		},
	},
	"schedina": {
		slipModel, []fault{"draws with away", "home exchanged", "print nothing"}, nil,
		map[string][]string{
			"Segno %d:": {"Partita %d (1 = casa, X = pari, 2 = fuori):", "%d>"}, "Schedina: %s": {"%s", "Hai giocato 5 segni: %s"},
			"Vittorie in casa: %d\nVittorie fuori casa: %d\nPareggi: %d": {
				"%d in casa, %d fuori e %d pari", "Casa Fuori Pari\n%d %d %d", "1: %d\n2: %d\nX: %d", "Vinte %d\nPerse %d\nImpattate %d",
				"In casa hanno vinto in %d su 5, gli ospiti in %d, e %d sono pareggi", "Vittorie (1) in casa %d/5\nVittorie (2) non casalinghe %d/5\nPareggi (X) %d/5",
				"Sconfitte fuori casa: %d\nSconfitte in casa: %d\nPareggi: %d", "Gli ospiti hanno perso %d volte\nLa squadra di casa ha perso %d volte\nPareggi: %d",
			},
		},
	},
	"hex": {
		hexModel, []fault{"no-false-win by eight neighbours", "win-x by four neighbours", "chain with dead ends"}, nil,
		map[string][]string{
			"%s ha vinto con la sequenza %s": {"Vince %s!\nPercorso: %s", "%s: %s", "Non ci sono dubbi, %s ha vinto: %s", "Evviva %s\n%s"},
			"%s non ha vinto":                {"%s ha perso", "Nessun percorso vincente per %s", "%s, riprova", "%s ha vinto? No"},
		},
	},
}

// TestMain keeps the properties quick and repeatable. Flags override that, for a longer search.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "24"), flag.Set("rapid.checks", "40") // both flags are rapid's own
	m.Run()
}

var background = context.Background()

var banners = []string{"", "=== GIOCO 2.0 ===", "Chi ha vinto? Scopriamolo!", "Legenda: 0 acqua, 2 colpito - navi affondate a parte", "Attenzione: non sono ammessi errori", "Vittorie in casa e fuori, pareggi"}

func markModel(tb rapid.TB, name string, f fault, s style, help verdict.Help) verdict.Verdict {
	exercise, _ := marking.ExerciseNamed(name)
	samples := families[name].samples
	bench := &trial.Bench{Program: model{families[name].main(f), s}, Source: trial.Source{OpensFiles: true}, Samples: samples, Literals: slices.Collect(maps.Keys(samples)), Help: help}
	v, _, err := trial.Mark(background, exercise, bench, i18n.Italian)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

func (f fault) breaks() verdict.Requirement {
	requirement, _, _ := strings.Cut(string(f), " ")
	return verdict.Requirement(requirement)
}

func standingOf(v verdict.Verdict, requirement verdict.Requirement) verdict.Standing {
	return v.Checks[slices.IndexFunc(v.Checks, func(c verdict.Check) bool { return c.Requirement == requirement })].Standing
}

func TestEachFaultFailsItsOwnRequirement(t *testing.T) {
	for name, family := range families {
		if v := markModel(t, name, "", style{}, verdict.Help{}); v.Outcome != verdict.Correct {
			t.Errorf("a right %s is %s", name, describe(v))
		}
		for _, f := range family.faults {
			want := verdict.NotMet
			if f == "sunk inverted" {
				want = verdict.NotKnown // its words and its use of them disagree
			}
			if v := markModel(t, name, f, style{}, verdict.Help{}); standingOf(v, f.breaks()) != want {
				t.Errorf("%s with %q is %s", name, f, describe(v))
			}
		}
	}
}

func drawStyle(r *rapid.T, name string) style {
	s := style{says: map[string]string{}, banner: rapid.SampledFrom(banners).Draw(r, "banner"), colours: rapid.Bool().Draw(r, "colours"), waits: rapid.Bool().Draw(r, "waits")}
	choices := maps.Clone(menuWords)
	maps.Copy(choices, families[name].words)
	for _, plain := range sortedKeys(choices) {
		s.says[plain] = rapid.SampledFrom(append([]string{plain}, choices[plain]...)).Draw(r, plain)
	}
	return s
}

func TestNoWordingTurnsARightVerdictIntoAFalseOne(t *testing.T) {
	for name, family := range families {
		t.Run(name, func(t *testing.T) {
			tried, decided := 0, 0
			rapid.Check(t, func(r *rapid.T) {
				s, f := drawStyle(r, name), rapid.SampledFrom(family.faults).Draw(r, "fault")
				right, wrong := markModel(r, name, "", s, verdict.Help{}), markModel(r, name, f, s, verdict.Help{})
				if right.Outcome == verdict.Wrong {
					r.Fatalf("a right program is %s", describe(right))
				}
				if standingOf(wrong, f.breaks()) == verdict.Met {
					r.Fatalf("one with %q is %s", f, describe(wrong))
				}
				tried++
				if right.Outcome == verdict.Correct {
					decided++
				}
			})
			t.Logf("%d of %d right programs are decided", decided, tried)
			if decided == 0 {
				t.Error("nothing is ever decided")
			}
		})
	}
}

func TestAChattyHitIsAHit(t *testing.T) {
	for _, hit := range []string{"Colpito! Continua per affondarla", "Colpito! Affondata? Vedremo"} {
		s := style{says: map[string]string{"Colpito": hit}}
		if v := markModel(t, "battleship", "", s, verdict.Help{}); v.Outcome != verdict.Correct {
			t.Errorf("%q: %s", hit, describe(v))
		}
	}
}

func TestOneQuestionAtATimeSettlesAProgramOfItsOwnWords(t *testing.T) {
	s, help := style{says: map[string]string{"Colpito": "Bravo", "Affondata": "Glu glu glu"}}, verdict.Help{}
	v := markModel(t, "battleship", "", s, help)
	if v.Outcome != verdict.ByHand || v.Question == nil || v.Question.Quote != "Glu glu glu" {
		t.Fatalf("%s, asking %+v", describe(v), v.Question)
	}
	help.Answers = append(help.Answers, verdict.Answer{Topic: v.Question.Topic, About: v.Question.About, Meaning: verdict.Sunk})
	if v = markModel(t, "battleship", "", s, help); v.Outcome != verdict.Correct {
		t.Errorf("once answered it is %s", describe(v))
	}
}

func TestAStoredRecipeIsFollowed(t *testing.T) {
	recipe := converse.Recipe{File: "mare.txt", Sample: families["battleship"].samples["mare.txt"], Start: []string{"1"}, Move: []string{"3", "{row}", "{col}"}, Finish: []string{"4", "5"}}
	if v := markModel(t, "battleship", "", style{}, verdict.Help{Recipe: &recipe}); v.Outcome != verdict.Correct {
		t.Error(describe(v))
	}
	recipe.Move[0] = "2"
	if v := markModel(t, "battleship", "", style{}, verdict.Help{Recipe: &recipe}); v.Outcome != verdict.ByHand {
		t.Errorf("a wrong recipe gives %s", describe(v))
	}
}

func TestAFailureThatDoesNotRepeatIsNotKnown(t *testing.T) {
	const unluckyRun = 12
	runs := 0
	flaky := model{main: func(c *console) {
		runs++
		if runs == unluckyRun {
			panic("a bad day")
		}
		hexModel("")(c)
	}}
	v, _, err := trial.Mark(t.Context(), marking.Exercises[0], &trial.Bench{Program: flaky, Source: trial.Source{OpensFiles: true}}, i18n.Italian)
	if err != nil || v.Outcome != verdict.ByHand || v.Reason != verdict.DoesNotRepeat {
		t.Errorf("%s, %v", describe(v), err)
	}
}
