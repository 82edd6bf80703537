package desktop

import (
	"bytes"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"tavoliere/internal/i18n"
)

// startPatience is how long the window may take to appear.
const startPatience = 10 * time.Second

// watch turns a failure to start into an explanation. Fyne reports one only by
// logging it and then panicking or hanging, so watch reads Fyne's log. Probing
// for OpenGL beforehand would do too, but would double the time to start.
type watch struct {
	language i18n.Language
	running  atomic.Bool
}

func watchStart(language i18n.Language) *watch {
	w := &watch{language: language}
	time.AfterFunc(startPatience, func() {
		if !w.running.Load() {
			w.explain(i18n.NoOpenGL)
		}
		// Reading the message gave a slow machine more time.
		if !w.running.Load() {
			os.Exit(1)
		}
	})
	return w
}

func (w *watch) started() { w.running.Store(true) }

func (w *watch) explain(message i18n.Message) {
	fmt.Fprintln(os.Stderr, w.language.T(i18n.CLIError, w.language.T(message)))
	alert(w.language.T(message))
}

func (w *watch) Write(line []byte) (int, error) {
	for failure, message := range map[string]i18n.Message{
		"failed to initialise GLFW":   i18n.NoDisplay,
		"window creation error":       i18n.NoOpenGL,
		"failed to initialise OpenGL": i18n.NoOpenGL,
	} {
		if bytes.Contains(line, []byte(failure)) {
			w.started() // so that the timer does not say it again
			w.explain(message)
			os.Exit(1)
		}
	}
	return len(line), nil
}
