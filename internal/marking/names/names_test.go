package names_test

import (
	"maps"
	"testing"

	"tavoliere/internal/marking/names"
)

func all(written ...string) (list []names.Name) {
	for _, name := range written {
		list = append(list, names.Of(name))
	}
	return list
}

func TestSameOrOnlyAlike(t *testing.T) {
	for _, c := range []struct {
		a, b        string
		same, alike bool
	}{
		{"ROSSI MARIO", "Mario Rossi", true, true},
		{"D'Angelo Niccolò", "niccolo_dangelo", true, true},
		{"D’ANGELO NICCOLO'", "Niccolo\u0300 D Angelo", true, true},
		{"De Luca Anna Maria", "Anna Maria DeLuca", true, true},
		{"Rossi Mario", "RossiMario", true, true},
		{"王伟", "王伟", true, true},
		{"Rossi Mario", "Rossi Maria", false, true},
		{"Rossi Mario", "Rosi Marco", false, true},
		{"Rossi Anna Maria", "Anna Rossi", false, true},
		{"Bianchi Luca", "binachi", false, true},
		{"Hu Li", "hu", false, true},
		{"s01", "s02", false, false},
		{"Rossi Mario", "Verdi Anna", false, false},
		{"", "", false, false},
	} {
		a, b := names.Of(c.a), names.Of(c.b)
		if a.Same(b) != c.same || b.Same(a) != c.same || a.Likeness(b) > 0 != c.alike || b.Likeness(a) > 0 != c.alike {
			t.Errorf("%q and %q: same %v, likeness %d", c.a, c.b, a.Same(b), a.Likeness(b))
		}
	}
}

func TestNamesakesAreNeverMatched(t *testing.T) {
	got := names.Match(all("Mario Rossi", "Anna Verdi", "Ugo Neri", "ugo neri", "Eva Blu"), all("Verdi Anna", "Rossi Mario", "Rossi Mario", "Neri Ugo"))
	if !maps.Equal(got, map[int]int{1: 0}) {
		t.Error(got)
	}
}

func TestVeil(t *testing.T) {
	class, reader := all("Rossi Mario", "Rossi Anna", "De Luca Niccolò"), names.Of("Anna Rossi")
	for text, want := range map[string]string{
		"// Mario Rossi 4B":       "// … … 4B",
		"di NICCOLO' DE LUCA":     "di … … …",
		"C:\\MarioRossi\\a.cpp":   "C:\\…\\a.cpp",
		"Rossi Anna: vini rossi":  "Rossi Anna: vini rossi",
		"rossi_mario.cpp:3: erro": "…_….cpp:3: erro",
	} {
		if got := names.VeilOf(class, reader).Over(text); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
	if got := names.VeilOf(class, nil).Closely(reader).Over("Cantina di Anna"); got != "Cantina di …" {
		t.Error(got)
	}
	for text, want := range map[string]string{"Uguale a quello di Mario": "Mario", "Brava Anna Rossi, ma luca no": ""} {
		if got := names.Mention(text, class, reader); got != want {
			t.Errorf("%q mentions %q", text, got)
		}
	}
}
