package draft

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

	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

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
func OpenDesk(folder home.Folder) (*Desk, error) {
	entries, _ := os.ReadDir(folder.Drafts())
	type candidate struct {
		dir     string
		unsaved int
		used    time.Time
	}
	var candidates []candidate
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() {
			dir := filepath.Join(folder.Drafts(), entry.Name())
			marks, _ := fs.Glob(os.DirFS(dir), "*"+unsavedSuffix)
			candidates = append(candidates, candidate{dir, min(len(marks), 1), info.ModTime()})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(b.unsaved-a.unsaved, b.used.Compare(a.used)) })
	candidates = append(candidates, candidate{dir: filepath.Join(folder.Drafts(), uuid.NewString())})

	var err error
	for _, c := range candidates {
		desk := &Desk{dir: c.dir}
		err = os.MkdirAll(c.dir, 0o700)
		if err == nil {
			desk.lock, err = safefile.TryLock(filepath.Join(c.dir, "lock"))
		}
		// With no locks a desk in use looks left. Sharing one is better than never recovering.
		if desk.lock != nil || errors.Is(err, safefile.ErrNoLocks) {
			return desk, nil
		}
	}
	return nil, problem.In(string(folder), cmp.Or(err, error(problem.Busy)))
}

// Close leaves the desk for the next window.
func (d *Desk) Close() error {
	if d.lock == nil {
		return nil
	}
	return d.lock.Unlock()
}

func (d *Desk) path(tab Tab) string { return filepath.Join(d.dir, tab.String()+".json") }

// HasUnsaved reports, without reading it, whether a tab's draft has unsaved work.
func (d *Desk) HasUnsaved(tab Tab) bool {
	_, err := os.Stat(d.path(tab) + unsavedSuffix)
	return err == nil
}

// Save replaces a tab's draft.
func (d *Desk) Save(ctx context.Context, tab Tab, draft Draft) error {
	data, err := format.Encode(draft)
	if err == nil && int64(len(data)) > draftLimit.Bytes() {
		err = draftLimit.Exceeded()
	}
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
func (d *Desk) Load(ctx context.Context, tab Tab) (draft Draft, found bool, err error) {
	data, err := safefile.Read(ctx, d.path(tab), draftLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return Draft{}, false, nil
	}
	if err == nil {
		draft, err = decode(tab, data)
	}
	return draft, err == nil, err
}

// SetAside keeps a draft that could not be used under another name, which it
// returns, so that the next autosave does not overwrite it.
func (d *Desk) SetAside(tab Tab) (string, error) {
	aside := filepath.Join(d.dir, tab.String()+"-unreadable-"+uuid.NewString()+".json")
	return aside, errors.Join(os.Rename(d.path(tab), aside), os.RemoveAll(d.path(tab)+unsavedSuffix))
}
