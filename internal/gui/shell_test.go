package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

func TestLanguageFollowsTheSystemUntilChosen(t *testing.T) {
	for locale, want := range map[string]string{"it_IT.UTF-8": "Cantina", "": "Cantina", "C": "Cantina", "de-DE": "Cellar"} {
		openIn(t, t.TempDir(), locale).Expect(want)
	}
	w := open(t)
	w.Click("A1")
	w.Menu("Italiano")
	w.Expect("Cantina", "• hex.txt", "x ha vinto con la sequenza "+examChain)
	w.restart().Expect("Cantina")
}

func TestEveryExampleOpens(t *testing.T) {
	w := open(t)
	for label, want := range map[string]string{
		"Hex: the exam's board": examChain, "Hex: a game with variations": "Variation 1", "Battleship: a fleet": "Ships afloat: 6 of 6",
		"Cellar: the exercise's three wines": "3 wines, 37 bottles", "Cellar: a cellar at home": "12 wines, 69 bottles", "Schedina: a matchday": "1 X 2 1 1",
	} {
		w.Menu(label)
		w.Expect(want)
	}
}

func TestF1GivesTheRulesOfEachTab(t *testing.T) {
	w := open(t)
	for id := range exercise.Count {
		name := i18n.English.Exercise(id)
		w.Menu(name)
		w.Keys(fyne.KeyF1)
		w.Expect(name + ": the rules")
		w.Keys(fyne.KeyEscape)
		w.ExpectNo("the rules")
	}
}

func TestKeysReachTheBoardAfterAButton(t *testing.T) {
	w := openTris(t, twoPeople)
	w.Press("Start again")
	w.Keys(fyne.KeyRight, fyne.KeyReturn)
	w.Expect("Player 2 to play")
	again := w.Button("Start again")
	w.Canvas().Focus(again)
	w.Keys(fyne.KeySpace)
	if w.Canvas().Focused() != again {
		t.Error("a button pressed by keyboard lost the focus")
	}
	w.TypeText("14253")
	w.Expect("A1, B1, C1")
}

func TestZoomAndThemeAreRemembered(t *testing.T) {
	w := open(t)
	w.Menu("Dark")
	size, dark := theme.TextSize(), theme.Color(theme.ColorNameBackground)
	w.Menu("Zoom In")
	w.Menu("Light")
	w.restart()
	if theme.TextSize() <= size || theme.Color(theme.ColorNameBackground) == dark {
		t.Errorf("text size %v after %v, background %v", theme.TextSize(), size, theme.Color(theme.ColorNameBackground))
	}
}

func TestNoControlIsClipped(t *testing.T) {
	views := map[exercise.ID][]i18n.Message{
		exercise.Hex:        {i18n.HexModeCheck, i18n.HexModePlay, i18n.HexModeStudy, i18n.HexModePuzzles},
		exercise.Tris:       {i18n.TrisMode1, i18n.TrisPlay, i18n.TrisViewMemory, i18n.TrisViewLab, i18n.TrisViewHistory},
		exercise.Battleship: {i18n.SeaModeExercise, i18n.SeaModeGame, i18n.SeaStart},
		exercise.Cellar:     {i18n.CellarViewList, i18n.CellarViewChart, i18n.CellarViewMovements},
		exercise.Schedina:   {i18n.SlipNew},
	}
	for _, language := range []i18n.Language{i18n.Italian, i18n.English} {
		// The real window gives some of its 700 to the menu bar. The last two are 1366×768 at 150% and at 200%.
		for _, size := range []fyne.Size{{Width: 1024, Height: 664}, {Width: 1920, Height: 1020}, {Width: 894, Height: 410}, {Width: 667, Height: 280}} {
			w := openIn(t, t.TempDir(), language.Code())
			w.Shell.FitScreen(gui.Screen{Scale: 2})
			w.Shell.Window().Resize(size)
			w.Menu(language.T(i18n.ExampleHomeCellar))
			for id, labels := range views {
				w.Menu(language.Exercise(id))
				for _, label := range labels {
					w.Press(language.T(label))
					w.expectUnclipped(language.T(label))
				}
			}
		}
	}
}

func (w *window) expectUnclipped(view string) {
	w.Helper()
	room := w.Canvas().Size()
	for _, object := range w.Visible() {
		var label string
		switch control := object.(type) {
		case *widgets.Button:
			label = control.Text
		case *widgets.Check:
			label = control.Text
		case *widgets.Select:
			label = control.Selected
		default:
			continue
		}
		end := fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(object.Size())
		if object.Size().Width+0.5 < object.MinSize().Width || end.X > room.Width || end.Y > room.Height {
			w.Errorf("%s at %v: %q is %v, needs %v and ends at %v", view, room, label, object.Size(), object.MinSize(), end)
		}
	}
}

func TestTheWindowFitsASmallScreenAtAnyScale(t *testing.T) {
	pixels := fyne.NewSize(1340, 640)
	for _, scale := range []float32{1, 1.25, 1.5, 2} {
		w := open(t)
		w.Shell.FitScreen(gui.Screen{Pixels: pixels, Scale: scale})
		size := w.Canvas().Size().Max(w.Canvas().Content().MinSize())
		if size.Width*scale > pixels.Width+1 || size.Height*scale > pixels.Height+1 || theme.TextSize()*scale < 12 {
			t.Errorf("at %v the window is %v, with text of %v", scale, size, theme.TextSize())
		}
	}
}
