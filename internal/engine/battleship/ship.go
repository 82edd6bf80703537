package battleship

import "tavoliere/internal/engine/grid"

// Ship is a straight run of cells from its bow, rightwards or downwards.
type Ship struct {
	Bow      grid.Cell
	Length   int
	Vertical bool
}

// Cells lists the ship from its bow, including any cells beyond the edge.
func (s Ship) Cells() []grid.Cell {
	step := grid.Cell{Col: 1}
	if s.Vertical {
		step = step.Mirror()
	}
	cells := []grid.Cell{s.Bow}
	for len(cells) < s.Length {
		cells = append(cells, cells[len(cells)-1].Plus(step))
	}
	return cells
}

// PushedOnBoard is the ship moved back inside any edge that it crosses.
func (s Ship) PushedOnBoard() Ship {
	last := grid.Cell{Col: Size - s.Length, Row: Size - 1}
	if s.Vertical {
		last = last.Mirror()
	}
	s.Bow = grid.Cell{Col: min(max(s.Bow.Col, 0), last.Col), Row: min(max(s.Bow.Row, 0), last.Row)}
	return s
}

// Valid reports whether the ship has a legal length, and lies on the board.
func (s Ship) Valid() bool { return s.Length >= 1 && s.Length <= MaxLength && s.OnBoard() }

// OnBoard reports whether the whole ship is inside the edges.
func (s Ship) OnBoard() bool { return s.Bow.Within(Size) && s.Cells()[s.Length-1].Within(Size) }

// Area is the cells of a ship that is on the board.
func (s Ship) Area() Area { return AreaOf(s.Cells()...) }

// ShapeError reports touching cells that do not make a ship: they are bent, or
// else straight but too long.
type ShapeError struct {
	Cells []grid.Cell
	Bent  bool
}

func (e ShapeError) Error() string { return "not a ship: " + grid.Join(e.Cells) }

// TouchError reports two cells of different ships that touch.
type TouchError struct{ A, B grid.Cell }

func (e TouchError) Error() string { return "ships touch at " + e.A.String() + " and " + e.B.String() }

// Ships finds the ships on the board, and the groups that the full rules refuse.
func (b Board) Ships() (ships Layout, faults []ShapeError) {
	for _, group := range (^b.Where(Water)).Groups() {
		bow := group.First()
		ship := Ship{Bow: bow, Length: group.Len(), Vertical: group.Has(bow.Plus(grid.Cell{Row: 1}))}
		switch bent := !ship.OnBoard() || ship.Area() != group; {
		case bent || ship.Length > MaxLength:
			faults = append(faults, ShapeError{Cells: group.Cells(), Bent: bent})
		default:
			ships = append(ships, ship)
		}
	}
	return ships, faults
}

// Layout is the board's ships, if they are well shaped and never touch.
func (b Board) Layout() (Layout, error) {
	ships, faults := b.Ships()
	if len(faults) > 0 {
		return nil, faults[0]
	}
	if contacts := ships.Contacts(); len(contacts) > 0 {
		return nil, contacts[0]
	}
	return ships, nil
}

// Layout is where the ships of a fleet lie, all on the board.
type Layout []Ship

// Area is the cells of all the ships.
func (l Layout) Area() Area {
	var area Area
	for _, ship := range l {
		area |= ship.Area()
	}
	return area
}

// Board is the layout with every ship intact.
func (l Layout) Board() Board {
	var board Board
	for _, cell := range l.Area().Cells() {
		board.Set(cell, Intact)
	}
	return board
}

// Contacts lists the pairs of ships that overlap or touch, even at a corner.
func (l Layout) Contacts() []TouchError {
	var contacts []TouchError
	for i, ship := range l {
		for _, other := range l[i+1:] {
			if near := ship.Area() & other.Area().WithSurround(); near != 0 {
				facing := other.Area() & AreaOf(near.First()).WithSurround()
				contacts = append(contacts, TouchError{near.First(), facing.First()})
			}
		}
	}
	return contacts
}

// Crowded reports whether the ship at an index overlaps or touches another.
func (l Layout) Crowded(index int) bool {
	return l[index].Area().WithSurround()&(l[:index].Area()|l[index+1:].Area()) != 0
}

// Fleet is the lengths of the ships.
func (l Layout) Fleet() Fleet {
	var fleet Fleet
	for _, ship := range l {
		fleet[ship.Length]++
	}
	return fleet
}

// Legal reports whether the layout has ships, and none of them touch.
func (l Layout) Legal() bool { return len(l) > 0 && len(l.Contacts()) == 0 }
