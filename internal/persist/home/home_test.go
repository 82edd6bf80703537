//go:build unix

package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
)

const wines = "/school/wines.txt"

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// version1 is a copy of a folder in the first formats. Those files are never edited.
func version1(t *testing.T) home.Folder {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	return home.Folder(dir)
}

func rewrite(t *testing.T, folder home.Folder, pattern string, change func(string) string) (path, content string) {
	paths, _ := filepath.Glob(filepath.Join(string(folder), pattern))
	data, err := os.ReadFile(paths[0])
	content = change(string(data))
	must(t, err, os.WriteFile(paths[0], []byte(content), 0o600))
	return paths[0], content
}

func TestVersion1StillOpens(t *testing.T) {
	folder, ctx := version1(t), t.Context()
	settings, settingsErr := folder.Settings(ctx)
	matches, matchesErr := folder.Matches(ctx)
	movements, movementsErr := folder.Movements(wines).Read(ctx)
	must(t, settingsErr, matchesErr, movementsErr, folder.Restore(ctx, folder.ForgottenMemories()[0]))
	if want := (home.Settings{
		Language: "en", Appearance: home.Dark, Zoom: 1.2, Width: 1280, Height: 800, Tab: "cellar",
		LastFolder: "/school", Recent: []string{wines}, MaxWines: 50, Memory: "3B", HexEngine: "engine --quiet",
	}); !reflect.DeepEqual(settings, want) {
		t.Errorf("settings: %+v", settings)
	}
	if game, _ := matches[0].Game(); game.Verdict().Winner != tris.O || matches[0].O != "Red" {
		t.Errorf("matches: %+v", matches)
	}
	if len(movements) != 1 || movements[0].Wine != "Chianti" || movements[0].Change != 10 {
		t.Errorf("movements: %+v", movements)
	}
	// What was restored is older than what was learnt since, so the latest lesson is still C3.
	memory, _, err := folder.Memory("3B").Load(ctx)
	must(t, err)
	if memory.Records() != 3 || memory.Lessons()[0].Cell != 8 || !slices.Equal(folder.Memories(), []home.MemoryName{"", "3B"}) {
		t.Errorf("memories %q, and lessons %v", folder.Memories(), memory.Lessons())
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	folder, ctx := version1(t), t.Context()
	for pattern, write := range map[string]func() error{
		"settings.json":      func() error { return folder.SaveSettings(ctx, home.Settings{}) },
		"tris/matches.jsonl": func() error { return folder.AddMatch(ctx, home.Match{}) },
		"cellar/*.jsonl":     func() error { return folder.AddMovements(ctx, wines, []cellar.Movement{{}}) },
	} {
		path, newer := rewrite(t, folder, pattern, strings.NewReplacer(`"version": 1`, `"version": 2`, `"version":1`, `"version":2`).Replace)
		err := write()
		if now, _ := os.ReadFile(path); !errors.Is(err, problem.NewerVersion) || string(now) != newer {
			t.Errorf("%s: %v, and it holds %s", pattern, err, now)
		}
	}
}

func TestCorruptSettingsAreSetAside(t *testing.T) {
	folder := version1(t)
	_, damaged := rewrite(t, folder, "settings.json", func(old string) string { return old[:90] })
	must(t, folder.SaveSettings(t.Context(), home.Settings{}))
	if _, kept := rewrite(t, folder, "settings-damaged-*", strings.Clone); kept != damaged {
		t.Errorf("kept %q", kept)
	}
}

func TestHistorySurvivesATornLine(t *testing.T) {
	folder, ctx := version1(t), t.Context()
	rewrite(t, folder, "cellar/*.jsonl", func(old string) string { return old + `{"id":"0b9c` })
	must(t, folder.AddMovements(ctx, wines, []cellar.Movement{{ID: uuid.New(), Wine: "Chianti", Change: -1}}))
	if movements, err := folder.Movements(wines).Read(ctx); err != nil || len(movements) != 2 {
		t.Errorf("%v, %v", movements, err)
	}
}

func TestVersion1OfTheChosenColumnsOpens(t *testing.T) {
	choices, err := version1(t).Choices(t.Context(), wines)
	want := mapping.Choices{OneEach: true, Uses: map[string]mapping.Use{"Wein": mapping.ReadAs(cellar.Name), "Nr": {Role: mapping.Skipped}, "Voto": {}}}
	if err != nil || !reflect.DeepEqual(choices, want) {
		t.Errorf("%+v, %v", choices, err)
	}
}

func TestAnArrangementOfVersion1Opens(t *testing.T) {
	folder, ctx := home.Folder(t.TempDir()), t.Context()
	must(t, folder.RememberArrangement(ctx, wines, cellar.Arrangement{{Key: "name"}}))
	stored, err := os.ReadFile("testdata/arrangement-v1.json")
	rewrite(t, folder, "cellar/*.arrangement.json", func(string) string { return string(stored) })
	got, readErr := folder.Arrangement(ctx, wines)
	must(t, err, readErr)
	if want := (cellar.Arrangement{{Key: "name", Width: 240}, {Key: "own:Vitigno"}, {Key: "shelf", Hidden: true}, {Key: "cost", Added: true}}); !slices.Equal(got, want) {
		t.Error(got)
	}
}
