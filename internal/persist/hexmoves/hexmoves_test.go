package hexmoves_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/hexmoves"
	"tavoliere/internal/persist/problem"
)

func end(record hex.Record) hex.Position { return record.At(record.Root.End()) }

func TestALinkSwapsPiecesAndMarksAMove(t *testing.T) {
	record, err := hexmoves.ParseLink("guarda <https://hexworld.org/board/#5r9c1,b1:s,c3d2:rb>")
	position := end(record)
	if got := fmt.Sprint(position.Board.Cells(hex.X), position.Board.Cells(hex.O), position.Winner()); err != nil || got != "[A2 D2] [C3] x" {
		t.Errorf("%s, %v", got, err)
	}
	if shown := record.Shown().Move; shown.Action != hex.SwapPieces {
		t.Errorf("it opens at %v", shown)
	}
}

func TestAGameSurvivesALinkAndAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, _ := hex.NewBoard(rapid.IntRange(2, hex.MaxSize).Draw(t, "size"))
		record := hex.NewRecord(board)
		cells := rapid.Permutation(board.Cells(hex.Nobody)).Draw(t, "cells")
		for _, cell := range cells[:rapid.IntRange(1, min(len(cells), 30)).Draw(t, "moves")] {
			position := end(record)
			move := hex.Move{Player: position.ToMove, Cell: cell}
			if position.CanSwap() && rapid.Bool().Draw(t, "swap") {
				move = hex.Move{Player: position.ToMove, Action: hex.SwapPieces}
			}
			if position.Allows(move) {
				record.Root.End().Follow(move)
			}
		}
		line := record.Root.End().Path()
		at := rapid.IntRange(0, len(line)-1).Draw(t, "shown")
		link, _ := hexmoves.Link(record, line[at])
		linked, err := hexmoves.ParseLink(link)
		if err != nil || !slices.Equal(end(linked).Played, end(record).Played) || len(linked.Shown().Path()) != at+1 {
			t.Fatalf("%s: %v", link, err)
		}
		list, _ := hexmoves.List(record, line[at])
		listed, _, err := hexmoves.ParseList(list, board.Size())
		if err != nil || !hexmoves.IsList(list) || !slices.Equal(end(listed).Played, end(record).Played) {
			t.Fatalf("%s: %v", list, err)
		}
	})
}

func TestListsAsPeopleWriteThem(t *testing.T) {
	for _, list := range []string{"b1 swap c3", "1. B1 2. Swap 3. C3", "1.b1 swap\n2.c3\n", "b1,swap-pieces;c3", "1) b1\t2) swap\t3) c3"} {
		record, warnings, err := hexmoves.ParseList(list, 0)
		position := end(record)
		if got := fmt.Sprint(position.Board.Size(), position.Board.Cells(hex.X), position.Board.Cells(hex.O)); err != nil || got != "11 [A2] [C3]" || !errors.Is(warnings.Err(), problem.SizeGuessed) {
			t.Errorf("%q gives %s, %v, %v", list, got, warnings, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for moves, want := range map[string]error{"5,a1a1": problem.RepeatedMove, "5,f1": problem.MoveOutside, "5,a0": problem.MoveOutside, "5,a1b1:s": problem.MisplacedMove, "5,a1?": problem.NotAMove, "5x7,a1": problem.NotSquare} {
		if _, err := hexmoves.ParseLink("https://hexworld.org/board/#" + moves); !errors.Is(err, want) {
			t.Errorf("%s gives %v", moves, err)
		}
	}
	if _, _, err := hexmoves.ParseList("a1 b2 c3 d4 ee5", 5); !errors.Is(err, problem.NotAMove) {
		t.Error(err)
	}
}

func FuzzParseLink(f *testing.F) {
	for _, seed := range []string{"5r9c1,b1:s,c3d2:rb", "11,b4:Sh4:pg8:fw.", "19x19c1,,s19", "5x7,a1", "2"} {
		f.Add("https://hexworld.org/board/#" + seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !hexmoves.IsLink(text) {
			return
		}
		if record, err := hexmoves.ParseLink(text); err == nil {
			link, _ := hexmoves.Link(record, record.Shown())
			back, err := hexmoves.ParseLink(link)
			if err != nil || !slices.Equal(end(back).Played, end(record).Played) || len(back.Shown().Path()) != len(record.Shown().Path()) {
				t.Fatalf("does not read back from %s: %v", link, err)
			}
		}
	})
}

func FuzzParseList(f *testing.F) {
	for _, seed := range []string{"b1 swap c3", "1. B1 2. Swap-sides 3. pass 4. C3 resign", "1) s19;a1,forfeit", "a1 b2 c3 d4 ee5", "z99"} {
		f.Add(seed, uint8(0))
		f.Add(seed, uint8(5))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if record, _, err := hexmoves.ParseList(text, int(size)); err == nil {
			list, _ := hexmoves.List(record, record.Root)
			back, _, err := hexmoves.ParseList(list, record.Empty.Size())
			if err != nil || !slices.Equal(end(back).Played, end(record).Played) {
				t.Fatalf("does not read back from %s: %v", list, err)
			}
		}
	})
}
