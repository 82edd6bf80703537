package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tavoliere"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/solver"
	"tavoliere/internal/gtp"
	"tavoliere/internal/i18n"
)

func duration(seconds float64) (time.Duration, error) {
	const year = 365 * 24 * 3600
	if seconds > 0 && seconds <= year {
		return max(time.Duration(seconds*float64(time.Second)), 1), nil
	}
	return 0, badValue("seconds", fmt.Sprint(seconds))
}

func (c *call) solveCommand() *cobra.Command {
	var seconds float64
	command := c.command("solve FILE x|o", i18n.HelpHexSolve, exactly(2), func(args []string) error {
		limit, err := duration(seconds)
		if err != nil {
			return err
		}
		board, mover, err := c.hexQuestion(args)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(c.ctx, limit)
		defer cancel()
		c.out.line(c.HexSolution(solver.Solve(ctx, &board, mover)))
		return nil
	})
	command.Flags().Float64Var(&seconds, "seconds", 60, c.T(i18n.HelpSolveSeconds))
	return command
}

func (c *call) gtpCommand() *cobra.Command {
	const mostThreads, mostMegabytes = 256, 1 << 15
	var seconds float64
	var threads, megabytes int
	command := c.command("gtp", i18n.HelpHexGTP, exactly(0), func([]string) error {
		limit, err := duration(seconds)
		switch {
		case err != nil:
			return err
		case threads < 0 || threads > mostThreads:
			return badValue("threads", fmt.Sprint(threads))
		case megabytes < 1 || megabytes > mostMegabytes:
			return badValue("max-memory", fmt.Sprint(megabytes))
		}
		engine := computer.New(mcts.Config{Threads: threads, Memory: megabytes << 20}, c.dice())
		server := gtp.Server{Name: tavoliere.App().Name, Version: tavoliere.App().Version, Opponent: engine.At(computer.Thinking(limit)), Analyst: engine}
		return server.Serve(c.ctx, c.In, c.out)
	})
	command.Flags().Float64Var(&seconds, "seconds", 1, c.T(i18n.HelpMoveSeconds))
	command.Flags().IntVar(&threads, "threads", 0, c.T(i18n.HelpThreads))
	command.Flags().IntVar(&megabytes, "max-memory", mcts.DefaultMemory>>20, c.T(i18n.HelpMemoryCap))
	return command
}
