package sgf

import (
	"fmt"
	"strings"

	"tavoliere/internal/engine/hex"
)

// Extension ends the name of a record's file.
const Extension = ".sgf"

var colours = [...]string{hex.Nobody: "E", hex.O: "B", hex.X: "W"}

// Format writes a record with its variations, set-up, comments and whatever
// else it was read with.
func Format(record hex.Record) []byte {
	var out strings.Builder
	fmt.Fprintf(&out, "(;FF[4]GM[%s]CA[UTF-8]AP[%s]SZ[%d]", hexGame, application, record.Empty.Size())
	writeLine(&out, record.Root)
	out.WriteString(")\n")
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
	for _, property := range node.Other {
		fmt.Fprintf(out, "%s[%s]", property.Name, strings.Join(property.Values, "]["))
	}
}
