package cellar

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Reason is why an entry is in a history. Its values are stored, and never change.
type Reason string

// Why bottles moved. All but the first three are corrections.
const (
	Delivered Reason = "delivery"
	TakenOut  Reason = "out"
	Counted   Reason = "stock-take"
	Edited    Reason = "edit"
	Undone    Reason = "undo"
	// Overwritten cancels movements whose bottles were lost when the file was overwritten.
	Overwritten Reason = "overwrite"
	// Drifted is a difference that was found between the stock and the history.
	Drifted Reason = "drift"
)

// The entries that move no bottles, and are not shown.
const (
	opening Reason = "opening"
	renamed Reason = "rename"
	redated Reason = "redate"
)

// Movement is one entry in a cellar's history.
type Movement struct {
	ID     uuid.UUID `json:"id"`
	Time   time.Time `json:"time"`
	Wine   string    `json:"wine"`
	Change Count     `json:"change"`
	Note   string    `json:"note,omitempty"`
	// Reason is missing from older histories: ask Why.
	Reason     Reason `json:"reason,omitempty"`
	Correction bool   `json:"correction,omitempty"`
	// Backdated is set if Time is earlier than when the movement was entered.
	Backdated bool       `json:"backdated,omitempty"`
	About     *Reference `json:"about,omitempty"`
}

// Reference is what an entry says of other entries, or of the whole stock.
type Reference struct {
	// ID is the movement that is undone, or given another date.
	ID uuid.UUID `json:"id,omitzero"`
	// Was is a renamed wine's old label, and Bottles how many it had.
	Was     string `json:"was,omitempty"`
	Bottles Count  `json:"bottles,omitempty"`
	// Stock is what the movements after an opening start from.
	Stock Tally `json:"stock,omitempty"`
}

func newMovement(reason Reason, wine string, change Count, now time.Time) Movement {
	isCorrection := slices.Contains([]Reason{Edited, Undone, Overwritten, Drifted}, reason)
	return Movement{ID: uuid.New(), Time: now, Wine: wine, Change: change, Reason: reason, Correction: isCorrection}
}

func newRename(was, wine string, bottles Count, now time.Time) Movement {
	entry := newMovement(renamed, wine, 0, now)
	entry.About = &Reference{Was: was, Bottles: bottles}
	return entry
}

// Why is the movement's reason, or the likeliest if it has none.
func (m Movement) Why() Reason {
	switch {
	case m.Reason != "":
		return m.Reason
	case m.Correction:
		return Overwritten
	case m.Change < 0:
		return TakenOut
	}
	return Delivered
}

// Same reports whether two entries are one, though perhaps in two files.
func (m Movement) Same(other Movement) bool { return m.ID == other.ID }

func (m Movement) is(reason Reason) bool { return m.Reason == reason && m.About != nil }

// Told is a history as people read it: only bottles that moved, each under its wine's present label and its true date.
func Told(history ...[]Movement) []Movement {
	told := slices.Concat(history...)
	labels, dates, anyBackdated := map[string]string{}, map[uuid.UUID]time.Time{}, false
	for i := len(told) - 1; i >= 0; i-- {
		m := &told[i]
		m.Wine = cmp.Or(labels[m.Wine], m.Wine)
		if m.is(renamed) {
			labels[m.About.Was] = m.Wine
		}
		if m.is(redated) && dates[m.About.ID].IsZero() {
			dates[m.About.ID] = m.Time
		}
		if date, found := dates[m.ID]; found {
			m.Time, m.Backdated = date, true
		}
		anyBackdated = anyBackdated || m.Backdated
	}
	told = slices.DeleteFunc(told, func(m Movement) bool { return m.Change == 0 })
	if anyBackdated {
		slices.SortStableFunc(told, func(a, b Movement) int { return a.Time.Compare(b.Time) })
	}
	return told
}

// Month is the bottles that were drunk or sold in the month that starts at First.
type Month struct {
	First   time.Time
	Bottles Count
}

// OutByMonth counts the bottles drunk or sold in each of the last months, this one included.
func OutByMonth(told []Movement, months int, now time.Time) []Month {
	undone := map[uuid.UUID]bool{}
	for _, m := range told {
		if m.is(Undone) || m.is(Overwritten) {
			undone[m.About.ID] = true
		}
	}
	counts := make([]Month, months)
	for i := range counts {
		counts[i].First = time.Date(now.Year(), now.Month()-time.Month(months-1-i), 1, 0, 0, 0, 0, now.Location())
	}
	for _, m := range told {
		at := m.Time.In(now.Location())
		ago := 12*(now.Year()-at.Year()) + int(now.Month()-at.Month())
		if m.Why() == TakenOut && !undone[m.ID] && ago >= 0 && ago < months {
			counts[months-1-ago].Bottles -= m.Change
		}
	}
	return counts
}

// ParseDate reads the day of a movement, as 2026-03-04, 4/3/2026 or 4/3. It cannot be in the future.
func ParseDate(text string, now time.Time) (time.Time, error) {
	plain := strings.NewReplacer(".", "/", "-", "/").Replace(strings.TrimSpace(text))
	if strings.Count(plain, "/") == 1 {
		plain += "/" + strconv.Itoa(now.Year())
	}
	for _, layout := range []string{"2006/1/2", "2/1/2006", "2/1/06"} {
		day, err := time.ParseInLocation(layout, plain, now.Location())
		if err == nil && !day.After(now) && isYear(int64(day.Year())) {
			return time.Date(day.Year(), day.Month(), day.Day(), now.Hour(), now.Minute(), now.Second(), 0, now.Location()), nil
		}
	}
	return time.Time{}, ErrDate
}

// SearchMovements keeps those whose wine, note or remark has each of some words.
func SearchMovements(movements []Movement, words string, remarkOn func(Movement) string) []Movement {
	wanted := strings.Fields(Fold(words))
	if len(wanted) == 0 {
		return movements
	}
	return slices.DeleteFunc(slices.Clone(movements), func(m Movement) bool {
		text := Fold(m.Wine + " " + m.Note + " " + remarkOn(m))
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	})
}
