package moodle_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/moodle"
	"tavoliere/internal/persist/text"
)

const italian = "\ufeffIdentificativo,\"Nome completo\",\"Indirizzo email\",Stato,Valutazione,\"Valutazione massima\",\"La valutazione può essere cambiata\",\"Ultima modifica (valutazione)\",Commenti\n" +
	"Partecipante11,\"Mario Rossi\",m@example.org,\"Consegnato, in ritardo\",%s,\"10,00\",Sì,-,\"<p>a,\r\n\"\"b\"\"</p>\"\n" +
	"Partecipante12,\"Mario Rossi\",r@example.org,Consegnato,%s,\"10,00\",Sì,-,\n" +
	"Partecipante13,\"Niccolò Verdi\",n@example.org,\"Nessuna consegna\",%s,\"10,00\",Sì,-,=1+1\n"

var grades = []moodle.Grade{{ID: "12", Student: "Rossi Mario", Value: 625}, {Student: "VERDI NICCOLO'", Value: 300}, {Student: "Rossi Mario", Value: 900}}

func TestOnlyTheGradesChange(t *testing.T) {
	filled, err := moodle.Fill(fmt.Appendf(nil, italian, `"7,00"`, `"5,00"`, ""), grades, 1000)
	if want := fmt.Sprintf(italian, `"7,00"`, `"6,25"`, "3"); string(filled.Data) != want || err != nil {
		t.Errorf("%s\n%v", filled.Data, err)
	}
	if filled.Count != 2 || filled.Replaced != 1 || !slices.Equal(filled.Missing, []string{"Rossi Mario"}) {
		t.Errorf("%d written, %d replaced, and %q missing", filled.Count, filled.Replaced, filled.Missing)
	}
}

func TestAsASpreadsheetSavesIt(t *testing.T) {
	const sheet = "ID;Vollständiger Name;Gruppe;Bewertung;Bestwertung;Zuletzt geändert\nTeilnehmer/in12;Mario Rossi;4;%s;100;-\nTeilnehmer/in13;Niccolò Verdi;4;%s;100;-\n"
	legacy := text.Style{Encoding: text.Windows1252, Newline: "\r\n"}
	for from, to := range map[text.Style]text.Style{legacy: legacy, {Encoding: text.UTF16LE, BOM: true}: {}, {Newline: "\r"}: {}} {
		data, _ := from.Encode(fmt.Sprintf(sheet, "", ""))
		want, _ := to.Encode(fmt.Sprintf(sheet, "62.5", "30"))
		if filled, err := moodle.Fill(data, grades, 1000); !bytes.Equal(filled.Data, want) || filled.Maximum != 10000 {
			t.Errorf("%+v: %q, %v", from, filled.Data, err)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for sheet, want := range map[string]error{
		"":                          moodle.ErrNotAWorksheet,
		"PK\x03\x04\x00\x00":        moodle.ErrNotAWorksheet,
		"Cognome;Nome\nRossi;Mario": moodle.ErrNotAWorksheet,
		"Identifier,Full name,Grade,Scale,Last\nParticipant 12,Mario Rossi,,\"Poor\nGood\",-\n": moodle.ErrNotAWorksheet,
		"Identifier,Full name,Grade,Maximum grade,Last\nParticipant 77,Mario Rossi,,100.00,-\n": moodle.ErrNobodyFound,
	} {
		if _, err := moodle.Fill([]byte(sheet), grades[:1], 1000); !errors.Is(err, want) {
			t.Errorf("%q gives %v", sheet, err)
		}
	}
}

func TestAnyOtherCellsSurvive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOf(rapid.RuneFrom([]rune("aè ,;\"\n=")))
		table := [][]string{{"Identifier", "Full name", "Status", "Grade", "Maximum grade", "Feedback"}}
		var given []moodle.Grade
		for i := range rapid.IntRange(1, 6).Draw(t, "rows") {
			table = append(table, []string{fmt.Sprint("Participant ", i), words.Draw(t, "name"), words.Draw(t, "status"), "", "10.00", words.Draw(t, "feedback")})
			given = append(given, moodle.Grade{ID: fmt.Sprint(i), Value: grade.Value(rapid.IntRange(100, 1000).Draw(t, "grade"))})
		}
		var sheet strings.Builder
		if err := csv.NewWriter(&sheet).WriteAll(table); err != nil {
			t.Fatal(err)
		}
		filled, err := moodle.Fill([]byte(sheet.String()), given, 1000)
		for i, one := range given {
			table[i+1][3] = fmt.Sprint(one.Value.Float())
		}
		if got, _ := csv.NewReader(bytes.NewReader(filled.Data)).ReadAll(); err != nil || !reflect.DeepEqual(got, table) {
			t.Fatalf("%q, %v", got, err)
		}
	})
}
