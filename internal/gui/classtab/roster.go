package classtab

import (
	"context"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/worksheetpdf"
)

// roster is whom the sheets are for: a class list that was opened, pasted or remembered, or just a number.
type roster struct {
	env     *workspace.Env
	changed func()

	// text is what the field holds, and the rest is what it means.
	text     string
	list     classlist.List
	names    []string
	warnings problem.List
	err      error

	entry       *widgets.Entry
	remembering jobs.Slot
}

func newRoster(env *workspace.Env, changed func()) *roster {
	r := &roster{env: env, changed: changed}
	r.read("")
	return r
}

func (r *roster) build() fyne.CanvasObject {
	t := r.env.T
	r.entry = widgets.NewTextArea(t(i18n.ClassNamesHint), r.text, 2)
	r.entry.OnChanged = func(text string) {
		r.read(text)
		r.env.Jobs.After(&r.remembering, time.Second/2, r.remember)
		r.changed()
	}
	if r.blank() {
		r.recall()
	}
	buttons := container.NewHBox(
		widgets.NewButton(t(i18n.ClassOpenList), theme.FolderOpenIcon(), r.askForFile),
		widgets.NewButton("", theme.DeleteIcon(), r.askToForget).Flat())
	return widgets.Border(widgets.Border(nil, nil, nil, buttons, widgets.Heading(t(i18n.ClassWho))), nil, nil, nil, r.entry)
}

func (r *roster) blank() bool { return strings.TrimSpace(r.text) == "" }

func (r *roster) read(text string) {
	r.text, r.list, r.names, r.warnings = text, classlist.List{}, nil, problem.List{}
	if r.blank() {
		r.err = i18n.Say(i18n.ClassNamesHint)
		return
	}
	if count, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		r.names, r.err = worksheetpdf.Unnamed(count)
		return
	}
	r.take(classlist.Parse(context.Background(), []byte(text)))
}

func (r *roster) take(list classlist.List, warnings problem.List, err error) {
	r.list, r.names, r.warnings, r.err = list, list.Names(), warnings, err
	if err == nil {
		_, r.err = worksheetpdf.Unnamed(len(r.names))
	}
}

// show puts a list into the field, where it can be corrected.
func (r *roster) show(list classlist.List, warnings problem.List) {
	r.read("")
	r.warnings = warnings
	if len(list.Pupils) > 0 {
		r.text = list.Text()
		r.take(list, warnings, nil)
	}
	r.entry.Display(r.text)
	r.changed()
}

func (r *roster) recall() {
	folder := r.env.Home
	r.env.Jobs.Queue(func(ctx context.Context) func() {
		list, err := folder.ClassList(ctx)
		return func() {
			var warnings problem.List
			if err != nil {
				warnings.Add(0, i18n.Say(i18n.ClassNotRecalled, r.env.Error(err)))
			}
			if r.blank() {
				r.show(list, warnings)
			}
		}
	})
}

// remember keeps the last class when the field is emptied, or holds a number.
func (r *roster) remember() {
	if len(r.list.Pupils) > 0 && r.err == nil {
		r.store(r.list)
	}
}

func (r *roster) store(list classlist.List) {
	folder := r.env.Home
	r.env.Jobs.Queue(func(ctx context.Context) func() {
		err := folder.RememberClassList(ctx, list)
		return func() {
			if err != nil {
				r.warnings.Add(0, i18n.Say(i18n.ClassNotRemembered, r.env.Error(err)))
				r.changed()
			}
		}
	})
}

func (r *roster) askToForget() {
	t := r.env.T
	r.env.Dialogs.Confirm(t(i18n.ClassForgetTitle), t(i18n.ClassForgetText), t(i18n.ClassForget), func() {
		r.show(classlist.List{}, problem.List{})
		r.store(classlist.List{})
	})
}

func (r *roster) askForFile() {
	picker.Open(r.env, r.env.T(i18n.ClassOpenList), classlist.Extensions, r.open)
}

func (r *roster) open(path string) {
	r.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		list, warnings, err := classlist.Open(ctx, path)
		return func() {
			if !r.env.Dialogs.Fail(i18n.CannotOpen, err) {
				r.show(list, warnings)
				r.remember()
			}
		}
	})
}
