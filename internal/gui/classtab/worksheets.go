package classtab

import (
	"cmp"
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

// worksheets shows a class, and one pupil's sheet beside its key, and writes them all.
type worksheets struct {
	env    *workspace.Env
	redraw func()

	kind    *kindChoice
	who     *roster
	options *sheetOptions
	seed    *seedField

	// preview is the pages of the pupil at the index previewed.
	previewed   int
	preview     []vector.Page
	unprintable problem.List
	laying      jobs.Slot

	page       *widgets.Page
	pupils     *widgets.List
	pupilsCard fyne.CanvasObject
}

func newWorksheets(env *workspace.Env, redraw func()) *worksheets {
	v := &worksheets{env: env, redraw: redraw, kind: newKindChoice(exercise.Hex, exercise.Tris, exercise.Battleship, exercise.Cellar, exercise.Schedina)}
	v.who, v.options = newRoster(env, v.classChanged), &sheetOptions{env: env, changed: v.changed}
	v.seed = &seedField{env: env, draw: func() string { return worksheet.NewNumber(env.Dice).String() }}
	return v
}

func (v *worksheets) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	v.page = page
	kind := v.kind.build(v.env.Language, func() {
		v.options.askPointsOf(v.kind.exercise)
		v.changed()
	})
	printButton := widgets.NewButton(v.env.T(i18n.ClassMakeSheets), theme.DocumentPrintIcon(), v.check).Primary()
	stage = v.buildStage()
	panel = widgets.Border(kind, container.NewVBox(v.options.build(v.kind.exercise), v.seed.build(v.changed), printButton), nil, nil, v.who.build())
	v.layPreview()
	return stage, panel
}

func (v *worksheets) buildStage() fyne.CanvasObject {
	const listWidth = 220
	v.pupils = widgets.NewList(func() int { return len(v.who.list.Pupils) }, func(i int) widgets.Item {
		return widgets.Item{Text: v.who.list.Pupils[i].Display, Remark: strconv.Itoa(i + 1)}
	})
	v.pupils.OnChosen = func(index int, _ bool) {
		v.previewed = index
		v.changed()
	}
	v.pupilsCard = widgets.Card(v.pupils)
	pages := paint.NewSurface(0, v.drawPreview)
	return widgets.Arrange(nil, func(box paint.Box) {
		if v.pupilsCard.Visible() {
			var list paint.Box
			list, box = box.CutLeft(look.Scaled(listWidth))
			list.W -= theme.Padding()
			list.Place(v.pupilsCard)
		}
		box.Place(pages)
	}, v.pupilsCard, pages)
}

// drawPreview leaves the key out where two pages would be too small to read.
func (v *worksheets) drawPreview(p *paint.Painter) {
	pages := v.preview
	if p.Bounds.W < p.Bounds.H {
		pages = pages[:min(len(pages), 1)]
	}
	for i, sheet := range pages {
		width := p.Bounds.W / float32(len(pages))
		p.Page(sheet, paint.Box{X: float32(i) * width, W: width, H: p.Bounds.H}.Inset(look.Scaled(4)))
	}
}

func (v *worksheets) set() (worksheetpdf.Set, error) {
	id := v.kind.exercise
	points, pointsErr := worksheetpdf.ParsePoints(id, v.options.points[id])
	number, numberErr := worksheet.ParseNumber(v.seed.current())
	if numberErr != nil {
		numberErr = i18n.Say(i18n.ClassBadNumber)
	}
	return worksheetpdf.Set{
		Exercise: id, Rules: v.kind.rules, Names: v.who.names, Number: number, Points: points,
		Class: strings.TrimSpace(v.options.class), Day: strings.TrimSpace(v.options.day), Wording: v.env.Language, Date: v.env.Now(),
	}, cmp.Or(v.who.err, pointsErr, numberErr)
}

func (v *worksheets) classChanged() {
	v.previewed = 0
	v.options.follow(v.who.list.Class())
	v.changed()
}

func (v *worksheets) changed() {
	v.layPreview()
	v.redraw()
}

func (v *worksheets) layPreview() {
	set, _ := v.set() // there is a preview even before the class is known
	if len(set.Names) == 0 {
		set.Names = []string{""}
	}
	index := min(v.previewed, worksheetpdf.MaxPages-1)
	v.env.Jobs.Start(&v.laying, func(ctx context.Context) func() {
		unprintable := set.Unprintable()
		set.Names = set.Names[:index+1]
		papers, err := set.Lay(ctx)
		if err != nil {
			return nil // it fails only when cancelled
		}
		return func() {
			v.preview, v.unprintable = []vector.Page{papers.Sheets.Pages[index], papers.Key.Pages[index]}, unprintable
			v.redraw()
		}
	})
}

