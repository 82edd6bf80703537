package gui

import (
	"cmp"
	"math"
	"time"

	"fyne.io/fyne/v2"
)

var (
	// designedSize is the content that the theme's lengths are meant for.
	designedSize = fyne.NewSize(1024, 660)
	firstSize    = fyne.NewSize(1024, 700)
	// smallestPixels is in real pixels: at any scale of the system's, less would be unreadable.
	smallestPixels = fyne.NewSize(760, 480)
)

// menuBarHeight is before the theme's scale.
const menuBarHeight = 27

// Screen is where the window is. Its zero value is a screen of any size.
type Screen struct {
	// Pixels is the most that a window's inside can take.
	Pixels fyne.Size
	// Scale is how many pixels make one of the window's units.
	Scale float32
}

func (s Screen) units(pixels fyne.Size) fyne.Size {
	scale := cmp.Or(s.Scale, 1)
	return fyne.NewSize(pixels.Width/scale, pixels.Height/scale)
}

// limit is a size, cut down to the screen's.
func (s Screen) limit(size fyne.Size) fyne.Size {
	if s.Pixels.IsZero() {
		return size
	}
	return size.Min(s.units(s.Pixels))
}

func (s *Shell) smallestContent() fyne.Size { return s.screen.limit(s.screen.units(smallestPixels)) }

// startingSize is the size of last time, if that makes sense.
func (s *Shell) startingSize() fyne.Size {
	const largest = 8000
	size, least := fyne.NewSize(s.env.Settings.Width, s.env.Settings.Height), s.smallestContent()
	if size.Width < least.Width || size.Height < least.Height || max(size.Width, size.Height) > largest {
		size = firstSize
	}
	return s.screen.limit(size)
}

// FitScreen gives the window its starting size on a screen.
func (s *Shell) FitScreen(screen Screen) {
	s.screen = screen
	size := s.startingSize()
	if fit := fitForWindow(size); fit != s.fit {
		s.fit = fit
		s.applyTheme()
	}
	s.window.Resize(size)
}

func fitForWindow(size fyne.Size) float32 {
	size.Height *= designedSize.Height / (designedSize.Height + menuBarHeight)
	return fitFor(size)
}

// fitFor scales the whole interface with the window's content, in steps. It
// grows a little slower than the window, so that the boards gain most.
func fitFor(size fyne.Size) float32 {
	const shrinkingStep, growingStep, growth = 0.025, 0.1, 0.85
	ratio, step := float64(min(size.Width/designedSize.Width, size.Height/designedSize.Height)), shrinkingStep
	if ratio > 1 {
		ratio, step = 1+(ratio-1)*growth, growingStep
	}
	return float32(max(math.Floor(ratio/step+0.01), 1) * step)
}

// fitTo follows a resize, once it has stopped.
func (s *Shell) fitTo(size fyne.Size) {
	const settling = 120 * time.Millisecond
	if fit := fitFor(size); fit == s.fit || size.Width < s.smallestContent().Width {
		s.fitting.Cancel()
	} else {
		s.env.Jobs.After(&s.fitting, settling, func() {
			s.fit = fit
			s.applyTheme()
		})
	}
}
