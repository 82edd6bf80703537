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

// Opponent is who plays the second side: Person, or the name of a gunner's level.
type Opponent string

// Person is a second person at the same screen.
const Person Opponent = "person"

// Opponents lists them all, the weakest gunner first.
func Opponents() (opponents []Opponent) {
	for level := gunner.Easy; level <= gunner.Expert; level++ {
		opponents = append(opponents, Opponent(level.String()))
	}
	return append(opponents, Person)
}

// Match is a game, and who plays its second side.
type Match struct {
	Game battleship.Game
	// Computer is false when two people share the screen.
	Computer bool
	Level    gunner.Level
	// Names is by side, and empty for whoever gave none.
	Names [2]string
	// Helped is set once a hint has been shown, or a shot taken back.
	Helped bool
}

// Against is a game against an opponent.
func Against(opponent Opponent, game battleship.Game) (Match, error) {
	if opponent == Person {
		return Match{Game: game}, nil
	}
	level, err := gunner.ParseLevel(string(opponent))
	if err != nil {
		return Match{}, problem.Corrupt
	}
	return Match{Game: game, Computer: true, Level: level}, nil
}

// Opponent is who plays the second side.
func (m Match) Opponent() Opponent {
	if m.Computer {
		return Opponent(m.Level.String())
	}
	return Person
}

// Ship is how a ship is stored.
type Ship struct {
	Bow      grid.Cell `json:"bow"`
	Length   int       `json:"length"`
	Vertical bool      `json:"vertical"`
}

// ShipsOf is a layout as it is stored.
func ShipsOf(layout battleship.Layout) (ships []Ship) {
	for _, placed := range layout {
		ships = append(ships, Ship(placed))
	}
	return ships
}

// LayoutOf checks that each stored ship lies on the board. They may still touch.
func LayoutOf(ships []Ship) (layout battleship.Layout, err error) {
	for _, stored := range ships {
		if !battleship.Ship(stored).Valid() || len(ships) > battleship.Size*battleship.Size {
			return nil, problem.Corrupt
		}
		layout = append(layout, battleship.Ship(stored))
	}
	return layout, nil
}

type file struct {
	Opponent Opponent    `json:"opponent"`
	Fleets   [2][]Ship   `json:"fleets"`
	Shots    []grid.Cell `json:"shots"`
	// Version 1 has none of these, and means their zero values.
	Names         [2]string `json:"names"`
	HitFiresAgain bool      `json:"hitFiresAgain"`
	Helped        bool      `json:"helped"`
}

// Format names and versions the file.
var Format = versioned.Format[file]{Name: "tavoliere/battleship", Version: 2}

// Encode writes a match.
func Encode(match Match) ([]byte, error) {
	out := file{Opponent: match.Opponent(), Shots: []grid.Cell{}, Names: match.Names, HitFiresAgain: match.Game.HitFiresAgain, Helped: match.Helped}
	for side := range out.Fleets {
		out.Fleets[side] = ShipsOf(match.Game.Layout(battleship.Side(side)))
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
	match, err := Against(in.Opponent, battleship.Game{})
	if err != nil {
		return Match{}, err
	}
	var layouts [2]battleship.Layout
	for side, ships := range in.Fleets {
		layouts[side], err = LayoutOf(ships)
		if err != nil {
			return Match{}, err
		}
	}
	match.Game, err = battleship.NewGame(layouts)
	if err != nil {
		return Match{}, problem.Corrupt
	}
	match.Names, match.Helped, match.Game.HitFiresAgain = in.Names, in.Helped, in.HitFiresAgain
	for _, cell := range in.Shots {
		if _, err := match.Game.Fire(cell); err != nil {
			return Match{}, problem.Corrupt
		}
	}
	return match, nil
}
