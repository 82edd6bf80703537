package worksheetpdf_test

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/vector"
)

func other(player byte) byte { return 'x' + 'o' - player }

// chains lists every path of a player's from side to side that touches each side once.
func chains(board []byte, side int, player byte) (found []string) {
	progress := func(cell int) int { return map[byte]int{'x': cell % side, 'o': cell / side}[player] }
	var walk func(path []int)
	walk = func(path []int) {
		last := path[len(path)-1]
		if progress(last) == side-1 {
			var names []string
			for _, cell := range path {
				names = append(names, nameOf(cell, side))
			}
			found = append(found, strings.Join(names, ", "))
			return
		}
		for next := range board {
			cols, rows := next%side-last%side, next/side-last/side
			if board[next] == player && max(cols, -cols, rows, -rows) == 1 && cols != rows && progress(next) > 0 && !slices.Contains(path, next) {
				walk(append(slices.Clone(path), next))
			}
		}
	}
	for cell := range board {
		if board[cell] == player && progress(cell) == 0 {
			walk([]int{cell})
		}
	}
	return found
}

// winningMoves plays every game out to a full board.
func winningMoves(board []byte, mover byte, known map[string][]string) (moves []string) {
	if moves, seen := known[string(board)]; seen {
		return moves
	}
	for cell := range board {
		if board[cell] != '.' {
			continue
		}
		board[cell] = mover
		if full := !bytes.Contains(board, []byte(".")); full && chains(board, 4, mover) != nil || !full && winningMoves(board, other(mover), known) == nil {
			moves = append(moves, nameOf(cell, 4))
		}
		board[cell] = '.'
	}
	known[string(board)] = moves
	return moves
}

func TestHexKey(t *testing.T) {
	eachPage(t, exercise.Hex, battleship.Full, func(sheet, key page) {
		var cells []byte
		for _, tile := range all(sheet, func(path vector.Path) bool { return path.Closed }) {
			cells = append(cells, sheet.mark(middle(tile.Points)))
		}
		var want []string
		for _, player := range []byte("xo") {
			for _, chain := range chains(cells[:81], 9, player) {
				want = append(want, fmt.Sprintf("%c ha vinto con la sequenza %s", player, chain))
			}
		}
		mover := strings.ToLower(sheet.after("Tocca al giocatore ")[0])[0]
		// A long chain goes on over a second line.
		answers := key.answers()
		last := len(answers) - 1
		expect(t, []string{strings.Join(answers[:last], ""), answers[last]}, append(want, winningMoves(cells[81:], mover, map[string][]string{})...))
	})
}

// mostPairs tries every set of touching pairs.
func mostPairs(board []byte, player byte) (most int) {
	var pairs []uint
	for a := range 9 {
		for b := range a {
			if board[a] == player && board[b] == player && a/3-b/3 <= 1 && max(a%3-b%3, b%3-a%3) <= 1 {
				pairs = append(pairs, 1<<a|1<<b)
			}
		}
	}
	for chosen := range uint(1) << len(pairs) {
		var covered uint
		for i, pair := range pairs {
			covered |= pair * (chosen >> i & 1)
		}
		if bits.OnesCount(covered) == 2*bits.OnesCount(chosen) {
			most = max(most, bits.OnesCount(chosen))
		}
	}
	return most
}