func (v *worksheets) refresh() {
	v.page.Banner.Say(v.env.T(i18n.ClassSheetsTitle), widgets.Neutral)
	switch set, err := v.set(); {
	case err == nil && set.Number.Even:
		v.page.Status.Say(v.env.T(i18n.ClassEvenPages, len(set.Names)), widgets.Neutral)
	case err == nil:
		v.page.Status.Say(v.env.T(i18n.ClassUnevenPages, len(set.Names)), widgets.Neutral)
	case v.who.blank():
		v.page.Status.Say("", widgets.Neutral)
	default:
		v.page.Status.Complain(v.env.Error(err))
	}
	widgets.Reveal(len(v.who.list.Pupils) > 0, v.pupilsCard)
	v.pupils.Display(min(v.previewed, len(v.who.list.Pupils)-1))
	v.showWarnings()
}

func (v *worksheets) showWarnings() {
	warnings := v.who.warnings
	warnings.Append(v.unprintable)
	if warnings.Empty() {
		v.page.Notify("", "", nil)
		return
	}
	v.page.Notify(v.env.Lines(warnings)[0], strconv.Itoa(len(warnings.Problems)+warnings.More), func() {
		v.env.Dialogs.Inform(v.env.T(i18n.ClassListTitle), widgets.Prose(v.env.Error(warnings)))
	})
}

// check says, before anything is saved, whose names cannot be printed.
func (v *worksheets) check() {
	env := v.env
	set, err := v.set()
	if err != nil {
		v.page.Banner.Complain(env.Error(err))
		if v.who.err != nil {
			env.Keyboard.Focus(v.who.entry)
		}
		return
	}
	env.Dialogs.Busy(i18n.ClassMakeSheets, func(ctx context.Context) func() {
		unprintable := set.Unprintable()
		return func() {
			switch {
			case ctx.Err() != nil:
			case unprintable.Empty():
				v.askWhere(set)
			default:
				env.Dialogs.Confirm(env.T(i18n.ClassByHandTitle), env.Error(unprintable), env.T(i18n.ClassGoOn), func() { v.askWhere(set) })
			}
		}
	})
}

func (v *worksheets) askWhere(set worksheetpdf.Set) {
	env := v.env
	suggestion := env.T(i18n.ClassSheetsFile) + "-" + strings.ToLower(env.Exercise(set.Exercise)) + "-" + set.Number.String() + vector.Extension
	picker.Save(env, env.T(i18n.ClassMakeSheets), suggestion, func(path string) {
		beside := func(ending i18n.Message) string {
			return strings.TrimSuffix(path, filepath.Ext(path)) + "-" + env.T(ending) + vector.Extension
		}
		paths := worksheetpdf.Paths{Sheets: path, Key: beside(i18n.ClassKeyFile)}
		if v.options.large {
			paths.Large = beside(i18n.ClassLargeFile)
		}
		if v.options.compactKey {
			paths.CompactKey = beside(i18n.ClassCompactFile)
		}
		v.unlessKept(paths.Wanted()[1:], func() { v.write(set, paths) })
	})
}

// unlessKept asks about each file that would be replaced, in turn.
func (v *worksheets) unlessKept(paths []string, write func()) {
	if len(paths) == 0 {
		write()
		return
	}
	picker.UnlessKept(v.env, paths[0], func() { v.unlessKept(paths[1:], write) })
}

func (v *worksheets) write(set worksheetpdf.Set, paths worksheetpdf.Paths) {
	done := v.env.T(i18n.ClassSheetsDone, paths.Sheets, paths.Key)
	if paths.Large != "" {
		done += "\n\n" + v.env.T(i18n.ClassLargeDone, paths.Large)
	}
	if paths.CompactKey != "" {
		done += "\n\n" + v.env.T(i18n.ClassCompactDone, paths.CompactKey)
	}
	v.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		notices, err := set.Write(ctx, paths)
		return func() {
			if err == nil {
				v.seed.renew()
				v.changed()
			}
			v.env.Dialogs.Saved(done, notices, err)
		}
	})
}
