package sgf

import (
	"fmt"
	"strings"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
)

// Extension ends the name of a record's file.
const Extension = ".sgf"

var colours = [...]string{hex.Nobody: "E", hex.O: "B", hex.X: "W"}

// Format writes a record with its variations, set-up, comments and whatever
// else it was read with.
func Format(record hex.Record) []byte {
	var out strings.Builder
	if record.Before != "" {
		out.WriteString(record.Before + "\n")
	}
	fmt.Fprintf(&out, "(;FF[4]GM[%s]CA[UTF-8]AP[%s]SZ[%d]", hexGame, application, record.Empty.Size())
	writeLine(&out, record.Root)
	out.WriteString(")\n")
	if record.After != "" {
		out.WriteString(record.After + "\n")
	}
	return []byte(out.String())
}

func writeLine(out *strings.Builder, node *hex.Node) {
	writeNode(out, node)
	for len(node.Children) == 1 {
		node = node.Children[0]
		out.WriteString("\n;")
		writeNode(out, node)
	}
	for _, child := range node.Children {
		out.WriteString("\n(;")
		writeLine(out, child)
		out.WriteString(")")
	}
}

func writeNode(out *strings.Builder, node *hex.Node) {
	// A property may stand only once in a node, and a cell in only one of them.
	last := map[string]hex.Player{}
	for _, stone := range node.Setup {
		last[stone.Cell.String()] = stone.Owner
	}
	for _, owner := range []hex.Player{hex.O, hex.X, hex.Nobody} {
		name := "A" + colours[owner]
		for _, stone := range node.Setup {
			if final, due := last[stone.Cell.String()]; due && final == owner {
				fmt.Fprintf(out, "%s[%s]", name, strings.ToLower(stone.Cell.String()))
				delete(last, stone.Cell.String())
				name = ""
			}
		}
	}
	if move := node.Move; move != nil {
		fmt.Fprintf(out, "%s[%s]", colours[move.Player], move.Notation())
	}
	if node.ToMove != hex.Nobody {
		fmt.Fprintf(out, "PL[%s]", colours[node.ToMove])
	}
	if node.Comment != "" {
		fmt.Fprintf(out, "C[%s]", escaper.Replace(node.Comment))
	}
	for _, property := range withClock(node) {
		fmt.Fprintf(out, "%s[%s]", property.Name, strings.Join(property.Values, "]["))
	}
}

// CheckLimits says why a record has grown past what can be read back, if so.
func CheckLimits(record hex.Record) error {
	nodes, deepest := 0, 0
	var visit func(node *hex.Node, depth int)
	visit = func(node *hex.Node, depth int) {
		nodes, deepest = nodes+1, max(deepest, depth)
		if len(node.Children) > 1 {
			depth++
		}
		for _, child := range node.Children {
			visit(child, depth)
		}
	}
	visit(record.Root, 1)
	switch {
	case nodes > MaxNodes:
		return problem.TooLong.With(MaxNodes)
	case deepest > MaxNesting:
		return problem.TooDeep.With(MaxNesting)
	}
	return nil
}
