package custom

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/persist/folder"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/text"
	"tavoliere/internal/persist/versioned"
)

// Extension ends the name of an exercise's file.
const Extension = ".esercizio"

// Format is that file's.
var Format = versioned.Format[Definition]{Name: "tavoliere/exercise", Version: 1}

// Open reads an exercise's file, or a folder of cases.
func Open(ctx context.Context, place string) (Definition, error) {
	info, err := os.Stat(place)
	if err != nil {
		return Definition{}, problem.In(place, err)
	}
	if info.IsDir() {
		return openFolder(ctx, place)
	}
	data, err := safefile.Read(ctx, place, safefile.DataLimit)
	if err != nil {
		return Definition{}, problem.In(place, err)
	}
	d, err := Format.Decode(data)
	return d, problem.In(place, err)
}

// The endings of a case's files in a folder. NAME.args has its arguments.
const inputEnding, outputEnding, argumentsEnding = ".in", ".out", ".args"

// openFolder makes a case of each NAME.in. Those in a folder within it are one requirement, which has that folder's name.
func openFolder(ctx context.Context, dir string) (Definition, error) {
	d, files := Definition{Title: filepath.Base(safefile.Resolve(dir))}, map[string]map[string]string{}
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		ending := strings.ToLower(path.Ext(name))
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !slices.Contains([]string{inputEnding, outputEnding, argumentsEnding}, ending) {
			return problem.In(dir, err)
		}
		stem := name[:len(name)-len(ending)]
		if files[stem] == nil {
			files[stem], names = map[string]string{}, append(names, stem)
		}
		files[stem][ending], err = readText(ctx, filepath.Join(dir, name))
		return err
	})
	for _, name := range folder.InNaturalOrder(names) {
		c := Case{Name: name, Input: files[name][inputEnding], Output: files[name][outputEnding], Args: strings.Fields(files[name][argumentsEnding])}
		if _, has := files[name][inputEnding]; !has && len(c.Args) == 0 && err == nil {
			err = CaseError{Case: name, Defect: NoInput}
		}
		if group := path.Dir(name); group != "." {
			c.Requirement = group
		}
		d.Cases = append(d.Cases, c)
	}
	return d, err
}

func readText(ctx context.Context, name string) (string, error) {
	data, err := safefile.Read(ctx, name, safefile.BoardLimit)
	if err != nil || len(data) == 0 {
		return "", problem.In(name, err)
	}
	decoded, err := text.Decode(data)
	return strings.ReplaceAll(decoded.Content, "\r\n", "\n"), problem.In(name, err)
}
