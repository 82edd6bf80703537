// Package draft stores each tab's work in progress. Every choice in a draft is a
// name, so that adding a mode or a level never changes what an old draft means.
package draft

import (
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// Tab is whose draft it is: an exercise's, or Marking's. Its name is stored.
type Tab interface{ String() string }

type namedTab string

func (t namedTab) String() string { return string(t) }

// Marking is the page that marks a class.
const Marking namedTab = "marking"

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
	State   State  `json:"state"`
}

// State is what a tab needs besides its document. At most one part is set.
type State struct {
	Hex        *Hex        `json:"hex,omitempty"`
	Tris       *Tris       `json:"tris,omitempty"`
	Battleship *Battleship `json:"battleship,omitempty"`
	Cellar     *Cellar     `json:"cellar,omitempty"`
	Schedina   *Schedina   `json:"schedina,omitempty"`
}

// Version 3 only adds to version 2, whose drafts mean the zero value of each new field.
var format = versioned.Format[Draft]{Name: "tavoliere/draft", Version: 3}

func decode(tab Tab, data []byte) (draft Draft, err error) {
	if id, ofAnExercise := tab.(exercise.ID); ofAnExercise && versioned.HeaderOf(data).Version == version1.Version {
		draft, err = migrate(id, data)
	} else {
		draft, err = format.Decode(data)
	}
	if err == nil && !draft.State.valid() {
		return Draft{}, problem.Corrupt
	}
	return draft, err
}

func (s State) valid() bool {
	return (s.Hex == nil || s.Hex.valid()) && (s.Tris == nil || s.Tris.valid()) && (s.Battleship == nil || s.Battleship.valid())
}
