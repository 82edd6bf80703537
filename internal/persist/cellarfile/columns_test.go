package cellarfile_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
)

func choose(pairs ...string) (choices mapping.Choices) {
	for pair := range slices.Chunk(pairs, 2) {
		var use mapping.Use
		_ = use.UnmarshalText([]byte(pair[1])) // a wrong name keeps the column, and fails the test
		choices = choices.With(pair[0], use)
	}
	return choices
}

// TestNoGuessIsSilent gives each file's reading, and the column that is named as a guess, if any.
func TestNoGuessIsSilent(t *testing.T) {
	for _, c := range []struct{ content, want, guess string }{
		{sample("drunk-and-left.csv"), "Rosso del Faro=7", "“Rimaste” is read as the number of bottles"},
		{"Vino;Acquistate;Bevute;Rimaste\nBarolo;12;5;7", "Barolo=7", ""},
		{"Wine,Bottles left,Quantity\nBarolo,7,12", "Barolo=7", "“Bottles left”"},
		{"Vino;Bottiglie;Bevute\nBarolo;12;5", "Barolo=12", "“Bottiglie”"},
		{sample("country-first.csv"), "Colle Rosso (Podere Alto, 2019)=4|Valle Bianca (Podere Alto, 2019)=2", "“Appellation” is read as the wine's name"},
		{sample("producer-as-cantina.csv"), "Barolo (Ca Finta, 2016)=6|Barolo (Poggio Finto, 2016)=3", ""},
		{sample("unknown-headers.csv"), "Rosso del Faro=4|Bianco di Luna=2", "“Bestand”"},
		{sample("red-and-white.csv"), "Vino della casa=6|Vino della casa=3", ""},
		{"id,name,wine,qty\n1,Passito Alfa,Riserva,7", "Riserva=7", "“wine” is read as the wine's name"},
		{"Articolo;Descrizione;Qtà\nA17;Barolo;3", "A17=3", "“Articolo”"},
		{"Vino;Numero\nBarolo;6\nSoave;3", "Barolo=6|Soave=3", "“Numero”"},
		{"Wein\tFlaschen\nBarolo\t6", "Barolo=6", "“Flaschen”"},
		{"1;Barolo;20\n2;Soave;15", "Barolo=20|Soave=15", "“C”"},
		{"1;Barolo\n2;Soave", "Barolo=1|Soave=2", "“A”"},
		{"Barolo;2016\nSoave;2021", "Barolo=2016|Soave=2021", "“B”"},
		{"Barolo;1\nSoave;2\nFiano;3", "Barolo=1|Soave=2|Fiano=3", ""},
		{"Barolo 2016\nSoave 2021\nFiano 4", "Barolo=2016|Soave=2021|Fiano=4", "look like vintages"},
		{"1 Barolo\n2 Soave\n3 Fiano", "Barolo=1|Soave=2|Fiano=3", "a numbering"},
	} {
		document, warnings, err := cellarfile.Parse(t.Context(), []byte(c.content), mapping.Choices{})
		said := i18n.English.Error(warnings)
		if got := strings.ReplaceAll(strings.ReplaceAll(summary(document.Cellar), " (2019)", ""), " (2021)", ""); err != nil || got != c.want {
			t.Errorf("%q: %s, %v", c.content, got, err)
		}
		if document.Unsure != (c.guess != "") || !strings.Contains(said, c.guess) || c.guess == "" && said != "" {
			t.Errorf("%q: unsure is %v, with warnings %q", c.content, document.Unsure, said)
		}
	}
}

