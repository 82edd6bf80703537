package marktab

import (
	"cmp"
	"context"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/persist/save"
)

func askToExport(env *workspace.Env, c *class) {
	t := env.T
	marked := report.Report{Title: env.Exercise(c.exercise), Date: env.Now(), Words: env.Language}
	for index := range c.handIns {
		if row, done := c.row(index); done {
			marked.Rows = append(marked.Rows, row)
		}
	}
	if len(marked.Rows) < len(c.handIns) {
		env.Dialogs.Inform(t(i18n.MarkExport), widgets.Prose(t(i18n.MarkNothingYet, len(c.handIns)-len(marked.Rows))))
		return
	}
	kinds := widgets.NewSelect([]string{t(i18n.MarkAsCSV), t(i18n.MarkAsWorkbook), t(i18n.MarkAsPDF)}, 1, func(int) {})
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkExport), Body: kinds, Focus: kinds, Answers: []dialogs.Answer{env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Do: func() {
		picker.Save(env, t(i18n.MarkExport), t(i18n.MarkFile)+report.Extensions[kinds.SelectedIndex()], func(path string) { export(env, marked, path) })
	}}}})
}

func export(env *workspace.Env, marked report.Report, path string) {
	env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		data, notices, err := marked.Encode(ctx, path)
		if err == nil {
			err = save.To(ctx, path, "", func(target *save.Target) error { return target.Export(ctx, data) })
		}
		return func() { env.Dialogs.Saved(path, notices, err) }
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
