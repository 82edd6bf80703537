package navalfile_test

import (
	"os"
	"reflect"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/persist/navalfile"
)

func TestVersion2KeepsNamesAndTheRule(t *testing.T) {
	data, _ := os.ReadFile("testdata/v2.navale")
	match, err := navalfile.Decode(data)
	if err != nil || match.Names != [2]string{"Ada", "Ugo"} || !match.Helped || len(match.Game.ShotsBy(battleship.First)) != 3 || match.Game.Turn() != battleship.Second {
		t.Fatalf("%+v, %v", match, err)
	}
	saved, _ := navalfile.Encode(match)
	if again, err := navalfile.Decode(saved); err != nil || !reflect.DeepEqual(again, match) {
		t.Errorf("%s, %v", saved, err)
	}
}

func TestVersion3KeepsTheScore(t *testing.T) {
	data, _ := os.ReadFile("testdata/v3.navale")
	match, err := navalfile.Decode(data)
	if err != nil || match.Score() != [2]int{2, 1} || match.Names != [2]string{"Ada", "Ugo"} {
		t.Fatalf("%+v, %v", match, err)
	}
	readsBack(t, match)
}
