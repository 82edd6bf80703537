package worksheetpdf

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/vector"
)

// Paths says where a set's PDFs go. Large and CompactKey are empty if they are not wanted.
type Paths struct{ Sheets, Key, Large, CompactKey string }

// Wanted lists the paths that are set, the sheets' first.
func (p Paths) Wanted() []string {
	return slices.DeleteFunc([]string{p.Sheets, p.Large, p.Key, p.CompactKey}, func(path string) bool { return path == "" })
}

// Write saves the set's PDFs, or none if one cannot be opened for writing.
func (s Set) Write(ctx context.Context, to Paths) (notices problem.List, err error) {
	paths := to.Wanted()
	for i, path := range paths {
		for _, earlier := range paths[:i] {
			if safefile.Same(earlier, path) || strings.EqualFold(safefile.Resolve(earlier), safefile.Resolve(path)) {
				return notices, problem.In(path, problem.KeyOverSheets)
			}
		}
	}
	papers, err := s.Lay(ctx)
	if err != nil {
		return notices, err
	}
	documents := map[string]vector.Document{to.Sheets: papers.Sheets, to.Key: papers.Key, to.Large: papers.Large, to.CompactKey: papers.CompactKey}
	contents := map[string][]byte{}
	for _, path := range paths {
		// Each has the same words of the teacher's, and so the same notices.
		if contents[path], notices, err = documents[path].PDF(ctx); err != nil {
			return notices, err
		}
	}
	return notices, writeAll(ctx, paths, contents)
}

// writeAll opens every file before it writes any. The keys are last, and so go first: sheets are of no use without them.
func writeAll(ctx context.Context, paths []string, contents map[string][]byte) error {
	if len(paths) == 0 {
		return ctx.Err() // the last moment to cancel
	}
	return save.To(ctx, paths[0], "", func(file *save.Target) error {
		if err := writeAll(ctx, paths[1:], contents); err != nil {
			return err
		}
		return file.Export(context.WithoutCancel(ctx), contents[paths[0]])
	})
}
