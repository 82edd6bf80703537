package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/save"
)

// markCall is the flags of the mark command.
type markCall struct {
	*call
	exercise           exercise.ID
	asJSON, basic      bool
	outPath, compilers string
}

func (c *call) markCommand(id exercise.ID) *cobra.Command {
	m := &markCall{call: c, exercise: id}
	command := c.command("mark FOLDER", i18n.HelpMark, exactly(1), m.mark)
	flags := command.Flags()
	flags.BoolVar(&m.asJSON, "json", false, c.T(i18n.HelpJSON))
	flags.BoolVar(&m.basic, "basic", false, c.T(i18n.HelpBasic))
	flags.StringVar(&m.outPath, "out", "", c.T(i18n.HelpReport))
	flags.StringVar(&m.compilers, "compilers", "", c.T(i18n.HelpCompilers))
	return command
}

func (m *markCall) mark(args []string) error {
	if m.outPath != "" && !report.CheckName(m.outPath) {
		return badValue("out", m.outPath)
	}
	marked, err := m.markClass(args[0])
	if err != nil {
		return err
	}
	if err := m.print(marked); err != nil || m.outPath == "" {
		return err
	}
	data, notices, err := marked.Encode(m.ctx, m.outPath)
	if err != nil {
		return err
	}
	m.warn(m.outPath, notices)
	return m.saveTo(m.outPath, func(target *save.Target) error { return target.Export(m.ctx, data) })
}

func (m *markCall) markClass(place string) (report.Report, error) {
	// An interrupt must still end the students' programs, and clear up after them.
	ctx, stop := signal.NotifyContext(m.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	marked := report.Report{Title: m.Exercise(m.exercise), Date: m.Now(), Words: m.Language}
	class, err := handin.Find(ctx, place)
	if err != nil {
		return marked, err
	}
	book, err := marking.ShelfFor(m.Home, m.exercise, place).Read(ctx)
	if err != nil {
		return marked, err
	}
	settings, _ := m.Home.Settings(ctx) // unreadable settings mean the defaults
	m.err.line(m.Protection(sandbox.InForce()))
	marker := marking.Marker{Exercise: marking.ExerciseOf(m.exercise, battleship.RulesOf(m.basic)), Tools: build.FindTools(cmp.Or(m.compilers, settings.Compilers)), Wording: m.Language, Help: book.Help()}
	for _, trouble := range marker.Troubles(ctx, class) {
		m.err.line(m.Trouble(trouble))
	}
	marked.Rows = make([]report.Row, len(class))
	marker.All(ctx, class, func(index int, result verdict.Verdict) { marked.Rows[index] = report.RowOf(class[index], result, book) })
	return marked, ctx.Err()
}

func (m *markCall) print(marked report.Report) error {
	if m.asJSON {
		data, err := marked.JSON()
		m.out.line(string(data))
		return err
	}
	table := tabwriter.NewWriter(m.out, 0, 0, 2, ' ', 0)
	for _, row := range marked.Rows {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", row.Name, m.Outcome(row.Final()), m.Summary(row.Verdict)) // the terminal keeps any failure
	}
	return table.Flush()
}
