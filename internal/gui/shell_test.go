package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
)

func TestLanguageFollowsTheSystemUntilChosen(t *testing.T) {
	for locale, want := range map[string]string{"it_IT.UTF-8": "Cantina", "": "Cantina", "C": "Cantina", "de-DE": "Cellar"} {
		openIn(t, t.TempDir(), locale).expect(want)
	}
	w := open(t)
	w.click("A1")
	w.menu("Italiano")
	w.expect("Cantina", "• hex.txt", "x ha vinto con la sequenza "+examChain)
	w.restart().expect("Cantina")
}

func TestEveryExampleOpens(t *testing.T) {
	w := open(t)
	for label, want := range map[string]string{
		"Hex: the exam's board": examChain, "Hex: a game with variations": "Variation 1", "Battleship: a fleet": "Ships afloat: 6 of 6",
		"Cellar: the exercise's three wines": "3 wines, 37 bottles", "Cellar: a cellar at home": "12 wines, 69 bottles", "Schedina: results and a prediction": "1 X 2 1 1",
	} {
		w.menu(label)
		w.expect(want)
	}
}

func TestF1GivesTheRulesOfEachTab(t *testing.T) {
	w := open(t)
	for exercise := range kind.ExerciseCount {
		name := i18n.English.Exercise(exercise)
		w.menu(name)
		w.keys(fyne.KeyF1)
		w.expect(name + ": the rules")
		w.keys(fyne.KeyEscape)
		w.expectNo("the rules")
	}
}

func TestKeysReachTheBoardAfterAButton(t *testing.T) {
	w := openTris(t, "1 · Two people")
	w.press("New game")
	w.keys(fyne.KeyRight, fyne.KeyReturn)
	w.expect("Player 2 to play")
	again := w.button("New game")
	w.canvas().Focus(again)
	if w.keys(fyne.KeySpace); w.canvas().Focused() != again {
		t.Error("a button pressed by keyboard lost the focus")
	}
	w.typeText("14253")
	w.expect("A1, B1, C1")
}

func TestZoomAndThemeAreRemembered(t *testing.T) {
	w := open(t)
	w.menu("Dark")
	size, dark := theme.TextSize(), theme.Color(theme.ColorNameBackground)
	w.menu("Zoom In")
	w.menu("Light")
	w.restart()
	if theme.TextSize() <= size || theme.Color(theme.ColorNameBackground) == dark {
		t.Errorf("text size %v after %v, background %v", theme.TextSize(), size, theme.Color(theme.ColorNameBackground))
	}
}

func TestPracticeSetFromTheMenu(t *testing.T) {
	w := open(t)
	w.menu("Generate Exercises…")
	w.fill("", "0")
	w.keys(fyne.KeyReturn)
	w.expect("a number from 1")
	w.fill("", "3")
	w.keys(fyne.KeyReturn)
	w.pickFile("class")
	w.expect("Exercises written: 3")
	w.keys(fyne.KeyEscape)
	w.menu("Open…")
	w.pickFile("class/003.txt")
	forX, forO, _ := strings.Cut(strings.TrimSpace(w.read("class/003.expected")), "\n")
	w.expect(forX)
	w.press(forO[:1])
	w.expect(forO)
}

func TestNoControlIsClipped(t *testing.T) {
	views := map[kind.Exercise][]i18n.Message{
		kind.Hex:        {i18n.HexModeCheck, i18n.HexModePlay, i18n.HexModeStudy},
		kind.Tris:       {i18n.TrisViewGame, i18n.TrisViewMemory, i18n.TrisViewLab, i18n.TrisViewHistory},
		kind.Battleship: {i18n.SeaModeExercise, i18n.SeaModeGame, i18n.SeaStart},
		kind.Cellar:     {i18n.CellarViewList, i18n.CellarViewChart, i18n.CellarViewMovements},
		kind.Schedina:   {i18n.SlipNew},
	}
	for _, language := range []i18n.Language{i18n.Italian, i18n.English} {
		// The real window gives some of its 700 to the menu bar.
		for _, size := range []fyne.Size{{Width: 1024, Height: 664}, {Width: 1920, Height: 1020}} {
			w := openIn(t, t.TempDir(), language.Code())
			w.shell.Window().Resize(size)
			w.menu(language.T(i18n.ExampleHomeCellar))
			for exercise, labels := range views {
				w.menu(language.Exercise(exercise))
				for _, label := range labels {
					w.press(language.T(label))
					w.expectUnclipped(language.T(label))
				}
			}
		}
	}
}

func (w *window) expectUnclipped(view string) {
	w.Helper()
	room := w.canvas().Size()
	for _, object := range w.visible() {
		var label string
		switch control := object.(type) {
		case *kit.Button:
			label = control.Text
		case *kit.Check:
			label = control.Text
		case *kit.Select:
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
