package marktab

import (
	"cmp"
	"context"
	"strings"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/language"
)

// exerciseNamed is a built-in exercise, a teacher's own with no cases yet, or else the first.
func exerciseNamed(name string) marking.Exercise {
	if name == custom.Name {
		return custom.Exercise{}
	}
	if exercise, known := marking.ExerciseNamed(name); known {
		return exercise
	}
	return marking.Exercises[0]
}

// warn says what is wrong with this PC, before anybody is marked on it.
func warn(env *workspace.Env, troubles []build.Trouble, goOn func()) {
	var paragraphs []string
	for _, trouble := range troubles {
		paragraphs = append(paragraphs, env.Trouble(trouble))
	}
	env.Dialogs.Show(dialogs.Dialog{
		Title: env.T(i18n.MarkTroubleTitle), Body: widgets.Prose(strings.Join(append(paragraphs, env.T(i18n.MarkTroubleText)), "\n\n")), Width: 660,
		Answers: []dialogs.Answer{
			env.Dialogs.CancelAnswer(), {Label: env.T(i18n.MarkCompilers), Do: func() { showCompilers(env) }}, {Label: env.T(i18n.MarkTheRest), Do: goOn},
		},
	})
}

func showCompilers(env *workspace.Env) {
	folder, words := env.Settings.Compilers, env.Language
	env.Dialogs.Busy(i18n.MarkCompilers, func(context.Context) func() {
		found, list := build.FindTools(folder), ""
		for _, l := range language.All {
			list += l.Tool() + ": " + cmp.Or(found.Path(l), words.T(i18n.MarkNotFound)) + "\n"
		}
		return func() {
			env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.MarkCompilers), Body: widgets.Prose(list + "\n" + env.T(i18n.MarkCompilersText)), Width: 620, Cautious: true, Answers: []dialogs.Answer{
				{Label: env.T(i18n.Close)},
				{Label: env.T(i18n.MarkPointTo), Do: func() {
					picker.Folder(env, env.T(i18n.MarkCompilers), func(path string) {
						env.Settings.Compilers = path
						env.SaveSettings()
						showCompilers(env)
					})
				}},
			}})
		}
	})
}
