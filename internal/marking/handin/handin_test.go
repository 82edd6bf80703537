package handin_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/handin"
)

const (
	ada    = "Ada Re_11_assignsubmission_file"
	ugo    = "Ugo Po_12_assignsubmission_file"
	adaTxt = "Ada Re_11_assignsubmission_onlinetext"
	ugoTxt = "Ugo Po_12_assignsubmission_onlinetext"
)

func TestClassesAsTheyAreDownloaded(t *testing.T) {
	const usesList = "#include \"lista.h\"\n" + source
	const solution = `Project("{1}") = "Tris", "Tris\Tris.csproj"` + "\n" + `Project("{1}") = "Prove", "Prove\Prove.csproj"`
	const cSharp = "class P { static void Main() {} }"
	for name, c := range map[string]struct {
		content files
		want    string
	}{
		"a folder each": {files{"s10/src/b.cpp": source, "s2/a.cpp": source, "s3/": "", "s4/.DS_Store": "x", "__MACOSX/s2/._a.cpp": "x", "desktop.ini": "x", "note.txt": "x"},
			"note.txt= s2=a.cpp s3= s4= s10=src/b.cpp"},
		"wrapped":       {files{"3B/Ada/p.zip": zipped(files{"a.c": source}), "3B/Ugo/u.py": "print(1)"}, "Ada=p.zip/a.c Ugo=u.py"},
		"wrapped twice": {files{"3B.zip": zipped(files{"3B/Ada/a.c": source, "3B/Ugo/u.c": source})}, "Ada=a.c Ugo=u.c"},
		"Moodle": {files{ada + "/a.c": source, adaTxt + "/onlinetext.html": "<p>", ugoTxt + "/onlinetext.html": "<p>"},
			ada + "=a.c[onlinetext.html] " + ugoTxt + "=[onlinetext.html]"},
		"Moodle before 4.1":   {files{"3B/Compito/" + ada + "_/a.c": source, "3B/Compito/" + ugo + "_/foto.jpg": "x"}, ada + "_=a.c " + ugo + "_=[foto.jpg]"},
		"Moodle, one student": {files{ada + "/es1.c": source, ada + "/es2.c": source}, ada + "=es1.c+es2.c"},
		"Moodle, flat": {files{ada + "_lista.cpp": "void f() {}", ada + "_main.cpp": source, adaTxt + "_onlinetext.html": "<p>", ugo + "_p.zip": zipped(files{"A.java": java})},
			ada + "_main.cpp=lista.cpp+main.cpp[onlinetext.html] " + ugo + "_p.zip=p.zip/A.java"},
		"Classroom": {files{"A.java": java, "A(1).java": java, "Eva.pdf": "%PDF", "foto.png": "x", "Leo.txt": source},
			"A.java=A.java A(1).java=A.java Eva.pdf=[Eva.pdf] foto.png=[foto.png] Leo.txt="},
		"Classroom, one in parts": {files{"Ada.cpp": usesList, "lista.h": "", "lista.cpp": "void f() {}", "Ugo.cpp": source, "rotto.cpp": "int mian"},
			"Ada.cpp=Ada.cpp+lista.cpp rotto.cpp=rotto.cpp Ugo.cpp=Ugo.cpp"},
		"Classroom, the teacher's files": {files{"Ada.cpp": usesList + `char *f = "vini.txt";`, "Ugo.cpp": usesList, "lista.h": "", "vini.txt": "1"}, "Ada.cpp=Ada.cpp Ugo.cpp=Ugo.cpp"},
		"Classroom, parts mixed up": {files{"main.cpp": usesList, "main(1).cpp": usesList, "lista.h": "", "lista(1).h": "", "Ugo.cpp": source},
			"lista.h= lista(1).h= main.cpp=main.cpp! main(1).cpp=main.cpp! Ugo.cpp=Ugo.cpp"},
		"Classroom, a class of the same name": {files{"A.java": java + " class X { Nave n = new Nave(); }", "Nave.java": "class Nave {}", "B.java": java + " class Nave { Nave n = new Nave(); }"},
			"A.java=A.java+Nave.java B.java=B.java"},
		"Classroom, a project file": {files{"Ada.c": source, "Ugo.c": source, "Ugo.dev": "x"}, "Ada.c=Ada.c Ugo.c=Ugo.c Ugo.dev="},
		"Teams": {files{"Consegne/Ada/Hex/Version 2/a.c": source, "Consegne/Ada/Hex/Version 10/b.c": source, "Consegne/Ugo/Hex/Versione 1/u.c": source},
			"Ada=Hex/Version 10/b.c Ugo=Hex/Versione 1/u.c"},
		"Teams, one student":       {files{"Ada/Hex/Version 1/a.c": source, "Ada/Hex/Version 2/a.c": source}, "Ada=Hex/Version 2/a.c"},
		"a student's own versions": {files{"Ada/Versione 1/a.c": source, "Ada/Versione 2/a.c": source, "Ugo/u.c": source}, "Ada=Versione 1/a.c+Versione 2/a.c Ugo=u.c"},
		"e-mail": {files{"Ada.rar": rarred(files{"a.c": source}), "Eva.7z": stored(t, "plain.7z"), "Ivo.tar.bz2": stored(t, "plain.tar.bz2"), "Leo.tar.xz": stored(t, "plain.tar.xz"), "Ugo.zip": zipped(nil)},
			"Ada.rar=a.c Eva.7z=src/main.c[relazione.pdf] Ivo.tar.bz2=main.c Leo.tar.xz=main.c Ugo.zip="},
		"one inside another":   {files{"Ada.tgz": tarred(files{"b.rar": rarred(files{"c.7z": stored(t, "zip-inside.7z")})})}, "Ada.tgz=b.rar/c.7z/inner.zip/main.c"},
		"a renamed archive":    {files{"Ada.zip": rarred(files{"a.c": source})}, "Ada.zip=a.c"},
		"one program":          {files{"main.cpp": source, "list.cpp": "void f() {}", "list.h": "", "main.exe": "MZ"}, "main.cpp=list.cpp+main.cpp[main.exe]"},
		"an Eclipse project":   {files{"src/A.java": java, "src/B.java": java, "bin/A.class": "x", ".project": "x"}, "src=src/A.java+src/B.java[bin/A.class]"},
		"only src":             {files{"src/A.java": java, "src/B.java": java}, "src=src/A.java+src/B.java"},
		"a solution":           {files{"Tris.sln": solution, "Tris/P.cs": cSharp, "Prove/P.cs": cSharp, "relazione.pdf": "%PDF"}, "Prove=Prove/P.cs+Tris/P.cs[relazione.pdf]"},
		"a Python environment": {files{"Ada/main.py": "print(1)", "Ada/venv/Lib/site-packages/pip/a.py": "print(2)"}, "Ada=main.py"},
	} {
		if got := describe(found(t, c.content)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
		if name == "one inside another" {
			continue // it is as deep as may be
		}
		for extension, pack := range packers {
			if class, err := findInFile(t, "class"+extension, pack(c.content)); describe(class) != c.want {
				t.Errorf("%s in a %s:\n got %s, %v\nwant %s", name, extension, describe(class), err, c.want)
			}
		}
	}
}

func TestFortyEntriesGetFortyRows(t *testing.T) {
	kinds := files{
		".cpp": source, ".py": "print(1)", ".cs": "class P { static void Main() {} }", ".pdf": "%PDF", ".jpg": "x", ".txt": source, ".exe": "MZ", ".class": "x",
		".sb3": "\x00", ".html": "<p>", ".zip": zipped(nil), ".rar": "torn", ".7z": stored(t, "locked.7z"), ".tgz": tarred(files{"a.c": source}),
		"/": "", "/.git/HEAD": "x", "/a.docx": "x", "/a.f90": "end", "": source, ".java": strings.Repeat(" ", 2<<20),
	}
	download, want := files{}, []string{}
	for number := range 40 {
		ending := inOrder(kinds)[number%len(kinds)]
		name := fmt.Sprintf("s%02d%s", number, ending)
		download[name] = kinds[ending]
		want = append(want, strings.Split(name, "/")[0])
	}
	fromZip, _ := findInFile(t, "class.zip", zipped(download))
	for _, class := range [][]handin.HandIn{found(t, download), fromZip} {
		var got []string
		for _, work := range class {
			got = append(got, work.Name)
		}
		if !slices.Equal(got, want) {
			t.Error(got)
		}
	}
}

func TestNoFileIsLostOrGivenToAnother(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		download, want := files{}, map[string][]string{}
		for number := range rapid.IntRange(2, 6).Draw(r, "students") {
			student := fmt.Sprint("s", number)
			own := files{student + ".c": source}
			for _, ending := range rapid.SliceOfN(rapid.SampledFrom([]string{".h", ".pdf", ".txt", ".exe", "/b.py"}), 0, 3).Draw(r, "files") {
				own[student+ending] = "x"
			}
			want[student] = inOrder(own)
			for _, extension := range rapid.SliceOfN(rapid.SampledFrom([]string{".zip", ".rar", ".tar.gz"}), 0, 3).Draw(r, "archives") {
				own = files{"a" + extension: packers[extension](own)}
			}
			moodle := fmt.Sprintf("%s_%d_assignsubmission_file", student, number)
			prefix := rapid.SampledFrom([]string{student + "/", moodle + "/", moodle + "_/", moodle + "_", student + "/Hex/Version 3/"}).Draw(r, "shape")
			for name, content := range own {
				download[prefix+name] = content
			}
		}
		class, err := handin.FindIn(t.Context(), folderOf(download))
		if err != nil || len(class) != len(want) {
			r.Fatal(describe(class), err)
		}
		for _, work := range class {
			student, got := work.Who().Name, append(work.Files.Names(), work.Others...)
			for i, name := range got {
				got[i] = name[max(0, strings.Index(name, student)):]
			}
			if !slices.Equal(slices.Sorted(slices.Values(got)), want[student]) {
				r.Fatal(describe(class))
			}
		}
	})
}

