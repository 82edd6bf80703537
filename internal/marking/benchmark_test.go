package marking_test

import (
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/exercises/hexmark"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/hextext"
)

// classOf repeats an exercise's hand-ins in a language up to a size.
func classOf(b *testing.B, exercise string, written language.Language, size int) (class []handin.HandIn) {
	all := slices.DeleteFunc(classIn(b, "testdata", exercise), func(work handin.HandIn) bool { return language.Of(work.Main()) != written || work.Name[0] == 'a' })
	for i := range size {
		class = append(class, all[i%len(all)])
	}
	return class
}

func timeToMark(b *testing.B, exercise string, class []handin.HandIn) (time.Duration, []verdict.Verdict) {
	began, verdicts := time.Now(), make([]verdict.Verdict, len(class))
	markerFor(exercise).All(b.Context(), class, func(index int, v verdict.Verdict) { verdicts[index] = v })
	return time.Since(began), verdicts
}

var javaPackage = regexp.MustCompile(`(?m)^package\s+([\w.]+);`)

// BenchmarkHexClass is against what a teacher's script does: javac, then java for each of the same cases, one at a time.
func BenchmarkHexClass(b *testing.B) {
	class := classOf(b, "hex", language.Java, 25)
	ours, _ := timeToMark(b, "hex", class)

	began := time.Now()
	for _, work := range class {
		dir, main := b.TempDir(), strings.TrimSuffix(path.Base(work.Main()), ".java")
		run := func(name string, args ...string) error {
			command := exec.Command(name, args...)
			command.Dir = dir
			return command.Run()
		}
		if declared := javaPackage.FindSubmatch(work.Files[work.Main()]); declared != nil {
			main = string(declared[1]) + "." + main
		}
		must(0, build.Write(dir, work.Files))(b)
		if run("javac", "-encoding", "ISO-8859-1", "-d", "classes", work.Main()) != nil {
			continue
		}
		for _, c := range hexmark.Cases() {
			must(0, build.Write(dir, handin.Files{"board.txt": []byte(hextext.Format(c.Board))}))(b)
			_ = run("java", "-cp", filepath.Join(dir, "classes"), main, "board.txt", c.Player.String()) // some crash
		}
	}
	b.ReportMetric(ours.Seconds(), "s")
	b.ReportMetric(ours.Seconds()/time.Since(began).Seconds(), "×script")
}

// BenchmarkGrowth marks the same C++ programs as a class of 25 and of 250, and keeps the verdicts.
func BenchmarkGrowth(b *testing.B) {
	small, _ := timeToMark(b, "cellar", classOf(b, "cellar", language.CPlusPlus, 25))
	large, verdicts := timeToMark(b, "cellar", classOf(b, "cellar", language.CPlusPlus, 250))
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(small.Seconds(), "s/25")
	b.ReportMetric(large.Seconds()/small.Seconds(), fmt.Sprintf("×for%d", len(verdicts)))
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MB")
}
