package draft

import (
	"encoding/json"

	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/versioned"
)

// Version 1 kept each tab's state as JSON in base 64, with numbers for its
// choices. The lists below say what those numbers meant, and never change.
var (
	sides1         = []Side{"", "x", "o"}
	hexModes1      = []HexMode{Checking, Playing, Studying}
	hexRivals1     = []computer.Rival{"person", "child", "beginner", "medium", "strong", "full", "outside"}
	trisOpponents1 = []tris.Opponent{"person", "tactic", "learner", "perfect"}
	seaPhases1     = []SeaPhase{Exercising, Placing, Fighting}
	seaOpponents1  = []match.Opponent{"easy", "medium", "expert", "person"}
)

type draft1 struct {
	Draft
	State []byte `json:"state"`
}

var version1 = versioned.Format[draft1]{Name: format.Name, Version: 1}

// named is empty, and so not valid, for a number that had no meaning.
func named[Name ~string](names []Name, number int) Name {
	if number < 0 || number >= len(names) {
		return ""
	}
	return names[number]
}

func migrate(tab exercise.ID, data []byte) (Draft, error) {
	old, err := version1.Decode(data)
	if err != nil || old.State == nil {
		return old.Draft, err
	}
	draft := old.Draft
	switch tab {
	case exercise.Hex:
		draft.State.Hex, err = migrateHex(old.State)
	case exercise.Tris:
		draft.State.Tris, err = migrateTris(old.State)
	case exercise.Battleship:
		draft.State.Battleship, err = migrateBattleship(old.State)
	case exercise.Cellar:
		draft.State.Cellar = &Cellar{HistoryLength: cellarstore.WholeHistory}
		err = json.Unmarshal(old.State, draft.State.Cellar)
	}
	if err != nil {
		return Draft{}, problem.Corrupt
	}
	return draft, nil
}

func migrateHex(state []byte) (*Hex, error) {
	var old struct {
		Mode, Player int
		Branches     []int
		Sequence     string
		Numbers      bool
		Match        struct {
			Rival, Human int
			Swap         bool
		}
	}
	err := json.Unmarshal(state, &old)
	return &Hex{
		Mode: named(hexModes1, old.Mode), Branches: old.Branches, Checked: named(sides1, old.Player), Sequence: old.Sequence, Numbers: old.Numbers,
		Rival: named(hexRivals1, old.Match.Rival), Human: named(sides1, old.Match.Human), SwapRule: old.Match.Swap,
	}, err
}

func migrateTris(state []byte) (*Tris, error) {
	var old struct {
		Setup struct {
			Opponent, Symbol, First int
			Classic                 bool
		}
		Names   [2]string
		Coach   bool
		Match   home.Match
		Earlier struct {
			Wins  [2]int
			Draws int
		}
	}
	err := json.Unmarshal(state, &old)
	return &Tris{
		Opponent: named(trisOpponents1, old.Setup.Opponent), Symbol: named(sides1, old.Setup.Symbol), First: named(sides1, old.Setup.First),
		Classic: old.Setup.Classic, Names: old.Names, Coach: old.Coach, Match: old.Match, Wins: old.Earlier.Wins, Draws: old.Earlier.Draws,
	}, err
}

func migrateBattleship(state []byte) (*Battleship, error) {
	var old struct {
		Phase, Opponent  int
		Basic, HideShips bool
		Misses           []grid.Cell
		Ships, First     []navalfile.Ship
	}
	err := json.Unmarshal(state, &old)
	return &Battleship{
		Phase: named(seaPhases1, old.Phase), Basic: old.Basic, HideShips: old.HideShips, Misses: old.Misses,
		Ships: old.Ships, First: old.First, Opponent: named(seaOpponents1, old.Opponent),
	}, err
}