func completing(board []byte, player byte) (cells []string) {
	for _, line := range strings.Fields("012 345 678 036 147 258 048 246") {
		three := []byte{board[line[0]-'0'], board[line[1]-'0'], board[line[2]-'0']}
		if free := bytes.IndexByte(three, '.'); free >= 0 && bytes.Count(three, []byte{player}) == 2 {
			cells = append(cells, nameOf(int(line[free]-'0'), 3))
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func TestTrisKey(t *testing.T) {
	eachPage(t, exercise.Tris, battleship.Full, func(sheet, key page) {
		var want []string
		boards := sheet.squareBoards(3)
		for _, board := range boards[:2] {
			x, o := mostPairs(board, 'x'), mostPairs(board, 'o')
			want = append(want, map[int]string{1: "x ha vinto per coppie", 0: "pareggio", -1: "o ha vinto per coppie"}[x-o]+fmt.Sprintf(", %d a %d", max(x, o), min(x, o)))
		}
		for i, symbol := range sheet.after("Tocca al giocatore ") {
			mover := strings.ToLower(symbol)[0]
			cells := completing(boards[2+i], mover)
			if cells == nil {
				cells = completing(boards[2+i], other(mover))
			}
			want = append(want, cells...)
		}
		digits := strings.NewReplacer(".", "0", "x", "1", "o", "2").Replace(string(boards[4]))
		situation, _ := strconv.ParseInt(digits, 3, 32)
		cell := indexOf(sheet.after("muove in ")[0], 3)
		code := int(situation)*9 + cell
		expect(t, key.answers(), append(want, digits[:3]+" "+digits[3:6]+" "+digits[6:], fmt.Sprint(situation),
			fmt.Sprintf("%d × 9 + %d = %d", situation, cell, code), fmt.Sprintf("%02X %02X %02X", code>>16, code>>8&255, code&255)))
	})
}

// afloat floods a ship from one of its cells.
func afloat(sea []byte, cell int, seen map[int]bool) bool {
	if seen[cell] || sea[cell] == '0' {
		return false
	}
	seen[cell] = true
	return sea[cell] == '1' || cell%8 > 0 && afloat(sea, cell-1, seen) || cell%8 < 7 && afloat(sea, cell+1, seen) ||
		cell >= 8 && afloat(sea, cell-8, seen) || cell < 56 && afloat(sea, cell+8, seen)
}

func TestBattleshipKey(t *testing.T) {
	for _, rules := range []battleship.Rules{battleship.Full, battleship.Basic} {
		eachPage(t, exercise.Battleship, rules, func(sheet, key page) {
			var want []string
			sea := sheet.squareBoards(8)[0]
			for _, name := range sheet.texts(func(t vector.Text) bool { return strings.Contains(t.Text, ".  ") && len(t.Text) <= 7 }) {
				cell := indexOf(name[len(name)-2:], 8)
				answer := map[byte]string{'0': "Acqua", '1': "Colpito", '2': "Errore: colpo già sparato"}[sea[cell]]
				if sea[cell] == '1' {
					sea[cell] = '2'
					if rules == battleship.Full && !afloat(sea, cell, map[int]bool{}) {
						answer = "Affondata"
					}
				}
				want = append(want, answer)
			}
			expect(t, key.answers(), want)
			expect(t, []string{string(key.squareBoards(8)[1]), string(sheet.squareBoards(8)[1])}, []string{string(sea), strings.Repeat(".", 64)})
		})
	}
}

func (p page) tableCells() []string {
	return p.texts(func(t vector.Text) bool { return t.Anchor == vector.Centred && t.Size == 13 })
}

func TestCellarKey(t *testing.T) {
	eachPage(t, exercise.Cellar, battleship.Full, func(sheet, key page) {
		const given = (5 + 6) * 3 // rows of a number, a name and bottles
		cells, totals := sheet.tableCells(), map[string]int{}
		var order []string
		for row := range slices.Chunk(cells[:given], 3) {
			if _, known := totals[row[1]]; !known {
				order = append(order, row[1])
			}
			bottles, _ := strconv.Atoi(row[2])
			totals[row[1]] += bottles
		}
		var want []string
		for i, number := range cells[given:] {
			want = append(want, number)
			if i < len(order) {
				want = append(want, order[i], strconv.Itoa(totals[order[i]]))
			}
		}
		expect(t, key.tableCells()[given:], want)
	})
}

func TestSchedinaKey(t *testing.T) {
	eachPage(t, exercise.Schedina, battleship.Full, func(sheet, key page) {
		var want []string
		for row := range slices.Chunk(sheet.tableCells(), 2) {
			want = append(want, row...)
			for _, sign := range []string{"1", "2", "X"} {
				want = append(want, strconv.Itoa(strings.Count(row[1], sign)))
			}
		}
		expect(t, key.tableCells(), want)
	})
}
