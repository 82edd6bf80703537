package cli

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
)

type cellarCall struct {
	*call
	store cellarstore.Store

	asJSON         bool
	outPath, note  string
	date, adopt    string
	filter         cellar.Filter
	ready, reorder bool
	maxWines, line int
	details        cellar.Details
	columns        []string
	choices        mapping.Choices
	// flags are those of the command that is running.
	flags *pflag.FlagSet
}

func (c *call) cellarCommands() *cobra.Command {
	w := &cellarCall{call: c, store: cellarstore.Store{Home: c.Home, Now: c.Now}}
	list := c.command("list FILE", i18n.HelpCellarList, exactly(1), w.list)
	add := c.command("add FILE NAME BOTTLES", i18n.HelpCellarAdd, exactly(3), w.add)
	take := c.command("take FILE NAME BOTTLES", i18n.HelpCellarTake, exactly(3), w.take)
	convert := c.command("convert FILE OUT", i18n.HelpCellarExport, exactly(2), w.convert)
	history := c.command("history FILE", i18n.HelpHistory, exactly(1), w.history)
	for _, command := range []*cobra.Command{list, convert} {
		command.Flags().StringVar(&w.filter.Words, "search", "", c.T(i18n.HelpSearch))
		command.Flags().BoolVar(&w.filter.LowStock, "low-stock", false, c.T(i18n.HelpLowStock))
		command.Flags().BoolVar(&w.ready, "ready", false, c.T(i18n.HelpReady))
		command.Flags().BoolVar(&w.reorder, "reorder", false, c.T(i18n.HelpReorder))
	}
	history.Flags().StringVar(&w.adopt, "adopt", "", c.T(i18n.HelpAdopt))
	add.Flags().IntVar(&w.maxWines, "max-wines", 0, c.T(i18n.HelpMaxWines))
	for _, command := range []*cobra.Command{list, add, take, convert} {
		command.Flags().StringArrayVar(&w.columns, "column", nil, c.T(i18n.HelpColumn))
		command.Flags().StringVar(&w.choices.Sheet, "sheet", "", c.T(i18n.HelpSheet))
		command.Flags().BoolVar(&w.choices.OneEach, "one-each", false, c.T(i18n.HelpOneEach))
		command.PreRunE = w.readFlags
	}
	for _, command := range []*cobra.Command{list, add, take, history} {
		command.Flags().BoolVar(&w.asJSON, "json", false, c.T(i18n.HelpJSON))
	}
	for _, command := range []*cobra.Command{add, take} {
		command.Flags().StringVar(&w.outPath, "out", "", c.T(i18n.HelpOut))
		command.Flags().StringVar(&w.note, "note", "", c.T(i18n.HelpNote))
		command.Flags().StringVar(&w.date, "date", "", c.T(i18n.HelpDate))
		command.Flags().IntVar(&w.line, "line", 0, c.T(i18n.HelpLine))
		for _, field := range cellar.Identifying {
			command.Flags().StringVar(&w.details[field], field.Column().Key, "", c.T(i18n.HelpChoose, strings.ToLower(c.Field(field))))
		}
	}
	return c.group("cellar", i18n.HelpCellar, list, add, take, convert, history, c.worksheetCommand(exercise.Cellar), c.markCommand(exercise.Cellar))
}

func (w *cellarCall) readFlags(command *cobra.Command, _ []string) error {
	w.flags, w.choices.Uses = command.Flags(), map[string]mapping.Use{}
	if w.ready {
		w.filter.Maturity, w.filter.Year = cellar.Ready, w.Now().Year()
	}
	if w.reorder {
		w.filter.LowStock, w.filter.Reorder = true, true
	}
	if w.flags.Changed("line") && w.line < 1 {
		return badValue("line", strconv.Itoa(w.line))
	}
	for _, column := range w.columns {
		var use mapping.Use
		at := strings.LastIndexByte(column, '=') // a heading may have one of its own
		if at < 1 || use.UnmarshalText([]byte(strings.TrimSpace(column[at+1:]))) != nil {
			return wrongCall{i18n.Say(i18n.CLIBadColumn, column, strings.Trim(fmt.Sprint(mapping.AllUses()), "[]"))}
		}
		w.choices.Uses[column[:at]] = use
	}
	return nil
}

func (w *cellarCall) load(path string) (cellarfile.Document, error) {
	document, err := load(w.call, path, parse.Limit(exercise.Cellar), func(ctx context.Context, data []byte) (cellarfile.Document, problem.List, error) {
		file, err := parse.Cellar(ctx, data)
		if err != nil {
			return cellarfile.Document{}, problem.List{}, err
		}
		document, warnings, err := file.Read(ctx, w.store.Choices(ctx, path, file, w.choices))
		warnings.Append(document.Report.Warnings())
		return document, warnings, err
	})
	if err != nil {
		return document, err
	}
	if document.Unsure {
		w.err.line(w.T(i18n.CLIWarning, w.T(i18n.CLIGuessHint)))
	}
	if !w.choices.Empty() {
		if err := w.Home.RememberChoices(w.ctx, path, document.Layout.Choices); err != nil {
			w.err.line(w.T(i18n.CLIWarning, w.Error(err)))
		}
	}
	return document, nil
}

func (w *cellarCall) listingOf(document cellarfile.Document) cellar.Listing {
	listing := document.Listing().Filtered(w.filter)
	if w.reorder {
		return listing.ShoppingList()
	}
	return listing
}

