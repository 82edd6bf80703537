package main

import (
	"context"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
)

func play(args []string) error {
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	length := flags.Duration("time", time.Minute, "how long to play")
	playouts := flags.Int("playouts", 4000, "playouts for each move")
	seed := flags.Uint64("seed", 1, "seed")
	sizes := sizesFlag(flags, 9, 9, 9, 7, 8, 9, 11)
	if err := flags.Parse(args); err != nil {
		return err
	}
	dice := rand.New(rand.NewPCG(*seed, 0))
	out := json.NewEncoder(os.Stdout)
	for began, i := time.Now(), 0; time.Since(began) < *length; i++ {
		if err := out.Encode(selfPlay((*sizes)[i%len(*sizes)], *playouts, dice)); err != nil {
			return err
		}
	}
	return nil
}

func sizesFlag(flags *flag.FlagSet, sizes ...int) *[]int {
	flags.Func("sizes", "boards to take in turn, separated by commas", func(list string) error { return json.Unmarshal([]byte("["+list+"]"), &sizes) })
	return &sizes
}

// selfPlay opens at random, and stops as soon as the game is decided.
func selfPlay(size, playouts int, dice *rand.Rand) game {
	board, _ := hex.NewBoard(size)
	position, played := hex.NewRecord(board).Start(), game{Size: size}
	search := mcts.New(mcts.Config{Threads: 1, Unguided: true}, dice)
	for random := 1 + dice.IntN(4); ; random-- {
		free := position.Board.Cells(hex.Nobody)
		next := turn{Cell: free[dice.IntN(len(free))]}
		if random <= 0 {
			result := search.Run(context.Background(), &position, mcts.Limits{Playouts: playouts})
			if len(result.Moves) == 0 || result.Winner == position.ToMove.Opponent() {
				played.Winner = result.Winner
				return played
			}
			next = turn{result.Moves[0].Cell, visitsOf(result), result.WinRate}
		}
		played.Turns = append(played.Turns, next)
		_ = position.Play(hex.Move{Player: position.ToMove, Cell: next.Cell}) // the cell is free
	}
}

func visitsOf(result mcts.Result) map[grid.Cell]int {
	if best := result.Moves[0]; best.Proof == mcts.Wins || len(result.Moves) == 1 {
		return map[grid.Cell]int{best.Cell: 1}
	}
	visits := map[grid.Cell]int{}
	for _, move := range result.Moves {
		if move.Proof != mcts.Loses && move.Visits*50 > result.Moves[0].Visits {
			visits[move.Cell] = move.Visits
		}
	}
	return visits
}
