package cellartab

import (
	"context"
	"path/filepath"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/parse"
)

// merger reads a file that has changed or moved, and makes in it the changes that led from base to ours.
func (t *Tab) merger(base *cellarfile.Document, ours cellarfile.Document, pending cellar.Ledger, counted cellar.StockTake) document.Reader {
	words, mine := t.env.Language, t.movements.past
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		content, err := parse.Cellar(ctx, file.Data)
		if err != nil {
			return document.Opened{}, err
		}
		choices := t.store.Choices(ctx, file.Path, content, mapping.Choices{})
		if choices.Empty() && content.Check(ours.Layout.Choices) == nil {
			choices = ours.Layout.Choices
		}
		theirs, _, err := content.Read(ctx, choices)
		if err != nil {
			return document.Opened{}, err
		}
		if theirs.Source != sheet.Own {
			return document.Opened{}, i18n.Say(i18n.ImportedSource)
		}
		past := t.store.PastOf(ctx, file.Path)
		if len(past.Entries) == 0 && past.Err == nil {
			past = mine // the file was moved without its history, and saving takes that along
		}
		past, warnings := t.store.Audited(past, theirs.Cellar)
		before := ours
		if base != nil {
			before = *base
		} else {
			before.Cellar = ours.Cellar.Before(pending)
			warnings.Add(0, i18n.Say(i18n.CellarOnlyBottles))
		}
		whole, merged := theirs.Merge(before, ours, pending)
		for _, refusal := range merged.Refused {
			warnings.Add(0, i18n.Say(i18n.CellarNotMerged, words.Error(refusal)))
		}
		k := t.knownOf(ctx, past, draft.State{})
		k.pending, k.counted, k.base = merged.Ledger, counted, &theirs
		return document.Opened{Warnings: warnings, Apply: func() { t.start(whole, k) }}, nil
	}
}

// offerOrphan asks whether a history that has lost its cellar is this one's.
func (t *Tab) offerOrphan(k known) {
	words := t.env.T
	adopt := func() {
		wines := t.stock.wines
		t.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			err := t.store.Adopt(ctx, k.past.Path, k.orphan)
			past, drifts := t.store.Audited(t.store.PastOf(ctx, k.past.Path), wines)
			return func() {
				if t.env.Dialogs.Fail(i18n.CannotOpen, err) || t.movements.past.Path != past.Path {
					return
				}
				t.movements.set(past, t.movements.pending)
				t.refresh()
				t.env.Dialogs.Fail(i18n.WarningsTitle, drifts.Err())
			}
		})
	}
	t.env.Dialogs.Show(dialogs.Dialog{
		Title: words(i18n.CellarOrphanTitle), Body: widgets.Prose(words(i18n.CellarOrphan, filepath.Base(k.orphan), t.env.Number(k.orphaned))), Width: 600,
		Answers: []dialogs.Answer{t.env.Dialogs.CancelAnswer(), {Label: words(i18n.CellarAdopt), Do: adopt}},
	})
}
