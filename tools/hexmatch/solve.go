package main

import (
	"context"
	"fmt"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
	"tavoliere/internal/gtp"
)

// compareSolvers solves every distinct opening with both solvers, which must agree.
func compareSolvers(peer *gtp.Client, command string, empty hex.Board) error {
	ctx := context.Background()
	var ours, theirs time.Duration
	for _, opening := range distinctOpenings(empty.Size()) {
		board := empty
		board.Set(opening, hex.O)
		if err := peer.Show(ctx, board); err != nil {
			return err
		}
		began := time.Now()
		reply, err := peer.Send(ctx, command)
		if err != nil {
			return err
		}
		between := time.Now()
		solution := solver.Solve(ctx, &board, hex.X)
		theirs, ours = theirs+between.Sub(began), ours+time.Since(between)
		if want := map[string]hex.Player{"black": hex.O, "white": hex.X}[reply]; solution.Winner != want {
			return fmt.Errorf("%v: we say %v wins, and the peer says %q", opening, solution.Winner, reply)
		}
		fmt.Printf("%v: %s, %d positions; so far ours %.2f s, the peer's %.2f s, ratio %.2f\n",
			opening, reply, solution.Positions, ours.Seconds(), theirs.Seconds(), ours.Seconds()/theirs.Seconds())
	}
	return nil
}
