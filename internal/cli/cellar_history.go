package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/problem"
)

func (w *cellarCall) history(args []string) error {
	if _, err := os.Stat(args[0]); err != nil {
		return problem.In(args[0], err)
	}
	movements, err := w.store.Movements(w.ctx, cellarstore.Past{Path: args[0], Length: cellarstore.WholeHistory})
	if err != nil {
		return err
	}
	if w.asJSON {
		objects := make([]string, len(movements))
		for i, m := range movements {
			objects[i] = fmt.Sprintf(`{"time": %s, "wine": %s, "change": %d, "note": %s, "correction": %t}`,
				jsonString(m.Time.Format(time.RFC3339)), jsonString(m.Wine), m.Change, jsonString(m.Note), m.Correction)
		}
		w.out.line("[" + strings.Join(objects, ",\n ") + "]")
		return nil
	}
	table := tabwriter.NewWriter(w.out, 0, 0, 2, ' ', 0)
	for _, m := range movements {
		if m.Correction {
			m.Note = w.T(i18n.CellarCorrection)
		}
		line := fmt.Sprintf("%s\t%+d\t%s\t%s", w.Time(m.Time), m.Change, oneLine(m.Wine), oneLine(m.Note))
		_, _ = fmt.Fprintln(table, strings.TrimSuffix(line, "\t")) // the terminal keeps any failure
	}
	return table.Flush()
}

func oneLine(text string) string { return harmless(strings.Join(strings.Fields(text), " ")) }
