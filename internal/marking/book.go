package marking

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/versioned"
)

// Book is what a teacher has said of a class's hand-ins, by their names.
type Book map[string]Entry

// Entry is what was said of one.
type Entry struct {
	Remark string `json:"remark,omitempty"`
	// Outcome overrules ours, for the sources that have the Fingerprint and no later ones.
	Outcome     verdict.Outcome  `json:"outcome,omitempty"`
	Fingerprint string           `json:"fingerprint,omitempty"`
	Recipe      *converse.Recipe `json:"recipe,omitempty"`
}

// Overruled is the teacher's outcome for a hand-in, or empty.
func (b Book) Overruled(work handin.HandIn) verdict.Outcome {
	if entry := b[work.Name]; entry.Fingerprint == work.Fingerprint() && slices.Contains(verdict.Outcomes, entry.Outcome) {
		return entry.Outcome
	}
	return ""
}

// Help is the recipes, as the marker takes them.
func (b Book) Help() map[string]verdict.Help {
	help := map[string]verdict.Help{}
	for name, entry := range b {
		help[name] = verdict.Help{Recipe: entry.Recipe}
	}
	return help
}

var bookFormat = versioned.Format[Book]{Name: "tavoliere/marks", Version: 1}

// Shelf is where a class's book is kept: in the user's folder, since hand-ins are never changed.
type Shelf struct{ path string }

// ShelfFor files a book by the exercise and the place of its hand-ins.
func ShelfFor(folder home.Folder, id exercise.ID, place string) Shelf {
	digest := sha256.Sum256([]byte(safefile.Resolve(place)))
	return Shelf{filepath.Join(folder.Marks(), fmt.Sprintf("%v-%.8x.json", id, digest))}
}

// Read is the book; a class that has none has an empty one.
func (s Shelf) Read(ctx context.Context) (Book, error) {
	return home.ReadOptional(ctx, s.path, bookFormat)
}

// Write changes one entry, and keeps whatever another window has said of the others. A book that cannot be read is left alone.
func (s Shelf) Write(ctx context.Context, name string, entry Entry) error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return problem.In(s.path, err)
	}
	return save.To(ctx, s.path, "", func(target *save.Target) error {
		old, err := s.Read(ctx)
		if err != nil {
			return err
		}
		book := Book{}
		maps.Copy(book, old)
		book[name] = entry
		data, err := bookFormat.Encode(book)
		if err == nil && int64(len(data)) > safefile.BoardLimit.Bytes() {
			err = safefile.BoardLimit.Exceeded()
		}
		if err != nil {
			return problem.In(s.path, err)
		}
		return target.Export(ctx, data)
	})
}
