// Package undo keeps the states that a game or a document has been through.
package undo

// History is undo and redo over whole states.
type History[T any] struct{ past, future []T }

// mostUndos bounds the memory that a long day's edits can hold.
const mostUndos = 100

// Record notes the state that is about to change.
func (h *History[T]) Record(state T) {
	h.past, h.future = append(h.past[max(0, len(h.past)-mostUndos+1):], state), nil
}

// Step returns the state before or after the current one, if there is one.
func (h *History[T]) Step(direction Direction, current T) (T, bool) {
	if direction == Back {
		return shift(&h.past, &h.future, current)
	}
	return shift(&h.future, &h.past, current)
}

// Direction is a way through a history.
type Direction uint8

// Back undoes and Forward redoes.
const (
	Back Direction = iota
	Forward
)

func shift[T any](from, to *[]T, current T) (T, bool) {
	if len(*from) == 0 {
		return current, false
	}
	last := len(*from) - 1
	state := (*from)[last]
	*from, *to = (*from)[:last], append(*to, current)
	return state, true
}
