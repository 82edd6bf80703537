package verdict

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// HexPicture is a board of the exam's size, the player asked about, and the chain that the program gave.
type HexPicture struct {
	X      []grid.Cell `json:"x,omitempty"`
	O      []grid.Cell `json:"o,omitempty"`
	AboutO bool        `json:"about_o,omitempty"`
	Chain  []grid.Cell `json:"chain,omitempty"`
}

// Player is the one asked about.
func (p HexPicture) Player() hex.Player {
	if p.AboutO {
		return hex.O
	}
	return hex.X
}

// Board has the stones.
func (p HexPicture) Board() hex.Board {
	board, _ := hex.NewBoard(hex.ExamSize) // the exam's size is a legal one
	for owner, cells := range map[hex.Player][]grid.Cell{hex.X: p.X, hex.O: p.O} {
		for _, cell := range cells {
			if cell.Within(hex.ExamSize) {
				board.Set(cell, owner)
			}
		}
	}
	return board
}

// SeaPicture is a board, the shots up to the one in question, and what the program made of them.
type SeaPicture struct {
	Intact []grid.Cell `json:"intact,omitempty"`
	Struck []grid.Cell `json:"struck,omitempty"`
	Shots  []grid.Cell `json:"shots,omitempty"`
	// Heard is the program's answers, as far as they could be read.
	Heard []Meaning `json:"heard,omitempty"`
	// Differing is where its saved file is wrong.
	Differing []grid.Cell `json:"differing,omitempty"`
}

// Board is the sea before the shots.
func (p SeaPicture) Board() (board battleship.Board) {
	for _, cell := range p.Intact {
		if cell.Within(battleship.Size) {
			board.Set(cell, battleship.Intact)
		}
	}
	for _, cell := range p.Struck {
		if cell.Within(battleship.Size) {
			board.Set(cell, battleship.Struck)
		}
	}
	return board
}

// ShotMeanings is what each answer to a shot is stored as.
var ShotMeanings = [...]Meaning{battleship.Miss: Water, battleship.Hit: Hit, battleship.Sunk: Sunk, battleship.AlreadyHit: AlreadyHit}

// Wine is a name and its bottles.
type Wine struct {
	Name    string       `json:"name"`
	Bottles cellar.Count `json:"bottles"`
}

// WinesPicture is the list that a program should have saved, and the one that it did.
type WinesPicture struct {
	Right []Wine `json:"right"`
	Saved []Wine `json:"saved"`
}
