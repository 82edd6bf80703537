package tris

import "math/rand/v2"

// Player is anyone who can take a turn: a person or any of the machines.
type Player interface {
	// Move chooses a cell for the symbol me, on a board that is not finished.
	Move(board Board, me Symbol) Decision
}

// Reason is why a player chose a cell.
type Reason uint8

// The reasons.
const (
	Chosen Reason = iota
	AtRandom
	ToWin
	ToBlock
	Imitating
	BestPlay
)

// Decision is a move with its explanation.
type Decision struct {
	Cell   Cell
	Reason Reason
	// Trials is what the fixed tactic tried, in order.
	Trials []Trial
	// Copied is the lesson that the learner followed.
	Copied Lesson
}

// Trial is one cell that the fixed tactic tried with one symbol.
type Trial struct {
	Cell   Cell
	Symbol Symbol
	Wins   bool
}

// Human is a person who has pointed at a cell.
type Human struct{ Choice Cell }

// Move plays the cell that the person pointed at.
func (h Human) Move(Board, Symbol) Decision { return Decision{Cell: h.Choice, Reason: Chosen} }

// Random plays any free cell. The other machines embed it, and fall back on it.
type Random struct{ dice *rand.Rand }

// NewRandom returns a player with no idea at all.
func NewRandom(dice *rand.Rand) Random { return Random{dice} }

// Move picks uniformly among the free cells.
func (r Random) Move(board Board, _ Symbol) Decision {
	return Decision{Cell: r.pick(board.Cells(Empty)), Reason: AtRandom}
}

func (r Random) pick(cells []Cell) Cell { return cells[r.dice.IntN(len(cells))] }

// Tactic is the machine of mode 2. It looks one move ahead and can be forked.
type Tactic struct {
	Random
	rule Rule
}

// NewTactic returns the fixed tactic.
func NewTactic(dice *rand.Rand, rule Rule) Tactic { return Tactic{Random{dice}, rule} }

// Move wins if it can, blocks if it must, and otherwise plays at random.
func (t Tactic) Move(board Board, me Symbol) Decision {
	var trials []Trial
	if cell, found := t.winningCell(board, me, &trials); found {
		return Decision{Cell: cell, Reason: ToWin, Trials: trials}
	}
	if cell, found := t.winningCell(board, me.Opponent(), &trials); found {
		return Decision{Cell: cell, Reason: ToBlock, Trials: trials}
	}
	decision := t.Random.Move(board, me)
	decision.Trials = trials
	return decision
}

// winningCell finds a cell where a symbol would win at once, and notes each one that it tries.
func (t Tactic) winningCell(board Board, symbol Symbol, trials *[]Trial) (Cell, bool) {
	for _, cell := range board.Cells(Empty) {
		wins := board.With(cell, symbol).Judge(t.rule).Winner == symbol
		*trials = append(*trials, Trial{cell, symbol, wins})
		if wins {
			return cell, true
		}
	}
	return 0, false
}

// Learner is the machine of mode 3. It has no instinct to win or block.
type Learner struct {
	Random
	memory *Memory
}

// NewLearner returns a machine that imitates the lessons in a memory.
func NewLearner(dice *rand.Rand, memory *Memory) Learner { return Learner{Random{dice}, memory} }

// Move does what the human did in the same situation, or else plays at random.
func (l Learner) Move(board Board, me Symbol) Decision {
	if lesson, found := l.memory.Recall(SituationOf(board, me)); found {
		return Decision{Cell: lesson.Cell, Reason: Imitating, Copied: lesson}
	}
	return l.Random.Move(board, me)
}
