package gui

import (
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// item is a command that does nothing while a dialog is open, where its
// shortcut would still reach it.
func (s *Shell) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if !s.blocked() && s.document().Ready() {
			do()
		}
	}}
}

// documentItem is a command about the document in front, which most of the Class tab lacks.
func (s *Shell) documentItem(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	item := s.item(label, shortcut, func() {
		if s.inFront() != nil {
			do()
		}
	})
	item.Disabled = s.inFront() == nil
	return item
}

// exerciseItem is a command for an exercise's tab alone.
func (s *Shell) exerciseItem(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	item := s.item(label, shortcut, func() {
		if !s.class.shown {
			do()
		}
	})
	item.Disabled = s.class.shown
	return item
}

func submenu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu(label, items...), Disabled: len(items) == 0}
}

func checked(on bool, item *fyne.MenuItem) *fyne.MenuItem {
	item.Checked = on
	return item
}

func (s *Shell) menu() *fyne.MainMenu {
	t := s.env.T
	bar := fyne.NewMainMenu(s.fileMenu(), s.editMenu(), s.viewMenu(), s.toolsMenu(), fyne.NewMenu(t(i18n.MenuHelp),
		s.item(t(i18n.Rules), plainKey(fyne.KeyF1), s.showRules),
		s.item(t(i18n.Keys), nil, s.showKeys),
		s.item(t(i18n.Guide), nil, s.showGuide),
		s.item(t(i18n.About), nil, s.showAbout),
	))
	if runtime.GOOS != "darwin" { // the Mac draws its own menus
		for _, menu := range bar.Items {
			labelShortcuts(menu, s.env.Language)
		}
	}
	return bar
}

func (s *Shell) fileMenu() *fyne.Menu {
	t := s.env.T
	var recent, examples []*fyne.MenuItem
	for _, path := range s.env.Settings.Recent {
		recent = append(recent, s.item(shortPath(path), nil, func() { s.Open(path) }))
	}
	for id := range exercise.Count {
		for _, e := range tabs[id].examples {
			examples = append(examples, s.item(t(e.label), nil, func() {
				s.Select(id)
				s.document().OpenExample(e.file)
			}))
		}
	}
	examples = append(examples, s.item(t(i18n.OwnExample), nil, func() { s.withMarking((*marktab.View).OpenOwnExample) }))
	step := func(label i18n.Message, key fyne.KeyName, direction undo.Direction) *fyne.MenuItem {
		item := s.exerciseItem(t(label), control(key), func() { s.document().OpenNeighbour(direction) })
		_, found := s.document().Neighbour(direction)
		item.Disabled = item.Disabled || !found
		return item
	}
	return fyne.NewMenu(t(i18n.MenuFile),
		s.documentItem(t(i18n.New), control(fyne.KeyN), func() { s.inFront().Tab.New() }),
		s.item(t(i18n.OpenEllipsis), control(fyne.KeyO), s.askToOpen),
		submenu(t(i18n.OpenRecent), recent...),
		submenu(t(i18n.Examples), examples...),
		step(i18n.PreviousFile, fyne.KeyPageUp, undo.Back),
		step(i18n.NextFile, fyne.KeyPageDown, undo.Forward),
		fyne.NewMenuItemSeparator(),
		s.documentItem(t(i18n.Save), control(fyne.KeyS), func() { s.inFront().Save() }),
		s.documentItem(t(i18n.SaveAs), controlShift(fyne.KeyS), func() { s.inFront().SaveAs() }),
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: t(i18n.Quit), Shortcut: control(fyne.KeyQ), Action: s.Quit, IsQuit: true},
	)
}

func shortPath(path string) string {
	const longest = 56
	if runes := []rune(path); len(runes) > longest {
		return "…" + string(runes[len(runes)-longest:])
	}
	return path
}

func (s *Shell) editMenu() *fyne.Menu {
	// The menu sees a shortcut before the focused field does, so it hands it back.
	step := func(label i18n.Message, shortcut fyne.Shortcut, direction undo.Direction) *fyne.MenuItem {
		item := s.documentItem(s.env.T(label), shortcut, func() { s.inFront().Step(direction) })
		inTab := item.Action
		item.Action = func() {
			if field, typing := s.window.Canvas().Focused().(*widgets.Entry); typing && widgets.Usable(field) && field.Text != "" {
				field.TypedShortcut(shortcut)
			} else {
				inTab()
			}
		}
		return item
	}
	return fyne.NewMenu(s.env.T(i18n.MenuEdit),
		step(i18n.Undo, &fyne.ShortcutUndo{}, undo.Back),
		step(i18n.Redo, &fyne.ShortcutRedo{}, undo.Forward),
	)
}

func (s *Shell) viewMenu() *fyne.Menu {
	t, settings := s.env.T, s.env.Settings
	var items []*fyne.MenuItem
	for id := range exercise.Count {
		key := fyne.KeyName(strconv.Itoa(int(id) + 1))
		items = append(items, checked(id == s.current && !s.class.shown, s.item(s.env.Exercise(id), control(key), func() { s.Select(id) })))
	}
	items = append(items, checked(s.class.shown, s.item(t(i18n.ClassTab), control(fyne.Key6), s.ShowClass)))
	appearance := func(label i18n.Message, value home.Appearance) *fyne.MenuItem {
		return checked(settings.Appearance == value, s.item(t(label), nil, func() { s.setAppearance(value) }))
	}
	language := func(label i18n.Message, code string) *fyne.MenuItem {
		return checked(settings.Language == code, s.item(t(label), nil, func() { s.setLanguage(code) }))
	}
	return fyne.NewMenu(t(i18n.MenuView), append(items,
		fyne.NewMenuItemSeparator(),
		s.item(t(i18n.ZoomIn), control(fyne.KeyPlus), func() { s.zoomBy(zoomStep) }),
		s.item(t(i18n.ZoomOut), control(fyne.KeyMinus), func() { s.zoomBy(-zoomStep) }),
		s.item(t(i18n.ZoomReset), control(fyne.Key0), func() { s.zoomBy(1 - s.zoom()) }),
		s.item(t(i18n.FullScreen), plainKey(fyne.KeyF11), s.toggleFullScreen),
		s.item(t(i18n.Presentation), plainKey(fyne.KeyF5), s.resumeTalk),
		fyne.NewMenuItemSeparator(),
		submenu(t(i18n.Theme), appearance(i18n.AsSystem, home.FollowSystem), appearance(i18n.ThemeLight, home.Light), appearance(i18n.ThemeDark, home.Dark)),
		submenu(t(i18n.LanguageMenu), language(i18n.AsSystem, ""), language(i18n.InItalian, i18n.Italian.Code()), language(i18n.InEnglish, i18n.English.Code())),
	)...)
}

func (s *Shell) toolsMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	if s.inFront() != nil {
		for _, action := range s.inFront().Tab.Actions() {
			items = append(items, s.item(action.Label, action.Shortcut, action.Do))
		}
	}
	if tab, can := s.exerciseTab().(document.Everyday); can && !s.class.shown && tab.InEverydayUse() {
		return fyne.NewMenu(s.env.T(i18n.MenuTools), items...)
	}
	items = append(items, s.addCaseItems()...)
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return fyne.NewMenu(s.env.T(i18n.MenuTools), append(items,
		s.exerciseItem(s.env.T(i18n.PictureMenu), nil, s.askForPicture), s.item(s.env.T(i18n.PracticeSet), nil, s.showPracticeSets))...)
}
