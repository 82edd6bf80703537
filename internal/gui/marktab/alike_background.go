package marktab

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
)

// addition changes what a class is compared against.
type addition func(*gradebook.Background)

// askForBackground lists what there is of one kind, and offers to add to it or to clear it.
func askForBackground(c *class, title i18n.Message, held, extensions []string, read func(context.Context, string) (addition, error), remove addition) {
	env, t, book := c.env, c.env.T, c.book
	apply := func(change addition) {
		next := c.now()
		change(&next.Background)
		c.change(next)
	}
	add := func(place string) {
		env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			change, err := read(ctx, place)
			return func() {
				if !env.Dialogs.Fail(i18n.CannotOpen, cmp.Or(err, ctx.Err())) && c.book == book {
					apply(change)
				}
			}
		})
	}
	choices := []dialogs.Answer{
		{Label: t(i18n.Close)},
		{Label: t(i18n.AlikeAddFolder), Do: func() { picker.Folder(env, t(title), add) }},
		{Label: t(i18n.AlikeAddFile), Do: func() { picker.Open(env, t(title), extensions, add) }},
	}
	if len(held) > 0 {
		choices = slices.Insert(choices, 1, dialogs.Answer{Label: t(i18n.AlikeRemove), Do: func() { apply(remove) }})
	}
	body := widgets.Prose(cmp.Or(strings.Join(held, ", "), t(i18n.AlikeNothingAdded)))
	env.Dialogs.Show(dialogs.Dialog{Title: t(title), Body: body, Width: 680, Answers: choices})
}

func askForGiven(c *class) {
	read := func(ctx context.Context, place string) (addition, error) {
		found, err := handin.Find(ctx, place)
		return func(b *gradebook.Background) {
			given := handin.Files{}
			maps.Copy(given, b.Given)
			for _, work := range found {
				for name, content := range work.Files {
					given[path.Join(slices.Compact([]string{filepath.Base(place), work.Name, name})...)] = content
				}
			}
			b.Given = given
		}, err
	}
	askForBackground(c, i18n.AlikeGivenTitle, c.now().Background.Given.Names(), handInExtensions, read, func(b *gradebook.Background) { b.Given = nil })
}

func askForEarlier(c *class) {
	read := func(ctx context.Context, place string) (addition, error) {
		earlier, err := gradebook.ReadEarlier(ctx, place)
		return func(b *gradebook.Background) { *b = b.WithEarlier(earlier) }, err
	}
	var held []string
	for _, earlier := range c.now().Background.Earlier {
		held = append(held, earlier.Name)
	}
	extensions := append([]string{gradebook.Extension}, handInExtensions...)
	askForBackground(c, i18n.AlikeEarlierTitle, held, extensions, read, func(b *gradebook.Background) { b.Earlier = nil })
}
