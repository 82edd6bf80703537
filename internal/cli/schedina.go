package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/i18n"
)

func (c *call) schedinaCommands() *cobra.Command {
	return c.group("schedina", i18n.HelpSchedina, c.command("count [SIGNS…]", i18n.HelpSchedinaSum, atLeast(0), c.countSigns),
		c.worksheetCommand(exercise.Schedina), c.markCommand(exercise.Schedina))
}

func (c *call) countSigns(args []string) error {
	column, err := schedina.Parse(strings.Join(args, " "))
	if len(args) == 0 {
		column, err = c.askSigns()
	}
	if err != nil {
		return err
	}
	c.out.line(column.String())
	for _, sign := range i18n.CountedSigns {
		c.out.line(fmt.Sprintf("%s: %d", c.SignCount(sign), column.Count(sign)))
	}
	return nil
}

// askSigns takes the signs on one line or one to a line, and asks again after a
// mistake. The prompt goes to standard error, to leave the result alone.
func (c *call) askSigns() (schedina.Column, error) {
	oneByOne := ""
	c.err.print(c.T(i18n.CLIAskSigns))
	for input := bufio.NewScanner(c.In); input.Scan(); {
		line := strings.Trim(input.Text(), " \t\r\ufeff")
		if line == "" {
			continue
		}
		if len(line) == 1 && schedina.SignOf(rune(line[0])) != schedina.Blank {
			oneByOne += line
			if len(oneByOne) < schedina.Matches {
				continue
			}
			line = oneByOne
		}
		column, err := schedina.Parse(line)
		if err == nil {
			return column, nil
		}
		c.complain(err)
		if oneByOne == "" {
			c.err.print(c.T(i18n.CLIAskSigns))
		}
	}
	c.err.line("")
	return schedina.Column{}, schedina.LengthError{Found: len(oneByOne)}
}
