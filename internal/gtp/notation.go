// Package gtp speaks the Go Text Protocol as HexGui does, as an engine and as
// the controller of one. Black is o and White is x. Its words are the
// protocol's, and are never translated.
package gtp

import (
	"errors"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

var colours = [...]string{hex.O: "black", hex.X: "white"}

func parseColour(word string) (hex.Player, error) {
	for _, player := range []hex.Player{hex.O, hex.X} {
		if name := colours[player]; strings.EqualFold(word, name) || strings.EqualFold(word, name[:1]) {
			return player, nil
		}
	}
	return hex.Nobody, errors.New("invalid color")
}

func parseMove(player hex.Player, word string) (hex.Move, error) {
	if at := slices.Index(hex.ActionNames[:], strings.ToLower(word)); at > 0 {
		return hex.Move{Player: player, Action: hex.Action(at)}, nil
	}
	cell, err := grid.Parse(word)
	return hex.Move{Player: player, Cell: cell}, err
}
