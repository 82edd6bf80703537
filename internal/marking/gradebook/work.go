package gradebook

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/names"
	"tavoliere/internal/persist/text"
)

// Work is a hand-in as the class keeps it, so that it can be read and marked with no download. It never changes.
type Work struct {
	// Name is its folder or file in the download, Student the same for people, and Folder where its feedback goes.
	Name    string `json:"name"`
	Student string `json:"student"`
	Folder  string `json:"folder"`
	// Person and MoodleID are who it says that it is from.
	Person   string `json:"person"`
	MoodleID string `json:"moodle_id,omitempty"`

	Files    handin.Files `json:"files,omitempty"`
	Others   []string     `json:"others,omitempty"`
	Archives []string     `json:"archives,omitempty"`
	// Unread says why some of it could not be read, if so.
	Unread UnreadError `json:"unread,omitempty"`
	// Place is the folder or the file that it was read from, on some PC.
	Place string `json:"place,omitempty"`
	// Digest changes when a file does, and not when it only moves.
	Digest string `json:"digest"`
}

// UnreadError is an error as it was worded when it happened.
type UnreadError string

func (e UnreadError) Error() string { return string(e) }

// workOf keeps a hand-in. describe words an error, which could not be stored as it is.
func workOf(place string, h handin.HandIn, describe func(error) string) *Work {
	work := &Work{
		Name: h.Name, Student: h.Student(), Folder: h.Folder(), Person: h.Who().Name, MoodleID: h.Who().MoodleID,
		Files: h.Files, Others: h.Others, Archives: h.Archives, Place: place, Digest: digestOf(h.Files),
	}
	if h.Unread != nil {
		work.Unread = UnreadError(describe(h.Unread))
	}
	return work
}

// Reread is the work as its place has it now, or nil if that is no different or cannot be read. An archive is
// not read again: students do not mend their programs there, and another download may have taken its name.
func (w *Work) Reread(ctx context.Context, describe func(error) string) *Work {
	if w.Place == "" || titleOf(w.Place) != filepath.Base(w.Place) {
		return nil
	}
	found, _ := handin.Find(ctx, w.Place) // what can no longer be read is marked as it was
	for _, h := range found {
		if h.Name != w.Name {
			continue
		}
		if fresh := workOf(w.Place, h, describe); !fresh.marksAlike(w) {
			return fresh
		}
	}
	return nil
}

func digestOf(files handin.Files) string {
	var digests []string
	for _, content := range files {
		digests = append(digests, fmt.Sprintf("%x", sha256.Sum256(content)))
	}
	slices.Sort(digests)
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.Join(digests, ""))))
}

// HandIn is the work as the marker takes it.
func (w *Work) HandIn() handin.HandIn {
	h := handin.HandIn{Name: w.Name, Files: w.Files, Others: w.Others, Archives: w.Archives}
	if w.Unread != "" {
		h.Unread = w.Unread
	}
	return h
}

// marksAlike reports whether the marker would see no difference. Files' names count: Java is strict about them.
func (w *Work) marksAlike(other *Work) bool { return w.marked() == other.marked() }

func (w *Work) marked() string {
	bare := w.Files.Names()
	for i, name := range bare {
		bare[i] = path.Base(name)
	}
	return fmt.Sprint(w.Digest, bare, w.Others, w.Unread)
}

// Lines is a file's text. One that is no text has none.
func (w *Work) Lines(file string) []string {
	decoded, err := text.Decode(w.Files[file])
	if err != nil || decoded.Content == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(decoded.Content, "\n"), "\n")
}

// copyNumber is what a browser or Classroom adds to a name that is taken.
var copyNumber = regexp.MustCompile(`\s*\(\d+\)$`)

// person is who the work seems to be from. main(1) and main(2) are namesakes, since their numbers can change places.
func (w *Work) person() names.Name { return names.Of(copyNumber.ReplaceAllString(w.Person, "")) }
