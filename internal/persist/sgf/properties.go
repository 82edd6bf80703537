package sgf

import (
	"maps"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Marks and a game's details stay among a node's other properties, as they were
// written, and are read from there. Copies of a record share those, so none is changed in place.

// Info is what a record says of its game.
type Info struct{ Name, Black, White, Event, Date, Result, Allowance, Overtime string }

func (i *Info) fields() map[string]*string {
	return map[string]*string{"GN": &i.Name, "PB": &i.Black, "PW": &i.White, "EV": &i.Event, "DT": &i.Date, "RE": &i.Result, "TM": &i.Allowance, "OT": &i.Overtime}
}

// Player is the name of a player.
func (i Info) Player(player hex.Player) string {
	if player == hex.O {
		return i.Black
	}
	return i.White
}

// SetPlayer names a player.
func (i *Info) SetPlayer(player hex.Player, name string) {
	if player == hex.O {
		i.Black = name
	} else {
		i.White = name
	}
}

// InfoOf reads a game's details.
func InfoOf(root *hex.Node) (info Info) {
	fields := info.fields()
	for _, property := range root.Other {
		if field := fields[property.Name]; field != nil {
			*field = strings.TrimSpace(unescape(property.Values[0]))
		}
	}
	return info
}

// SetInfo rewrites the details that differ.
func SetInfo(root *hex.Node, info Info) {
	before := InfoOf(root)
	for _, name := range slices.Sorted(maps.Keys(info.fields())) {
		value := *info.fields()[name]
		if value == *before.fields()[name] {
			continue
		}
		root.Other = slices.DeleteFunc(slices.Clone(root.Other), func(p hex.Property) bool { return p.Name == name })
		if value != "" {
			root.Other = append(root.Other, hex.Property{Name: name, Values: []string{escaper.Replace(value)}})
		}
	}
}

var markNames = [...]string{hex.Circle: "CR", hex.Triangle: "TR", hex.Square: "SQ", hex.Cross: "MA", hex.Label: "LB"}

// marksIn reads one value of a property. What is no mark, or no cell of the board, gives none.
func marksIn(name, value string, size int) ([]grid.Cell, hex.Mark) {
	r, mark := reader{size: size}, hex.Mark{Shape: hex.Shape(max(slices.Index(markNames[:], name), 0))}
	if mark.Shape == hex.NoMark {
		return nil, mark
	}
	if mark.Shape == hex.Label {
		value, mark.Text, _ = strings.Cut(value, ":")
		mark.Text = unescape(mark.Text)
	}
	cells, _ := r.cells(value)
	return cells, mark
}

// Marks reads a node's.
func Marks(node *hex.Node, size int) map[grid.Cell]hex.Mark {
	marks := map[grid.Cell]hex.Mark{}
	for _, property := range node.Other {
		for _, value := range property.Values {
			cells, mark := marksIn(property.Name, value, size)
			for _, cell := range cells {
				marks[cell] = mark
			}
		}
	}
	return marks
}

// SetMark puts a mark on a cell, in place of any that it has. The zero mark only clears it.
func SetMark(node *hex.Node, size int, cell grid.Cell, mark hex.Mark) {
	var properties []hex.Property
	added := mark.Shape == hex.NoMark
	for _, property := range node.Other {
		var values []string
		for _, value := range property.Values {
			cells, old := marksIn(property.Name, value, size)
			if !slices.Contains(cells, cell) {
				values = append(values, value)
				continue
			}
			for _, other := range cells { // the rest of a rectangle
				if other != cell {
					values = append(values, markValue(other, old))
				}
			}
		}
		if !added && property.Name == markNames[mark.Shape] {
			values, added = append(values, markValue(cell, mark)), true
		}
		if len(values) > 0 {
			properties = append(properties, hex.Property{Name: property.Name, Values: values})
		}
	}
	if !added {
		properties = append(properties, hex.Property{Name: markNames[mark.Shape], Values: []string{markValue(cell, mark)}})
	}
	node.Other = properties
}

func markValue(cell grid.Cell, mark hex.Mark) string {
	if mark.Shape == hex.Label {
		return hex.Move{Cell: cell}.Notation() + ":" + escaper.Replace(mark.Text)
	}
	return hex.Move{Cell: cell}.Notation()
}
