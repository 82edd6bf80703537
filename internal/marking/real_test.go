package marking_test

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

var (
	realDir   = flag.String("real", "", "the `folder` that has the data sets introclass and cpack")
	realNames = flag.String("exercises", "median,lab02/ex01", "the `exercises` of those sets to mark")
)

// realExercise is one of IntroClass's, or of C-Pack's from its first two years, with every program that answers it.
func realExercise(b *testing.B, name string) (d custom.Definition, class []handin.HandIn) {
	cases, folders := filepath.Join(*realDir, "introclass", name, "tests"), []string{filepath.Join("introclass", name)}
	if strings.HasPrefix(name, "lab") {
		cases, folders = filepath.Join(*realDir, "cpack", "tests", name), []string{"cpack/all_submissions/year-1/" + name, "cpack/all_submissions/year-2/" + name}
	}
	for _, folder := range folders {
		must(0, filepath.WalkDir(filepath.Join(*realDir, folder), func(path string, _ fs.DirEntry, err error) error {
			if err == nil && filepath.Ext(path) == ".c" && !strings.HasPrefix(path, cases) {
				work := handin.HandIn{Name: fmt.Sprintf("%s-%d", strings.ReplaceAll(name, "/", ""), len(class)), Others: []string{path}}
				work.Files = handin.Files{"main.c": must(os.ReadFile(path))(b)}
				class = append(class, work)
			}
			return err
		}))(b)
	}
	return must(custom.Open(b.Context(), cases))(b), class
}

// matchExactly is what a teacher's script does: compile, run each case, and compare the whole output.
func matchExactly(b *testing.B, d custom.Definition, work handin.HandIn, dir string) verdict.Outcome {
	program, outcome := filepath.Join(dir, "program"), verdict.Correct
	if exec.Command("gcc", "-w", "-o", program, work.Others[0], "-lm").Run() != nil {
		return verdict.DoesNotCompile
	}
	for _, c := range d.Cases {
		ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
		command := exec.CommandContext(ctx, "sh", "-c", `ulimit -f 2000; exec "$0" >output`, program)
		command.Dir, command.Stdin = dir, strings.NewReader(c.Input)
		_ = command.Run() // only its output counts
		cancel()
		if string(must(os.ReadFile(filepath.Join(dir, "output")))(b)) != c.Output {
			outcome = verdict.Wrong
		}
	}
	return outcome
}

// BenchmarkRealPrograms marks real students' programs, beside a script that matches their output exactly. The script runs them unconfined.
func BenchmarkRealPrograms(b *testing.B) {
	if *realDir == "" {
		b.Skip("it needs -real")
	}
	var ours, script time.Duration
	var rows strings.Builder
	for name := range strings.SplitSeq(*realNames, ",") {
		d, class := realExercise(b, name)
		marker := marking.Marker{Exercise: must(custom.New(d, nil))(b), Tools: tools(), Wording: i18n.English}
		if *recordDir != "" {
			marker.OnRecord = func(work handin.HandIn, record trial.Record) { store(b, work.Name+".json", record) }
		}
		began, verdicts := time.Now(), make([]verdict.Verdict, len(class))
		marker.All(b.Context(), class, func(index int, v verdict.Verdict) { verdicts[index] = v })
		ours += time.Since(began)

		began, dir, counts := time.Now(), b.TempDir(), map[string]int{}
		for i, work := range class {
			exact := matchExactly(b, d, work, dir)
			counts[fmt.Sprintf("%s, exactly %s", verdicts[i].Outcome, exact)]++
			fmt.Fprintf(&rows, "%s\t%s\t%s\t%s\t%s\n", work.Name, verdicts[i].Outcome, verdicts[i].Reason, exact, work.Others[0])
		}
		script += time.Since(began)
		b.Log(name, counts)
	}
	if *recordDir != "" {
		must(0, os.WriteFile(filepath.Join(*recordDir, "outcomes.tsv"), []byte(rows.String()), 0o600))(b)
	}
	b.ReportMetric(ours.Seconds(), "s")
	b.ReportMetric(ours.Seconds()/script.Seconds(), "×script")
}
