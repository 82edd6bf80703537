package feedback

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/vector"
)

// File is one student's PDF. No two of a class have the same Name.
type File struct {
	// Folder is named as the hand-in came, which is how Moodle knows whose it is.
	Folder, Name string
	Data         []byte
}

// Files is a PDF for each student.
func (p Papers) Files(ctx context.Context) (files []File, notices problem.List, err error) {
	everybody, taken := p.Class.Names(), map[string]bool{}
	for _, s := range p.recipients() {
		data, unprinted, err := p.document(s.Name, p.pagesOf(s, everybody)).PDF(ctx)
		if err != nil {
			return nil, problem.List{}, err
		}
		notices.Append(unprinted)
		name := fileName(s.Name)
		for namesake := 2; taken[strings.ToLower(name)]; namesake++ {
			name = fmt.Sprintf("%s (%d)", fileName(s.Name), namesake)
		}
		taken[strings.ToLower(name)] = true
		file := File{Folder: name, Name: name + vector.Extension, Data: data}
		if s.Work != nil {
			file.Folder = fileName(s.Work.Folder)
		}
		files = append(files, file)
	}
	notices.Append(p.mentions())
	return files, notices, nil
}

// fileName is a name that Windows takes, that leads out of no folder, and that Moodle does not skip as hidden.
func fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, name)
	return cmp.Or(strings.Trim(name, ".~ "), "-")
}

// Zip is the files as Moodle's upload of feedback takes them.
func (p Papers) Zip(ctx context.Context) ([]byte, problem.List, error) {
	files, notices, err := p.Files(ctx)
	if err != nil {
		return nil, notices, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Folder + "/" + file.Name, Method: zip.Deflate, Modified: p.Date})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, notices, err
		}
	}
	err = archive.Close()
	return out.Bytes(), notices, err
}

// Replaces reports whether writing some files into a folder would replace any that is there.
func Replaces(folder string, files []File) bool {
	return slices.ContainsFunc(files, func(file File) bool {
		_, err := os.Stat(filepath.Join(folder, file.Name))
		return err == nil
	})
}

// WriteInto puts the files side by side in a folder, which it makes if need be.
func WriteInto(ctx context.Context, folder string, files []File) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return problem.In(folder, err)
	}
	for _, file := range files {
		if err := save.To(ctx, filepath.Join(folder, file.Name), "", func(target *save.Target) error { return target.Export(ctx, file.Data) }); err != nil {
			return err
		}
	}
	return nil
}
