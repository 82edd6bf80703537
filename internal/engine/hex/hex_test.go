package hex_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

func randomBoard(dice *rand.Rand, size int, full bool) hex.Board {
	board, _ := hex.NewBoard(size)
	for cell := range grid.All(size) {
		if full || dice.IntN(5) > 0 {
			board.Set(cell, hex.X+hex.Player(dice.IntN(2)))
		}
	}
	return board
}

// touching uses cube coordinates, and nothing of the engine's.
func touching(a, b grid.Cell) bool {
	q, r := a.Col-b.Col, a.Row-b.Row
	return max(q, -q, r, -r, q+r, -q-r) == 1
}

// cheapest is the oracle: it relaxes costs until none changes. 1000 and above is no way across.
func cheapest(board *hex.Board, p hex.Player, cost map[hex.Player]int) int {
	cells, best := slices.Collect(grid.All(board.Size())), 1000
	reach := make([]int, len(cells))
	for i, cell := range cells {
		reach[i] = 1000
		if p.Progress(cell) == 0 {
			reach[i] = cost[board.At(cell)]
		}
	}
	for changed := true; changed; {
		changed = false
		for i, cell := range cells {
			for j := max(0, i-board.Size()); j < min(len(cells), i+board.Size()+1); j++ {
				if via := reach[j] + cost[board.At(cell)]; touching(cell, cells[j]) && via < reach[i] {
					reach[i], changed = via, true
				}
			}
			if p.Progress(cell) == board.Size()-1 {
				best = min(best, reach[i])
			}
		}
	}
	return best
}

func TestCheckAndMissingAgainstAnOracle(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for trial := range 900 {
		full := trial/18%2 == 0
		board, winners := randomBoard(dice, hex.MinSize+trial%18, full), 0
		for _, p := range []hex.Player{hex.X, hex.O} {
			verdict := board.Check(p)
			shortest := cheapest(&board, p, map[hex.Player]int{p: 1, p.Opponent(): 1000, hex.Nobody: 1000})
			if len(verdict.Chain) != shortest%1000 {
				t.Fatalf("trial %d: %v's chain is %v, and the shortest has %d cells", trial, p, verdict.Chain, shortest)
			}
			if verdict.Won() {
				winners++
				back := slices.Clone(verdict.Chain)
				slices.Reverse(back)
				if p.Progress(verdict.Chain[0]) != 0 || board.Verify(p, verdict.Chain) != nil || board.Verify(p, back) != nil {
					t.Fatalf("trial %d: %v is not a chain from the first side", trial, verdict.Chain)
				}
			}
			missing, possible := board.Missing(p)
			if want := cheapest(&board, p, map[hex.Player]int{p.Opponent(): 1000, hex.Nobody: 1}); possible != (want < 1000) || len(missing) != want%1000 {
				t.Fatalf("trial %d: %v lacks %v, want %d stones", trial, p, missing, want)
			}
		}
		if winners > 1 || full && winners != 1 {
			t.Fatalf("trial %d: %d winners", trial, winners)
		}
	}
}

func TestVerifyFindsTheFirstFault(t *testing.T) {
	board, _ := hex.NewBoard(3)
	stones, _ := hex.ParseClaim("A2 B2 C2 C3 A1")
	for _, cell := range stones.Sequence {
		board.Set(cell, hex.X)
	}
	for text, want := range map[string]hex.FaultKind{
		"": hex.NoCells, "A2 Z9": hex.OffBoard, "A2 B1": hex.NotOwned, "A2 B2 A2": hex.Repeated, "B2 C2": hex.StartsOffSide,
		"A1 B2 C2": hex.Gap, "A2 B2 C3": hex.Gap, "A2 B2": hex.EndsOffSide, "A1 A2": hex.EndsOffSide, "A2": hex.EndsOffSide,
	} {
		claim, _ := hex.ParseClaim(text)
		if fault := board.Verify(hex.X, claim.Sequence); fault == nil || fault.Kind != want {
			t.Errorf("%q: got %+v, want kind %d", text, fault, want)
		}
	}
	if longer, _ := hex.ParseClaim("x ha vinto con la sequenza c3, C2 -> b2 a2 a1."); longer.Judge(&board, hex.X).Fault != nil {
		t.Errorf("%v is a chain, though not the shortest", longer)
	}
}

func countChains(board *hex.Board, p hex.Player, path []grid.Cell) (chains int) {
	if len(path) > 0 && p.Progress(path[len(path)-1]) == board.Size()-1 {
		chains++
	}
	for _, cell := range board.Cells(p) {
		if len(path) == 0 && p.Progress(cell) == 0 || len(path) > 0 && touching(path[len(path)-1], cell) && !slices.Contains(path, cell) {
			chains += countChains(board, p, append(slices.Clip(path), cell))
		}
	}
	return chains
}

func TestPracticeSetsMixKindsAndHaveOneChain(t *testing.T) {
	kinds := map[string]int{}
	for _, board := range hex.PracticeSet(48, rand.New(rand.NewPCG(5, 0))) {
		winner := board.Winner()
		kinds[winner.String()]++
		if winner == hex.Nobody {
			continue
		}
		if chains := countChains(&board, winner, nil); chains != 1 {
			t.Fatalf("%d winning chains", chains)
		}
		if chain := board.Check(winner).Chain; !slices.IsSortedFunc(chain, func(a, b grid.Cell) int { return winner.Progress(a) - winner.Progress(b) }) {
			kinds["back"]++
		}
	}
	if kinds["x"] != 12 || kinds["o"] != 12 || kinds["."] != 24 || kinds["back"] < 12 {
		t.Errorf("the mix is %v", kinds)
	}
}

func TestSwaps(t *testing.T) {
	board, _ := hex.NewBoard(5)
	record := hex.NewRecord(board)
	opening := record.Root.Follow(hex.Move{Player: hex.O, Cell: grid.Cell{Col: 2}})
	pieces := record.At(opening.Follow(hex.Move{Player: hex.X, Action: hex.SwapPieces}))
	if pieces.Board.At(grid.Cell{Row: 2}) != hex.X || len(pieces.Board.Cells(hex.O)) != 0 || pieces.ToMove != hex.O {
		t.Errorf("after swap-pieces: %+v", pieces.Played)
	}
	if sides := record.At(opening.Follow(hex.Move{Player: hex.X, Action: hex.SwapSides})); sides.Board != record.At(opening).Board || sides.ToMove != hex.X {
		t.Errorf("after swap-sides: %+v", sides.Played)
	}
}
