package main

import (
	"flag"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// primer turns the games that play wrote into a new network's first lessons.
func primer(args []string) error {
	flags := flag.NewFlagSet("primer", flag.ExitOnError)
	folder := flags.String("folder", ".", "where train.py works")
	_, games, err := load(flags, args)
	if err != nil {
		return err
	}
	var examiner policy.Examiner
	bySize := map[int][]byte{}
	for _, played := range games {
		var game []lesson
		for turn, position := range played.positions() {
			board := policy.NewBoard(position)
			if found := examiner.Examine(board); found.Winner != hex.Nobody {
				game = append(game, decided(board, found.Winner))
			} else {
				game = append(game, newLesson(board, examiner.Links(), played.Turns[turn].shares(), played.Turns[turn].boldChance()))
			}
		}
		bySize[played.Size] = append(bySize[played.Size], withHindsight(game, played.Winner)...)
	}
	for size, lessons := range bySize {
		if err := handIn(*folder, size, lessons); err != nil {
			return err
		}
	}
	return nil
}

func (t turn) shares() map[policy.Point]float32 {
	shares, total := map[policy.Point]float32{}, 0
	for _, visits := range t.Visits {
		total += visits
	}
	for cell, visits := range t.Visits {
		shares[policy.PointOf(cell)] = float32(visits) / float32(total)
	}
	return shares
}

// boldChance cubes the odds, since playouts make every game look closer than it is.
func (t turn) boldChance() float32 {
	win, loss := t.Chance*t.Chance*t.Chance, (1-t.Chance)*(1-t.Chance)*(1-t.Chance)
	return float32(win / (win + loss))
}
