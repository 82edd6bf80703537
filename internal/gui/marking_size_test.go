package gui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
)

func TestMarkingFitsEveryWindow(t *testing.T) {
	for _, language := range []i18n.Language{i18n.Italian, i18n.English} {
		for _, size := range []fyne.Size{{Width: 1024, Height: 664}, {Width: 894, Height: 410}, {Width: 667, Height: 280}} {
			w := openIn(t, t.TempDir(), language.Code())
			w.Shell.FitScreen(gui.Screen{Scale: 2})
			w.Shell.Window().Resize(size)
			w.openGraded()
			for _, label := range []i18n.Message{i18n.MarkSource, i18n.MarkOverview, i18n.MarkOutcome, i18n.MarkGrades, i18n.Cancel, i18n.MarkRoster, i18n.Cancel, i18n.MarkHandBack} {
				w.Press(language.T(label))
				w.expectUnclipped(language.T(label))
			}
		}
	}
}

func TestARemarkIsNotWrittenAtEachKey(t *testing.T) {
	const keys = 40
	w := open(t)
	w.openGraded()
	draft := func() string {
		paths, _ := filepath.Glob(filepath.Join(w.Home().Drafts(), "*", "marking.json"))
		data, err := os.ReadFile(paths[0])
		w.Must(err)
		return string(data)
	}
	w.TypeText("r")
	w.Jobs.Instant = false
	drafts := map[string]bool{}
	for range keys {
		w.Canvas().Focused().TypedRune('a')
		w.DeliverOne()
		drafts[draft()] = true
	}
	if len(drafts) > keys/4 {
		t.Errorf("%d drafts for %d keys", len(drafts), keys)
	}
	w.Jobs.Instant = true
	w.restart().Expect(strings.Repeat("a", 20))
}

// BenchmarkOpeningAClass opens a class of 25 and one of 250 in turn, as far as their being drawn.
func BenchmarkOpeningAClass(b *testing.B) {
	w := open(b)
	w.openGraded()
	four, err := gradebook.Decode([]byte(w.Read("3B.correzione")))
	w.Must(err)
	took := map[int]time.Duration{25: 0, 250: 0}
	for size := range took {
		class := four
		class.Students = nil
		for i := range size {
			s := four.Students[i%len(four.Students)]
			s.Work = new(*s.Work)
			s.Key, s.Name, s.Work.Name, s.Remark = gradebook.Key(i+1), fmt.Sprint("Student ", i), fmt.Sprint(i), fmt.Sprint("Remark ", i)
			class.Students = append(class.Students, s)
		}
		data, err := class.Encode()
		w.Must(err)
		w.Write(fmt.Sprint(size, gradebook.Extension), string(data))
	}
	for b.Loop() {
		for size := range took {
			start := time.Now()
			w.drop(fmt.Sprint(size, gradebook.Extension))
			w.Expect("Student 0: Correct")
			took[size] += time.Since(start)
		}
	}
	b.ReportMetric(float64(took[25].Milliseconds())/float64(b.N), "ms/25")
	b.ReportMetric(float64(took[250].Milliseconds())/float64(b.N), "ms/250")
	b.ReportMetric(float64(took[250])/float64(took[25]), "ratio")
}
