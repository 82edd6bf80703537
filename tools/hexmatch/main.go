// Command hexmatch plays two GTP engines against each other, each opening from
// both sides, and reports the first one's score and both sides' time per move.
// With -solve it times our solver beside the second engine's instead.
package main

import (
	"flag"
	"log"
	"strings"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gtp"
)

// program is how to start an engine.
type program struct {
	command string
	setup   []string
}

func (p *program) flags(name string) {
	flag.StringVar(&p.command, name, "", "command line of engine "+name)
	flag.Func(name+"-setup", "GTP commands for engine "+name+", separated by semicolons", func(commands string) error {
		p.setup = strings.Split(commands, ";")
		return nil
	})
}

func (p *program) start() *gtp.Client {
	return &gtp.Client{Command: p.command, Setup: p.setup, Patience: time.Hour}
}

func main() {
	var m match
	m.programs[a].flags("a")
	m.programs[b].flags("b")
	flag.IntVar(&m.games, "games", 60, "games to play, at most")
	flag.IntVar(&m.tables, "tables", 1, "games at a time; each needs a core")
	flag.Uint64Var(&m.seed, "seed", 1, "orders the openings")
	flag.Float64Var(&m.gain, "gain", 0, "stop once a is shown to be this many Elo points stronger than b, or no stronger")
	flag.BoolVar(&m.adjudicate, "adjudicate", false, "end a game once virtual connections decide it")
	size := flag.Int("size", hex.ExamSize, "side of the board")
	solve := flag.String("solve", "", "engine b's command that solves a position for White")
	flag.Parse()
	empty, err := hex.NewBoard(*size)
	if err == nil && *solve != "" {
		peer := m.programs[b].start()
		err = compareSolvers(peer, *solve, empty)
		peer.Close()
	} else if err == nil {
		err = m.run(empty)
	}
	if err != nil {
		log.Fatal(err)
	}
}
