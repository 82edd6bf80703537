package document

import (
	"time"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/safefile"
)

// Kind is what sets one sort of document apart.
type Kind struct {
	Title      func(i18n.Language) string
	Extensions []string
	Limit      safefile.Limit
	Draft      draft.Tab
	// Pause gathers a burst of edits into one autosave.
	Pause time.Duration
}

// KindOf is an exercise's.
func KindOf(id exercise.ID) Kind {
	return Kind{
		Title:      func(words i18n.Language) string { return words.Exercise(id) },
		Extensions: parse.Extensions(id), Limit: parse.Limit(id), Draft: id, Pause: 300 * time.Millisecond,
	}
}
