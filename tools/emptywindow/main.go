// Command emptywindow is the baseline for tools/startbench: a Fyne window of
// Tavoliere's size, with one word in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Tavoliere baseline")
	window.SetContent(widget.NewLabel("Tavoliere"))
	window.Resize(fyne.NewSize(1024, 700))
	window.ShowAndRun()
}
