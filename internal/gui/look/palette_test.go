package look_test

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/persist/home"
)

// contrast is WCAG 2's ratio between two opaque colours.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(channel uint8) float64 {
			value := float64(channel) / 255
			if value <= 0.04045 {
				return value / 12.92
			}
			return math.Pow((value+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestContrastIsMeasuredAsPublished(t *testing.T) {
	white, grey := color.NRGBA{255, 255, 255, 255}, color.NRGBA{0x76, 0x76, 0x76, 255}
	if got := contrast(white, grey); math.Abs(got-4.54) > 0.01 {
		t.Errorf("#767676 on white gives %.2f", got)
	}
}

type colours = map[string]color.NRGBA

func TestTextStandsOutInBothThemes(t *testing.T) {
	for appearance, p := range map[home.Appearance]look.Palette{home.Light: look.Light, home.Dark: look.Dark} {
		expect := func(inks, grounds colours) {
			for inkName, ink := range inks {
				for groundName, ground := range grounds {
					if ratio := contrast(ink, ground); ratio < 4.5 {
						t.Errorf("%s: %s on %s is %.2f:1", appearance, inkName, groundName, ratio)
					}
				}
			}
		}
		named := func(name fyne.ThemeColorName) color.NRGBA {
			return look.Theme{Appearance: appearance}.Color(name, theme.VariantLight).(color.NRGBA)
		}
		grounds := colours{
			"background": p.Background, "panel": p.Panel, "button": p.Raised, "tile": p.Tile, "paper": p.Paper,
			"menu": named(theme.ColorNameMenuBackground), "field": named(theme.ColorNameInputBackground),
		}
		expect(colours{"ink": p.Ink, "muted": p.Muted, "accent": p.Accent, "x": p.X, "o": p.O, "good": p.Good, "bad": p.Bad}, grounds)
		expect(colours{"mark": p.OnStone}, colours{"x": p.X, "o": p.O, "muted": p.Muted})
		expect(colours{"ink": p.Ink}, colours{"sea": p.Sea})
		expect(colours{"label": p.OnAccent}, colours{"accent": p.Accent})
		for _, state := range []fyne.ThemeColorName{theme.ColorNameFocus, theme.ColorNameHover, theme.ColorNameSelection} {
			tinted := func(ground color.NRGBA) color.NRGBA {
				return look.Mix(ground, named(state), float32(named(state).A)/255)
			}
			for name, ground := range grounds {
				expect(colours{"ink": p.Ink}, colours{name + " with " + string(state): tinted(ground)})
			}
			expect(colours{"label": p.OnAccent}, colours{"accent with " + string(state): tinted(p.Accent)})
		}
	}
}