func (w *cellarCall) list(args []string) error {
	document, err := w.load(args[0])
	if err == nil {
		w.print(document, w.listingOf(document))
	}
	return err
}

// operation moves a wine's bottles. rows is empty unless --line has picked one.
type operation func(wines cellar.Cellar, wine cellar.Wine, rows []int) (cellar.Cellar, cellar.Change, error)

func (w *cellarCall) add(args []string) error {
	capacity := w.maxWines
	if !w.flags.Changed("max-wines") {
		settings, _ := w.Home.Settings(w.ctx) // unreadable settings mean the default N
		capacity = settings.Capacity()
	} else if capacity < 0 {
		return badValue("max-wines", strconv.Itoa(capacity))
	}
	return w.change(args, func(wines cellar.Cellar, wine cellar.Wine, rows []int) (cellar.Cellar, cellar.Change, error) {
		if len(rows) > 0 {
			return wines.Receive(cellar.Delivery{Wine: wine, Placement: cellar.OnRow, Row: rows[0]}, capacity)
		}
		after, change, err := wines.Deliver(wine, capacity)
		if err == nil && after.Len() > wines.Len() {
			if near, found := wines.NearMiss(wine); found {
				w.err.line(w.T(i18n.CLIWarning, w.T(i18n.CellarNearMiss, harmless(wine.Label()), harmless(near.Label()))))
			}
		}
		return after, change, err
	})
}

func (w *cellarCall) take(args []string) error {
	return w.change(args, func(wines cellar.Cellar, wine cellar.Wine, rows []int) (cellar.Cellar, cellar.Change, error) {
		if len(rows) > 0 {
			return wines.TakeFrom(rows[:1], wine.Bottles)
		}
		return wines.Take(wine)
	})
}

// change reads, changes and writes under the target's lock, so that calls made
// at the same time all count.
func (w *cellarCall) change(args []string, apply operation) error {
	source := args[0]
	bottles, err := cellar.ParseCount(args[2], ',')
	if err != nil {
		return err
	}
	wine := cellar.Wine{Name: args[1], Bottles: bottles, Details: w.details}
	var date time.Time
	if w.flags.Changed("date") {
		date, err = cellar.ParseDate(w.date, w.Now())
		if err != nil {
			return wrongCall{err}
		}
	}
	var document cellarfile.Document
	err = w.saveTo(cmp.Or(w.outPath, source), func(target *save.Target) error {
		document, err = w.loadToSave(source, target.Path)
		if err != nil {
			return err
		}
		rows, err := w.pickedRows(source, document, wine)
		if err != nil {
			return err
		}
		past, drifts := w.store.Audited(w.store.PastOf(w.ctx, source), document.Cellar)
		w.offerOrphan(past, document.Cellar)
		var change cellar.Change
		document.Cellar, change, err = apply(document.Cellar, wine, rows)
		if err != nil {
			return err
		}
		change.Note, change.Date = w.note, date
		ledger := cellar.Ledger{}.Record([]cellar.Change{change}, w.Now())
		saved, err := w.store.Save(w.ctx, target, document, past, ledger)
		if saved.Filed {
			w.warn(source, drifts)
		}
		w.warn(target.Path, saved.Notices)
		return err
	})
	if err == nil {
		w.print(document, document.Listing())
	}
	return err
}

// pickedRows is the rows on the line that --line names. With no --line, it warns if the wine has several.
func (w *cellarCall) pickedRows(path string, document cellarfile.Document, wine cellar.Wine) (picked []int, err error) {
	candidates, _ := document.Cellar.Find(wine) // the operation reports a name that fits several wines
	if w.line > 0 {
		picked = document.RowsOn(w.line, document.Cellar.Fitting(wine))
		if len(picked) == 0 {
			return nil, problem.In(path, problem.NoSuchLine.With(wine.Label(), w.line))
		}
		candidates = picked
	}
	if len(candidates) > 1 {
		var lines []string
		for _, index := range candidates {
			lines = append(lines, strconv.Itoa(int(document.Cellar.At(index).Origin.Line)))
		}
		var warning problem.List
		warning.Add(0, problem.SeveralRows.With(wine.Label(), strings.Join(lines, ", ")))
		w.warn(path, warning)
	}
	return picked, nil
}

func (w *cellarCall) loadToSave(source, target string) (cellarfile.Document, error) {
	document, err := w.load(source)
	if err != nil || document.Source == sheet.Own || !safefile.Same(source, target) {
		return document, err
	}
	return document, wrongCall{problem.In(source, problem.ImportOnly)}
}

func (w *cellarCall) convert(args []string) error {
	source, path := args[0], args[1]
	if err := asWrongCall(cellarfile.CheckExtension(path)); err != nil {
		return err
	}
	document, err := w.loadToSave(source, path)
	if err != nil {
		return err
	}
	if w.filter.Active() && safefile.Same(source, path) {
		return wrongCall{problem.In(path, problem.PartOverWhole)}
	}
	listing := w.listingOf(document)
	if w.filter.Active() && !w.reorder {
		listing = w.printoutOf(document, listing).inWrittenOrder()
	}
	return w.saveTo(path, func(target *save.Target) error {
		notices, err := w.store.Export(w.ctx, target, document, listing, w.PrintedList(listing, w.filter, w.Now()))
		w.warn(path, notices)
		return err
	})
}
