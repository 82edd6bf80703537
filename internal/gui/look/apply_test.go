package look_test

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/gui/look"
)

func TestChangingTheThemeKeepsNoOldFonts(t *testing.T) {
	settings := test.NewTempApp(t).Settings()
	heapAfter := func(changes int) int64 {
		for change := range changes {
			look.Theme{Scale: float32(change + 1)}.Apply(settings)
			fyne.MeasureText("Tris", 14, fyne.TextStyle{})
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	const aFewFonts = 8 << 20
	if first, later := heapAfter(2), heapAfter(12); later-first > aFewFonts {
		t.Errorf("the heap grew from %d to %d MB", first>>20, later>>20)
	}
}