func TestWhoItIsFromAndWhereFeedbackGoes(t *testing.T) {
	for name, want := range map[string][4]string{
		ada:                {"Ada Re", "11", "Ada Re (11)", ada},
		ada + "_":          {"Ada Re", "11", "Ada Re (11)", ada + "_"},
		ada + "_my_main.c": {"Ada Re", "11", "Ada Re (11)", ada + "_"},
		ugoTxt:             {"Ugo Po", "12", "Ugo Po (12)", ugoTxt},
		"Re A. M..tar.gz":  {"Re A. M.", "", "Re A. M..tar.gz", "Re A. M..tar.gz"},
		"ada.re":           {"ada.re", "", "ada.re", "ada.re"},
	} {
		work := handin.HandIn{Name: name}
		if got := [4]string{work.Who().Name, work.Who().MoodleID, work.Student(), work.Folder()}; got != want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAProjectOpenedAloneHasItsArchivesName(t *testing.T) {
	class, err := findInFile(t, "Gruppo 2.rar", rarred(files{"Tris.sln": "", "Tris/a.c": source, "doc.zip": zipped(files{"r.pdf": "x"})}))
	if err != nil || describe(class) != "Tris=Tris/a.c[doc.zip/r.pdf]" || class[0].Who().Name != "Gruppo 2" || !slices.Equal(class[0].Archives, []string{"Gruppo 2.rar", "doc.zip"}) {
		t.Errorf("%+v, %v", class, err)
	}
}

func TestOneDrivesFilesAreRead(t *testing.T) {
	folder := folderOf(files{"Ada/a.c": source, "Ugo.zip": zipped(files{"u.c": source})})
	for _, file := range folder {
		file.Mode = fs.ModeIrregular
	}
	if class, err := handin.FindIn(t.Context(), folder); describe(class) != "Ada=a.c Ugo.zip=u.c" {
		t.Error(describe(class), err)
	}
}

// A version 1 fingerprint is the start of the SHA-256 of the sources that were found then, in order.
func TestStoredFingerprintsStillMatch(t *testing.T) {
	printOf := func(sources string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(sources))) }
	for want, own := range map[string]files{
		"12":  {"a.c": "1", "b.cpp": "2", "a.h": "x", "c.py": "x"},
		"34":  {"Hex/Version 1/a.c": "3", "Hex/Version 2/a.c": "4"},
		"56":  {"a.c": "5", "b.rar": rarred(files{"a.c": "x"}), "c.zip": zipped(files{"d.zip": zipped(files{"a.c": "6", "e.zip": zipped(files{"a.c": "x"})})})},
		"new": {"a.py": "new"},
	} {
		download := files{}
		for name, content := range own {
			download["Ada/"+name] = content
		}
		work := found(t, download)[0]
		if work.Fingerprint() != printOf(want) || work.HasFingerprint(printOf(""), true) != (want == "new") || work.HasFingerprint(printOf(""), false) {
			t.Error(want, describe([]handin.HandIn{work}))
		}
	}
}
