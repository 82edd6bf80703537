// Command hextrain learns the Hex engine's weights from its own games.
//
//	hextrain play -time 4m >games.jsonl       self-play with the built-in weights
//	hextrain fit games.jsonl... >weights.bin  new weights; with no games, all zero
//
// Copy the result to internal/engine/hex/policy/weights.bin, and repeat.
package main

import (
	"log"
	"os"
)

func main() {
	commands := map[string]func([]string) error{"play": play, "fit": fit}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: hextrain play [flags] | hextrain fit [GAMES...]")
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}
