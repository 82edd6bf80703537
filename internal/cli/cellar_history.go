package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

func (w *cellarCall) history(args []string) error {
	if _, err := os.Stat(args[0]); err != nil {
		return problem.In(args[0], err)
	}
	if w.adopt != "" {
		if err := w.store.Adopt(w.ctx, args[0], w.adopt); err != nil {
			return err
		}
	}
	past := w.auditedPast(args[0])
	if past.Err != nil {
		return past.Err
	}
	movements := cellar.Told(past.Entries)
	if w.asJSON {
		objects := make([]string, len(movements))
		for i, m := range movements {
			objects[i] = fmt.Sprintf(`{"time": %s, "wine": %s, "change": %d, "note": %s, "correction": %t, "reason": %s}`,
				jsonString(m.Time.Format(time.RFC3339)), jsonString(m.Wine), m.Change, jsonString(m.Note), m.Correction, jsonString(string(m.Why())))
		}
		w.out.line("[" + strings.Join(objects, ",\n ") + "]")
		return nil
	}
	table := tabwriter.NewWriter(w.out, 0, 0, 2, ' ', 0)
	for _, m := range movements {
		if m.Correction || m.Why() == cellar.Counted {
			m.Note = w.Reason(m)
		}
		line := fmt.Sprintf("%s\t%+d\t%s\t%s", w.Time(m.Time), m.Change, oneLine(m.Wine), oneLine(m.Note))
		_, _ = fmt.Fprintln(table, strings.TrimSuffix(line, "\t")) // the terminal keeps any failure
	}
	return table.Flush()
}

// auditedPast checks a history against its cellar. That of a cellar that cannot be read is still worth printing.
func (w *cellarCall) auditedPast(path string) cellarstore.Past {
	data, err := safefile.Read(w.ctx, path, parse.Limit(exercise.Cellar))
	if err != nil {
		return w.store.PastOf(w.ctx, path)
	}
	file, err := parse.Cellar(w.ctx, data)
	if err != nil {
		return w.store.PastOf(w.ctx, path)
	}
	document, _, err := file.Read(w.ctx, w.store.Choices(w.ctx, path, file, mapping.Choices{}))
	if err != nil {
		return w.store.PastOf(w.ctx, path)
	}
	past, drifts := w.store.Open(w.ctx, path, data, document)
	w.warn(path, drifts)
	w.offerOrphan(past, document.Cellar)
	return past
}

func (w *cellarCall) offerOrphan(past cellarstore.Past, wines cellar.Cellar) {
	if orphan, _ := w.store.Orphan(w.ctx, past, wines); orphan != "" {
		w.err.line(w.T(i18n.CLIWarning, w.T(i18n.CellarOrphanHint, past.Path, orphan)))
	}
}

func oneLine(text string) string { return harmless(strings.Join(strings.Fields(text), " ")) }
