// Package picker asks for a path: in the system's own dialog, or in ours if the system has none.
package picker

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/systemdialog"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// Open asks for a file that exists. It shows those with some extensions first.
func Open(env *workspace.Env, title string, extensions []string, chosen func(path string)) {
	ask(env, systemdialog.Request{Purpose: systemdialog.Opening, Title: title, Filters: filters(env.Language, extensions)}, chosen)
}

// Save asks for a path, and touches nothing. A name typed with no extension
// gets that of the suggestion.
func Save(env *workspace.Env, title, suggestion string, chosen func(path string)) {
	var extensions []string
	if extension := strings.ToLower(filepath.Ext(suggestion)); extension != "" {
		extensions = []string{extension}
	}
	ask(env, systemdialog.Request{Purpose: systemdialog.Saving, Title: title, Name: suggestion, Filters: filters(env.Language, extensions)}, chosen)
}

// Folder asks for a folder, which may not exist yet.
func Folder(env *workspace.Env, title string, chosen func(path string)) {
	ask(env, systemdialog.Request{Purpose: systemdialog.ChoosingFolder, Title: title}, chosen)
}

func filters(words i18n.Language, extensions []string) []systemdialog.Filter {
	all := systemdialog.Filter{Name: words.T(i18n.AllFiles)}
	if len(extensions) == 0 {
		return []systemdialog.Filter{all}
	}
	return []systemdialog.Filter{{Name: words.T(i18n.FilesOfType, strings.Join(extensions, ", ")), Extensions: extensions}, all}
}

func ask(env *workspace.Env, request systemdialog.Request, chosen func(path string)) {
	request.Title = strings.TrimSuffix(request.Title, "…")
	finish := func(path string) {
		env.Settings.LastFolder = filepath.Dir(path)
		env.SaveSettings()
		chosen(path)
	}
	// Not every desktop keeps clicks from the window while its dialog is open, so a dialog of ours does.
	var asking jobs.Slot
	waiting := env.Dialogs.Show(dialogs.Dialog{
		Title: request.Title, Body: widgets.Prose(env.T(i18n.ChooseInSystemDialog)),
		Answers: []dialogs.Answer{{Label: env.T(i18n.Cancel), Do: asking.Cancel}},
	})
	last, system := env.Settings.LastFolder, env.SystemDialog
	env.Jobs.Start(&asking, func(ctx context.Context) func() {
		request.Folder = startingFolder(last)
		path, err := "", errors.ErrUnsupported
		if system != nil {
			path, err = system(ctx, request)
		}
		path, unconfirmed := withExtension(path, request)
		return func() {
			waiting.Close()
			switch {
			case err != nil:
				(&ownDialog{env: env, request: request, chosen: finish}).show()
			case unconfirmed:
				confirmReplacing(env, path, finish)
			case path != "":
				finish(path)
			}
		}
	})
}

// withExtension completes the name of a new file. That may make it the name of
// another, which the system's dialog has not asked about replacing.
func withExtension(path string, request systemdialog.Request) (completed string, unconfirmed bool) {
	if path == "" || request.Purpose != systemdialog.Saving || filepath.Ext(path) != "" || exists(path) {
		return path, false
	}
	path += filepath.Ext(request.Name)
	return path, exists(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func confirmReplacing(env *workspace.Env, path string, replace func(path string)) {
	env.Dialogs.Confirm(env.T(i18n.ReplaceTitle), env.T(i18n.ReplaceQuestion, filepath.Base(path)), env.T(i18n.Replace), func() { replace(path) })
}

// UnlessKept calls write for a path that nobody chose, asking first if a file is there.
func UnlessKept(env *workspace.Env, path string, write func()) {
	env.Jobs.Run(func() func() {
		if !exists(path) {
			return write
		}
		return func() { confirmReplacing(env, path, func(string) { write() }) }
	})
}
