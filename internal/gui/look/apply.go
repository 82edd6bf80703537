package look

import (
	_ "unsafe" // for go:linkname

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/shaping"
)

// At each change of theme Fyne parses its fonts again, and its one shaper keeps a plan for every
// font that it has ever seen: some 5 MB lost at each talk, zoom or resize. Fyne has no call to
// clear the shaper, so it is reached by name. TestChangingTheThemeKeepsNoOldFonts watches over that.
//
//go:linkname fyneShaper fyne.io/fyne/v2/internal/painter.shaper
var fyneShaper *shaping.HarfbuzzShaper

// Apply makes this the theme in use. It must be called on the window's goroutine.
func (t Theme) Apply(settings fyne.Settings) {
	if settings.Theme() != fyne.Theme(t) {
		*fyneShaper = shaping.HarfbuzzShaper{}
		settings.SetTheme(t)
	}
}
