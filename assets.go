// Package tavoliere embeds the files at the project's root, so that the program
// needs nothing beside it.
package tavoliere

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
)

// Icon is the application's icon, as PNG.
//
//go:embed Icon.png
var Icon []byte

// Guide is for teachers, in Italian and in Markdown.
//
//go:embed docs/guida-docenti.md
var Guide string

//go:embed FyneApp.toml
var manifest string

//go:embed examples
var examples embed.FS

//go:embed licences
var licences embed.FS

// Licences is the terms of all that the program holds. It is empty unless make built the program.
func Licences() string {
	text, _ := licences.ReadFile("licences/LICENCES.txt")
	return string(text)
}

// Identity is the application's name, identifier and version.
type Identity struct{ Name, ID, Version string }

// App reads the identity from FyneApp.toml, its one source.
var App = sync.OnceValue(func() Identity {
	var file struct{ Details Identity }
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err)
	}
	return file.Details
})

// Example names a file of the examples folder.
type Example string

// The examples.
const (
	HexExample        Example = "hex.txt"
	HexGameExample    Example = "hex-game.sgf"
	BattleshipExample Example = "battleship.txt"
	CellarExample     Example = "cellar.txt"
	HomeCellarExample Example = "cellar-home.csv"
	SlipExample       Example = "slip.schedina"
	ExerciseExample   Example = "media.esercizio"
)

// ExampleClass is a few model-written hand-ins of an exercise.
func ExampleClass(exercise string) fs.FS {
	class, _ := fs.Sub(examples, "examples/class/"+exercise) // the path is a valid one
	return class
}

// Data is the example's content.
func (e Example) Data() []byte {
	data, err := examples.ReadFile("examples/" + string(e))
	if err != nil {
		panic(err)
	}
	return data
}
