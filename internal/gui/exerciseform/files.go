package exerciseform

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/persist/save"
)

var solutionExtensions = []string{".c", ".cpp", ".java", ".py", ".cs", ".f", ".f90", ".zip"}

func (f *form) solutionLabel() string {
	if !f.hasSolution() {
		return f.env.T(i18n.OwnPickSolution)
	}
	return f.env.T(i18n.OwnSolution, widgets.Shorten(path.Base(slices.Sorted(maps.Keys(f.definition.Solution))[0])))
}

func (f *form) askForSolution() {
	picker.Open(f.env, f.env.T(i18n.OwnPickSolution), solutionExtensions, func(place string) {
		f.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			sources, err := marking.ReadSolution(ctx, place)
			return func() {
				if f.complain(err) {
					return
				}
				f.definition.Solution = sources
				for _, r := range f.filled() {
					r.isStale = true
				}
				if trimmed(f.title) == "" {
					f.title.Display(strings.TrimSuffix(filepath.Base(place), filepath.Ext(place)))
				}
				f.layOut()
				f.focusFirstBlank()
			}
		})
	})
}

func (f *form) focusFirstBlank() {
	if blank := f.rows[slices.IndexFunc(f.rows, (*row).isBlank)]; len(f.filled()) == 0 {
		f.env.Keyboard.Canvas.Focus(blank.input)
	}
}

func (f *form) askForFolder() {
	f.unlessCasesTyped(func() { picker.Folder(f.env, f.env.T(i18n.OwnFolder), f.open) })
}

func (f *form) askForFile() {
	f.unlessCasesTyped(func() { picker.Open(f.env, f.env.T(i18n.OpenEllipsis), []string{custom.Extension}, f.open) })
}

func (f *form) unlessCasesTyped(proceed func()) {
	if len(f.filled()) == 0 {
		proceed()
	} else {
		f.unlessTyped(proceed)
	}
}

// open takes the cases of a file or a folder. Cases with no answers are left to the solution that was given already.
func (f *form) open(place string) {
	f.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		d, err := custom.Open(ctx, place)
		return func() {
			switch {
			case f.complain(err):
				return
			case len(d.Cases) == 0:
				f.complain(i18n.Say(i18n.OwnNoCases, filepath.Base(place)))
				return
			case len(d.Solution) == 0 && slices.ContainsFunc(d.Cases, func(c custom.Case) bool { return c.Output+c.Written == "" }):
				d.Solution = f.definition.Solution
			}
			f.env.Keyboard.Canvas.Unfocus()
			f.load(d)
		}
	})
}

func (f *form) saveForColleague() {
	f.whenReady(func(d custom.Definition) {
		f.export(i18n.OwnSave, f.env.OwnTitle(d), d, func() { f.kept = d })
	})
}

func (f *form) saveForStudents() {
	f.whenReady(func(d custom.Definition) {
		if err := d.ForStudents().Check(); err != nil {
			f.news.Complain(f.env.T(i18n.OwnWithoutHidden, f.env.Error(err)))
			return
		}
		f.export(i18n.OwnSaveForStudents, f.env.T(i18n.OwnStudentsFile, f.env.OwnTitle(d)), d.ForStudents(), func() {})
	})
}

// whenReady goes on once the exercise has all its answers, and nothing is wrong with it.
func (f *form) whenReady(proceed func(custom.Definition)) {
	check := func() {
		if own, ready := f.checked(); ready {
			proceed(own.Definition)
		}
	}
	if f.needsSolving() {
		f.solve(check)
	} else {
		check()
	}
}

func (f *form) export(title i18n.Message, name string, d custom.Definition, saved func()) {
	name = strings.NewReplacer("/", "-", `\`, "-", ":", "-").Replace(name) + custom.Extension
	f.host.Export(f.env.T(title), name, func(ctx context.Context, target *save.Target) (document.Written, error) {
		return document.Written{Exported: func() {
			saved()
			f.news.Say(f.env.T(i18n.OwnSaved, target.Path), widgets.Good)
		}}, marking.SaveExercise(ctx, d, target)
	})
}
