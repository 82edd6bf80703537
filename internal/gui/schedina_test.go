package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestSlipIsFilledInCheckedAndSaved(t *testing.T) {
	w := open(t)
	w.Press("Schedina", "New slip")
	w.TypeText("1x2")
	w.Expect("2 results to go")
	w.Click("A4 A5")
	w.Expect("1 X 2 1 1", "Home wins: 3", "Away wins: 1", "Draws: 1")
	w.Fill("Five signs", "1X231")
	w.Keys(fyne.KeyReturn)
	w.Expect("“3”")
	w.ExpectNo("Home wins: 3 ·")
	w.Fill("Five signs", "1-X-2-1-2")
	w.Keys(fyne.KeyReturn)
	w.ExpectNo("Prediction")
	w.Toggle("Check a prediction")
	w.Click("E1 E2 F2 E3 F3 G3 E4 G5")
	w.Expect("6 columns", "Scoring 5: 1 · 4: 3 · 3: 2")
	w.Fill("Home", "Città")
	w.SaveAs("day")
	w.Press("New slip")
	w.Toggle("Check a prediction")
	w.Menu("day.schedina")
	w.Expect("Città", "1 X 2 1 2", "6 columns")
}
