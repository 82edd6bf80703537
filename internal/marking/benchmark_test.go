package marking_test

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/toolchain"
)

const classSize = 25

func classOf(b *testing.B, id exercise.ID) (class []handin.HandIn) {
	all := corpus(b, id)
	for i := range classSize {
		class = append(class, all[i%len(all)])
	}
	return class
}

// BenchmarkHexClass is against what a teacher's script does: javac, then java for each of the same cases, one at a time.
func BenchmarkHexClass(b *testing.B) {
	class := classOf(b, exercise.Hex)
	began := time.Now()
	markerFor(exercise.Hex).All(b.Context(), class, func(int, marking.Result) {})
	ours := time.Since(began)

	began = time.Now()
	for _, work := range class {
		dir := b.TempDir()
		run := func(name string, args ...string) error {
			command := exec.Command(name, args...)
			command.Dir = dir
			return command.Run()
		}
		must(0, toolchain.Write(dir, work.Files))(b)
		if run("javac", "-encoding", "ISO-8859-1", "-d", "classes", work.Main()) != nil {
			continue
		}
		for _, c := range judge.HexCases() {
			must(0, toolchain.Write(dir, handin.Files{"board.txt": []byte(c.File())}))(b)
			_ = run("java", "-cp", filepath.Join(dir, "classes"), toolchain.QualifiedClass(work.Files[work.Main()]), "board.txt", c.Player.String()) // some crash
		}
	}
	b.ReportMetric(ours.Seconds(), "s")
	b.ReportMetric(ours.Seconds()/time.Since(began).Seconds(), "×script")
}

func BenchmarkMenuClasses(b *testing.B) {
	for _, id := range []exercise.ID{exercise.Schedina, exercise.Cellar, exercise.Battleship} {
		b.Run(id.String(), func(b *testing.B) {
			class, began := classOf(b, id), time.Now()
			markerFor(id).All(b.Context(), class, func(int, marking.Result) {})
			b.ReportMetric(time.Since(began).Seconds(), "s")
			var slowest time.Duration
			for _, work := range corpus(b, id) {
				began = time.Now()
				markerFor(id).Mark(b.Context(), work)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds(), "s/slowest")
		})
	}
}
