package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"iter"
	"math/rand/v2"
	"os"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// turn is a move, with how often the search visited each candidate and its
// estimate of the mover's chance. A random opening move has neither.
type turn struct {
	Cell   grid.Cell         `json:"cell"`
	Visits map[grid.Cell]int `json:"visits,omitempty"`
	Chance float64           `json:"chance"`
}

// game ends where its winner was proven.
type game struct {
	Size   int        `json:"size"`
	Turns  []turn     `json:"turns"`
	Winner hex.Player `json:"winner"`
}

// positions yields the position before each turn that was searched.
func (g game) positions() iter.Seq2[int, *hex.Position] {
	return func(yield func(int, *hex.Position) bool) {
		empty, err := hex.NewBoard(g.Size)
		position := hex.NewRecord(empty).Start()
		for i, t := range g.Turns {
			if err != nil || t.Visits != nil && !yield(i, &position) {
				return
			}
			err = position.Play(hex.Move{Player: position.ToMove, Cell: t.Cell})
		}
	}
}

// load reads the weights to start from and the games that the arguments name, shuffled.
func load(flags *flag.FlagSet, args []string) (weights *policy.Weights, games []game, err error) {
	flags.Func("from", "a weights file to start from, in place of the built-in one for the games' size", func(path string) error {
		data, err := os.ReadFile(path)
		if err == nil {
			weights, err = policy.ParseWeights(data)
		}
		return err
	})
	if err := flags.Parse(args); err != nil {
		return nil, nil, err
	}
	for _, path := range flags.Args() {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		for line := range bytes.Lines(data) {
			var played game
			if err := json.Unmarshal(line, &played); err != nil {
				return nil, nil, err
			}
			games = append(games, played)
		}
	}
	if len(games) == 0 {
		return nil, nil, errors.New("no games to learn from")
	}
	weights = cmp.Or(weights, policy.TrainedWeights(games[0].Size))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	return weights, games, nil
}
