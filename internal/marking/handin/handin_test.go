package handin_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/persist/problem"
)

const source = "int main() { return 0; }"

type files = map[string]string

func zipped(content files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(content[name]))
	}
	_ = archive.Close()
	return data.String()
}

func findInZip(t *testing.T, content files) ([]handin.HandIn, error) {
	path := filepath.Join(t.TempDir(), "class.zip")
	if err := os.WriteFile(path, []byte(zipped(content)), 0o600); err != nil {
		t.Fatal(err)
	}
	return handin.Find(t.Context(), path)
}

func folderOf(content files) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range content {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func describe(class []handin.HandIn) string {
	var lines []string
	for _, work := range class {
		lines = append(lines, work.Name+"="+strings.Join(work.Sources(), "+"))
	}
	return strings.Join(lines, " ")
}

func TestClassesAsTheyAreDownloaded(t *testing.T) {
	for want, content := range map[string]files{
		"s2=a.cpp s10=src/b.cpp":           {"s10/src/b.cpp": source, "s2/a.cpp": source, "__MACOSX/s2/._a.cpp": "x", "notes.txt": "x"},
		"Ada_1_file_=p.zip/a.c Ugo=u.c":    {"3B/Ada_1_file_/p.zip": zipped(files{"a.c": source}), "3B/Ugo/u.c": source},
		"Ada.c=Ada.c Eva.pdf= Ugo.c=Ugo.c": {"Ada.c": source, "Ugo.c": source, "Eva.pdf": "%PDF"},
		"main.cpp=list.cpp+main.cpp":       {"main.cpp": source, "list.cpp": "void f() {}", "list.h": ""},
		"Ada.zip=a.c":                      {"Ada.zip": zipped(files{"a.c": source})},
		"Ada=a.f":                          {"Ada/a.f": "      END"},
	} {
		fromFolder, folderErr := handin.FindIn(t.Context(), folderOf(content))
		fromZip, zipErr := findInZip(t, content)
		if describe(fromFolder) != want || describe(fromZip) != want {
			t.Errorf("want %s; a folder gives %s, %v, and a ZIP %s, %v", want, describe(fromFolder), folderErr, describe(fromZip), zipErr)
		}
	}
}

func TestNoNameInAZipLeadsOutside(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		name := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"..", "a", "/", `\`, ".", "C:"}), 1, 8).Draw(r, "name"), "") + "x.c"
		class, err := handin.FindIn(t.Context(), folderOf(files{"s1/a.c": source, "s2.zip": zipped(files{name: source})}))
		if err != nil {
			r.Fatal(err)
		}
		for _, work := range class {
			for held := range work.Files {
				if !filepath.IsLocal(held) {
					r.Fatalf("%q gives %q", name, held)
				}
			}
		}
	})
}

func TestOneStudentsBadArchiveDoesNotStopTheClass(t *testing.T) {
	class, err := handin.FindIn(t.Context(), folderOf(files{"s1/a.c": source, "s2.zip": "PK torn", "s3.zip": zipped(files{"../a.c": source})}))
	if err != nil || len(class) != 3 || class[0].Unread != nil || !errors.Is(class[1].Unread, problem.BadZip) || !errors.Is(class[2].Unread, problem.ZipEscapes) {
		t.Errorf("%+v, %v", class, err)
	}
}

func TestAZipDoesNotUnpackPastTheLimit(t *testing.T) {
	bomb, megabyte := files{"s1/a.c": source}, strings.Repeat("0", 1<<20)
	for i := range handin.MaxTotal>>20 + 1 {
		bomb["s1/"+strings.Repeat("x", i+1)] = megabyte
	}
	if _, err := findInZip(t, bomb); !errors.Is(err, problem.TooManyHandIns) {
		t.Error(err)
	}
}

func TestALinkIsNotFollowed(t *testing.T) {
	dir, secret := t.TempDir(), filepath.Join(t.TempDir(), "secret")
	if err := errors.Join(os.WriteFile(secret, []byte(source), 0o600), os.Symlink(secret, filepath.Join(dir, "a.c"))); err != nil {
		t.Skip(err)
	}
	if _, err := handin.Find(t.Context(), dir); !errors.Is(err, problem.NoHandIns) {
		t.Error(err)
	}
}
