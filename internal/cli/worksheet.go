package cli

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

// worksheetCall is the flags of the worksheet command.
type worksheetCall struct {
	*call
	cmd                        *cobra.Command
	exercise                   exercise.ID
	count                      int
	namesFile                  string
	paths                      worksheetpdf.Paths
	number, class, day, points string
	basic                      bool
}

func (c *call) worksheetCommand(id exercise.ID) *cobra.Command {
	w := &worksheetCall{call: c, exercise: id}
	w.cmd = c.command("worksheet --count N|--names FILE --out SHEETS.pdf --key KEY.pdf", i18n.HelpWorksheet, exactly(0), w.write)
	flags := w.cmd.Flags()
	flags.IntVar(&w.count, "count", 0, c.T(i18n.HelpSheetCount))
	flags.StringVar(&w.namesFile, "names", "", c.T(i18n.HelpNames))
	flags.StringVar(&w.paths.Sheets, "out", "", c.T(i18n.HelpSheets))
	flags.StringVar(&w.paths.Key, "key", "", c.T(i18n.HelpKey))
	flags.StringVar(&w.paths.Large, "large", "", c.T(i18n.HelpLarge))
	flags.StringVar(&w.paths.CompactKey, "compact-key", "", c.T(i18n.HelpCompactKey))
	flags.StringVar(&w.class, "class", "", c.T(i18n.HelpClass))
	flags.StringVar(&w.day, "date", "", c.T(i18n.HelpDay))
	flags.StringVar(&w.points, "points", "", c.T(i18n.HelpPoints))
	flags.StringVar(&w.number, "seed", "", c.T(i18n.HelpSetNumber)) // in place of every command's, which takes no letter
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

func (w *worksheetCall) checkPaths() error {
	err := cmp.Or(checkPDF("out", w.paths.Sheets), checkPDF("key", w.paths.Key))
	if w.cmd.Flags().Changed("large") {
		err = cmp.Or(err, checkPDF("large", w.paths.Large))
	}
	if w.cmd.Flags().Changed("compact-key") {
		err = cmp.Or(err, checkPDF("compact-key", w.paths.CompactKey))
	}
	return err
}

func (w *worksheetCall) write([]string) error {
	number, numberErr := w.setNumber()
	points, pointsErr := w.questionPoints()
	if err := cmp.Or(numberErr, w.checkPaths(), pointsErr); err != nil {
		return err
	}
	names, class, err := w.students()
	if err != nil {
		return err
	}
	if w.cmd.Flags().Changed("class") {
		class = w.class
	}
	set := worksheetpdf.Set{
		Exercise: w.exercise, Rules: battleship.RulesOf(w.basic), Names: names, Number: number,
		Class: class, Day: w.day, Points: points, Wording: w.Language, Date: w.Now(),
	}
	w.warn(w.namesFile, set.Unprintable())
	notices, err := set.Write(w.ctx, w.paths)
	if err == nil {
		w.warn(w.paths.Sheets, notices)
	}
	return err
}

func (w *worksheetCall) setNumber() (worksheet.Number, error) {
	if !w.cmd.Flags().Changed("seed") {
		return worksheet.NewNumber(w.dice()), nil
	}
	// A plain seed is read as every command reads it, so that 0x10 is 16.
	if seed, err := strconv.ParseInt(w.number, 0, 64); err == nil {
		return worksheet.Number{Seed: seed}, nil
	}
	number, err := worksheet.ParseNumber(w.number)
	if err != nil || !number.Even {
		return number, badValue("seed", w.number)
	}
	return number, nil
}

func (w *worksheetCall) questionPoints() ([]worksheetpdf.Points, error) {
	if !w.cmd.Flags().Changed("points") {
		return worksheetpdf.UsualPoints(w.exercise), nil
	}
	points, err := worksheetpdf.ParsePoints(w.exercise, strings.Split(w.points, ","))
	return points, asWrongCall(err)
}

func (w *worksheetCall) students() (names []string, class string, err error) {
	switch counted := w.cmd.Flags().Changed("count"); {
	case counted == (w.namesFile != ""):
		return nil, "", wrongCall{i18n.Say(i18n.CLICountOrNames)}
	case counted:
		names, err := worksheetpdf.Unnamed(w.count)
		return names, "", asWrongCall(err)
	}
	list, err := load(w.call, w.namesFile, safefile.BoardLimit, classlist.Parse)
	return list.Names(), list.Class(), err
}
