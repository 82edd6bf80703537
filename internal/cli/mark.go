package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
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
	// own, if there is one, takes the place of the built-in exercise.
	own *gradebook.OwnExercise
}

func (c *call) markCommand(id exercise.ID) *cobra.Command {
	m := &markCall{call: c, exercise: id}
	command := c.command("mark FOLDER", i18n.HelpMark, exactly(1), m.mark)
	command.Flags().BoolVar(&m.basic, "basic", false, c.T(i18n.HelpBasic))
	m.addFlags(command)
	return command
}

func (m *markCall) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&m.asJSON, "json", false, m.T(i18n.HelpJSON))
	flags.StringVar(&m.outPath, "out", "", m.T(i18n.HelpReport))
	flags.StringVar(&m.compilers, "compilers", "", m.T(i18n.HelpCompilers))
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
	class, err := m.findClass(ctx, place)
	if err != nil {
		return report.Report{}, err
	}
	settings, _ := m.Home.Settings(ctx) // unreadable settings mean the defaults
	m.err.line(m.Protection(sandbox.InForce()))
	marker, handIns := class.Marker(class.Students, build.FindTools(cmp.Or(m.compilers, settings.Compilers)), m.Language)
	for _, trouble := range marker.Troubles(ctx, handIns) {
		m.err.line(m.Trouble(trouble))
	}
	marker.All(ctx, handIns, func(index int, found verdict.Verdict) { class.Students[index].Verdict = &found })
	return report.Report{Class: class, Date: m.Now(), Words: m.Language}, ctx.Err()
}

// findClass is the hand-ins at a place, with a point for each requirement and no grades.
func (m *markCall) findClass(ctx context.Context, place string) (gradebook.Class, error) {
	found, err := handin.Find(ctx, place)
	if err != nil {
		return gradebook.Class{}, err
	}
	if m.own != nil {
		class, _ := gradebook.Class{}.WithOwn(m.own).Adding(gradebook.NewDownload(place, found, m.Error))
		return class, nil
	}
	exercise := marking.ExerciseOf(m.exercise, battleship.RulesOf(m.basic))
	download, warnings := gradebook.NewDownload(place, found, m.Error).WithOldMarks(ctx, m.Home, place, exercise.Name())
	for _, warning := range m.Lines(warnings) {
		m.err.line(warning)
	}
	class, _ := gradebook.Class{Exercise: exercise.Name(), Rubric: grade.Plain(exercise.Requirements())}.Adding(download)
	class.Students = slices.DeleteFunc(class.Students, func(s gradebook.Student) bool { return !s.HandedIn() })
	return class, nil
}

func (m *markCall) print(marked report.Report) error {
	if m.asJSON {
		data, err := marked.JSON()
		m.out.line(string(data))
		return err
	}
	table := tabwriter.NewWriter(m.out, 0, 0, 2, ' ', 0)
	for _, s := range marked.Class.Students {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", s.Work.Name, m.Outcome(s.Outcome()), m.Summary(*s.Verdict)) // the terminal keeps any failure
	}
	return table.Flush()
}
