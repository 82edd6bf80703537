// Package navalfile stores a game of battleship: both layouts and every shot.
package navalfile

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/versioned"
)

// Extension ends the name of a game's file.
const Extension = ".navale"

// Match is a game, and who plays its second side.
type Match struct {
	Game battleship.Game
	// Computer is false when two people share the screen.
	Computer bool
	Level    gunner.Level
}

type ship struct {
	Bow      grid.Cell `json:"bow"`
	Length   int       `json:"length"`
	Vertical bool      `json:"vertical"`
}

type file struct {
	Opponent string      `json:"opponent"`
	Fleets   [2][]ship   `json:"fleets"`
	Shots    []grid.Cell `json:"shots"`
}

const person = "person"

// Format names and versions the file.
var Format = versioned.Format[file]{Name: "tavoliere/battleship", Version: 1}

// Encode writes a match.
func Encode(match Match) ([]byte, error) {
	out := file{Opponent: person, Shots: []grid.Cell{}}
	if match.Computer {
		out.Opponent = match.Level.String()
	}
	for side := range out.Fleets {
		for _, placed := range match.Game.Layout(battleship.Side(side)) {
			out.Fleets[side] = append(out.Fleets[side], ship(placed))
		}
	}
	for _, shot := range match.Game.Shots() {
		out.Shots = append(out.Shots, shot.Cell)
	}
	return Format.Encode(out)
}

// Decode reads a match by playing it again, so only a legal game can load.
func Decode(data []byte) (Match, error) {
	in, err := Format.Decode(data)
	if err != nil {
		return Match{}, err
	}
	match := Match{Computer: in.Opponent != person}
	if match.Computer {
		if match.Level, err = gunner.ParseLevel(in.Opponent); err != nil {
			return Match{}, problem.Corrupt
		}
	}
	var layouts [2]battleship.Layout
	for side, ships := range in.Fleets {
		for _, s := range ships {
			if s.Length < 1 || s.Length > battleship.MaxLength || !battleship.Ship(s).OnBoard() || len(ships) > battleship.Size*battleship.Size {
				return Match{}, problem.Corrupt
			}
			layouts[side] = append(layouts[side], battleship.Ship(s))
		}
	}
	if match.Game, err = battleship.NewGame(layouts); err != nil {
		return Match{}, problem.Corrupt
	}
	for _, cell := range in.Shots {
		if _, err := match.Game.Fire(cell); err != nil {
			return Match{}, problem.Corrupt
		}
	}
	return match, nil
}
