package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/network"
	"tavoliere/internal/engine/hex/policy"
)

// practise has the newest network in a folder play itself, and leaves the lessons there.
func practise(args []string) error {
	flags := flag.NewFlagSet("practise", flag.ExitOnError)
	folder := flags.String("folder", ".", "where train.py works")
	length := flags.Duration("time", time.Minute, "how long to play")
	sizes := sizesFlag(flags, 11)
	var p pupil
	flags.IntVar(&p.width, "width", 6, "moves to try in each position")
	flags.IntVar(&p.steps, "steps", 9, "steps of search for each halving of them")
	if err := flags.Parse(args); err != nil {
		return err
	}
	p.dice = rand.New(rand.NewPCG(rand.Uint64(), 0))
	for began, i := time.Now(), 0; time.Since(began) < *length; i++ {
		data, err := os.ReadFile(filepath.Join(*folder, "network.bin"))
		if err != nil {
			return err
		}
		weights, err := network.Parse(data)
		if err != nil {
			return err
		}
		const sitting = 2 * time.Second
		size, lessons := (*sizes)[i%len(*sizes)], []byte{}
		p.coach = mcts.NewCoach(weights, p.dice)
		for sat := time.Now(); time.Since(sat) < sitting; {
			lessons = append(lessons, p.play(size)...)
		}
		if err := handIn(*folder, size, lessons); err != nil {
			return err
		}
	}
	return nil
}

type pupil struct {
	coach        *mcts.Coach
	examiner     policy.Examiner
	dice         *rand.Rand
	width, steps int
}

// play opens at random, and stops once connections decide the game.
func (p *pupil) play(size int) []byte {
	empty, _ := hex.NewBoard(size)
	board := policy.NewBoard(&hex.Position{Board: empty, ToMove: hex.O})
	for range 1 + int(p.dice.ExpFloat64()*float64(size)/8)%size {
		board.Play(board.Free()[p.dice.IntN(len(board.Free()))])
	}
	var game []lesson
	for {
		found := p.examiner.Examine(board)
		if found.Winner != hex.Nobody {
			return withHindsight(append(game, decided(board, found.Winner)), found.Winner)
		}
		verdict := p.coach.Improve(board, found.Moves, p.width, p.steps)
		game = append(game, newLesson(board, p.examiner.Links(), verdict.Shares, verdict.Chance))
		board.Play(verdict.Move)
	}
}

func decided(board *policy.Board, winner hex.Player) lesson {
	if winner == board.Mover {
		return newLesson(board, nil, nil, 1)
	}
	return newLesson(board, nil, nil, 0)
}
