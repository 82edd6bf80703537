package exerciseform

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/text"
)

// details is all of a case that most exercises do without.
type details struct {
	env   *workspace.Env
	shown *dialogs.Shown

	name, requirement, args, writes, output, written *widgets.Entry
	hidden                                           *widgets.Check
	files                                            converse.Files
	fileRow                                          *fyne.Container
}

func titled(title string, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewVBox(widgets.Heading(title), control)
}

func (f *form) askForDetails(r *row) {
	t := f.env.T
	d := &details{
		env: f.env, files: maps.Clone(r.Files), fileRow: container.NewHBox(), hidden: widgets.NewCheck(t(i18n.OwnHidden), r.Hidden, func(bool) {}),
		name: widgets.NewEntry(t(i18n.OwnName), r.Name), requirement: widgets.NewEntry(t(i18n.OwnRequirementHint), r.Requirement),
		args: widgets.NewEntry(t(i18n.OwnArgumentsHint), strings.Join(r.Args, " ")), writes: widgets.NewEntry(t(i18n.OwnWritesHint), r.Writes),
		output: widgets.NewTextArea(t(i18n.OwnOutputHint), r.Output, 3), written: widgets.NewTextArea(t(i18n.OwnWrittenHint), r.Written, 3),
	}
	d.showFiles()
	fields := container.NewGridWithColumns(2,
		titled(t(i18n.OwnName), d.name), titled(t(i18n.OwnRequirement), d.requirement), titled(t(i18n.MarkArguments), d.args), titled(t(i18n.OwnWrites), d.writes))
	body := container.NewVBox(fields, titled(t(i18n.OwnReads), container.NewHScroll(d.fileRow)))
	if !f.hasSolution() {
		body.Add(titled(t(i18n.OwnAnswer), container.NewGridWithColumns(2, d.output, d.written)))
	}
	body.Add(d.hidden)
	remove := func() {
		f.rows = slices.DeleteFunc(f.rows, func(other *row) bool { return other == r })
		f.showAnswers()
	}
	apply := func() {
		d.applyTo(r, f.hasSolution())
		f.showAnswers()
	}
	d.shown = f.env.Dialogs.Show(dialogs.Dialog{Title: r.Name, Body: body, Width: 720, Focus: d.requirement, Answers: []dialogs.Answer{
		f.env.Dialogs.CancelAnswer(), {Label: t(i18n.OwnRemoveCase), Do: remove},
		{Label: t(i18n.OK), Do: apply, Check: func() error { return d.check(r, f.rows) }},
	}})
}

func trimmed(field *widgets.Entry) string { return strings.TrimSpace(field.Value()) }

func (d *details) check(own *row, all []*row) error {
	name, writes := trimmed(d.name), trimmed(d.writes)
	switch {
	case name == "", slices.ContainsFunc(all, func(r *row) bool { return r != own && r.Name == name }):
		return custom.CaseError{Case: name, Defect: custom.NameTaken}
	case writes != "" && !filepath.IsLocal(writes):
		return custom.CaseError{Case: name, Defect: custom.FileOutside}
	}
	return nil
}

func (d *details) applyTo(r *row, hasSolution bool) {
	before := r.Case
	r.Name, r.Requirement, r.Hidden, r.Files = trimmed(d.name), trimmed(d.requirement), d.hidden.Checked, d.files
	r.Writes, r.Output, r.Written = trimmed(d.writes), d.output.Value(), d.written.Value()
	// An argument from a file may have a space in it, which typing cannot give.
	if d.args.Value() != strings.Join(r.Args, " ") {
		r.Args = strings.Fields(d.args.Value())
	}
	if r.Output != before.Output || r.Written != before.Written {
		r.Flipped = nil
	}
	runsAlike := slices.Equal(r.Args, before.Args) && maps.Equal(r.Files, before.Files) && r.Writes == before.Writes
	r.isStale = r.isStale || hasSolution && !runsAlike
}

// showFiles has a button for each file, which takes it away.
func (d *details) showFiles() {
	d.fileRow.Objects = []fyne.CanvasObject{widgets.NewButton(d.env.T(i18n.OwnAddFile), theme.ContentAddIcon(), d.askForFile)}
	for _, name := range slices.Sorted(maps.Keys(d.files)) {
		d.fileRow.Add(widgets.NewButton(widgets.Shorten(name), theme.DeleteIcon(), func() {
			d.env.Keyboard.Canvas.Unfocus()
			delete(d.files, name)
			d.showFiles()
		}).Flat().Once())
	}
	d.fileRow.Refresh()
}

func (d *details) askForFile() {
	picker.Open(d.env, d.env.T(i18n.OwnReads), nil, func(path string) {
		d.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			content, err := readText(ctx, path)
			return func() {
				if err != nil {
					d.shown.Complain(d.env.Error(problem.In(path, err)))
					return
				}
				if d.files == nil {
					d.files = converse.Files{}
				}
				d.files[filepath.Base(path)] = content
				d.showFiles()
			}
		})
	})
}

func readText(ctx context.Context, path string) (string, error) {
	data, err := safefile.Read(ctx, path, safefile.BoardLimit)
	if err != nil || len(data) == 0 {
		return "", err
	}
	decoded, err := text.Decode(data)
	return decoded.Content, err
}
