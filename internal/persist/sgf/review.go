package sgf

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
)

// Each node of a reviewed line has a property of our own, which other programs ignore:
//
//	TVR[1][9c1f03aa][0.423][e5 d7 f6]
//
// Its values are the version; a checksum of the position, so that an edit made anywhere
// outdates it; x's chance, or the colour that is proved to win; and the expected line, or "swap".
const (
	reviewName    = "TVR"
	reviewVersion = "1"
	reviewSwap    = "swap"
)

func isReview(p hex.Property) bool { return p.Name == reviewName }

func checksum(position *hex.Position) string {
	text := []byte(position.ToMove.String())
	for cell := range grid.All(position.Board.Size()) {
		text = append(text, position.Board.At(cell).String()...)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))
}

// SetReview notes a review in the nodes of its line, in place of any other in the record.
func SetReview(record hex.Record, line []*hex.Node, review computer.Review) {
	for nodes := []*hex.Node{record.Root}; len(nodes) > 0; nodes = append(nodes[1:], nodes[0].Children...) {
		nodes[0].Other = slices.DeleteFunc(slices.Clone(nodes[0].Other), isReview)
	}
	for i, a := range review {
		chance, moves := strconv.FormatFloat(a.ChanceOfX, 'f', 3, 64), []string{}
		if a.Proved {
			chance = colours[a.Favourite()]
		}
		if a.Swap {
			moves = append(moves, reviewSwap)
		}
		for _, cell := range a.Line {
			moves = append(moves, hex.Move{Cell: cell}.Notation())
		}
		position := record.At(line[i])
		line[i].Other = append(line[i].Other, hex.Property{Name: reviewName, Values: []string{reviewVersion, checksum(&position), chance, strings.Join(moves, " ")}})
	}
}

// ReviewOf is the record's review, from its root for as long as it still fits the positions.
// What does not fit, or cannot be read, stays in the record as any unknown property does.
func ReviewOf(record hex.Record) (line []*hex.Node, review computer.Review) {
	for nodes := []*hex.Node{record.Root}; len(nodes) > 0; {
		node := nodes[0]
		if assessment, found := assessmentAt(record, node); found {
			line, review, nodes = append(line, node), append(review, assessment), node.Children
		} else {
			nodes = nodes[1:]
		}
	}
	return line, review
}

func assessmentAt(record hex.Record, node *hex.Node) (a computer.Assessment, found bool) {
	at := slices.IndexFunc(node.Other, isReview)
	if at < 0 {
		return a, false
	}
	values, position := node.Other[at].Values, record.At(node)
	if len(values) != 4 || values[0] != reviewVersion || values[1] != checksum(&position) {
		return a, false
	}
	a = computer.Unassessed(&position)
	a.Swap = values[3] == reviewSwap
	a.ChanceOfX, a.Proved, found = readChance(values[2])
	if !found || a.Swap {
		return a, found
	}
	for name := range strings.FieldsSeq(values[3]) {
		cell, err := grid.Parse(name)
		if err != nil || position.Play(hex.Move{Player: position.ToMove, Cell: cell}) != nil {
			return a, false
		}
		a.Line = append(a.Line, cell)
	}
	return a, true
}

func readChance(text string) (ofX float64, proved, valid bool) {
	switch text {
	case colours[hex.X]:
		return 1, true, true
	case colours[hex.O]:
		return 0, true, true
	}
	ofX, err := strconv.ParseFloat(text, 64)
	return ofX, false, err == nil && ofX >= 0 && ofX <= 1
}
