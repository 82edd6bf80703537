// Package folder lists a folder in the order that people expect.
package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Entry is a file or a folder.
type Entry struct {
	Name     string
	IsFolder bool
}

// List is what is not hidden, folders first, with prova2 before prova10.
func List(dir string) ([]Entry, error) {
	found, err := os.ReadDir(dir)
	var folders, files []Entry
	for _, item := range found {
		entry := Entry{item.Name(), item.IsDir()}
		if item.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(dir, entry.Name))
			entry.IsFolder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name, "."), strings.HasPrefix(entry.Name, "~$"): // the second is Excel's lock
		case entry.IsFolder:
			folders = append(folders, entry)
		default:
			files = append(files, entry)
		}
	}
	italian := naturalOrder()
	byName := func(a, b Entry) int { return italian.CompareString(a.Name, b.Name) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return append(folders, files...), err
}

// Alike lists the paths of the files beside one that have its extension, or one of some others.
func Alike(path string, extensions []string) []string {
	dir := filepath.Dir(path)
	entries, _ := List(dir) // a folder that cannot be read has nothing to step to
	var paths []string
	for _, entry := range entries {
		extension := strings.ToLower(filepath.Ext(entry.Name))
		if !entry.IsFolder && (slices.Contains(extensions, extension) || strings.EqualFold(extension, filepath.Ext(path))) {
			paths = append(paths, filepath.Join(dir, entry.Name))
		}
	}
	return paths
}

// InNaturalOrder sorts names as List does.
func InNaturalOrder(names []string) []string {
	slices.Sort(names) // for those that the collator finds equal
	slices.SortStableFunc(names, naturalOrder().CompareString)
	return names
}

func naturalOrder() *collate.Collator { return collate.New(language.Italian, collate.Numeric) }
