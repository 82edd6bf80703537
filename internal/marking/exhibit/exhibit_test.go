package exhibit_test

import (
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/verdict"
)

func cells(written string) (all []grid.Cell) {
	for name := range strings.FieldsSeq(written) {
		cell, _ := grid.Parse(name)
		all = append(all, cell)
	}
	return all
}

func TestTwoBoardsOnlyWhenTheyDiffer(t *testing.T) {
	row, ship := cells("A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1"), cells("B2 B3")
	barolo := []verdict.Wine{{Name: "Barolo", Bottles: 3}}
	one := func(caption exhibit.Caption) []exhibit.Caption { return []exhibit.Caption{caption} }
	both := []exhibit.Caption{exhibit.Right, exhibit.Theirs}
	for name, c := range map[string]struct {
		evidence verdict.Evidence
		want     []exhibit.Caption
	}{
		"a missed win":   {verdict.Evidence{Hex: &verdict.HexPicture{X: row}}, one(exhibit.Right)},
		"a broken chain": {verdict.Evidence{Hex: &verdict.HexPicture{X: row, Chain: cells("A1 C1")}}, both},
		"a false win":    {verdict.Evidence{Hex: &verdict.HexPicture{X: row[:3], Chain: row[:3]}}, one(exhibit.Theirs)},
		"no chain":       {verdict.Evidence{Hex: &verdict.HexPicture{X: row[:3]}}, one(exhibit.Given)},
		"sunk too early": {verdict.Evidence{Sea: &verdict.SeaPicture{Intact: ship, Shots: ship[:1], Heard: []verdict.Meaning{verdict.Sunk}}}, both},
		"hit again":      {verdict.Evidence{Sea: &verdict.SeaPicture{Intact: ship, Shots: cells("B2 B2"), Heard: []verdict.Meaning{verdict.Hit, verdict.Hit}}}, one(exhibit.Given)},
		"no answer":      {verdict.Evidence{Sea: &verdict.SeaPicture{Intact: ship, Shots: cells("B2 Z9")}}, one(exhibit.Given)},
		"a wrong file":   {verdict.Evidence{Sea: &verdict.SeaPicture{Intact: ship, Differing: ship[:1]}}, one(exhibit.TheirFile)},
		"the same wines": {verdict.Evidence{Wines: &verdict.WinesPicture{Right: barolo, Saved: barolo}}, one(exhibit.Right)},
		"a lost wine":    {verdict.Evidence{Wines: &verdict.WinesPicture{Right: barolo}}, both},
		"words alone":    {},
	} {
		var got []exhibit.Caption
		for _, board := range exhibit.Boards("any", &c.evidence) {
			got = append(got, board.Caption)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAMenuIsShownOnce(t *testing.T) {
	const screen = "Barolo 3\nSoave 2\nGavi 1\n\n1) Carica\n2) Mostra\n0) Esci\n> "
	turn := converse.Turn{Output: screen, Replied: true, Typed: "2"}
	evidence := &verdict.Evidence{Transcript: converse.Transcript{Turns: []converse.Turn{turn, turn}}}
	if got := strings.Join(exhibit.Screen(evidence, 99), "|"); got != "Barolo 3|Soave 2|Gavi 1|1) Carica|2) Mostra|0) Esci|> «2»|Barolo 3|Soave 2|Gavi 1|…|> «2»" {
		t.Error(got)
	}
	if got := strings.Join(exhibit.Screen(evidence, 4), "|"); got != "…|Gavi 1|…|> «2»" {
		t.Error(got)
	}
}

func TestEachCompilersComplaintIsAtItsLine(t *testing.T) {
	for messages, want := range map[string]exhibit.Complaint{
		"./a.src: In function 'main':\nb.h:9:1: error: no\n./a.src:3:7: error: expected ';'\n    3 | error x": {Line: 3, Text: "error: expected ';'"},
		"a.src:1:10: fatal error: conio.h: No such file":                                                      {Line: 1, Text: "fatal error: conio.h: No such file"},
		"C:\\t\\A.SRC:12: warning: [unchecked] call\r\n1 warning\r\n":                                         {Line: 12, Text: "warning: [unchecked] call", IsWarning: true},
		"a.src(5,20): error CS1002: ; expected":                                                               {Line: 5, Text: "error CS1002: ; expected"},
		"a.src:4:10:\n\n    4 |   x = \n      |          1\nError: Syntax error at (1)":                       {Line: 4, Text: "Error: Syntax error at (1)"},
		"  File \"a.src\", line 2\n    if x\n        ^\nSyntaxError: expected ':'":                            {Line: 2, Text: "SyntaxError: expected ':'"},
	} {
		if got := exhibit.Complaints(messages, "src/a.src"); !slices.Equal(got, []exhibit.Complaint{want}) {
			t.Errorf("%q gives %+v", messages, got)
		}
	}
}
