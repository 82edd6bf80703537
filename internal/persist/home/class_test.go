package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/home"
)

func TestAClassOfVersion1IsRememberedAndForgotten(t *testing.T) {
	dir := t.TempDir()
	folder := home.Folder(dir)
	class := classlist.List{Title: "Classe 4B", Pupils: []classlist.Pupil{{Display: "Primo Allievo", Surname: "Primo", Name: "Allievo"}, {Display: "Alunno 2"}}}
	expect := func(want classlist.List, err error) {
		t.Helper()
		got, readErr := folder.ClassList(t.Context())
		if errors.Join(err, readErr) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%+v, %v, %v", got, err, readErr)
		}
	}
	data, err := os.ReadFile("testdata/class-v1.json")
	expect(class, errors.Join(err, os.WriteFile(filepath.Join(dir, "class.json"), data, 0o600)))
	expect(classlist.List{}, folder.RememberClassList(t.Context(), classlist.List{}))
	expect(class, folder.RememberClassList(t.Context(), class))
}
