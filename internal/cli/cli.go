// Package cli is the command line. Results go to standard output, and warnings
// and errors to standard error.
package cli

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tavoliere"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
)

// Status is the process's exit status.
type Status int

// Any verdict is a Success, even "x non ha vinto".
const (
	Success Status = iota
	BadData
	WrongCall
)

// Window is what the command line asks of the window.
type Window struct {
	File string
	// Language is nil unless --lang was given.
	Language *i18n.Language
	Dice     *rand.Rand
}

// World is everything outside the program.
type World struct {
	In         io.Reader
	Out, Err   io.Writer
	Home       home.Folder
	Now        func() time.Time
	OpenWindow func(Window) error
}

// call is one run of the command line.
type call struct {
	World
	i18n.Language
	ctx      context.Context
	out, err *terminal
	seed     int64
	// hexSize is the board's for a list of moves.
	hexSize int
	root    *cobra.Command
	// saved lists the files that have been written.
	saved []string
}

// Run carries out a command line, without the program's name.
func Run(ctx context.Context, args []string, world World) Status {
	c := &call{World: world, Language: languageIn(args), ctx: ctx, out: &terminal{to: world.Out}, err: &terminal{to: world.Err}}
	c.root = c.rootCommand()
	c.root.SetArgs(protectDashes(args))
	command, err := c.root.ExecuteC()
	if err == nil && c.out.failure == nil {
		return Success
	}
	return c.report(command, err)
}

func (c *call) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click must open the window, not a lecture
	root := &cobra.Command{
		Use: "tavoliere [FILE [x|o]]", Short: c.T(i18n.Tagline), Long: c.T(i18n.CLIRoot), Version: tavoliere.App().Version,
		Args: cobra.ArbitraryArgs, SilenceErrors: true, SilenceUsage: true,
		RunE: func(_ *cobra.Command, args []string) error { return c.bare(args) },
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(c.out)
	root.SetErr(c.err)
	root.SetVersionTemplate("Tavoliere {{.Version}}\n")
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { c.help(command) })
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagError(err) })
	root.Flags().Bool("version", false, c.T(i18n.HelpVersion))
	root.PersistentFlags().BoolP("help", "h", false, c.T(i18n.HelpHelp))
	root.PersistentFlags().Int64Var(&c.seed, "seed", 0, c.T(i18n.HelpSeed))
	language := root.PersistentFlags().String("lang", i18n.Italian.Code(), c.T(i18n.HelpLang))
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if _, known := i18n.ParseLanguage(*language); !known {
			return badValue("lang", *language)
		}
		return nil
	}
	root.AddCommand(c.hexCommands(), c.trisCommands(), c.battleshipCommands(), c.cellarCommands(), c.schedinaCommands(), c.customCommands(), c.classCommands())
	return root
}

// bare handles the forms with no command.
func (c *call) bare(args []string) error {
	window := Window{Dice: c.dice()}
	if len(args) > 0 {
		window.File = args[0]
		_, err := os.Stat(window.File)
		switch {
		case err != nil && !strings.ContainsAny(window.File, `./\`) && (len(args) != 2 || len(args[1]) != 1):
			return wrongCall{i18n.Say(i18n.CLIUnknown, window.File)}
		case len(args) > 2:
			return wrongArguments(c.root)
		case len(args) == 2:
			return c.hexCheck(args)
		case err != nil:
			return problem.In(window.File, err)
		}
	}
	if c.root.PersistentFlags().Changed("lang") {
		window.Language = &c.Language
	}
	return c.OpenWindow(window)
}

func (c *call) dice() *rand.Rand {
	if c.root.PersistentFlags().Changed("seed") {
		return dice.Seeded(c.seed)
	}
	return dice.Fresh()
}

func (c *call) report(command *cobra.Command, err error) Status {
	if c.out.failure != nil && (err == nil || errors.Is(err, c.out.failure)) {
		err = i18n.OutputFailure(c.out.failure, c.saved)
	}
	if wrong, is := errors.AsType[wrongCall](err); is {
		c.complain(wrong.cause)
		c.err.line(c.T(i18n.CLISeeHelp, command.CommandPath()))
		return WrongCall
	}
	c.complain(err)
	return BadData
}

func (c *call) complain(err error) {
	for _, line := range c.Lines(err) {
		if !strings.HasPrefix(line, " ") {
			line = c.T(i18n.CLIError, line)
		}
		c.err.line(line)
	}
	if offersBasicRules(err) {
		c.err.line(c.T(i18n.CLIBasicHint))
	}
	if cellarfile.NeedsChoices(err) {
		c.err.line(c.T(i18n.CLIColumnsHint))
	}
}

func (c *call) warn(path string, warnings problem.List) {
	for _, line := range c.Lines(problem.FileError{Path: path, Err: warnings}) {
		c.err.line(c.T(i18n.CLIWarning, line))
	}
}

// load reads and parses a file, and prints its warnings.
func load[T any](c *call, path string, limit safefile.Limit, parse func(context.Context, []byte) (T, problem.List, error)) (T, error) {
	var value T
	data, err := safefile.Read(c.ctx, path, limit)
	if err != nil {
		return value, problem.In(path, err)
	}
	value, warnings, err := parse(c.ctx, data)
	if err == nil {
		c.warn(path, warnings)
	}
	return value, problem.In(path, err)
}

// saveTo writes a file under its lock, and notes that it did.
func (c *call) saveTo(path string, write func(*save.Target) error) error {
	err := save.To(c.ctx, path, "", write)
	if err == nil {
		c.saved = append(c.saved, path)
	}
	return err
}
