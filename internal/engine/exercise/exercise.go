// Package exercise lists the five exercises.
package exercise

// ID is one of the five; each has a tab and its own kinds of file.
type ID uint8

// The exercises, in the order of the tabs.
const (
	Hex ID = iota
	Tris
	Battleship
	Cellar
	Schedina
	Count
)

// String is the exercise's name in stored files, which never changes.
func (id ID) String() string {
	return [Count]string{"hex", "tris", "battleship", "cellar", "schedina"}[id]
}
