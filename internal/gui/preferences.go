package gui

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

const (
	zoomStep           = 0.1
	leastZoom, maxZoom = 0.7, 1.5
)

func (s *Shell) zoom() float32 { return min(max(cmp.Or(s.env.Settings.Zoom, 1), leastZoom), maxZoom) }

func (s *Shell) zoomBy(step float32) {
	s.env.Settings.Zoom = float32(math.Round(float64(s.zoom()+step)*10) / 10)
	s.applyTheme()
	s.saveSettingsSoon()
}

func (s *Shell) applyTheme() {
	appearance := s.env.Settings.Appearance
	if s.presentation != nil && appearance == home.FollowSystem {
		appearance = home.Light // projectors wash dark out
	}
	look.Theme{Appearance: appearance, Scale: s.fit * s.zoom()}.Apply(s.app.Settings())
	for _, page := range append(s.pages[:], s.class.page) {
		if page != nil {
			page.Content.Refresh()
		}
	}
	if s.root != nil {
		s.root.Refresh()
	}
}

func (s *Shell) setAppearance(appearance home.Appearance) {
	s.env.Settings.Appearance = appearance
	s.applyTheme()
	s.refresh()
	s.saveSettingsSoon()
}

func (s *Shell) toggleFullScreen() { s.setFullScreen(!s.window.FullScreen()) }

// setFullScreen restores the window's size itself, since Fyne can lose it on the way back.
func (s *Shell) setFullScreen(on bool) {
	window := s.window
	if on == window.FullScreen() {
		return
	}
	s.saveSettings()
	window.SetFullScreen(on)
	if !on {
		window.Resize(s.startingSize())
		window.CenterOnScreen()
	}
}

func (s *Shell) setLanguage(code string) {
	s.env.Settings.Language, s.options.Language = code, nil
	s.applyLanguage()
	s.saveSettingsSoon()
}

// applyLanguage rebuilds every widget; the tabs keep their state.
func (s *Shell) applyLanguage() {
	language, chosen := i18n.ParseLanguage(s.env.Settings.Language)
	if s.options.Language != nil {
		language = *s.options.Language
	} else if !chosen {
		language = i18n.ForLocale(s.options.Locale)
	}
	s.env.Language = language
	translateToolkit(language)
	s.pages, s.class.page = [exercise.Count]*widgets.Page{}, nil
	s.header = newHeader(s)
	s.showWorkspace()
}

func (s *Shell) showWorkspace() {
	s.root.Objects = []fyne.CanvasObject{s.header.content, s.holder}
	inClass := s.class.shown
	s.Select(s.current)
	if inClass {
		s.ShowClass()
	}
	s.root.Refresh()
}

// translateToolkit words the menu of a text field. Fyne cannot be told which
// language to use, so ours is filed under whichever it may have picked.
func translateToolkit(language i18n.Language) {
	words, _ := json.Marshal(language.ToolkitWords())
	for _, locale := range []fyne.Locale{"en", lang.SystemLocale()} {
		_ = lang.AddTranslationsForLocale(words, locale) // at worst that menu stays in English
	}
}

func (s *Shell) saveSettingsSoon() { s.env.Jobs.After(&s.save, time.Second/2, s.saveSettings) }

func (s *Shell) saveSettings() {
	s.save.Cancel()
	settings := s.env.Settings
	settings.Tab = s.current.String()
	if s.showsMarking() {
		settings.Tab = markingTabName
	} else if s.class.shown {
		settings.Tab = classTabName
	}
	if size := s.window.Canvas().Size(); !s.window.FullScreen() {
		settings.Width, settings.Height = size.Width, size.Height
	}
	frozen := *settings
	s.env.Jobs.Queue(func(ctx context.Context) func() {
		_ = s.env.Home.SaveSettings(ctx, frozen) // settings are not worth a dialog, and a newer file must stay
		return nil
	})
}
