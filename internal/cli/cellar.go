package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

type cellarCall struct {
	*call
	asJSON   bool
	outPath  string
	maxWines int
	details  cellar.Details
}

func (c *call) cellarCommands() *cobra.Command {
	w := &cellarCall{call: c}
	list := c.command("list FILE", i18n.HelpCellarList, exactly(1), w.list)
	var add *cobra.Command
	add = c.command("add FILE NAME BOTTLES", i18n.HelpCellarAdd, exactly(3), func(args []string) error {
		return w.add(args, add.Flags().Changed("max-wines"))
	})
	take := c.command("take FILE NAME BOTTLES", i18n.HelpCellarTake, exactly(3), func(args []string) error {
		return w.change(args, cellar.Cellar.Take)
	})
	convert := c.command("convert FILE OUT", i18n.HelpCellarExport, exactly(2), w.convert)
	add.Flags().IntVar(&w.maxWines, "max-wines", 0, c.T(i18n.HelpMaxWines))
	for _, command := range []*cobra.Command{list, add, take} {
		command.Flags().BoolVar(&w.asJSON, "json", false, c.T(i18n.HelpJSON))
	}
	for _, command := range []*cobra.Command{add, take} {
		command.Flags().StringVar(&w.outPath, "out", "", c.T(i18n.HelpOut))
		for _, field := range cellar.Identifying {
			command.Flags().StringVar(&w.details[field], jsonKeys[field], "", c.T(i18n.HelpChoose, strings.ToLower(c.Field(field))))
		}
	}
	return c.group("cellar", i18n.HelpCellar, list, add, take, convert)
}

func (w *cellarCall) load(path string) (cellarfile.Document, error) {
	return load(w.call, path, kind.Cellar.Limit(), func(ctx context.Context, data []byte) (cellarfile.Document, problem.List, error) {
		document, warnings, err := kind.ParseCellar(ctx, data)
		warnings.Merge(document.Report.Warnings())
		return document, warnings, err
	})
}

func (w *cellarCall) list(args []string) error {
	document, err := w.load(args[0])
	if err == nil {
		w.print(document.Cellar)
	}
	return err
}

func (w *cellarCall) add(args []string, limited bool) error {
	capacity := w.maxWines
	if !limited {
		settings, _ := w.Home.Settings(w.ctx) // unreadable settings mean the default N
		capacity = settings.Capacity()
	} else if capacity < 0 {
		return badValue("max-wines", strconv.Itoa(capacity))
	}
	return w.change(args, func(wines cellar.Cellar, wine cellar.Wine) (cellar.Cellar, cellar.Change, error) {
		return wines.Deliver(wine, capacity)
	})
}

type operation func(cellar.Cellar, cellar.Wine) (cellar.Cellar, cellar.Change, error)

// change reads, changes and writes under the target's lock, so that calls made
// at the same time all count.
func (w *cellarCall) change(args []string, apply operation) error {
	source, target := args[0], cmp.Or(w.outPath, args[0])
	bottles, err := cellar.ParseCount(args[2], ',')
	if err != nil {
		return err
	}
	wine := cellar.Wine{Name: args[1], Bottles: bottles, Details: w.details}
	var after cellar.Cellar
	var failure error
	err = safefile.Lock(w.ctx, target, func(file safefile.Locked) error {
		after, failure = w.changeLocked(file, source, target, func(wines cellar.Cellar) (cellar.Cellar, cellar.Change, error) { return apply(wines, wine) })
		return nil
	})
	if err = cmp.Or(problem.In(target, err), failure); err == nil {
		w.print(after)
	}
	return err
}

func (w *cellarCall) changeLocked(file safefile.Locked, source, target string, apply func(cellar.Cellar) (cellar.Cellar, cellar.Change, error)) (cellar.Cellar, error) {
	document, err := w.loadToSave(source, target)
	if err != nil {
		return cellar.Cellar{}, err
	}
	var change cellar.Change
	if document.Cellar, change, err = apply(document.Cellar); err != nil {
		return cellar.Cellar{}, err
	}
	encoded, err := document.EncodeFor(w.ctx, target)
	if err == nil {
		err = kind.Replace(w.ctx, file, encoded.Data, "")
	}
	if err != nil {
		return cellar.Cellar{}, problem.In(target, err)
	}
	w.warn(target, encoded.Notices)
	// The wine file is the truth, so a history that cannot be written is only a warning.
	if err := w.Home.AddMovements(w.ctx, source, target, []cellar.Movement{change.Movement(w.Now())}); err != nil {
		w.err.line(w.T(i18n.CLIWarning, w.Error(err)))
	}
	return document.Cellar, nil
}

func (w *cellarCall) loadToSave(source, target string) (cellarfile.Document, error) {
	document, err := w.load(source)
	if err != nil || document.Source == cellarfile.Own || !safefile.Same(source, target) {
		return document, err
	}
	return document, wrongCall{problem.In(source, problem.ImportOnly)}
}

func (w *cellarCall) convert(args []string) error {
	source, target := args[0], args[1]
	if err := asWrongCall(cellarfile.CheckExtension(target)); err != nil {
		return err
	}
	document, err := w.loadToSave(source, target)
	if err != nil {
		return err
	}
	encoded, err := document.Export(w.ctx, target, w.PrintedList(document.Cellar, w.Now()))
	if err != nil {
		return problem.In(target, err)
	}
	if err := kind.Save(w.ctx, target, encoded.Data, ""); err != nil {
		return err
	}
	w.warn(target, encoded.Notices)
	return nil
}
