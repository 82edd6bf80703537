package gradebook

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/project"
)

// ExampleProject is the class that an example of the project makes. Its folder has groups.txt, the files that every
// group was given in "given", and each group's own in "groups". Those are kept as text, and packed here as a group would.
func ExampleProject(ctx context.Context, example fs.FS) (Class, error) {
	given, err := filesIn(example, "given")
	list, listErr := fs.ReadFile(example, "groups.txt")
	folders, foldersErr := fs.ReadDir(example, "groups")
	archives := handin.Files{}
	for _, folder := range folders {
		own, ownErr := filesIn(example, path.Join("groups", folder.Name()))
		maps.Copy(own, given)
		packed, packErr := pack(own)
		archives[folder.Name()+".zip"], err = packed, errors.Join(err, ownErr, packErr)
	}
	whole, packErr := pack(archives)
	download, zipErr := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	if err = errors.Join(err, listErr, foldersErr, packErr, zipErr); err != nil {
		return Class{}, err
	}
	found, err := handin.FindIn(ctx, download)
	roster := slices.DeleteFunc(strings.Split(string(list), "\n"), func(line string) bool { return line == "" || strings.HasSuffix(line, ":") })
	teams, teamsErr := project.ParseTeams(string(list), roster)
	class, _ := New("", project.Name, project.Exercise{}.Requirements()).Adding(NewDownload("", found, error.Error))
	class.Background.Given = given
	return class.WithRoster(roster).WithTeams(teams, nil), errors.Join(err, teamsErr)
}

func filesIn(example fs.FS, folder string) (handin.Files, error) {
	files := handin.Files{}
	return files, fs.WalkDir(example, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, folder+"/")], err = fs.ReadFile(example, name)
		}
		return err
	})
}

func pack(files handin.Files) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range files.Names() {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