func TestOtherNumbersNeverBecomeBottles(t *testing.T) {
	for content, rows := range map[string]cellar.Count{
		sample("ratings.csv"): 2, sample("glass-prices.csv"): 2, sample("numbered-no-counts.txt"): 3,
		"N.;Vino\n1;Barolo\n2;Soave": 2, "Numero;Vino\n1;Barolo\n2;Soave": 2, "Wine,ABV\nBarolo,14\nSoave,12": 2, "Vino;Bottiglie (€)\nBarolo;45": 1,
		"Vino;Calice;Bottiglia\nBarolo;9;45": 1, "Vino\tPrezzo\nBarolo\t45\nSoave\t20": 2, "Vino   Prezzo\nBarolo   45\nSoave   20": 2,
		"Barolo € 45\nSoave € 20": 2, "Vino;Regione\nBarolo;Piemonte": 1, "Carta dei vini\n1) Barolo 2016\n2) Brut": 2,
	} {
		document, _, err := cellarfile.Parse(t.Context(), []byte(content), mapping.Choices{})
		if !errors.Is(err, problem.NoCounts) || !cellarfile.NeedsPreview(document, err) {
			t.Errorf("%q: %s, %v", content, summary(document.Cellar), err)
		}
		document, _, err = cellarfile.Parse(t.Context(), []byte(content), mapping.Choices{OneEach: true})
		if err != nil || document.Cellar.Bottles() != rows || document.Source != sheet.Partial {
			t.Errorf("%q with a bottle a row: %s, %v", content, summary(document.Cellar), err)
		}
	}
}

func TestChosenColumnsAreNoGuessAndSaveInPlace(t *testing.T) {
	content := sample("unknown-headers.csv")
	document, warnings, err := cellarfile.Parse(t.Context(), []byte(content), choose("weinname", "name", "Preis", "bottles", "Jg", "vintage"))
	if got := summary(document.Cellar); err != nil || got != "Rosso del Faro (2019)=18|Bianco di Luna (2021)=12" || document.Unsure || !warnings.Empty() {
		t.Fatalf("%s: %v, %v", got, warnings, err)
	}
	if encoded, err := document.EncodeFor(t.Context(), "same.csv", recognise.MayBeCellar); err != nil || string(encoded.Data) != content {
		t.Errorf("saved as %q: %v", encoded.Data, err)
	}
	document, _, _ = cellarfile.Parse(t.Context(), []byte(content), choose("Preis", "skip"))
	if document.Source != sheet.Partial {
		t.Error("a file with a column left out could be saved over")
	}
	_, _, err = cellarfile.Parse(t.Context(), []byte(content), choose("Menge", "bottles"))
	if !errors.Is(err, problem.NoSuchColumn) {
		t.Errorf("a column that is not there: %v", err)
	}
}

func TestConfirmingAGuessMakesItAChoice(t *testing.T) {
	for _, content := range []string{sample("country-first.csv"), sample("drunk-and-left.csv"), "1;Barolo;20\n2;Soave;15\n", "Barolo 2016\nSoave 2021\n", "1 Barolo\n2 Soave\n3 Fiano\n"} {
		file, _ := cellarfile.Open(t.Context(), []byte(content))
		guessed, _, _ := file.Read(t.Context(), mapping.Choices{})
		confirmed, _, _ := file.ReadConfirmed(t.Context(), mapping.Choices{}, false)
		again, _, err := file.Read(t.Context(), confirmed.Layout.Choices)
		if err != nil || cellarfile.NeedsPreview(again, nil) || summary(again.Cellar) != summary(guessed.Cellar) {
			t.Errorf("%q with %v: %s, %v", content, confirmed.Layout.Choices, summary(again.Cellar), err)
		}
	}
}

func TestBlankCountsAndHeadingsStayInTheirPlaces(t *testing.T) {
	content := sample("blank-cells.csv")
	document, warnings, err := cellarfile.Parse(t.Context(), []byte(content), mapping.Choices{})
	if got := summary(document.Cellar); err != nil || got != "Rosso del Faro (Podere Alto)=4|Bianco di Luna (Podere Alto)=0" || len(warnings.Problems) != 4 {
		t.Fatalf("%s: %v, %v", got, warnings, err)
	}
	expect := func(path, want string) {
		t.Helper()
		if encoded, err := document.EncodeFor(t.Context(), path, recognise.MayBeCellar); err != nil || string(encoded.Data) != want {
			t.Errorf("saved as %q, want %q: %v", encoded.Data, want, err)
		}
	}
	expect("same.csv", content)
	document.Cellar, _, _ = document.Cellar.Deliver(cellar.Wine{Name: "Bianco di Luna", Bottles: 2}, 9)
	document.Cellar, _, _ = document.Cellar.Deliver(cellar.Wine{Name: "Soave", Bottles: 1}, 9)
	document.Cellar, _ = document.Cellar.Delete(0)
	expect("same.csv", "Vino,Produttore,Q.tà\nROSSI,,\nBIANCHI,,\nBianco di Luna,Podere Alto,2\n,Podere Basso,0\nSoave,,1\n")
	document.Source = sheet.Partial
	expect("other.csv", "\ufeffVino;Bottiglie;Produttore\r\nROSSI;;\r\nBIANCHI;;\r\nBianco di Luna;2;Podere Alto\r\n;0;Podere Basso\r\nSoave;1;\r\n")
	for _, plain := range []string{"Vino;Bottiglie\nBarolo;\nSoave;1", "Vino;Bottiglie;\nBarolo;;\nSoave;1;", "Soave;1\nBarolo;"} {
		if _, _, err := cellarfile.Parse(t.Context(), []byte(plain), mapping.Choices{}); !errors.Is(err, problem.NoCount) {
			t.Errorf("%q: %v", plain, err)
		}
	}
}

