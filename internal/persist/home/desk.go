package home

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/uuid"

	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// Draft is one tab's work in progress.
type Draft struct {
	// Path and Stamp identify the file as it was opened; Name titles work that has none.
	Path  string         `json:"path"`
	Stamp safefile.Stamp `json:"stamp"`
	Name  string         `json:"name"`
	// Source is the file that the work was imported from.
	Source  string `json:"source"`
	Unsaved bool   `json:"unsaved"`
	// Content is the document in its own format, unless the file at Path has it.
	Content []byte `json:"content"`
	// State is the tab's own JSON: whatever it needs besides the document.
	State []byte `json:"state"`
}

var draftFormat = versioned.Format[Draft]{Name: "tavoliere/draft", Version: 1}

// draftLimit allows for the largest cellar in base 64.
const draftLimit = 2 * safefile.DataLimit

// Desk is the folder in which one window autosaves. The window holds its lock
// for as long as it lives, so a desk that can be locked has been left.
type Desk struct {
	dir  string
	lock *flock.Flock
}

const unsavedSuffix = ".unsaved"

// OpenDesk takes over a desk that was left, or starts a new one. Desks with
// unsaved work come first, so after several crashes each start recovers one.
func (f Folder) OpenDesk() (*Desk, error) {
	entries, _ := os.ReadDir(f.path("drafts"))
	type candidate struct {
		dir     string
		unsaved int
		used    time.Time
	}
	var candidates []candidate
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() {
			dir := f.path("drafts", entry.Name())
			marks, _ := fs.Glob(os.DirFS(dir), "*"+unsavedSuffix)
			candidates = append(candidates, candidate{dir, min(len(marks), 1), info.ModTime()})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(b.unsaved-a.unsaved, b.used.Compare(a.used)) })
	candidates = append(candidates, candidate{dir: f.path("drafts", uuid.NewString())})

	var err error
	for _, c := range candidates {
		desk := &Desk{c.dir, flock.New(filepath.Join(c.dir, "lock"))}
		var locked bool
		if err = prepare(desk.lock.Path()); err == nil {
			locked, err = desk.lock.TryLock()
		}
		if locked {
			return desk, nil
		}
	}
	return nil, problem.In(string(f), cmp.Or(err, error(problem.Busy)))
}

// Close leaves the desk for the next window.
func (d *Desk) Close() error { return d.lock.Unlock() }

func (d *Desk) path(tab kind.Exercise) string { return filepath.Join(d.dir, tab.String()+".json") }

// HasUnsaved reports, without reading it, whether a tab's draft has unsaved work.
func (d *Desk) HasUnsaved(tab kind.Exercise) bool {
	_, err := os.Stat(d.path(tab) + unsavedSuffix)
	return err == nil
}

// Save replaces a tab's draft.
func (d *Desk) Save(ctx context.Context, tab kind.Exercise, draft Draft) error {
	data, err := draftFormat.Encode(draft)
	if err == nil {
		err = safefile.Write(ctx, d.path(tab), data)
	}
	if mark := d.path(tab) + unsavedSuffix; err == nil && draft.Unsaved {
		err = os.WriteFile(mark, nil, 0o600)
	} else if err == nil {
		err = os.RemoveAll(mark)
	}
	return problem.In(d.path(tab), err)
}

// Load reads a tab's draft, if it has one.
func (d *Desk) Load(ctx context.Context, tab kind.Exercise) (draft Draft, found bool, err error) {
	data, err := safefile.Read(ctx, d.path(tab), draftLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return Draft{}, false, nil
	}
	if err == nil {
		draft, err = draftFormat.Decode(data)
	}
	return draft, err == nil, err
}

// SetAside keeps a draft that could not be used under another name, which it
// returns, so that the next autosave does not overwrite it.
func (d *Desk) SetAside(tab kind.Exercise) (string, error) {
	aside := filepath.Join(d.dir, tab.String()+"-unreadable-"+uuid.NewString()+".json")
	return aside, errors.Join(os.Rename(d.path(tab), aside), os.RemoveAll(d.path(tab)+unsavedSuffix))
}
