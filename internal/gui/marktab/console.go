package marktab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/sandbox"
)

// console is a student's program, run for the teacher to use.
type console struct {
	turns  []drive.Turn
	screen *widget.Label
	scroll *container.Scroll
}

func (c *console) print(output string) {
	c.turns = append(c.turns, drive.Turn{Output: output})
	c.refresh()
}

// waiting reports whether the last output has yet to be answered.
func (c *console) waiting() bool { return len(c.turns) > 0 && !c.turns[len(c.turns)-1].Replied }

func (c *console) refresh() {
	c.screen.SetText(drive.Run{Turns: c.turns}.Transcript())
	c.scroll.Refresh()
	c.scroll.ScrollToBottom()
}

// showLive runs a program in a console, and learns a recipe from what is typed at it.
func (t *teacher) showLive(index int, recipe drive.Recipe) {
	words, lesson := t.env.T, judge.LessonFor(t.class.exercise)
	c := &console{screen: widget.NewLabelWithStyle("…", fyne.TextAlignLeading, fyne.TextStyle{Monospace: true})}
	c.scroll = container.NewScroll(c.screen)
	lines, keyboard := make(chan string, 1), widgets.NewEntry(words(i18n.ConsoleHint), "")
	keyboard.OnSubmitted = func(line string) {
		if c.waiting() {
			last := &c.turns[len(c.turns)-1]
			last.Typed, last.Replied = line, true
			lines <- line
			keyboard.Display("")
			c.refresh()
		}
	}
	task, files := words(i18n.ConsoleSlip, lesson.Move), handin.Files{}
	if lesson.NeedsFile() {
		task, files[recipe.File] = words(i18n.ConsoleFile, recipe.File, lesson.Move), []byte(recipe.Sample)
	}
	learn := func() error {
		learnt, found := lesson.Learn(recipe, c.turns)
		if !found {
			return i18n.Say(i18n.ConsoleNoMove, lesson.Move)
		}
		recipe = learnt
		return nil
	}
	back := func() {
		t.console.Cancel()
		t.edit(index, recipe)
	}
	t.env.Dialogs.Show(dialogs.Dialog{
		Title: words(i18n.RecipeTitle, t.class.handIns[index].Student()), Width: 800, Height: 560, Focus: keyboard,
		Body:    widgets.Border(widgets.Prose(task), keyboard, nil, nil, c.scroll),
		Answers: []dialogs.Answer{{Label: words(i18n.Cancel), Do: back}, {Label: words(i18n.ConsoleDone), Check: learn, Do: back}},
	})
	work := t.class.handIns[index]
	t.class.start(&t.console, func(ctx context.Context, marker marking.Marker) func() {
		result := marker.WithProgram(ctx, work, func(bench drive.Bench) (judge.Verdict, error) {
			return judge.Verdict{}, converse(ctx, bench, files, lines, func(output string) { t.env.Jobs.Report(ctx, func() { c.print(output) }) })
		})
		return func() {
			c.print("\n" + words(i18n.ConsoleOver) + "\n" + t.env.Finding(result.Reason))
			keyboard.Disable()
		}
	})
}

func converse(ctx context.Context, bench drive.Bench, files handin.Files, lines <-chan string, show func(string)) error {
	session, err := bench.Open(files)
	if err != nil {
		return err
	}
	defer session.Close()
	for {
		output, state := session.Next(ctx)
		show(output)
		if state != sandbox.Waiting {
			return nil
		}
		select {
		case line := <-lines:
			session.Type(line)
		case <-ctx.Done():
			return nil
		}
	}
}
