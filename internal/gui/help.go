package gui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tavoliere"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// Icon is the application's icon.
func Icon() fyne.Resource { return fyne.NewStaticResource("Icon.png", tavoliere.Icon) }

func markdown(text string) fyne.CanvasObject {
	rich := widget.NewRichTextFromMarkdown(text)
	rich.Wrapping = fyne.TextWrapWord
	return rich
}

func (s *Shell) showRules() {
	if s.showsMarking() {
		guide := widgets.NewButton(s.env.T(i18n.Guide), nil, s.showGuide)
		s.env.Dialogs.Inform(s.env.T(i18n.MarkTab), container.NewVBox(markdown(s.env.T(i18n.RulesMarking)), container.NewHBox(guide)))
		return
	}
	if s.class.shown {
		s.env.Dialogs.Inform(s.env.T(i18n.ClassTab), markdown(s.env.T(i18n.RulesClass)))
		return
	}
	s.env.Dialogs.Inform(s.env.T(i18n.RulesOf, s.env.Exercise(s.current)), markdown(s.env.T(tabs[s.current].rules)))
}

func (s *Shell) showKeys() {
	s.env.Dialogs.Inform(s.env.T(i18n.Keys), markdown(s.env.T(i18n.KeysText)))
}

func (s *Shell) showGuide() {
	_, text, _ := strings.Cut(tavoliere.Guide, "\n") // the dialog has the title
	s.env.Dialogs.Show(dialogs.Dialog{
		Title: s.env.T(i18n.Guide), Body: container.NewVScroll(markdown(text)), Width: 860, Height: 640, Answers: []dialogs.Answer{{Label: s.env.T(i18n.Close)}},
	})
}

func (s *Shell) showAbout() {
	icon := canvas.NewImageFromResource(Icon())
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(look.Scaled(110)))
	text := s.env.T(i18n.Tagline) + ".\n\n" + s.env.T(i18n.AboutText, string(s.env.Home))
	licences := widgets.NewButton(s.env.T(i18n.Licences), nil, s.showLicences)
	s.env.Dialogs.Inform(tavoliere.App().Name+" "+tavoliere.App().Version, container.NewVBox(
		widgets.Border(nil, nil, icon, nil, widgets.Prose(text)), container.NewHBox(licences)))
}

func (s *Shell) showLicences() {
	s.env.Dialogs.Show(dialogs.Dialog{
		Title: s.env.T(i18n.Licences), Body: widgets.LongText(cmp.Or(tavoliere.Licences(), s.env.T(i18n.NoLicences))), Width: 860, Height: 600,
		Answers: []dialogs.Answer{{Label: s.env.T(i18n.Close)}},
	})
}
