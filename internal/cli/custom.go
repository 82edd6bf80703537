package cli

import (
	"cmp"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/persist/problem"
)

// customCall is the flags with which a teacher's own exercise is marked.
type customCall struct {
	*markCall
	cases, solution, tolerance string
	exact                      bool
}

func (c *call) customCommands() *cobra.Command {
	w := &customCall{markCall: &markCall{call: c}}
	command := c.command("mark FOLDER --cases DIR", i18n.HelpMark, exactly(1), w.markOwn)
	w.addFlags(command)
	flags := command.Flags()
	flags.StringVar(&w.cases, "cases", "", c.T(i18n.HelpCases))
	flags.StringVar(&w.solution, "solution", "", c.T(i18n.HelpSolution))
	flags.StringVar(&w.tolerance, "tolerance", "", c.T(i18n.HelpTolerance))
	flags.BoolVar(&w.exact, "exact", false, c.T(i18n.HelpExact))
	return c.group(custom.Name, i18n.HelpOwnExercise, command)
}

func (w *customCall) markOwn(args []string) error {
	tolerance, err := marking.ParseTolerance(w.tolerance)
	switch {
	case err != nil:
		return badValue("tolerance", w.tolerance)
	case w.cases == "":
		return wrongCall{i18n.Say(i18n.CLINeedsCases)}
	}
	d, err := custom.Open(w.ctx, w.cases)
	if err != nil {
		return err
	}
	if d.Exact = d.Exact || w.exact; w.tolerance != "" {
		d.Tolerance = tolerance
	}
	if w.solution != "" {
		if d, err = w.solve(d); err != nil {
			return err
		}
	}
	if w.own, err = gradebook.NewOwnExercise(d); err != nil {
		return problem.In(w.cases, err)
	}
	return w.mark(args)
}

// solve takes the answers from the solution, and names the cases that had another.
func (w *customCall) solve(d custom.Definition) (custom.Definition, error) {
	ctx, stop := signal.NotifyContext(w.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	var err error
	if d.Solution, err = marking.ReadSolution(ctx, w.solution); err != nil {
		return d, err
	}
	settings, _ := w.Home.Settings(ctx) // unreadable settings mean the defaults
	marker := marking.Marker{Tools: build.FindTools(cmp.Or(w.compilers, settings.Compilers)), Wording: w.Language}
	solved, err := marker.Solve(ctx, d)
	if err != nil {
		return d, err
	}
	var replaced []string
	for i, c := range d.Cases {
		if given := strings.TrimSpace(c.Output); given != "" && given != strings.TrimSpace(solved.Cases[i].Output) {
			replaced = append(replaced, c.Name)
		}
	}
	if replaced != nil {
		w.err.line(w.T(i18n.CLIWarning, w.T(i18n.OwnReplaced, strings.Join(replaced, ", "))))
	}
	return solved, nil
}
