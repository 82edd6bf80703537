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
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/kind"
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
	movements, movementsErr := folder.Movements(ctx, wines)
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
	if must(t, err); memory.Records() != 3 || memory.Lessons()[0].Cell != 8 || !slices.Equal(folder.Memories(), []home.MemoryName{"", "3B"}) {
		t.Errorf("memories %q, and lessons %v", folder.Memories(), memory.Lessons())
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	folder, ctx := version1(t), t.Context()
	for pattern, write := range map[string]func() error{
		"settings.json":      func() error { return folder.SaveSettings(ctx, home.Settings{}) },
		"tris/matches.jsonl": func() error { return folder.AddMatch(ctx, home.Match{}) },
		"cellar/*.jsonl":     func() error { return folder.AddMovements(ctx, "", wines, []cellar.Movement{{}}) },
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

func TestHistorySurvivesATornLineAndFollowsSaveAs(t *testing.T) {
	folder, ctx := version1(t), t.Context()
	rewrite(t, folder, "cellar/*.jsonl", func(old string) string { return old + `{"id":"0b9c` })
	taken := []cellar.Movement{{ID: uuid.New(), Wine: "Chianti", Change: -1}}
	must(t, folder.AddMovements(ctx, wines, wines, taken), folder.AddMovements(ctx, wines, "/school/copy.txt", taken))
	for path, want := range map[string]int{wines: 2, "/school/copy.txt": 3} {
		if movements, err := folder.Movements(ctx, path); err != nil || len(movements) != want {
			t.Errorf("%s: %v, %v", path, movements, err)
		}
	}
}

func TestEachWindowHasItsOwnDeskAndUnsavedWorkComesBackFirst(t *testing.T) {
	folder, ctx := home.Folder(t.TempDir()), t.Context()
	first, firstErr := folder.OpenDesk()
	second, secondErr := folder.OpenDesk()
	must(t, firstErr, secondErr)
	must(t, first.Save(ctx, kind.Cellar, home.Draft{Unsaved: true, Name: "precious"}), second.Save(ctx, kind.Cellar, home.Draft{}), first.Close(), second.Close())
	next, err := folder.OpenDesk()
	must(t, err)
	if draft, _, err := next.Load(ctx, kind.Cellar); err != nil || draft.Name != "precious" {
		t.Errorf("got %+v, %v", draft, err)
	}
}
