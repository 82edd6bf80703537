package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tavoliere/internal/persist/home"
)

func TestVictoriesOfVersion1(t *testing.T) {
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/victories-v1.jsonl")
	err = errors.Join(err, os.Mkdir(filepath.Join(dir, "battleship"), 0o700), os.WriteFile(filepath.Join(dir, "battleship", "victories.jsonl"), data, 0o600))
	victories, readErr := home.Folder(dir).Victories(t.Context())
	if errors.Join(err, readErr) != nil || len(victories) != 2 || victories[0].Shots != 31 || victories[1].Shots != 40 || victories[1].Name != "Ada" {
		t.Errorf("%+v, %v, %v", victories, err, readErr)
	}
}
