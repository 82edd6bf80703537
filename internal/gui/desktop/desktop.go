// Package desktop opens the real window. It alone links the OpenGL driver, so
// that everything else can be tested without one.
package desktop

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/jeandeaual/go-locale"

	"tavoliere"
	"tavoliere/internal/gui"
	"tavoliere/internal/gui/awake"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/systemdialog"
	"tavoliere/internal/i18n"
)

// Run shows the window until it closes. file may be empty.
func Run(options gui.Options, file string) (err error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return i18n.Say(i18n.NoDisplay)
	}
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or the toolkit tries Wayland first, and complains
	}
	defer func() {
		// This is how the toolkit reports a display that is named but not there.
		if failure := recover(); strings.HasPrefix(fmt.Sprint(failure), "NotInitialized") {
			err = i18n.Say(i18n.NoDisplay)
		} else if failure != nil {
			panic(failure)
		}
	}()
	started := startLean()
	_ = options.Home.LogCrashes() // a crash with no log still prints its report
	options.Locale, _ = locale.GetLocale()
	options.Jobs = &jobs.Runner{Dispatch: fyne.Do}

	identity := tavoliere.App()
	app.SetMetadata(fyne.AppMetadata{
		ID: identity.ID, Name: identity.Name, Version: identity.Version, Icon: gui.Icon(),
		Release: true, Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(identity.ID)
	options.CopyPicture = copyPicture
	shell := gui.New(application, options)
	watch := watchStart(shell.Language())
	log.SetOutput(watch)
	application.Lifecycle().SetOnStarted(func() {
		watch.started()
		started()
		if file != "" {
			shell.Open(file)
		}
	})
	window, screen := shell.Window(), primaryScreen()
	nameWindows(identity.ID)
	shell.FitScreen(screen)
	window.SetMaster()
	window.CenterOnScreen()
	window.Show()
	if scale := window.Canvas().Scale(); scale != screen.Scale {
		screen.Scale = scale
		refit := func() {
			shell.FitScreen(screen)
			window.CenterOnScreen()
		}
		refit()
		// The window keeps its old minimum size until a frame has been drawn.
		time.AfterFunc(time.Second/2, func() { fyne.Do(refit) })
	}
	shell.UseSystemDialogs(systemdialog.For(window))
	go func() {
		for range time.Tick(awake.Pulse) {
			shell.Pulse()
		}
	}()
	application.Run()
	shell.Finish()
	return nil
}
