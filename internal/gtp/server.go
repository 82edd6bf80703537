package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/persist/hextext"
)

// Server is an opponent behind the protocol.
type Server struct {
	Name, Version string
	Opponent      computer.Opponent
	// Analyst makes the heat map.
	Analyst *computer.Engine

	position  hex.Position
	earlier   []hex.Position
	allowSwap bool
	time      timeControl
}

// request is a command, whose context ends if "# interrupt" follows it.
type request struct {
	ctx    context.Context
	cancel context.CancelFunc
	words  []string
	// cut is set if the command was too long to be read whole.
	cut bool
}

// split takes off the number that may come before a command's name.
func (r request) split() (id, name string, args []string) {
	words := r.words
	if _, err := strconv.ParseUint(words[0], 10, 32); err == nil {
		id, words = words[0], words[1:]
	}
	if len(words) == 0 {
		return id, "", nil
	}
	return id, words[0], words[1:]
}

// Serve answers commands until "quit" or the end of the input.
func (s *Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	const defaultSize = "11"
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	_, _ = s.boardsize(ctx, []string{defaultSize})
	requests := make(chan request, 64)
	go read(ctx, in, requests)
	for r := range requests {
		id, name, args := r.split()
		status, reply, err := "=", "", errors.New("unknown command")
		if command := s.commands()[name]; r.cut {
			err = errors.New("line too long")
		} else if command != nil {
			reply, err = command(r.ctx, args)
		}
		r.cancel()
		if err != nil {
			status, reply = "?", err.Error()
		}
		if _, err := fmt.Fprintf(out, "%s%s %s\n\n", status, id, reply); err != nil || name == "quit" && !r.cut {
			return err
		}
	}
	return nil
}

func read(ctx context.Context, in io.Reader, requests chan<- request) {
	defer close(requests)
	interrupt := func() {}
	for line, whole := range lines(in) {
		command, comment, commented := strings.Cut(line, "#")
		cut := !whole && !commented
		words := strings.FieldsFunc(command, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		if len(words) == 0 && cut {
			words = []string{""}
		}
		if len(words) == 0 {
			if strings.TrimSpace(comment) == "interrupt" {
				interrupt()
			}
			continue
		}
		r := request{words: words, cut: cut}
		r.ctx, r.cancel = context.WithCancel(ctx)
		interrupt = r.cancel
		select {
		case requests <- r:
		case <-ctx.Done():
			return
		}
	}
}

type command func(ctx context.Context, args []string) (string, error)

func (s *Server) commands() map[string]command {
	says := func(reply string) command {
		return func(context.Context, []string) (string, error) { return reply, nil }
	}
	return map[string]command{
		"protocol_version": says("2"), "name": says(s.Name), "version": says(s.Version), "quit": says(""),
		"hexgui-analyze_commands": says(analyzeCommands), "gogui-interrupt": says(""), "komi": says(""), "param_dfpn": says(""),
		"time_settings": s.time.settings, "time_left": s.time.left, "param_game": s.paramGame,
		"dfpn-solve-state": s.solve, "dfpn-solver-find-winning": s.findWinning, "tavoliere-heat-map": s.heatMap,
		"boardsize": s.boardsize, "play": s.play, "genmove": s.genmove, "undo": s.undo,
		"clear_board": func(ctx context.Context, _ []string) (string, error) {
			return s.boardsize(ctx, []string{strconv.Itoa(s.position.Board.Size())})
		},
		"showboard": func(context.Context, []string) (string, error) {
			return "\n" + strings.TrimSuffix(hextext.Format(s.position.Board), "\n"), nil
		},
		"final_score": func(context.Context, []string) (string, error) {
			return [...]string{hex.Nobody: "cannot score", hex.O: "B+", hex.X: "W+"}[s.position.Winner()], nil
		},
		"list_commands": func(context.Context, []string) (string, error) {
			return strings.Join(slices.Sorted(maps.Keys(s.commands())), "\n"), nil
		},
		"known_command": func(_ context.Context, args []string) (string, error) {
			return strconv.FormatBool(len(args) == 1 && s.commands()[args[0]] != nil), nil
		},
	}
}

var errSyntax = errors.New("syntax error")

func (s *Server) boardsize(_ context.Context, args []string) (string, error) {
	if len(args) < 1 || len(args) > 2 {
		return "", errSyntax
	}
	size, _ := strconv.Atoi(args[0])
	board, err := hex.NewBoard(size)
	if err != nil || args[len(args)-1] != args[0] {
		return "", errors.New("unacceptable size")
	}
	s.position, s.earlier = hex.NewRecord(board).Start(), nil
	s.time.reset()
	return "", nil
}

func (s *Server) play(_ context.Context, args []string) (string, error) {
	if len(args) != 2 {
		return "", errSyntax
	}
	player, err := parseColour(args[0])
	if err != nil {
		return "", err
	}
	move, err := parseMove(player, args[1])
	if err != nil {
		return "", errors.New("invalid coordinate")
	}
	return "", s.make(move)
}

func (s *Server) make(move hex.Move) error {
	before := s.position
	swaps := move.Action == hex.SwapPieces || move.Action == hex.SwapSides
	if swaps && !before.CanSwap() || s.position.Play(move) != nil {
		return errors.New("illegal move")
	}
	s.earlier = append(s.earlier, before)
	return nil
}

func (s *Server) genmove(ctx context.Context, args []string) (string, error) {
	if len(args) != 1 {
		return "", errSyntax
	}
	player, err := parseColour(args[0])
	if err != nil {
		return "", err
	}
	move, position := hex.Move{Player: player, Action: hex.Resign}, s.position
	position.ToMove = player
	if position.Board.Winner() == hex.Nobody {
		began := time.Now()
		move, err = s.time.hurry(s.Opponent, &position).Choose(ctx, position, s.allowSwap)
		s.time.spend(player, time.Since(began))
		if err != nil {
			return "", err
		}
	}
	if move.Action == hex.Resign {
		// Controllers do not count this as a move: their next undo means the last stone.
		return move.Notation(), s.position.Play(move)
	}
	return move.Notation(), s.make(move)
}

func (s *Server) undo(context.Context, []string) (string, error) {
	last := len(s.earlier) - 1
	if last < 0 {
		return "", errors.New("cannot undo")
	}
	s.position, s.earlier = s.earlier[last], s.earlier[:last]
	return "", nil
}
