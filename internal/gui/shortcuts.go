package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/i18n"
)

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// plainKey only labels an item: Fyne sends keys with no modifier to typedKey.
func plainKey(key fyne.KeyName) fyne.Shortcut { return &desktop.CustomShortcut{KeyName: key} }

// unlabelled is a shortcut that a menu obeys, and does not draw.
type unlabelled struct{ fyne.Shortcut }

// labelShortcuts writes each item's keys into its label, in a column. Fyne would
// draw them at a fifth of the text's opacity, which no theme can change.
func labelShortcuts(menu *fyne.Menu, words i18n.Language) {
	width := func(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width }
	var column float32
	for _, item := range menu.Items {
		column = max(column, width(item.Label+"  "))
	}
	for _, item := range menu.Items {
		keys, hasKeys := item.Shortcut.(fyne.KeyboardShortcut)
		if !hasKeys {
			continue
		}
		for item.Label += "\t"; width(item.Label) < column; {
			item.Label += "\t"
		}
		item.Label, item.Shortcut = item.Label+keysText(keys, words)+"  ", unlabelled{keys}
	}
}

func keysText(keys fyne.KeyboardShortcut, words i18n.Language) string {
	text := string(keys.Key())
	if name, special := map[fyne.KeyName]i18n.Message{fyne.KeyPageUp: i18n.KeyPageUp, fyne.KeyPageDown: i18n.KeyPageDown}[keys.Key()]; special {
		text = words.T(name)
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		text = words.T(i18n.KeyShift) + "+" + text
	}
	if keys.Mod()&fyne.KeyModifierControl != 0 {
		text = "Ctrl+" + text
	}
	return text
}
