package classtab

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

// worksheets previews a class's first sheet beside its key, and writes them all.
type worksheets struct {
	env    *workspace.Env
	redraw func()

	kind *kindChoice
	seed *seedField
	// who is a class list, or a number of sheets.
	who string

	preview []vector.Page
	laying  jobs.Slot
	page    *widgets.Page
	list    *widgets.Entry
}

func newWorksheets(env *workspace.Env, redraw func()) *worksheets {
	kinds := newKindChoice(exercise.Hex, exercise.Tris, exercise.Battleship, exercise.Cellar, exercise.Schedina)
	return &worksheets{env: env, redraw: redraw, kind: kinds, seed: newSeedField(env)}
}

func (v *worksheets) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	t := v.env.T
	v.page, v.list = page, widgets.NewTextArea(t(i18n.ClassNamesHint), v.who, 4)
	v.list.OnChanged = func(text string) {
		v.who = text
		v.changed()
	}
	stage = paint.NewSurface(0, func(p *paint.Painter) {
		for i, sheet := range v.preview {
			p.Page(sheet, paint.Box{X: float32(i) * p.Bounds.W / 2, W: p.Bounds.W / 2, H: p.Bounds.H}.Inset(look.Scaled(4)))
		}
	})
	panel = widgets.Border(
		container.NewVBox(v.kind.build(v.env.Language, v.changed), widgets.Heading(t(i18n.ClassWho))),
		container.NewVBox(v.seed.build(v.changed), widgets.NewButton(t(i18n.ClassMakeSheets), theme.DocumentPrintIcon(), v.askWhere).Primary()),
		nil, nil, v.list)
	v.layPreview()
	return stage, panel
}

func (v *worksheets) names() ([]string, error) {
	typed := strings.TrimSpace(v.who)
	if count, err := strconv.Atoi(typed); err == nil {
		return worksheetpdf.Unnamed(count)
	}
	if typed == "" {
		return nil, i18n.Say(i18n.ClassNamesHint)
	}
	list, _, err := classlist.Parse(context.Background(), []byte(v.who))
	names := list.Names()
	if err == nil {
		_, err = worksheetpdf.Unnamed(len(names))
	}
	return names, err
}

func (v *worksheets) set() (worksheetpdf.Set, error) {
	names, namesErr := v.names()
	seed, seedErr := v.seed.value()
	set := worksheetpdf.Set{Exercise: v.kind.exercise, Rules: v.kind.rules, Names: names, Seed: seed, Wording: v.env.Language, Date: v.env.Now()}
	return set, cmp.Or(namesErr, seedErr)
}

func (v *worksheets) changed() {
	v.layPreview()
	v.redraw()
}

func (v *worksheets) layPreview() {
	first, _ := v.set() // there is a preview even before the class is known
	first.Names = append(first.Names, "")[:1]
	v.env.Jobs.Start(&v.laying, func(ctx context.Context) func() {
		sheets, key, _ := first.Lay(ctx) // it fails only when cancelled
		return func() {
			v.preview = slices.Concat(sheets.Pages, key.Pages)
			v.redraw()
		}
	})
}

func (v *worksheets) refresh() {
	v.page.Banner.Say(v.env.T(i18n.ClassSheetsTitle), widgets.Neutral)
	if set, err := v.set(); err == nil {
		v.page.Status.Say(v.env.T(i18n.ClassPages, len(set.Names)), widgets.Neutral)
	} else if strings.TrimSpace(v.who) != "" {
		v.page.Status.Complain(v.env.Error(err))
	} else {
		v.page.Status.Say("", widgets.Neutral)
	}
}

func (v *worksheets) askWhere() {
	env := v.env
	set, err := v.set()
	if err != nil {
		v.page.Banner.Complain(env.Error(err))
		env.Keyboard.Focus(v.list)
		return
	}
	suggestion := env.T(i18n.ClassSheetsFile) + "-" + strings.ToLower(env.Exercise(set.Exercise)) + "-" + strconv.FormatInt(set.Seed, 10) + vector.Extension
	picker.Save(env, env.T(i18n.ClassMakeSheets), suggestion, func(path string) {
		keyPath := strings.TrimSuffix(path, filepath.Ext(path)) + "-" + env.T(i18n.ClassKeyFile) + vector.Extension
		picker.UnlessKept(env, keyPath, func() { v.write(set, path, keyPath) })
	})
}

func (v *worksheets) write(set worksheetpdf.Set, path, keyPath string) {
	v.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		notices, err := set.Write(ctx, path, keyPath)
		return func() {
			if err == nil {
				v.seed.renew()
				v.changed()
			}
			v.env.Dialogs.Saved(v.env.T(i18n.ClassSheetsDone, path, keyPath), notices, err)
		}
	})
}
