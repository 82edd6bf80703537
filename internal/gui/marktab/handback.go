package marktab

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/feedback"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
)

// handBack is the dialog from which feedback and grades leave. It stays open, since a teacher wants more than one.
type handBack struct {
	class *class
	news  *widgets.Caption
}

func askToHandBack(c *class) {
	env, t := c.env, c.env.T
	h := &handBack{class: c, news: widgets.NewRemark(3)}
	file := func(label, holds i18n.Message, extension string) fyne.CanvasObject {
		return widgets.NewButton(t(label), nil, func() { h.export(t(label), c.fileName(t(holds))+extension) })
	}
	register, worksheet := widgets.NewButton(t(i18n.MarkCopyGrades), theme.ContentCopyIcon(), h.copyGrades), widgets.NewButton(t(i18n.MarkWorksheet), nil, h.askForWorksheet)
	widgets.Enable(c.now().Grading, register, worksheet)
	body := container.NewVBox(container.NewGridWithColumns(2,
		container.NewVBox(widgets.Heading(t(i18n.MarkToStudents)),
			file(i18n.MarkAsZip, i18n.MarkFeedbackFile, ".zip"), widgets.NewButton(t(i18n.MarkAsFolder), nil, h.askForFolder), file(i18n.MarkAsPDF, i18n.MarkFeedbackFile, ".pdf")),
		container.NewVBox(widgets.Heading(t(i18n.MarkToRegister)),
			register, worksheet, widgets.Row(file(i18n.MarkAsWorkbook, i18n.MarkTableFile, ".xlsx"), file(i18n.MarkAsCSV, i18n.MarkTableFile, ".csv"))),
	), h.news)
	left := c.now().Overview()
	left.Absent = 0 // there is nothing to do about them
	if todo := env.LeftToDo(left); len(todo) > 0 {
		h.news.Say(t(i18n.MarkNotFinished, strings.Join(todo, " · ")), widgets.ToneX)
	}
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkHandBack), Body: body, Width: 700, Answers: []dialogs.Answer{{Label: t(i18n.Close)}}})
}

func (h *handBack) report() report.Report {
	return report.Report{Class: h.class.now().Shared(), Date: h.class.env.Now(), Words: h.class.env.Language}
}

func (h *handBack) export(title, suggestion string) {
	marked := h.report()
	h.class.host.Export(title, suggestion, func(ctx context.Context, target *save.Target) (document.Written, error) {
		data, notices, err := marked.Encode(ctx, target.Path)
		if err == nil {
			err = target.Export(ctx, data)
		}
		return document.Written{Notices: notices, Exported: func() { h.news.Say(h.class.env.T(i18n.MarkWritten, target.Path), widgets.Good) }}, err
	})
}

func (h *handBack) askForFolder() {
	env, t, papers := h.class.env, h.class.env.T, h.report().Papers()
	picker.Folder(env, t(i18n.MarkAsFolder), func(folder string) {
		env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
			files, notices, err := papers.Files(ctx)
			replaces := feedback.Replaces(folder, files)
			return func() {
				switch write := func() { h.writeInto(folder, files, notices) }; {
				case env.Dialogs.Fail(i18n.CannotSave, err):
				case replaces:
					env.Dialogs.Confirm(t(i18n.ReplaceTitle), t(i18n.MarkReplaceFeedback, filepath.Base(folder)), t(i18n.Replace), write)
				default:
					write()
				}
			}
		})
	})
}

func (h *handBack) writeInto(folder string, files []feedback.File, notices problem.List) {
	env := h.class.env
	env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		err := feedback.WriteInto(ctx, folder, files)
		return func() {
			if err == nil {
				h.news.Say(env.T(i18n.MarkWritten, folder), widgets.Good)
			}
			if err != nil || !notices.Empty() {
				env.Dialogs.Saved(folder, notices, err)
			}
		}
	})
}

func (h *handBack) copyGrades() {
	fyne.CurrentApp().Clipboard().SetContent(h.report().Register())
	h.news.Say(h.class.env.T(i18n.MarkCopied), widgets.Good)
}

// askForWorksheet takes the worksheet as Moodle gave it, and writes a copy with the grades in it.
func (h *handBack) askForWorksheet() {
	env, t, marked := h.class.env, h.class.env.T, h.report()
	picker.Open(env, t(i18n.MarkPickWorksheet), []string{".csv"}, func(path string) {
		env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			data, err := safefile.Read(ctx, path, safefile.DataLimit)
			filled, fault := marked.Worksheet(data)
			return func() {
				if env.Dialogs.Fail(i18n.CannotOpen, problem.In(path, cmp.Or(err, fault))) {
					return
				}
				name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + "-" + t(i18n.MarkGradesFile) + ".csv"
				h.class.host.Export(t(i18n.MarkWorksheet), name, func(ctx context.Context, target *save.Target) (document.Written, error) {
					return document.Written{Exported: func() { h.news.Say(env.Filled(filled, target.Path), widgets.Good) }}, target.Export(ctx, filled.Data)
				})
			}
		})
	})
}
