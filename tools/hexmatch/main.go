// Command hexmatch plays two GTP engines against each other, each opening from
// both sides, and reports the first one's score and both sides' time per move.
// With -solve it times our solver beside the second engine's instead.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gtp"
)

// side is an engine and its record.
type side struct {
	gtp.Client
	wins, moves int
	thinking    time.Duration
}

func (s *side) flags(name string) {
	s.Patience = time.Hour
	flag.StringVar(&s.Command, name, "", "command line of engine "+name)
	flag.Func(name+"-setup", "GTP commands for engine "+name+", separated by semicolons", func(commands string) error {
		s.Setup = strings.Split(commands, ";")
		return nil
	})
}

func (s *side) pace() float64 { return s.thinking.Seconds() / float64(max(s.moves, 1)) }

func main() {
	var a, b side
	a.flags("a")
	b.flags("b")
	games, size := flag.Int("games", 60, "games to play"), flag.Int("size", hex.ExamSize, "side of the board")
	solve := flag.String("solve", "", "engine b's command that solves a position for White")
	flag.Parse()
	empty, err := hex.NewBoard(*size)
	if err == nil && *solve != "" {
		err = compareSolvers(&b.Client, *solve, empty)
	} else if err == nil {
		err = match(&a, &b, empty, *games)
	}
	a.Close()
	b.Close()
	if err != nil {
		log.Fatal(err)
	}
}

// distinctOpenings is the first moves that differ under a half turn.
func distinctOpenings(size int) []grid.Cell { return slices.Collect(grid.All(size))[:(size*size+1)/2] }

func match(a, b *side, empty hex.Board, games int) error {
	openings := distinctOpenings(empty.Size())
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(openings))
	for game := range games {
		opening := openings[order[game/2%len(order)]]
		sides := map[hex.Player]*side{hex.O: a, hex.X: b}
		if game%2 == 1 {
			sides[hex.O], sides[hex.X] = b, a
		}
		winner, err := play(sides, empty, opening)
		if err != nil {
			return fmt.Errorf("game %d: %w", game+1, err)
		}
		sides[winner].wins++
		low, high := wilson(a.wins, game+1)
		fmt.Printf("game %d, %v, won by %v: a has %d–%d, %.0f%% (95%% interval %.0f–%.0f%%); seconds a move: a %.2f, b %.2f\n",
			game+1, opening, winner, a.wins, b.wins, 100*float64(a.wins)/float64(game+1), 100*low, 100*high, a.pace(), b.pace())
	}
	return nil
}

func play(sides map[hex.Player]*side, empty hex.Board, opening grid.Cell) (hex.Player, error) {
	position := hex.NewRecord(empty).Start()
	err := position.Play(hex.Move{Player: hex.O, Cell: opening})
	for err == nil && position.Winner() == hex.Nobody {
		mover := sides[position.ToMove]
		err = mover.Show(context.Background(), position.Board)
		if err != nil {
			break
		}
		var move hex.Move
		began := time.Now()
		move, err = mover.Choose(context.Background(), position, false)
		if err == nil {
			mover.thinking, mover.moves = mover.thinking+time.Since(began), mover.moves+1
			err = position.Play(move)
		}
	}
	return position.Winner(), err
}

// wilson is the 95% score interval of a proportion.
func wilson(wins, games int) (low, high float64) {
	const z = 1.96
	n, p := float64(games), float64(wins)/float64(games)
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (centre - spread) / (1 + z*z/n), (centre + spread) / (1 + z*z/n)
}
