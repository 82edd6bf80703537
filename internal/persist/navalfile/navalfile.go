// Package navalfile stores a game of battleship: both layouts and every shot.
package navalfile

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/versioned"
)

// Extension ends the name of a game's file.
const Extension = ".navale"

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
	Opponent match.Opponent `json:"opponent"`
	Fleets   [2][]Ship      `json:"fleets"`
	Shots    []grid.Cell    `json:"shots"`
	// Version 1 has none of these, and means their zero values.
	Names         [2]string `json:"names"`
	HitFiresAgain bool      `json:"hitFiresAgain"`
	Helped        bool      `json:"helped"`
	// Earlier is new in version 3. A game from before that is the first between its players.
	Earlier match.Score `json:"earlier"`
}

// Format names and versions the file.
var Format = versioned.Format[file]{Name: "tavoliere/battleship", Version: 3}

// Encode writes a match.
func Encode(m match.Match) ([]byte, error) {
	out := file{Opponent: m.Opponent(), Shots: []grid.Cell{}, Names: m.Names, HitFiresAgain: m.Game.HitFiresAgain, Helped: m.Helped, Earlier: m.Earlier}
	for side := range out.Fleets {
		out.Fleets[side] = ShipsOf(m.Game.Layout(battleship.Side(side)))
	}
	for _, shot := range m.Game.Shots() {
		out.Shots = append(out.Shots, shot.Cell)
	}
	return Format.Encode(out)
}

// Decode reads a match by playing it again, so only a legal game can load.
func Decode(data []byte) (match.Match, error) {
	in, err := Format.Decode(data)
	if err != nil {
		return match.Match{}, err
	}
	var layouts [2]battleship.Layout
	for side, ships := range in.Fleets {
		layouts[side], err = LayoutOf(ships)
		if err != nil {
			return match.Match{}, err
		}
	}
	m, err := match.New(match.Terms{Opponent: in.Opponent, Names: in.Names, HitFiresAgain: in.HitFiresAgain, Earlier: in.Earlier}, layouts)
	if err != nil || min(in.Earlier[0], in.Earlier[1]) < 0 {
		return match.Match{}, problem.Corrupt
	}
	m.Helped = in.Helped
	for _, cell := range in.Shots {
		if _, err := m.Game.Fire(cell); err != nil {
			return match.Match{}, problem.Corrupt
		}
	}
	return m, nil
}
