// Command app is Tavoliere: the window, or the command line when given a command.
package main

import (
	"context"
	"os"
	"time"

	"tavoliere/internal/cli"
	"tavoliere/internal/gui"
	"tavoliere/internal/gui/desktop"
	"tavoliere/internal/persist/home"
	_ "tavoliere/internal/quiet"
)

func main() {
	world := cli.World{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Home: home.Locate(), Now: time.Now}
	world.OpenWindow = func(window cli.Window) error {
		return desktop.Run(gui.Options{Home: world.Home, Dice: window.Dice, Now: world.Now, Language: window.Language}, window.File)
	}
	os.Exit(int(cli.Run(context.Background(), os.Args[1:], world)))
}
