package handin

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"tavoliere/internal/marking/handin/archive"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// What is read of a class. An archive within it may take a quarter, one within that a sixteenth, and so on.
const (
	MaxTotal = 100 << 20
	MaxFiles = 200_000
	// maxUnpacked bounds the time: in most archives even a file that is passed over must be unpacked.
	maxUnpacked = 8 << 30
	maxDepth    = 4

	maxSource = safefile.Limit(1)
	maxData   = 64 << 10
)

// item is one thing in a download.
type item struct {
	name string
	// content is nil if only the name was kept.
	content                     []byte
	isFolder, isArchive, isLink bool
	isProgram, isNewlyFound     bool
	fault                       error
}

// tally is how much has been read.
type tally struct{ kept, files, unpacked int64 }

// level is a folder or an archive that is being read.
type level struct {
	depth int
	// before is the tally when it was entered.
	before tally
	// zips counts the archives around it, for Fingerprint: marks of version 1 knew of two ZIPs at most.
	zips      int
	otherKind bool
}

var wholeClass level

// inside is the level of an archive in this one. The class's own archive has the class's limits.
func (l level) inside(name string, isClass bool) level {
	if !isClass {
		l.depth++
	}
	l.zips++
	l.otherKind = l.otherKind || !hasExtension(name, ".zip")
	return l
}

// reader lists what a download holds. Nothing is unpacked to disk, and no link is followed.
type reader struct {
	ctx   context.Context
	found []item
	total tally
}

// check stops a level that has had more than its share.
func (r *reader) check(l level) error {
	share := int64(1) << (2 * l.depth)
	tooMuch := r.total.kept-l.before.kept > MaxTotal/share || r.total.files-l.before.files > MaxFiles/share
	switch {
	case l.depth == 0 && tooMuch:
		return problem.TooManyHandIns.With(MaxTotal>>20, MaxFiles)
	case l.depth > 0 && (tooMuch || r.total.unpacked-l.before.unpacked > maxUnpacked/share):
		return problem.HugeArchive
	}
	return r.ctx.Err()
}

// isFile is true also of a file that OneDrive keeps in the cloud: Windows calls it irregular, but it reads like any other.
func isFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

func (r *reader) readFolder(files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		if err == nil && entry.IsDir() && isLitter(name) {
			return fs.SkipDir
		}
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		if err != nil {
			r.found = append(r.found, item{name: name, fault: err, isFolder: entry.IsDir()})
			return r.check(wholeClass)
		}
		mode := info.Mode()
		if mode.Type() == fs.ModeIrregular && isFolder(files, name) { // a Windows junction
			mode = fs.ModeSymlink
		}
		open := func() (io.ReadCloser, error) { return files.Open(name) }
		return r.take(archive.Entry{Name: name, Mode: mode, Size: info.Size(), Open: open}, wholeClass)
	})
}

func isFolder(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.IsDir()
}

func (r *reader) readArchive(file archive.Entry, prefix string, l level) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return archive.Walk(r.ctx, content, file.Size, func(held archive.Entry) error {
		name := path.Clean(held.Name)
		if !filepath.IsLocal(name) && !held.Mode.IsDir() {
			return problem.ZipEscapes.With(problem.Excerpt(held.Name))
		}
		if name == "." || !filepath.IsLocal(name) {
			return r.ctx.Err()
		}
		const header = 512
		r.total.unpacked += min(held.Size, maxUnpacked) + header
		if err := r.check(l); err != nil {
			return err
		}
		held.Name = prefix + name
		return r.take(held, l)
	})
}

// take lists an entry. What is wrong with it is its student's trouble: only the limits stop the reading.
func (r *reader) take(entry archive.Entry, l level) error {
	it := item{name: entry.Name, isNewlyFound: l.otherKind || l.zips > 2}
	switch {
	case isLitter(entry.Name):
		return r.noteFolderOf(entry.Name, l)
	case entry.Mode.IsDir():
		it.isFolder = true
	case !isFile(entry.Mode): // a link could lead to the teacher's own files
		it.isLink = true
	case archive.Is(entry.Name):
		it.isArchive, it.fault = true, r.unpack(entry, l)
	default:
		it.content, it.fault = contentOf(entry)
	}
	r.found = append(r.found, it)
	r.total.files++
	r.total.kept += int64(len(it.content))
	return r.check(l)
}

// noteFolderOf lists the folder that some litter lies in, which a ZIP need not list by itself.
func (r *reader) noteFolderOf(litter string, l level) error {
	folder := path.Dir(litter)
	for folder != "." && isLitter(folder) {
		folder = path.Dir(folder)
	}
	if folder != "." && (len(r.found) == 0 || r.found[len(r.found)-1].name != folder) {
		r.found = append(r.found, item{name: folder, isFolder: true})
		r.total.files++
	}
	return r.check(l)
}

// unpack lists what is in an archive within the class. Nothing is kept of a huge one.
func (r *reader) unpack(file archive.Entry, outer level) error {
	inner := outer.inside(file.Name, false)
	if inner.depth > maxDepth {
		return problem.NestedArchives.With(maxDepth)
	}
	if file.Size > maxUnpacked>>(2*inner.depth) {
		return problem.HugeArchive
	}
	inner.before = r.total
	listed := len(r.found)
	err := r.readArchive(file, file.Name+"/", inner)
	if errors.Is(err, problem.HugeArchive) {
		r.found = slices.Delete(r.found, listed, len(r.found))
		r.total.kept, r.total.files = inner.before.kept, inner.before.files
		r.total.unpacked = min(r.total.unpacked, inner.before.unpacked+maxUnpacked>>(2*inner.depth))
	}
	return err
}

// contentOf is what is worth keeping of a file: nil if its name is enough.
func contentOf(file archive.Entry) ([]byte, error) {
	what, limit := kindOf(file.Name), int64(maxData)
	switch {
	case what == source, what == part:
		limit = maxSource.Bytes()
	case what == document, what == built, what == unknown && language.IsLeftover(file.Name):
		return nil, nil
	}
	content, err := readUpTo(file, limit)
	switch {
	case err != nil:
		return nil, err
	case content == nil && what == source:
		return nil, maxSource.Exceeded()
	case (what == unknown || path.Ext(file.Name) == "") && bytes.IndexByte(content, 0) >= 0:
		return nil, nil
	}
	return content, nil
}

// readUpTo gives nil for a larger file.
func readUpTo(file archive.Entry, limit int64) ([]byte, error) {
	if file.Size > limit {
		return nil, nil
	}
	opened, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	content, err := io.ReadAll(io.LimitReader(opened, limit+1))
	if err != nil || int64(len(content)) > limit {
		return nil, err
	}
	return append([]byte{}, content...), nil // with no room to spare, and never nil
}