func TestADrinkingWindowGivesBothYears(t *testing.T) {
	document, warnings, _ := cellarfile.Parse(t.Context(), []byte(sample("drinking-window.csv")), mapping.Choices{})
	wine := document.Cellar.At(0)
	for field, want := range map[cellar.Field]int64{cellar.Size: 375, cellar.Cost: 210_000, cellar.DrinkFrom: 2026, cellar.DrinkTo: 2031} {
		if got, _ := wine.Number(field); got != want || !warnings.Empty() {
			t.Errorf("%s: %d, %v", field.Column().Key, got, warnings)
		}
	}
}

func TestCellarTrackerGivesOnlyWhatIsInTheCellar(t *testing.T) {
	for content, want := range map[string]string{
		sample("cellartracker-purchases.tsv"):    "Vino;Bottiglie;Annata\nRosso del Faro;2;2019\n",
		sample("cellartracker-availability.tsv"): "Vino;Bottiglie;Annata;Tipo\nRosso del Faro;5;2019;Red\nBianco di Luna;0;2021;White\n",
		sample("cellartracker-bottle-notes.tsv"): "Vino;Bottiglie;Produttore;Annata;Formato;Prezzo;Scaffale;StoreName;PurchaseDate;BottleNote;Country;Varietal;MY\n" +
			"Barolo Alto;1;Ca Finta;2016;750ml;30;Cantina A1;Enoteca Finta;5/25/2020;asta;Italy;Nebbiolo;93\n" +
			"Barolo Alto;1;Ca Finta;2016;750ml;60;Garage B2;Enoteca Finta;5/25/2023;regalo;Italy;Nebbiolo;93\n",
	} {
		if got := converted(t, []byte(content)); got != want {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
	for _, content := range []string{
		sample("cellartracker-consumed.tsv"),
		"iWine,iPurchase,Quantity,Remaining,Delivered,Wine\n1,2,6,6,False,Barolo", "iWine,iPurchase,Quantity,Wine\n1,2,6,Barolo",
		"iNote,iWine,Wine,Rating,TastingNotes\n5,1,Barolo,92,buono", "iWine,Wine,Vintage\n1,Barolo,2016", "iConsumed,iWine,Wine,Location,Bin\n9,1,Barolo,Cellar,A",
	} {
		if document, _, err := cellarfile.Parse(t.Context(), []byte(content), mapping.Choices{}); !errors.Is(err, problem.NotStock) || cellarfile.NeedsPreview(document, err) {
			t.Errorf("%q: %s, %v", content, summary(document.Cellar), err)
		}
	}
}

// allocated is how many bytes some work asks for, whether or not it keeps them.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestShortRowsUnderManyHeadingsStaySmall(t *testing.T) {
	var content strings.Builder
	content.WriteString("Vino;Bottiglie")
	for i := range 5000 {
		fmt.Fprintf(&content, ";c%d", i)
	}
	for i := range 5000 {
		fmt.Fprintf(&content, "\nv%d;1;x", i)
	}
	bytes := allocated(func() {
		document, _, err := cellarfile.Parse(t.Context(), []byte(content.String()), mapping.Choices{})
		if _, saveErr := document.Encode(t.Context(), recognise.MayBeCellar); errors.Join(err, saveErr) != nil || document.Cellar.Len() != 5000 {
			t.Error(err, saveErr)
		}
	})
	if bytes > 80<<20 {
		t.Errorf("reading and saving %d KB took %d MB", content.Len()>>10, bytes>>20)
	}
}
