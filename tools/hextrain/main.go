// Command hextrain learns the Hex engine's weights from its own games.
//
//	hextrain play -time 15m >games.jsonl               self-play with the built-in weights
//	hextrain fit games.jsonl... >priors.bin            new priors for the tree search
//	hextrain balance -from priors.bin games.jsonl...   better playouts, on standard output
//
// Copy the result to internal/engine/hex/policy/weights.bin, and repeat. For large.bin
// beside it, play with -sizes 11,13,13,15,17 -playouts 2500, and fit with -refine.
package main

import (
	"log"
	"os"
)

func main() {
	commands := map[string]func([]string) error{"play": play, "fit": fit, "balance": balance}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: hextrain play|fit|balance [flags] [GAMES...]")
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}
