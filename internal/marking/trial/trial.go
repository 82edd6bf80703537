// Package trial is what every exercise's marking is made of: a bench on which to try a
// program, the record of those trials, and a sheet on which to weigh them.
package trial

import (
	"context"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// Exercise is one that can be marked.
type Exercise interface {
	// Name is stored, and never changes.
	Name() string
	// Requirements is the same for every student.
	Requirements() []verdict.Requirement
	Traits() Traits
	// Try finds out how a program is used, and runs the cases.
	Try(ctx context.Context, bench *Bench) Record
	// Judge reads a record and weighs it. It runs nothing.
	Judge(record Record, wording Wording) verdict.Verdict
}

// Wording is the exercises' own phrases, in which a right answer is shown.
type Wording interface {
	HexVerdict(hex.Verdict) string
	Answer(battleship.Answer) string
	SignCounts(schedina.Column) string
}

// Traits is what tells an exercise's programs.
type Traits struct {
	// Languages is those in which it is set; none is any.
	Languages []language.Language
	// Signs is words that its sources have, and those of other exercises seldom do.
	Signs words.List
}

// Purpose is why a trial was made. Each exercise has its own.
type Purpose string

// Attempt is the best try at a program that could not be driven.
const Attempt Purpose = "attempt"

// Trial is one run. Case is its place among the exercise's cases for that purpose.
type Trial struct {
	Purpose             Purpose `json:"purpose"`
	Case                int     `json:"case,omitempty"`
	converse.Transcript `json:"transcript"`
}

// Way is how a program is used.
type Way struct {
	// File is the name to give when asked, and Names every name under which it is put.
	File  string   `json:"file,omitempty"`
	Names []string `json:"names,omitempty"`
	// Sample shows the file's layout. IsOwn is set if that is the student's own, and not our guess.
	Sample string                            `json:"sample,omitempty"`
	IsOwn  bool                              `json:"own,omitempty"`
	Form   converse.Form                     `json:"form,omitempty"`
	Items  map[converse.Action]converse.Item `json:"items,omitempty"`
	// HasRival is set if another item of the menu makes moves too, so that we may have used the wrong one.
	HasRival bool `json:"rival,omitempty"`
	// Lacks lists the actions that no item of its menu does, once all have been tried.
	Lacks []converse.Action `json:"lacks,omitempty"`
}

// Record is all that judging needs to know of a program.
type Record struct {
	Way Way `json:"way"`
	// Trials is simplest first.
	Trials []Trial      `json:"trials"`
	Source Source       `json:"source"`
	Help   verdict.Help `json:"help,omitzero"`
	Own    []OwnCase    `json:"own,omitempty"`
}

// Source is what is known of a program without running it.
type Source struct {
	Language   string `json:"language"`
	OpensFiles bool   `json:"opens_files,omitempty"`
	FirstLine  string `json:"first_line,omitempty"`
	MainClass  string `json:"main_class,omitempty"`
	Files      int    `json:"files,omitempty"`
}

// Add appends a trial.
func (r *Record) Add(purpose Purpose, index int, transcript converse.Transcript) {
	r.Trials = append(r.Trials, Trial{purpose, index, transcript})
}

// Places lists where the trials with some purposes are.
func (r Record) Places(purposes ...Purpose) (places []int) {
	for place, trial := range r.Trials {
		for _, purpose := range purposes {
			if trial.Purpose == purpose {
				places = append(places, place)
			}
		}
	}
	return places
}

// Evidence starts the evidence that a trial gives.
func (r Record) Evidence(place int) verdict.Evidence {
	return verdict.Evidence{Trial: place, Transcript: r.Trials[place].Transcript}
}
