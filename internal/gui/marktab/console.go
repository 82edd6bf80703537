package marktab

import (
	"context"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// console is a student's program, run for the teacher to use.
type console struct {
	turns  []converse.Turn
	screen *widget.Label
	scroll *container.Scroll
}

func (c *console) print(output string) {
	c.turns = append(c.turns, converse.Turn{Output: output})
	c.refresh()
}

// waiting reports whether the last output has yet to be answered.
func (c *console) waiting() bool { return len(c.turns) > 0 && !c.turns[len(c.turns)-1].Replied }

func (c *console) refresh() {
	const latest = 12
	c.screen.SetText(converse.ScreenOf(c.turns[max(len(c.turns)-latest, 0):]))
	c.scroll.Refresh()
	c.scroll.ScrollToBottom()
}

// showConsole runs the program on show beside the files of the trial on show, or else beside its own.
func (r *runner) showConsole() {
	env, s := r.class.env, r.class.student()
	if !s.HandedIn() {
		return
	}
	like := r.class.trial()
	c := &console{screen: widget.NewLabelWithStyle("…", fyne.TextAlignLeading, fyne.TextStyle{Monospace: true})}
	c.scroll = container.NewScroll(c.screen)
	lines, keyboard := make(chan string, 1), widgets.NewEntry(env.T(i18n.ConsoleHint), "")
	keyboard.OnSubmitted = func(line string) {
		if c.waiting() {
			last := &c.turns[len(c.turns)-1]
			last.Typed, last.Replied = line, true
			lines <- line
			keyboard.Display("")
			c.refresh()
		}
	}
	var top fyne.CanvasObject
	if len(like.Given) > 0 {
		top = widgets.Prose(env.T(i18n.ConsoleFiles, strings.Join(slices.Sorted(maps.Keys(like.Given)), ", ")))
	}
	env.Dialogs.Show(dialogs.Dialog{
		Title: s.Name, Width: 800, Height: 560, Focus: keyboard, Body: widgets.Border(top, keyboard, nil, nil, c.scroll),
		Answers: []dialogs.Answer{{Label: env.T(i18n.Close), Do: r.console.Cancel}},
	})
	r.start(&r.console, []gradebook.Student{s}, func(ctx context.Context, marker marking.Marker, work []handin.HandIn) func() {
		ended := verdict.Untried(nil, verdict.ByHand, verdict.NoSource, "")
		if main := work[0].Main(); main != "" {
			ended = marker.WithProgram(ctx, work[0], main, func(bench *trial.Bench) (verdict.Verdict, error) {
				return verdict.Verdict{}, use(ctx, bench, like, lines, func(output string) { env.Jobs.Report(ctx, func() { c.print(output) }) })
			})
		}
		return func() {
			last := env.T(i18n.ConsoleOver)
			if ended.Outcome != "" {
				last = env.Outcome(ended.Outcome) + ": " + env.Summary(ended)
			}
			c.print("\n" + last)
			keyboard.Disable()
		}
	})
}

func use(ctx context.Context, bench *trial.Bench, like converse.Transcript, lines <-chan string, show func(string)) error {
	files := like.Given
	if len(files) == 0 {
		files = bench.Samples
	}
	process, err := bench.Program.Start(files, like.Args, true)
	if err != nil {
		return err
	}
	defer process.Close()
	for {
		event := process.Next(ctx)
		show(event.Output)
		if event.Ending != "" {
			return nil
		}
		select {
		case line := <-lines:
			process.Type(line)
		case <-ctx.Done():
			return nil
		}
	}
}
