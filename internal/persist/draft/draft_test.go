package draft_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestEachWindowHasItsOwnDeskAndUnsavedWorkComesBackFirst(t *testing.T) {
	folder, ctx := home.Folder(t.TempDir()), t.Context()
	first, firstErr := draft.OpenDesk(folder)
	second, secondErr := draft.OpenDesk(folder)
	must(t, firstErr, secondErr)
	must(t, first.Save(ctx, exercise.Cellar, draft.Draft{Unsaved: true, Name: "precious"}), second.Save(ctx, exercise.Cellar, draft.Draft{}), first.Close(), second.Close())
	next, err := draft.OpenDesk(folder)
	must(t, err)
	if work, _, err := next.Load(ctx, exercise.Cellar); err != nil || work.Name != "precious" {
		t.Errorf("got %+v, %v", work, err)
	}
}

// loadVersion1 reads a draft as the first release wrote it, around a tab's state.
func loadVersion1(t *testing.T, tab exercise.ID, state string) (draft.State, error) {
	folder := home.Folder(t.TempDir())
	dir := filepath.Join(folder.Drafts(), "left")
	content := fmt.Sprintf(`{"format": "tavoliere/draft", "version": 1, "data": {"name": "work", "state": %q}}`, base64.StdEncoding.EncodeToString([]byte(state)))
	must(t, os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, tab.String()+".json"), []byte(content), 0o600))
	desk, err := draft.OpenDesk(folder)
	must(t, err)
	defer func() { must(t, desk.Close()) }()
	old, _, err := desk.Load(t.Context(), tab)
	if err != nil {
		return draft.State{}, err
	}
	must(t, desk.Save(t.Context(), tab, old))
	again, _, err := desk.Load(t.Context(), tab)
	if err != nil || old.Name != "work" || !reflect.DeepEqual(old, again) {
		t.Fatalf("%+v is saved and read as %+v: %v", old, again, err)
	}
	return old.State, nil
}

func TestEveryNumberOfVersion1KeepsItsMeaning(t *testing.T) {
	for number, want := range []computer.Rival{"person", "child", "beginner", "medium", "strong", "full", "outside"} {
		state, err := loadVersion1(t, exercise.Hex, fmt.Sprintf(`{"mode":%d,"branches":[1,0],"player":2,"sequence":"A1","numbers":true,"match":{"rival":%d,"human":1,"swap":true}}`, number%3, number))
		wanted := &draft.Hex{
			Mode: []draft.HexMode{"check", "play", "study"}[number%3], Branches: []int{1, 0}, Checked: "o", Sequence: "A1", Numbers: true,
			Rival: want, Human: "x", SwapRule: true,
		}
		if err != nil || !reflect.DeepEqual(state.Hex, wanted) {
			t.Errorf("rival %d: %+v, %v", number, state.Hex, err)
		}
	}
	for number, want := range []tris.Opponent{"person", "tactic", "learner", "perfect"} {
		state, err := loadVersion1(t, exercise.Tris, fmt.Sprintf(
			`{"setup":{"opponent":%d,"symbol":2,"first":1,"classic":true},"names":["A","B"],"coach":true,"match":{"first":"x","classic":true,"moves":["B2"]},"earlier":{"wins":[3,1],"draws":2}}`, number))
		must(t, err)
		series := state.Tris.Series()
		if series.Setup() != (tris.Setup{Opponent: want, Symbol: tris.O, First: tris.X, Rule: tris.Classic}) || series.Score() != (tris.Score{Wins: [2]int{3, 1}, Draws: 2}) ||
			series.Game().Board().At(4) != tris.X || state.Tris.Names != [2]string{"A", "B"} || !state.Tris.Coach {
			t.Errorf("opponent %d: %+v", number, state.Tris)
		}
	}
	for number, want := range []match.Opponent{"easy", "medium", "expert", "person"} {
		state, err := loadVersion1(t, exercise.Battleship, fmt.Sprintf(
			`{"phase":%d,"basic":true,"hideShips":true,"misses":["B2"],"ships":[{"Bow":"A1","Length":2,"Vertical":true}],"first":[{"Bow":"C1","Length":2,"Vertical":false}],"opponent":%d}`, number%3, number))
		wanted := &draft.Battleship{
			Phase: []draft.SeaPhase{"exercise", "placing", "game"}[number%3], Basic: true, HideShips: true, Misses: []grid.Cell{{Col: 1, Row: 1}},
			Ships: []navalfile.Ship{{Length: 2, Vertical: true}}, First: []navalfile.Ship{{Bow: grid.Cell{Col: 2}, Length: 2}}, Opponent: want,
		}
		if err != nil || !reflect.DeepEqual(state.Battleship, wanted) {
			t.Errorf("opponent %d: %+v, %v", number, state.Battleship, err)
		}
	}
}

func TestANumberWithNoMeaningIsRefused(t *testing.T) {
	if _, err := loadVersion1(t, exercise.Hex, `{"mode":0,"player":1,"match":{"rival":7,"human":1}}`); !errors.Is(err, problem.Corrupt) {
		t.Errorf("got %v", err)
	}
}
