package document

import (
	"cmp"
	"context"
	"slices"

	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/persist/folder"
)

// neighbours is the files of the document's kind in its folder.
type neighbours struct {
	paths []string
	// reached is the last file stepped to. It may not have opened, and the next step goes on past it.
	reached string
	listing jobs.Slot
}

// origin is the file that the work came from, if any.
func (d *Document) origin() string { return cmp.Or(d.path, d.source) }

// Place is the document's number, from 1, among the files of its folder, and how many they are.
func (d *Document) Place() (number, of int) {
	number = slices.Index(d.near.paths, d.origin()) + 1
	if number == 0 {
		return 0, 0
	}
	return number, len(d.near.paths)
}

// listNeighbours reads the folder again.
func (d *Document) listNeighbours() {
	origin := d.origin()
	if origin == "" {
		return
	}
	d.env.Jobs.Start(&d.near.listing, func(context.Context) func() {
		paths := folder.Alike(origin, d.kind.Extensions)
		return func() {
			if !slices.Equal(paths, d.near.paths) {
				d.near.paths = paths
				d.shell.Changed()
			}
		}
	})
}

// Neighbour is the file before the document's in its folder, or the one after, if there is one.
func (d *Document) Neighbour(direction undo.Direction) (path string, found bool) {
	at := slices.Index(d.near.paths, cmp.Or(d.near.reached, d.origin()))
	to := at + 1
	if direction == undo.Back {
		to = at - 1
	}
	if at < 0 || to < 0 || to >= len(d.near.paths) {
		return "", false
	}
	return d.near.paths[to], true
}

// OpenNeighbour steps through the folder.
func (d *Document) OpenNeighbour(direction undo.Direction) {
	path, found := d.Neighbour(direction)
	if !found {
		return
	}
	// With unsaved work there will be a question, whose answer may be to stay.
	if !d.Unsaved() {
		d.near.reached = path
	}
	d.OpenPath(path)
}
