package handin

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tavoliere/internal/persist/folder"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// What is read of a class: a larger file, or one that is no text, is passed over.
const (
	MaxTotal = 100 << 20
	MaxFiles = 20_000
	maxFile  = 1 << 20
	maxZip   = 50 << 20
	maxDepth = 2
)

var (
	// built is what compilers and editors leave behind.
	built = []string{".exe", ".o", ".obj", ".class", ".jar", ".dll", ".pdb", ".ilk", ".ipch", ".png", ".jpg", ".jpeg"}
	// unreadable is how students hand in what cannot be compiled.
	unreadable = []string{".rar", ".7z", ".gz", ".pdf", ".doc", ".docx", ".odt", ".exe", ".jar", ".py", ".cs"}
)

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// Find reads a folder of hand-ins, a ZIP of them, or one source file.
func Find(ctx context.Context, place string) ([]HandIn, error) {
	info, err := os.Stat(place)
	if err != nil {
		return nil, problem.In(place, err)
	}
	var class []HandIn
	if info.IsDir() {
		class, err = FindIn(ctx, os.DirFS(place))
	} else {
		class, err = findInFile(ctx, place)
	}
	return class, problem.In(place, err)
}

func findInFile(ctx context.Context, place string) ([]HandIn, error) {
	data, err := safefile.Read(ctx, place, safefile.DataLimit)
	if err != nil {
		return nil, err
	}
	r := newReader(ctx)
	if name := filepath.Base(place); hasExtension(name, ".zip") {
		err = r.unzip(data, "", 1)
	} else {
		r.files[name] = data
	}
	if err != nil {
		return nil, err
	}
	return r.class()
}

// FindIn is Find for any file system.
func FindIn(ctx context.Context, files fs.FS) ([]HandIn, error) {
	r := newReader(ctx)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && name == ".":
			return err
		case err != nil:
			r.faults[name] = err
		case name != "." && isHidden(name) && entry.IsDir():
			return fs.SkipDir
		case entry.Type().IsRegular(): // a link could lead to the teacher's own files
			return r.take(name, func() (io.ReadCloser, error) { return files.Open(name) }, 0)
		case entry.IsDir() && name != "." && !strings.Contains(name, "/"):
			r.files[name+"/"] = nil // an empty folder is a student too
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return r.class()
}

type reader struct {
	ctx    context.Context
	files  Files
	faults map[string]error
	// room and count are shared by the archives within an archive.
	room, count int
}

func newReader(ctx context.Context) *reader {
	return &reader{ctx: ctx, files: Files{}, faults: map[string]error{}, room: MaxTotal}
}

func isHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || slices.Contains([]string{"__MACOSX", "CMakeFiles"}, part)
	})
}

var errTooMuch = problem.TooManyHandIns.With(MaxTotal>>20, MaxFiles)

// take reads a file. What is wrong with it is its student's trouble; only the limits stop the class.
func (r *reader) take(name string, open func() (io.ReadCloser, error), depth int) error {
	r.count++
	if isHidden(name) {
		return r.ctx.Err()
	}
	limit, isZip := maxFile, hasExtension(name, ".zip") && depth < maxDepth
	if isZip {
		limit = maxZip
	} else if hasExtension(name, slices.Concat(built, unreadable)...) {
		limit = 0
	}
	data, err := readUpTo(open, limit+1)
	r.room -= len(data)
	switch {
	case r.room < 0 || r.count > MaxFiles:
		return errTooMuch
	case err == nil && len(data) > limit && (isZip || LanguageOf(name) != None):
		err = safefile.Limit(limit >> 20).Exceeded()
	case err == nil && isZip:
		if err = r.unzip(data, name+"/", depth+1); r.room < 0 || r.count > MaxFiles {
			return errTooMuch
		}
	case len(data) > limit:
		r.files[name] = nil
	default:
		r.files[name] = data
	}
	if err != nil {
		r.faults[name] = err
	}
	return r.ctx.Err()
}

func readUpTo(open func() (io.ReadCloser, error), limit int) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

func (r *reader) unzip(data []byte, prefix string, depth int) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return problem.BadZip
	}
	for _, file := range archive.File {
		name := file.Name
		if file.NonUTF8 && !utf8.ValidString(name) {
			name, _ = charmap.CodePage850.NewDecoder().String(name) // what an Italian Windows writes
		}
		name = strings.ReplaceAll(name, `\`, "/")
		switch {
		case !file.Mode().IsRegular() || strings.HasSuffix(name, "/"):
		case !filepath.IsLocal(name):
			return problem.ZipEscapes.With(problem.Excerpt(name))
		default:
			if err := r.take(prefix+path.Clean(name), file.Open, depth); err != nil {
				return err
			}
		}
	}
	return nil
}

// class gives each student the folder, archive or source that lies at the top.
func (r *reader) class() ([]HandIn, error) {
	students, loose := map[string]*HandIn{}, Files{}
	student := func(name string) *HandIn {
		if students[name] == nil {
			students[name] = &HandIn{Name: name, Files: Files{}}
		}
		return students[name]
	}
	wrapper := r.wrapper()
	for name, data := range r.files {
		if top, rest, nested := strings.Cut(strings.TrimPrefix(name, wrapper), "/"); nested {
			student(top).Files[rest] = data
			delete(student(top).Files, "")
		} else if top != "" {
			loose[top] = data
		}
	}
	for name, err := range r.faults {
		top, _, _ := strings.Cut(strings.TrimPrefix(name, wrapper), "/")
		student(top).Unread = problem.In(name, err)
	}
	for _, one := range shareOut(loose) {
		students[one.Name] = &one
	}
	var class []HandIn
	for _, name := range folder.InNaturalOrder(slices.Collect(maps.Keys(students))) {
		class = append(class, *students[name])
	}
	if !slices.ContainsFunc(class, func(h HandIn) bool { return len(h.Sources()) > 0 }) {
		return nil, problem.NoHandIns
	}
	return class, nil
}

// wrapper is the one folder that a whole class was zipped in, if there is one.
func (r *reader) wrapper() string {
	all := HandIn{Files: r.files}
	top, _, nested := strings.Cut(append(r.files.Names(), "")[0], "/")
	if !nested || len(all.Programs()) < 2 || slices.ContainsFunc(r.files.Names(), func(name string) bool { return !strings.HasPrefix(name, top+"/") }) {
		return ""
	}
	return top + "/"
}

// shareOut makes a hand-in of each loose program. All get the loose data files and
// headers; the other sources go with a program only if it is the only one.
func shareOut(loose Files) (class []HandIn) {
	all := HandIn{Files: loose}
	owners := all.Programs()
	if len(owners) != 1 {
		owners = all.Sources()
	}
	for _, owner := range owners {
		files := maps.Clone(loose)
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return name != owner && slices.Contains(owners, name) })
		class = append(class, HandIn{Name: owner, Files: files})
	}
	for name := range loose {
		if hasExtension(name, unreadable...) && (len(owners) != 1 || !hasExtension(name, ".exe")) {
			class = append(class, HandIn{Name: name})
		}
	}
	return class
}
