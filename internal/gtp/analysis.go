package gtp

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/solver"
)

// analyzeCommands is HexGui's Analyze list: how to show each reply, its name, and its command, where %m is the colour to move.
const analyzeCommands = `string/Show Board/showboard
string/Solve/dfpn-solve-state %m
plist/Winning Moves/dfpn-solver-find-winning %m
pspairs/Heat Map/tavoliere-heat-map %m
param/Game Param/param_game`

// solveTime ends a proof that nobody interrupts, such as one whose window has gone.
const solveTime = 5 * time.Minute

var errUnsolved = errors.New("not solved")

// question is the position with the colour of a command to move, if it names one.
func (s *Server) question(args []string) (position hex.Position, err error) {
	if position = s.position; len(args) > 0 {
		position.ToMove, err = parseColour(args[0])
	}
	return position, err
}

func (s *Server) solve(ctx context.Context, args []string) (string, error) {
	position, err := s.question(args)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, solveTime)
	defer cancel()
	if winner := solver.Solve(ctx, &position.Board, position.ToMove).Winner; winner != hex.Nobody {
		return colours[winner], nil
	}
	return "", errUnsolved
}

func (s *Server) findWinning(ctx context.Context, args []string) (string, error) {
	position, err := s.question(args)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, solveTime)
	defer cancel()
	cells, proved := solver.WinningMoves(ctx, &position.Board, position.ToMove)
	if !proved {
		return "", errUnsolved
	}
	var names []string
	for _, cell := range cells {
		names = append(names, hex.Move{Cell: cell}.Notation())
	}
	return strings.Join(names, " "), nil
}

// heatMap gives each of the best moves with its chance, in percent.
func (s *Server) heatMap(ctx context.Context, args []string) (string, error) {
	const shown = 12
	position, err := s.question(args)
	if err != nil || position.Board.Winner() != hex.Nobody {
		return "", err
	}
	var pairs []string
	for _, move := range s.Analyst.Advise(ctx, position, mcts.Limits{Time: time.Second}).Candidates(position.ToMove) {
		pairs = append(pairs, fmt.Sprintf("%s %.0f", hex.Move{Cell: move.Cell}.Notation(), 100*move.WinRate))
	}
	return strings.Join(pairs[:min(len(pairs), shown)], " "), nil
}

func (s *Server) paramGame(_ context.Context, args []string) (string, error) {
	switch {
	case len(args) == 0:
		return "\n[bool] allow_swap " + flag(s.allowSwap), nil
	case len(args) != 2 || args[0] != "allow_swap":
		return "", errors.New("unknown parameter")
	}
	allowed, err := strconv.ParseBool(args[1])
	if err != nil {
		return "", errSyntax
	}
	s.allowSwap = allowed
	return "", nil
}

func flag(on bool) string {
	if on {
		return "1"
	}
	return "0"
}
