// Command hextrain learns the Hex engine's weights from its own games.
//
// # Patterns, for the search by playouts
//
//	hextrain play -time 15m >games.jsonl               self-play with the built-in weights
//	hextrain fit games.jsonl... >priors.bin            new priors for the tree search
//	hextrain balance -from priors.bin games.jsonl...   better playouts, on standard output
//
// Copy the result to internal/engine/hex/policy/weights.bin, and repeat. For large.bin
// beside it, play with -sizes 11,13,13,15,17 -playouts 2500, and fit with -refine.
//
// # The network
//
// train.py needs NumPy and PyTorch 2.9 or later, and no GPU. Start it on some of those games:
//
//	hextrain primer -folder work games.jsonl...
//	python tools/hextrain/train.py work --minutes 3 --rate 5e-3 4e-3
//
// Then run these two side by side, on a core each:
//
//	hextrain practise -folder work -time 20m -sizes 9,11,11,13
//	python tools/hextrain/train.py work --minutes 20 --window 250000
//
// Small boards teach the most for their time, so begin with -sizes 7,8,9,9 and move up to 11
// and 13, with a few games on larger ones. End with a falling rate, --rate 2e-3 1e-4, and copy
// work/network.bin to internal/engine/hex/network. Lessons take 5 GB an hour; old ones can go.
//
// To improve on the built-in network, copy it into an empty folder, and let practise run
// alone for a few minutes in place of the primer.
package main

import (
	"log"
	"os"
)

func main() {
	commands := map[string]func([]string) error{"play": play, "fit": fit, "balance": balance, "primer": primer, "practise": practise}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: hextrain play|fit|balance|primer|practise [flags] [GAMES...]")
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}
