package gtp_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/gtp"
)

func server(level computer.Level) *gtp.Server {
	return &gtp.Server{Name: "Tavoliere", Version: "1", Opponent: computer.New(mcts.Config{}, rand.New(rand.NewPCG(1, 1))).At(level)}
}

// TestMain doubles as the outside engine, well or badly behaved.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "engine" {
		m.Run()
		return
	}
	switch os.Args[2] {
	case "hangs":
		_, _ = io.Copy(io.Discard, os.Stdin)
	case "dies":
	case "ours":
		_ = server(computer.Levels[0]).Serve(context.Background(), os.Stdin, os.Stdout)
	case "--config=/a b/c":
		fmt.Print(strings.Repeat("x", 1<<20) + "\n" + strings.Repeat("= \n\n", 4) + "= pass\n\n")
		_, _ = io.Copy(io.Discard, os.Stdin)
	default:
		fmt.Print("a banner\n\n" + strings.Repeat("= \n\n", 4) + "= " + os.Args[2] + "\n\n")
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
}

func TestAHexGuiSession(t *testing.T) {
	var commands, pattern strings.Builder
	for _, exchange := range [][2]string{
		{"name", "= Tavoliere"}, {"7 version", "=7 1"}, {"boardsize 2 2", "= "}, {"boardsize 3 4", `\? unacceptable size`}, {"undo", `\? cannot undo`},
		{"play W A1 # a comment", "= "}, {"play black a1", `\? illegal move`}, {"play red b1", `\? invalid color`},
		{"showboard", "= \n   A B\n 1  x \\.\n  2  \\. \\."}, {"genmove white", "= b1"}, {"genmove b", "= resign"}, {"undo", "= "},
		{"showboard", "= \n   A B\n 1  x \\.\n  2  \\. \\."},
		{"5 play b " + strings.Repeat("a", 1<<20), `\?5 line too long`}, {"name # " + strings.Repeat("a", 1<<20), "= Tavoliere"},
		{"frobnicate", `\? unknown command`}, {"12", `\?12 unknown command`},
		{"boardsize 19 19", "= "}, {"genmove b\n# interrupt", `= [a-s]\d+`}, {"play w swap-pieces", "= "}, {"quit\nname", "= "},
	} {
		commands.WriteString(exchange[0] + "\r\n")
		pattern.WriteString(exchange[1] + "\n\n")
	}
	var out strings.Builder
	err := server(computer.Thinking(time.Hour)).Serve(t.Context(), strings.NewReader(commands.String()), &out)
	if err != nil || !regexp.MustCompile("^"+pattern.String()+"$").MatchString(out.String()) {
		t.Errorf("%v\n%s", err, out.String())
	}
}

func TestTheClientSurvivesBadEngines(t *testing.T) {
	board, _ := hex.NewBoard(3)
	position := hex.NewRecord(board).Start()
	_ = position.Play(hex.Move{Player: hex.O})
	refused := func(reply string) error { return computer.ReplyError{Command: "genmove white", Reply: reply} }
	for behaviour, want := range map[string]error{"b2": nil, "hangs": computer.ErrSilent, "dies": computer.ErrDied, "a1": refused("a1"), "z9": refused("z9"), "hello": refused("hello")} {
		client := gtp.Client{Command: `"` + os.Args[0] + `" engine ` + behaviour, Patience: time.Minute}
		if behaviour == "hangs" {
			client.Patience = time.Second / 4
		}
		if move, err := client.Choose(t.Context(), position, false); !errors.Is(err, want) || err == nil && move.Notation() != behaviour {
			t.Errorf("%s: %+v, %v", behaviour, move, err)
		}
		client.Close()
	}
	missing := gtp.Client{Command: "no-such-engine", Patience: time.Second}
	if _, err := missing.Choose(t.Context(), position, false); !errors.Is(err, computer.ErrCannotStart) {
		t.Errorf("a missing program: %v", err)
	}
}

func TestAQuotedOptionStaysWholeAndAPassConcedes(t *testing.T) {
	board, _ := hex.NewBoard(3)
	position := hex.NewRecord(board).Start()
	_ = position.Play(hex.Move{Player: hex.O})
	client := gtp.Client{Command: `"` + os.Args[0] + `" engine --config="/a b/c"`, Patience: time.Minute}
	defer client.Close()
	if move, err := client.Choose(t.Context(), position, false); err != nil || move != (hex.Move{Player: hex.X, Action: hex.Resign}) {
		t.Errorf("%+v, %v", move, err)
	}
}

func TestAnOutsideEngineIsToldTheSwapRuleAndNamed(t *testing.T) {
	client := &gtp.Client{Command: strconv.Quote(os.Args[0]) + " engine ours", Patience: time.Minute}
	defer client.Close()
	board, _ := hex.NewBoard(5)
	position := hex.Position{Board: board, ToMove: hex.O}
	if err := position.Play(hex.Move{Player: hex.O, Cell: grid.Cell{Row: 2, Col: 2}}); err != nil {
		t.Fatal(err)
	}
	for _, swapRule := range []bool{true, false} {
		if _, err := client.Choose(t.Context(), position, swapRule); err != nil {
			t.Fatal(err)
		}
		told, err := client.Send(t.Context(), "param_game")
		if err != nil || strings.HasSuffix(told, "allow_swap 1") != swapRule || client.Name() != "Tavoliere" {
			t.Errorf("with the swap rule %v, %q has %q, %v", swapRule, client.Name(), told, err)
		}
	}
}
