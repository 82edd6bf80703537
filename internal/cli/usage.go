package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tavoliere/internal/i18n"
)

// wrongCall marks an error in how the program was called, not in its data.
type wrongCall struct{ cause error }

func (w wrongCall) Error() string { return w.cause.Error() }

// asWrongCall marks an error, if there is one.
func asWrongCall(err error) error {
	if err == nil {
		return nil
	}
	return wrongCall{err}
}

func badValue(flag, value string) error { return wrongCall{i18n.Say(i18n.CLIBadValue, value, flag)} }

func wrongArguments(command *cobra.Command) error {
	return wrongCall{i18n.Say(i18n.CLIArguments, useLine(command))}
}

func useLine(command *cobra.Command) string {
	return command.CommandPath() + strings.TrimPrefix(command.Use, command.Name())
}

func flagError(err error) error {
	if missing, is := errors.AsType[*pflag.ValueRequiredError](err); is {
		return wrongCall{i18n.Say(i18n.CLINoValue, missing.GetSpecifiedName())}
	}
	if invalid, is := errors.AsType[*pflag.InvalidValueError](err); is {
		return badValue(invalid.GetFlag().Name, invalid.GetValue())
	}
	words := strings.Fields(err.Error())
	return wrongCall{i18n.Say(i18n.CLIUnknownFlag, words[len(words)-1])}
}

// arity is how many arguments a command takes; a most of -1 is no limit.
type arity struct{ least, most int }

func exactly(count int) arity { return arity{count, count} }

func atLeast(count int) arity { return arity{count, -1} }

func (c *call) command(use string, help i18n.Message, takes arity, run func(args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: c.T(help), Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) < takes.least || takes.most >= 0 && len(args) > takes.most {
				return wrongArguments(command)
			}
			for i := range args {
				args[i] = strings.TrimPrefix(args[i], dashShield)
			}
			return run(args)
		},
	}
}

func (c *call) group(name string, help i18n.Message, commands ...*cobra.Command) *cobra.Command {
	var names []string
	for _, command := range commands {
		names = append(names, command.Name())
	}
	group := &cobra.Command{
		Use: name + " " + strings.Join(names, "|") + " …", Short: c.T(help), Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, _ []string) error { return wrongArguments(command) },
	}
	group.AddCommand(commands...)
	return group
}

// languageIn finds --lang ahead of the parser, whose help is worded as it is built.
func languageIn(args []string) i18n.Language {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	code := flags.String("lang", "", "")
	_ = flags.Parse(args) // the real parser reports any fault
	language, _ := i18n.ParseLanguage(*code)
	return language
}

// dashShield is a character that no argument can contain.
const dashShield = "\x00"

// protectDashes hides from the flag parser the data that starts with one dash:
// "-3" bottles are bad data and not a wrong call, and "-Rosso" is a wine.
func protectDashes(args []string) []string {
	protected := append([]string{}, args...)
	takesText := slices.Contains(args, "cellar") || slices.Contains(args, "schedina")
	for i, arg := range args {
		if i < 2 || len(arg) < 2 || arg[0] != '-' || arg[1] == '-' || arg == "-h" {
			continue
		}
		isValue := strings.HasPrefix(args[i-1], "--") && !strings.Contains(args[i-1], "=")
		if !isValue && (takesText && len(arg) > 2 || arg[1] >= '0' && arg[1] <= '9') {
			protected[i] = dashShield + arg
		}
	}
	return protected
}

func (c *call) help(command *cobra.Command) {
	c.out.line(strings.TrimSpace(command.Short + "\n" + command.Long))
	c.out.line("\n" + c.T(i18n.CLIUsage) + "\n  " + useLine(command))
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	row := func(left, right string) { _, _ = fmt.Fprintf(table, "  %s\t%s\n", left, right) }
	heading := func(m i18n.Message) {
		_ = table.Flush() // the terminal keeps any failure
		c.out.line("\n" + c.T(m))
	}
	if leaves := leavesOf(command); len(leaves) > 0 {
		heading(i18n.CLICommands)
		for _, leaf := range leaves {
			row(strings.TrimPrefix(useLine(leaf), "tavoliere "), leaf.Short)
		}
	}
	heading(i18n.CLIOptions)
	for _, flags := range []*pflag.FlagSet{command.LocalFlags(), command.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(flag)
			row("--"+flag.Name+" "+value, usage)
		})
	}
	_ = table.Flush()
}

func leavesOf(command *cobra.Command) []*cobra.Command {
	var leaves []*cobra.Command
	for _, child := range command.Commands() {
		if child.HasSubCommands() {
			leaves = append(leaves, leavesOf(child)...)
		} else if child.IsAvailableCommand() {
			leaves = append(leaves, child)
		}
	}
	return leaves
}
