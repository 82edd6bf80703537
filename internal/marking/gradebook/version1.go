package gradebook

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// Before a class was a document, what a teacher said was kept in the user's folder: a file
// for each exercise and place, with an entry for each hand-in. These are read, and never written.

type oldEntry struct {
	Remark string `json:"remark"`
	// Outcome holds for the sources that have the Fingerprint.
	Outcome     verdict.Outcome  `json:"outcome"`
	Fingerprint string           `json:"fingerprint"`
	Recipe      *converse.Recipe `json:"recipe"`
}

var oldFormat = versioned.Format[map[string]oldEntry]{Name: "tavoliere/marks", Version: 1}

// shelf is one such file.
type shelf struct {
	name    string
	entries map[string]oldEntry
}

// OldExercises is those that could be marked then. Both kinds of battleship shared a file.
var OldExercises = []string{"hex", "schedina", "cellar", "battleship"}

// WithOldMarks is the download with whatever was said of its place as one of some exercises; of
// two rulings, the later exercise's holds. A file that cannot be read is named, and stops nothing.
func (d Download) WithOldMarks(ctx context.Context, folder home.Folder, place string, exercises ...string) (Download, problem.List) {
	var warnings problem.List
	digest := sha256.Sum256([]byte(safefile.Resolve(place)))
	d.shelves = nil
	for _, exercise := range exercises {
		name := fmt.Sprintf("%s-%.8x.json", Family(exercise), digest)
		entries, err := home.ReadOptional(ctx, filepath.Join(folder.Marks(), name), oldFormat)
		if err != nil {
			warnings.Add(0, err)
		} else if len(entries) > 0 {
			d.shelves = append(d.shelves, shelf{name, entries})
		}
	}
	return d, warnings
}

// importing is the class with the old marks of a download that has just been added.
func (c Class) importing(d Download) Class {
	for _, old := range d.shelves {
		if slices.Contains(c.Imported, old.name) {
			continue
		}
		c.Imported = append(slices.Clip(c.Imported), old.name)
		for _, name := range slices.Sorted(maps.Keys(old.entries)) {
			c = c.withOldEntry(d, name, old.entries[name])
		}
	}
	return c
}

func (c Class) withOldEntry(d Download, name string, entry oldEntry) Class {
	said := Said{Remark: entry.Remark, Help: verdict.Help{Recipe: entry.Recipe}}
	if slices.Contains(verdict.Outcomes, entry.Outcome) {
		said.Ruling = Ruling{entry.Outcome, entry.Fingerprint} // lapsed, unless the sources turn out to be the same
	}
	if said.isEmpty() {
		return c
	}
	gone := handin.HandIn{Name: name}
	at := slices.IndexFunc(d.handIns, func(h handin.HandIn) bool { return h.Name == name })
	if id := gone.Who().MoodleID; at < 0 && id != "" {
		at = slices.IndexFunc(d.handIns, func(h handin.HandIn) bool { return h.Who().MoodleID == id })
	}
	if at < 0 {
		c.Students = append(slices.Clip(c.Students), Student{Key: c.nextKey(), Name: gone.Student(), Said: said})
		return c
	}
	if said.Ruling.Outcome != "" && d.handIns[at].HasFingerprint(entry.Fingerprint, true) {
		said.Ruling.Digest = d.works[at].Digest
	}
	return c.WithEach(c.Keys(func(s Student) bool { return s.Work != nil && s.Work.Name == d.works[at].Name }), func(s *Student) {
		s.Said = s.joined(said)
	})
}
