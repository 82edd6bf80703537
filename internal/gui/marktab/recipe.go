package marktab

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/judge"
)

// teacher takes a recipe for a program that could not be driven: written out, or shown once.
type teacher struct {
	env     *workspace.Env
	class   *class
	console jobs.Slot
}

// ask starts from the recipe that the hand-in was last marked with.
func (t *teacher) ask(index int) { t.edit(index, t.class.results[index].Recipe) }

// linesField shows typed lines, with a word for each empty one.
func (t *teacher) linesField(title i18n.Message, lines []string) (field *widgets.Entry, read func() []string) {
	enter := t.env.T(i18n.RecipeEnter)
	var shown []string
	for _, line := range lines {
		shown = append(shown, cmp.Or(line, enter))
	}
	field = widgets.NewTextArea(t.env.T(title), strings.Join(shown, "\n"), 3)
	return field, func() (typed []string) {
		for line := range strings.Lines(field.Value()) {
			if line = strings.TrimSpace(line); strings.EqualFold(line, enter) {
				typed = append(typed, "")
			} else if line != "" {
				typed = append(typed, line)
			}
		}
		return typed
	}
}

func (t *teacher) edit(index int, recipe drive.Recipe) {
	words, lesson := t.env.T, judge.LessonFor(t.class.exercise)
	file, sample := widgets.NewEntry(words(i18n.RecipeFile), recipe.File), widgets.NewTextArea(words(i18n.RecipeSample), recipe.Sample, 3)
	start, readStart := t.linesField(i18n.RecipeStart, recipe.Start)
	move, readMove := t.linesField(i18n.RecipeMove, recipe.Move)
	finish, readFinish := t.linesField(i18n.RecipeFinish, recipe.Finish)
	titled := func(field *widgets.Entry) fyne.CanvasObject {
		return widgets.Border(widgets.Heading(field.PlaceHolder), nil, nil, nil, field)
	}
	columns := []fyne.CanvasObject{titled(start), titled(move), titled(finish)}
	if lesson.NeedsFile() {
		columns = slices.Insert(columns, 0, fyne.CanvasObject(widgets.Border(titled(file), nil, nil, nil, titled(sample))))
	}
	checkFile := func() error {
		recipe = drive.Recipe{File: strings.TrimSpace(file.Value()), Sample: sample.Value(), Start: readStart(), Move: readMove(), Finish: readFinish()}
		switch {
		case lesson.NeedsFile() && !filepath.IsLocal(recipe.File):
			return i18n.Say(i18n.RecipeBadFile)
		case !lesson.Accepts(recipe.Sample):
			return i18n.Say(i18n.RecipeBadSample)
		}
		return nil
	}
	checkAll := func() error {
		switch err := checkFile(); {
		case err != nil:
			return err
		case lesson.Unknown(recipe.Move) != "":
			return i18n.Say(i18n.RecipeUnknown, lesson.Unknown(recipe.Move), lesson.Names)
		case !strings.Contains(strings.Join(recipe.Move, ""), "{"):
			return i18n.Say(i18n.RecipeNeedsMove)
		}
		return nil
	}
	t.env.Dialogs.Show(dialogs.Dialog{
		Title: words(i18n.RecipeTitle, t.class.handIns[index].Student()), Width: 900, Height: 500,
		Body: widgets.Border(widgets.Prose(words(i18n.RecipeText, words(i18n.RecipeEnter), lesson.Names)), nil, nil, nil, container.NewGridWithColumns(len(columns), columns...)),
		Answers: []dialogs.Answer{
			t.env.Dialogs.CancelAnswer(),
			{Label: words(i18n.RecipeForget), Do: func() { t.use(index, nil) }},
			{Label: words(i18n.RecipeShow), Check: checkFile, Do: func() { t.showLive(index, recipe) }},
			{Label: words(i18n.RecipeUse), Check: checkAll, Do: func() { t.use(index, &recipe) }},
		},
	})
}

func (t *teacher) use(index int, recipe *drive.Recipe) {
	t.class.note(index, func(entry *marking.Entry) { entry.Recipe = recipe })
	t.class.markAgain(index)
}
