package draft

import (
	"fmt"
	"slices"
	"time"

	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/navalfile"
)

// Side is "x" or "o".
type Side string

func (s Side) valid() bool { return s == "x" || s == "o" }

// Player is the side in Hex.
func (s Side) Player() hex.Player {
	player, _ := hex.ParsePlayer(string(s)) // a draft is checked when it is read
	return player
}

// Symbol is the side in Tris.
func (s Side) Symbol() tris.Symbol {
	symbol, _ := tris.ParseSymbol(string(s)) // a draft is checked when it is read
	return symbol
}

// SideOf names a player or a symbol.
func SideOf(side fmt.Stringer) Side { return Side(side.String()) }

// HexMode is what the Hex tab is being used for.
type HexMode string

// The modes.
const (
	Checking HexMode = "check"
	Playing  HexMode = "play"
	Studying HexMode = "study"
	Puzzling HexMode = "puzzles"
)

// Hex is the Hex tab, beside its record.
type Hex struct {
	Mode HexMode `json:"mode"`
	// Branches is the child taken at each step from the root to where the game stands.
	Branches []int          `json:"branches"`
	Checked  Side           `json:"checked"`
	Sequence string         `json:"sequence"`
	Numbers  bool           `json:"numbers"`
	Rival    computer.Rival `json:"rival"`
	Human    Side           `json:"human"`
	SwapRule bool           `json:"swapRule"`
	// Waiting is set while the game is paused.
	Waiting bool `json:"waiting"`
	// Game is which of the file's games is on show, from 0.
	Game int `json:"game,omitempty"`
	// Allowance is each player's time, if there are clocks, in nanoseconds. UsedByX and UsedByO are what has
	// gone since the record last noted each clock, or since the start if it never did, as before version 3.
	Allowance time.Duration `json:"allowance,omitempty"`
	UsedByX   time.Duration `json:"usedByX,omitempty"`
	UsedByO   time.Duration `json:"usedByO,omitempty"`
	Increment time.Duration `json:"increment,omitempty"`
	// LookingBack is how many steps before the last of Branches the position on show is.
	LookingBack int `json:"lookingBack,omitempty"`
}

func (h *Hex) valid() bool {
	return slices.Contains([]HexMode{Checking, Playing, Studying, Puzzling}, h.Mode) && slices.Contains(computer.Rivals(), h.Rival) &&
		h.Game >= 0 && h.Allowance >= 0 && h.Increment >= 0 && h.LookingBack >= 0 && h.Checked.valid() && h.Human.valid()
}

// Tris is the Tris tab, which has no document.
type Tris struct {
	Opponent tris.Opponent          `json:"opponent"`
	Symbol   Side                   `json:"symbol"`
	First    Side                   `json:"first"`
	Classic  bool                   `json:"classic"`
	Names    [tris.SeatCount]string `json:"names"`
	Coach    bool                   `json:"coach"`
	Match    home.Match             `json:"match"`
	// Wins and Draws are the score before this match.
	Wins  [tris.SeatCount]int `json:"wins"`
	Draws int                 `json:"draws"`
}

func (t *Tris) valid() bool {
	_, err := t.Match.Game()
	return err == nil && slices.Contains(tris.Opponents, t.Opponent) && t.Symbol.valid() && t.First.valid()
}

// WithSeries is the state with a series' set-up and earlier score.
func (t Tris) WithSeries(series *tris.Series) *Tris {
	setup, score := series.Setup(), series.Earlier()
	t.Opponent, t.Symbol, t.First, t.Classic = setup.Opponent, SideOf(setup.Symbol), SideOf(setup.First), setup.Rule == tris.Classic
	t.Wins, t.Draws = score.Wins, score.Draws
	return &t
}

// Series is the series as it stood.
func (t *Tris) Series() *tris.Series {
	game, _ := t.Match.Game() // a draft is checked when it is read
	setup := tris.Setup{Opponent: t.Opponent, Symbol: t.Symbol.Symbol(), First: t.First.Symbol(), Rule: tris.RuleOf(t.Classic)}
	return tris.NewSeries(setup, game, tris.Score{Wins: t.Wins, Draws: t.Draws})
}

// SeaPhase is what the battleship tab's document is.
type SeaPhase string

// A board to fire at, a fleet being placed, or a game.
const (
	Exercising SeaPhase = "exercise"
	Placing    SeaPhase = "placing"
	Fighting   SeaPhase = "game"
)

// Battleship is the battleship tab, beside its board or game.
type Battleship struct {
	Phase     SeaPhase `json:"phase"`
	Basic     bool     `json:"basic"`
	HideShips bool     `json:"hideShips"`
	// Misses is the exercise's shots into water, which its file cannot hold.
	Misses []grid.Cell `json:"misses"`
	// Ships is the fleet being placed, whose ships may touch for the moment.
	Ships []navalfile.Ship `json:"ships"`
	// First is the first person's fleet, while the second places theirs.
	First         []navalfile.Ship `json:"first"`
	Opponent      match.Opponent   `json:"opponent"`
	Names         [2]string        `json:"names,omitzero"`
	HitFiresAgain bool             `json:"hitFiresAgain,omitempty"`
	// Earlier is the score before the game whose fleets are being placed.
	Earlier match.Score `json:"earlier,omitzero"`
}

func (b *Battleship) valid() bool {
	_, shipsErr := navalfile.LayoutOf(b.Ships)
	_, firstErr := navalfile.LayoutOf(b.First)
	return shipsErr == nil && firstErr == nil &&
		slices.Contains([]SeaPhase{Exercising, Placing, Fighting}, b.Phase) && slices.Contains(match.Opponents(), b.Opponent)
}

// Cellar is the cellar tab, beside its wines.
type Cellar struct {
	Pending cellar.Ledger `json:"pending"`
	// HistoryLength is how many of the file's movements its stock had when it was opened.
	HistoryLength int             `json:"historyLength"`
	Choices       mapping.Choices `json:"choices"`
	// Counted is a stock-take that is under way.
	Counted cellar.StockTake `json:"counted,omitempty"`
}

// Schedina is the schedina tab, beside its slip.
type Schedina struct {
	Predicting bool `json:"predicting"`
}
