package save_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/sgf"
)

func TestSaveLeavesAloneWhatItMustNotLose(t *testing.T) {
	slip := string(tavoliere.SlipExample.Data())
	for name, c := range map[string]struct {
		old      string
		expected safefile.Stamp
		want     error
	}{
		"changed":        {"Barolo 2\n", safefile.StampOf([]byte("Barolo 1\n")), problem.Changed},
		"cut off":        {slip[:len(slip)/2], "", problem.Corrupt},
		"newer slip":     {strings.Replace(slip, `"version": 1`, `"version": 2`, 1), "", problem.NewerVersion},
		"newer game":     {`{"format": "tavoliere/battleship", "version": 99}`, "", problem.NewerVersion},
		"newer memory":   {"TRIS\x02abc", "", problem.NewerVersion},
		"corrupt memory": {"TRIS\x01\xff\xff\xff", "", problem.Corrupt},
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(c.old), 0o600); err != nil {
			t.Fatal(err)
		}
		err := save.To(t.Context(), path, c.expected, func(target *save.Target) error { return target.Export(t.Context(), []byte("Soave 1\n")) })
		if now, _ := os.ReadFile(path); !errors.Is(err, c.want) || string(now) != c.old {
			t.Errorf("%s: %v, and the file holds %q", name, err, now)
		}
	}
}

func TestNothingUnreadableReplacesAFile(t *testing.T) {
	for name, c := range map[string]struct {
		id      exercise.ID
		content string
		want    error
	}{
		"too many nodes": {exercise.Hex, "(" + strings.Repeat(";", sgf.MaxNodes+2) + ")", problem.TooLong},
		"too deep":       {exercise.Hex, strings.Repeat("(;", sgf.MaxNesting+1) + strings.Repeat(")", sgf.MaxNesting+1), problem.TooDeep},
		"long comment":   {exercise.Hex, "(;C[" + strings.Repeat("a", 1<<20) + "])", problem.TooLarge},
		"bad slip":       {exercise.Schedina, `{"format": "tavoliere/schedina", "version": 1, "data": []}`, problem.Corrupt},
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := save.To(t.Context(), path, "", func(target *save.Target) error { return target.Document(t.Context(), c.id, []byte(c.content)) })
		if now, _ := os.ReadFile(path); !errors.Is(err, c.want) || string(now) != "old" {
			t.Errorf("%s: %v, and the file holds %.20q", name, err, now)
		}
	}
}
