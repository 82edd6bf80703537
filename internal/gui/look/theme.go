package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/persist/home"
)

// Theme dresses Fyne's widgets in a palette, at a scale.
type Theme struct {
	Appearance home.Appearance
	Scale      float32
}

func current() Theme {
	if t, ours := fyne.CurrentApp().Settings().Theme().(Theme); ours {
		return t
	}
	return Theme{Appearance: home.Light, Scale: 1}
}

// Colours is the palette in use.
func Colours() *Palette { return current().palette(fyne.CurrentApp().Settings().ThemeVariant()) }

// Scaled is a length at the scale in use.
func Scaled(length float32) float32 { return length * current().Scale }

func (t Theme) palette(system fyne.ThemeVariant) *Palette {
	if t.Appearance == home.Dark || t.Appearance != home.Light && system == theme.VariantDark {
		return &Dark
	}
	return &Light
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.palette(system)
	switch name {
	case theme.ColorNameBackground:
		return p.Background
	case theme.ColorNameOverlayBackground:
		return p.Panel
	case theme.ColorNameMenuBackground:
		return Mix(p.Panel, p.Raised, 0.7)
	case theme.ColorNameButton, theme.ColorNameHeaderBackground:
		return p.Raised
	case theme.ColorNameDisabledButton, theme.ColorNameInputBackground:
		return Mix(p.Panel, p.Raised, 0.45)
	case theme.ColorNameForeground:
		return p.Ink
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return Mix(p.Muted, p.Panel, 0.4)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink, theme.ColorNameSuccess:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError, theme.ColorNameForegroundOnSuccess:
		return p.OnAccent
	case theme.ColorNameError:
		return p.Bad
	case theme.ColorNameWarning:
		return p.X
	case theme.ColorNameFocus:
		return p.Focus
	case theme.ColorNameSelection:
		return Faded(p.Accent, 0.22)
	case theme.ColorNameHover, theme.ColorNameScrollBarBackground:
		return Faded(p.Ink, 0.07)
	case theme.ColorNamePressed:
		return Faded(p.Ink, 0.15)
	case theme.ColorNameScrollBar:
		return Faded(p.Ink, 0.45)
	case theme.ColorNameSeparator:
		return p.Rule
	case theme.ColorNameInputBorder:
		return Mix(p.Rule, p.Muted, 0.55)
	}
	if p == &Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: 14, theme.SizeNameCaptionText: 12, theme.SizeNameSubHeadingText: 17, theme.SizeNameHeadingText: 22,
	theme.SizeNameInnerPadding: 7, theme.SizeNameInlineIcon: 18,
	theme.SizeNameButtonRadius: 7, theme.SizeNameInputRadius: 7, theme.SizeNamePopupRadius: 12,
	theme.SizeNameModalBlurRadius: 0, // blurring is slow without a graphics card
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size, ours := sizes[name]
	if !ours {
		size = theme.DefaultTheme().Size(name)
	}
	return size * t.Scale
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
