package document

import (
	"context"
	"os"
	"path/filepath"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
)

// ifStillThere keeps a save from making a second file where one has been moved away.
func ifStillThere(write Writer) Writer {
	return func(ctx context.Context, target *save.Target) (Written, error) {
		if _, err := os.Stat(target.Path); err != nil {
			return Written{}, problem.In(target.Path, err)
		}
		return write(ctx, target)
	}
}

func (d *Document) askAboutChange(path string, next func()) {
	t := d.env.T
	question, width, answers := t(i18n.ChangedQuestion, filepath.Base(path)), float32(560), []dialogs.Answer{
		d.env.Dialogs.CancelAnswer(),
		{Label: t(i18n.Overwrite), Do: func() { d.write(path, "", next) }},
		{Label: t(i18n.SaveAs), Do: func() { d.saveAs(next) }},
	}
	if d.Tab.Snapshot().Merge != nil {
		question, width = question+"\n\n"+t(i18n.ChangedMergeable), 760
		answers = append(answers, dialogs.Answer{Label: t(i18n.ApplyToChanged), Do: func() { d.merge(path, next) }})
	}
	d.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.ChangedTitle), Body: widgets.Prose(question), Width: width, Answers: answers})
}

func (d *Document) askAboutMove(path string, next func()) {
	t := d.env.T
	d.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MovedTitle), Body: widgets.Prose(t(i18n.MovedQuestion, filepath.Base(path))), Width: 760, Answers: []dialogs.Answer{
		d.env.Dialogs.CancelAnswer(),
		{Label: t(i18n.SaveHereAgain), Do: func() { d.write(path, "", next) }},
		{Label: t(i18n.SaveAs), Do: func() { d.saveAs(next) }},
		{Label: t(i18n.FindMoved), Do: func() {
			picker.Open(d.env, t(i18n.FindMoved), d.kind.Extensions, func(found string) { d.merge(found, next) })
		}},
	}})
}

// merge makes the unsaved changes in what a file now holds, and saves that. With anything to report, it asks first.
func (d *Document) merge(path string, next func()) {
	read := d.Tab.Snapshot().Merge
	d.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		opened, stamp, err := d.read(ctx, read, File{Path: path})
		return func() {
			if d.env.Dialogs.Fail(i18n.CannotOpen, problem.In(filepath.Base(path), err)) {
				return
			}
			proceed := func() {
				d.become(path, "", stamp, problem.List{})
				d.edits++
				opened.Apply()
				d.settled()
				d.save(next)
			}
			if opened.Warnings.Empty() {
				proceed()
				return
			}
			d.env.Dialogs.Show(dialogs.Dialog{Title: d.env.T(i18n.ApplyToChanged), Body: widgets.Prose(d.env.Error(opened.Warnings)), Width: 660, Answers: []dialogs.Answer{
				d.env.Dialogs.CancelAnswer(), {Label: d.env.T(i18n.Save), Do: proceed},
			}})
		}
	})
}
