package cli

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

// worksheetCall is the flags of the worksheet command.
type worksheetCall struct {
	*call
	cmd                 *cobra.Command
	exercise            exercise.ID
	count               int
	namesFile, out, key string
	basic               bool
}

func (c *call) worksheetCommand(id exercise.ID) *cobra.Command {
	w := &worksheetCall{call: c, exercise: id}
	w.cmd = c.command("worksheet --count N|--names FILE --out SHEETS.pdf --key KEY.pdf", i18n.HelpWorksheet, exactly(0), w.write)
	flags := w.cmd.Flags()
	flags.IntVar(&w.count, "count", 0, c.T(i18n.HelpSheetCount))
	flags.StringVar(&w.namesFile, "names", "", c.T(i18n.HelpNames))
	flags.StringVar(&w.out, "out", "", c.T(i18n.HelpSheets))
	flags.StringVar(&w.key, "key", "", c.T(i18n.HelpKey))
	if id == exercise.Battleship {
		flags.BoolVar(&w.basic, "basic", false, c.T(i18n.HelpBasic))
	}
	return w.cmd
}

func checkPDF(flag, path string) error {
	switch {
	case path == "":
		return wrongCall{i18n.Say(i18n.CLIRequired, flag)}
	case !strings.EqualFold(filepath.Ext(path), vector.Extension):
		return badValue(flag, path)
	}
	return nil
}

func (w *worksheetCall) write([]string) error {
	if err := cmp.Or(checkPDF("out", w.out), checkPDF("key", w.key)); err != nil {
		return err
	}
	names, err := w.names()
	if err != nil {
		return err
	}
	set := worksheetpdf.Set{Exercise: w.exercise, Rules: battleship.RulesOf(w.basic), Names: names, Seed: w.seed, Wording: w.Language, Date: w.Now()}
	if !w.root.PersistentFlags().Changed("seed") {
		set.Seed = dice.ShortSeed(w.dice())
	}
	notices, err := set.Write(w.ctx, w.out, w.key)
	if err == nil {
		w.warn(w.out, notices)
	}
	return err
}

func (w *worksheetCall) names() ([]string, error) {
	switch counted := w.cmd.Flags().Changed("count"); {
	case counted == (w.namesFile != ""):
		return nil, wrongCall{i18n.Say(i18n.CLICountOrNames)}
	case counted:
		names, err := worksheetpdf.Unnamed(w.count)
		return names, asWrongCall(err)
	}
	list, err := load(w.call, w.namesFile, safefile.BoardLimit, classlist.Parse)
	return list.Names(), err
}
