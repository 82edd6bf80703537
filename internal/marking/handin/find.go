package handin

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tavoliere/internal/marking/handin/archive"
	"tavoliere/internal/persist/problem"
)

// Find reads a folder of hand-ins, an archive of them, one student's project, or one source file.
// What is wrong with one hand-in is in its Unread: an error is about the whole.
func Find(ctx context.Context, place string) ([]HandIn, error) {
	class, err := find(ctx, place)
	return class, problem.In(place, err)
}

func find(ctx context.Context, place string) ([]HandIn, error) {
	info, err := os.Stat(place)
	if err != nil {
		return nil, err
	}
	r, name := &reader{ctx: ctx}, filepath.Base(place)
	open := func() (io.ReadCloser, error) { return os.Open(place) }
	file := archive.Entry{Name: name, Mode: info.Mode(), Size: info.Size(), Open: open}
	switch {
	case info.IsDir():
		err = r.readFolder(os.DirFS(place))
	case !isFile(file.Mode): // opening a pipe would wait for ever
		err = problem.NotRegular
	case archive.Is(name):
		err = r.readArchive(file, "", wholeClass.inside(name, true))
	default:
		err = r.take(file, wholeClass)
	}
	if err != nil {
		return nil, err
	}
	if whole, err := filepath.Abs(place); err == nil {
		name = filepath.Base(whole) // "." has a name too
	}
	class, err := classOf(ctx, r.found, name)
	if len(class) == 1 && archive.Is(name) && !info.IsDir() {
		class[0].Archives = slices.Insert(class[0].Archives, 0, name)
	}
	return class, err
}

// FindIn is Find for any file system.
func FindIn(ctx context.Context, files fs.FS) ([]HandIn, error) {
	r := &reader{ctx: ctx}
	if err := r.readFolder(files); err != nil {
		return nil, err
	}
	return classOf(ctx, r.found, "")
}

func classOf(ctx context.Context, found []item, place string) ([]HandIn, error) {
	markPrograms(ctx, found)
	class := shareOut(ctx, found, place)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(class, func(h HandIn) bool { return len(h.Sources()) > 0 }) {
		return class, nil
	}
	for _, work := range class {
		if work.Unread != nil {
			return nil, work.Unread
		}
	}
	return nil, problem.NoHandIns
}
