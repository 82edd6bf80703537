package handin_test

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/persist/problem"
)

// megabytes is so many headers of 1 MB, which pack into almost nothing.
func megabytes(count int) files {
	content, megabyte := files{}, strings.Repeat("0", 1<<20)
	for i := range count {
		content[fmt.Sprint(i, ".h")] = megabyte
	}
	return content
}

func TestABadArchiveIsOnlyItsStudentsTrouble(t *testing.T) {
	deep := source
	for _, name := range []string{"a.c", "b.zip", "c.zip", "d.zip", "e.zip"} {
		deep = zipped(files{name: deep})
	}
	spoil := func(archive string) string { return strings.Replace(archive, "return 0", "return 1", 1) }
	whole := tarred(files{"a.c": source})
	for name, c := range map[string]struct {
		content string
		want    error
	}{
		"torn.zip":     {"PK torn", problem.BadArchive},
		"empty.rar":    {"", problem.BadArchive},
		"torn.rar":     {rarred(files{"a.c": source})[:50], problem.BadArchive},
		"torn.tgz":     {whole[:len(whole)-6], problem.BadArchive},
		"torn.7z":      {stored(t, "plain.7z")[:90], problem.BadArchive},
		"spoilt.rar":   {spoil(rarred(files{"a.c": source})), problem.BadArchive},
		"spoilt.7z":    {spoil(stored(t, "stored.7z")), problem.BadArchive},
		"locked.zip":   {stored(t, "locked.zip"), problem.Encrypted},
		"locked.7z":    {stored(t, "locked.7z"), problem.Encrypted},
		"unnamed.7z":   {stored(t, "locked-names.7z"), problem.Encrypted},
		"escapes.zip":  {zipped(files{"../a.c": source}), problem.ZipEscapes},
		"escapes.rar":  {rarred(files{"../a.c": source}), problem.ZipEscapes},
		"deep.zip":     {deep, problem.NestedArchives},
		"huge.tgz":     {tarred(megabytes(26)), problem.HugeArchive},
		"enormous.tgz": {tarred(nil, tar.Header{Name: "film.mp4", Size: 1 << 40}), problem.HugeArchive},
		"link.tgz":     {tarred(nil, tar.Header{Name: "a.c", Typeflag: tar.TypeLink, Linkname: "b.c"}), problem.IsLink},
	} {
		// The class is itself in an archive, whose share the bad one must not use up.
		class := found(t, files{"3B.zip": zipped(files{"a/a.c": source, name: c.content, "z/z.c": source})})
		if len(class) != 3 || class[0].Unread != nil || !errors.Is(class[1].Unread, c.want) || class[2].Unread != nil {
			t.Errorf("%s: %s, %v", name, describe(class), class[min(1, len(class)-1)].Unread)
		}
	}
}

func TestAClassThatCannotBeReadSaysWhy(t *testing.T) {
	for want, content := range map[error]string{
		problem.Encrypted: stored(t, "locked.zip"), problem.BadArchive: "torn", problem.NoHandIns: zipped(files{"a.pdf": "x"}),
		problem.TooManyHandIns: tarred(megabytes(handin.MaxTotal>>20 + 1)),
	} {
		if _, err := findInFile(t, "class.zip", content); !errors.Is(err, want) {
			t.Error(want, err)
		}
	}
}

func staysInside(class []handin.HandIn) bool {
	for _, work := range class {
		for _, name := range append(work.Files.Names(), work.Others...) {
			if !filepath.IsLocal(name) {
				return false
			}
		}
	}
	return true
}

func TestNoNameInAnArchiveLeadsOutside(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		name := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"..", "a", "/", `\`, ".", "C:", ada + "_"}), 1, 8).Draw(r, "name"), "") + "x.c"
		for extension, pack := range packers {
			class, _ := handin.FindIn(t.Context(), folderOf(files{"s" + extension: pack(files{"a.c": source, name: source})}))
			if !staysInside(class) {
				r.Fatal(describe(class))
			}
		}
	})
}

func FuzzArchive(f *testing.F) {
	for _, pack := range packers {
		f.Add(pack(files{"a.c": source, "b/c.zip": zipped(files{"d.py": "print(1)"})}))
	}
	for _, name := range []string{"plain.7z", "stored.7z", "locked.zip", "plain.tar.xz", "plain.tar.bz2"} {
		f.Add(stored(f, name))
	}
	f.Fuzz(func(t *testing.T, archive string) {
		class := found(t, files{"a/a.c": source, "b.zip": archive})
		if len(class) != 2 || describe(class[:1]) != "a=a.c" || !staysInside(class) {
			t.Error(describe(class))
		}
	})
}

func TestALinkIsNotFollowed(t *testing.T) {
	dir, secret := t.TempDir(), t.TempDir()
	err := errors.Join(os.WriteFile(filepath.Join(secret, "a.c"), []byte(source), 0o600), os.WriteFile(filepath.Join(dir, "Ugo.c"), []byte(source), 0o600),
		os.Symlink(filepath.Join(secret, "a.c"), filepath.Join(dir, "Ada.c")), os.Symlink(secret, filepath.Join(dir, "Eva")))
	if err != nil {
		t.Skip(err)
	}
	if class, err := handin.Find(t.Context(), dir); describe(class) != "Ada.c=[Ada.c]! Eva=[Eva]! Ugo.c=Ugo.c" {
		t.Error(describe(class), err)
	}
}

func TestFindingIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := handin.FindIn(ctx, folderOf(files{"a.7z": stored(t, "plain.7z")})); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func noise(size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return string(data)
}

func TestALargeArchiveWithinAnArchiveLeavesNothingOnDisk(t *testing.T) {
	inner, temporary := zipped(files{"a.c": source, "a.exe": noise(5 << 20)}), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	class := found(t, files{"Ada.rar": rarred(files{"p.zip": inner})})
	if left, _ := os.ReadDir(temporary); describe(class) != "Ada.rar=p.zip/a.c[p.zip/a.exe]" || len(left) > 0 {
		t.Error(describe(class), left)
	}
}

func TestLitterTakesNoMemory(t *testing.T) {
	text, binary := strings.Repeat("riga\n", 8<<10), strings.Repeat("\x00", 40<<10)
	project := zipped(files{
		"main.cpp": source, "Debug/p.exe": binary, "Debug/p.tlog/CL.read.1.tlog": text, "Debug/p.recipe": text, ".vs/p/v17/Browse.VC.db": binary,
		"a.out": binary, "main": binary, "relazione.pdf": text, "cmake-build-debug/build.ninja": text,
	})
	download := files{}
	for i := range 250 {
		download[fmt.Sprint(i, ".zip")] = project
	}
	held := func() int64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	before := held()
	class := found(t, download)
	if grown := held() - before; len(class) != 250 || grown > 2<<20 {
		t.Error(len(class), grown)
	}
	runtime.KeepAlive(class)
}
