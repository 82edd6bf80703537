package cellar

import (
	"errors"
	"fmt"
)

// The ways a change can be refused.
var (
	ErrNoName    = errors.New("a wine needs a name")
	ErrControl   = errors.New("the text has control characters")
	ErrNoBottles = errors.New("at least one bottle is needed")
	ErrDate      = errors.New("not a day of the past")
	ErrTwin      = errors.New("an identical row exists")
)

// FullError reports a cellar with no room for a new wine.
type FullError struct{ Capacity int }

func (e FullError) Error() string { return fmt.Sprintf("the cellar is full at %d wines", e.Capacity) }

// UnknownError reports a wine that is not in the cellar.
type UnknownError struct{ Label string }

func (e UnknownError) Error() string { return "no such wine: " + e.Label }

// AmbiguousError reports a name that fits several wines.
type AmbiguousError struct{ Candidates []Wine }

func (e AmbiguousError) Error() string { return fmt.Sprintf("%d wines fit", len(e.Candidates)) }

// StockError reports a change that would leave a stock below 0 or above MaxBottles.
type StockError struct {
	Label         string
	Stock, Change Count
}

func (e StockError) Error() string { return fmt.Sprintf("%s: %d%+d", e.Label, e.Stock, e.Change) }
