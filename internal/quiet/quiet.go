// Package quiet silences the standard logger as the program starts. Fyne logs
// from its own init functions when the locale is unusual, and the command line
// must print no toolkit noise. Go initialises this package first because its
// path sorts before text/template, which those of Fyne wait for.
package quiet

import (
	"io"
	"log"
)

func init() { log.SetOutput(io.Discard) }
