package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestSlipIsFilledInCheckedAndSaved(t *testing.T) {
	w := open(t)
	w.press("Schedina", "New slip")
	w.typeText("1x2")
	w.expect("2 results to go")
	w.click("A4 A5")
	w.expect("1 X 2 1 1", "Home wins: 3", "Away wins: 1", "Draws: 1")
	w.fill("Five signs", "1X231")
	w.keys(fyne.KeyReturn)
	w.expect("“3”")
	w.expectNo("Home wins: 3 ·")
	w.fill("Five signs", "1-X-2-1-2")
	w.keys(fyne.KeyReturn)
	w.click("E1 E2 F2 E3 F3 G3 E4 G5")
	w.expect("6 columns", "Scoring 5: 1 · 4: 3 · 3: 2")
	w.fill("Home", "Città")
	w.saveAs("day")
	w.press("New slip")
	w.menu("day.schedina")
	w.expect("Città", "1 X 2 1 2", "6 columns")
}
