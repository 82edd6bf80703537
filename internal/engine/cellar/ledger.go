package cellar

import (
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Ledger is the movements that are not in the cellar's file yet. They are filed
// when the wines are saved, so that the history tells only of what the file has.
// Like a cellar, a ledger never changes.
type Ledger []Movement

// Relabelling is an edit of a row's name, producer, vintage or size.
type Relabelling struct {
	Was     string
	Bottles Count
	// LeavesRows is set if other rows keep the old label, and JoinsRows if others had the new one.
	LeavesRows, JoinsRows bool
}

// Record notes some changes.
func (l Ledger) Record(changes []Change, now time.Time) Ledger {
	l = slices.Clip(l)
	for _, change := range changes {
		label := change.Wine.Label()
		switch r := change.Relabelled; {
		case r == nil:
		case !r.LeavesRows:
			l = append(l, newRename(r.Was, label, r.Bottles, now))
		case r.Bottles > 0:
			l = append(l, newMovement(Edited, r.Was, -r.Bottles, now), newMovement(Edited, label, r.Bottles, now))
		}
		if change.By == 0 {
			continue
		}
		m := newMovement(change.Reason, label, change.By, now)
		m.Reason, m.Note = m.Why(), strings.TrimSpace(change.Note)
		if !change.Date.IsZero() {
			m.Time, m.Backdated = change.Date, true
		}
		l = append(l, m)
	}
	return l
}

// Revoke notes that some entries were undone, which leaves these wines. One that was never filed leaves no trace.
func (l Ledger) Revoke(entries []Movement, wines Cellar, now time.Time) Ledger {
	l = slices.Clone(l)
	for _, m := range slices.Backward(entries) {
		switch at := slices.IndexFunc(l, func(pending Movement) bool { return pending.ID == m.ID }); {
		case at >= 0:
			l = slices.Delete(l, at, at+1)
		case !m.is(renamed):
			reversal := newMovement(Undone, m.Wine, -m.Change, now)
			reversal.About = &Reference{ID: m.ID}
			l = append(l, reversal)
		case slices.ContainsFunc(wines.rows, func(r *row) bool { return r.Label() == m.Wine }):
			// The other rows of that label keep it, so only this row's bottles go back.
			l = append(l, newMovement(Undone, m.Wine, -m.About.Bottles, now), newMovement(Undone, m.About.Was, m.About.Bottles, now))
		default:
			l = append(l, newRename(m.Wine, m.About.Was, m.About.Bottles, now))
		}
	}
	return l
}

// Redate gives a movement, filed or not, another date.
func (l Ledger) Redate(id uuid.UUID, date time.Time) Ledger {
	entry := newMovement(redated, "", 0, date)
	entry.About = &Reference{ID: id}
	return append(slices.Clip(l), entry)
}

// AfterFiling is what is left to file, once an earlier state of the ledger has been.
// A movement that was undone during the save must now be undone in the history too.
func (l Ledger) AfterFiling(filed Ledger, now time.Time) Ledger {
	return append(cancel(onlyIn(filed, l), Undone, now), onlyIn(l, filed)...)
}

// Reconcile lists what to append to a history, so that it adds up to the same stock as
// another and some further entries: a correction for what only it has, then what it lacks.
func Reconcile(history, wanted []Movement, now time.Time, further ...Movement) []Movement {
	// The two are nearly always alike, and may be long, so only their ends are compared in full.
	shared := 0
	for shared < min(len(history), len(wanted)) && history[shared].Same(wanted[shared]) {
		shared++
	}
	wantedEnd := slices.Concat(wanted[shared:], further)
	return append(cancel(onlyIn(history[shared:], wantedEnd), Overwritten, now), onlyIn(wantedEnd, history)...)
}

// cancel lists the entries that take some others back.
func cancel(entries []Movement, reason Reason, now time.Time) (added []Movement) {
	for _, m := range slices.Backward(entries) {
		if m.is(renamed) {
			added = append(added, newRename(m.Wine, m.About.Was, m.About.Bottles, now))
		} else if m.Change != 0 {
			back := newMovement(reason, m.Wine, -m.Change, now)
			back.About = &Reference{ID: m.ID}
			added = append(added, back)
		}
	}
	return added
}

func onlyIn(movements, others []Movement) []Movement {
	alone := make(map[uuid.UUID]bool, len(movements))
	for _, m := range movements {
		alone[m.ID] = true
	}
	for _, other := range others {
		delete(alone, other.ID)
	}
	return slices.DeleteFunc(slices.Clone(movements), func(m Movement) bool { return !alone[m.ID] })
}
