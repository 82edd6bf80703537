package classtab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/talk"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/vector"
)

// talks chooses a talk, starts it, or prints it.
type talks struct {
	env             *workspace.Env
	redraw, present func()

	page     *widgets.Page
	cards    []*widgets.PictureButton
	speakers *widgets.Entry
}

func (v *talks) chosen() talk.Talk { return talk.Named(v.env.Settings.Talk) }

// choose picks a talk. Picking it again, as a double click does, starts it.
func (v *talks) choose(picked talk.Talk) {
	if picked.Name == v.chosen().Name {
		v.present()
		return
	}
	v.env.Settings.Talk = picked.Name
	v.env.SaveSettings()
	v.redraw()
}

func (v *talks) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	t, cards := v.env.T, container.NewGridWithColumns(2)
	v.page, v.cards = page, nil
	for _, offered := range talk.All {
		card := widgets.NewPictureButton(t(offered.Title), t(offered.Subtitle), offered.Emblem, func() { v.choose(offered) })
		v.cards = append(v.cards, card)
		cards.Add(card)
	}
	v.speakers = widgets.NewEntry(t(i18n.ClassSpeakersHint), "")
	v.speakers.OnChanged = func(names string) {
		v.env.Settings.Speakers = names
		v.env.SaveSettings()
	}
	v.speakers.OnSubmitted = func(string) { v.present() }
	return cards, container.NewVBox(
		widgets.Heading(t(i18n.TalkSpeakers)), v.speakers, widgets.NewButton(t(i18n.ClassStartTalk), theme.MediaPlayIcon(), v.present).Primary(),
		widgets.Heading(""), widgets.NewButton(t(i18n.ClassTalkPDF), theme.DocumentPrintIcon(), v.export), widgets.Prose(t(i18n.ClassTalkPDFText)),
	)
}

func (v *talks) refresh() {
	for i, card := range v.cards {
		card.Chosen = talk.All[i].Name == v.chosen().Name
	}
	v.speakers.Display(v.env.Settings.Speakers)
	v.page.Banner.Say(v.env.T(i18n.ClassWhichTalk), widgets.Neutral)
	v.page.Status.Say(v.env.T(i18n.ClassTalkKeys), widgets.Neutral)
}

func (v *talks) export() {
	env, chosen := v.env, v.chosen()
	words, speakers := env.Language, env.Settings.Speakers
	picker.Save(env, env.T(i18n.ClassTalkPDF), env.T(i18n.ClassTalkFile)+"-"+chosen.Name+vector.Extension, func(path string) {
		env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
			draw, err := chosen.Prepare(ctx, words, speakers, env.Now())
			return func() {
				if !env.Dialogs.Fail(i18n.CannotSave, err) {
					v.write(path, draw())
				}
			}
		})
	})
}

func (v *talks) write(path string, document vector.Document) {
	v.env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
		data, notices, err := document.PDF(ctx)
		if err == nil {
			err = save.To(ctx, path, "", func(target *save.Target) error { return target.Export(ctx, data) })
		}
		return func() { v.env.Dialogs.Saved(path, notices, err) }
	})
}
