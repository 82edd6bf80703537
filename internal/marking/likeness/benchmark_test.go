package likeness_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
)

var (
	irPlag = flag.String("irplag", "", "the folder of IR-Plag's case-01 to case-07")
	peer   = flag.String("peer", "", "a command that, given a task's folder, prints two files and their score on each line, with tabs between")
	cPack  = flag.String("cpack", "", "the folder of C-Pack-IPAs")
)

// BenchmarkIRPlag compares all the files of a task as one class, and scores each against the original.
func BenchmarkIRPlag(b *testing.B) {
	if *irPlag == "" {
		b.Skip("it needs -irplag")
	}
	const tasks, tuned = 7, 3
	means := map[string]float64{}
	for number := 1; number <= tasks; number++ {
		folder := filepath.Join(*irPlag, fmt.Sprintf("case-%02d", number))
		results := map[string]float64{"ours": areaUnderCurve(ourScores(b, folder))}
		if *peer != "" {
			results["peer"] = areaUnderCurve(peersScores(b, folder))
		}
		b.Logf("task %d: ours %.3f, peer %.3f", number, results["ours"], results["peer"])
		for who, area := range results {
			means[who+"-all"] += area / tasks
			if number > tuned {
				means[who+"-untuned"] += area / (tasks - tuned)
			}
		}
	}
	for name, mean := range means {
		b.ReportMetric(mean, "AUC-"+name)
	}
}

// scores is each file's against the original, by its path.
type scores map[string]float64

func (s scores) note(a, b string, score float64) {
	if strings.HasPrefix(a, "original") {
		s[b] = score
	} else if strings.HasPrefix(b, "original") {
		s[a] = score
	}
}

func ourScores(b *testing.B, folder string) scores {
	var class []handin.HandIn
	must(0, fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if language.Of(name) == language.Java {
			class = append(class, handIn(name, "A.java", string(must(os.ReadFile(filepath.Join(folder, name)))(b))))
		}
		return err
	}))(b)
	found := scores{}
	for _, pair := range compare(b, class, none).Pairs {
		found.note(class[pair.A].Name, class[pair.B].Name, pair.Score)
	}
	return found
}

func peersScores(b *testing.B, folder string) scores {
	words, found := append(strings.Fields(*peer), folder), scores{}
	for line := range strings.Lines(string(must(exec.Command(words[0], words[1:]...).Output())(b))) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		found.note(fields[0], fields[1], must(strconv.ParseFloat(fields[2], 64))(b))
	}
	return found
}

// areaUnderCurve is the chance that a disguised file outscores an independent one. A tie is half.
func areaUnderCurve(all scores) float64 {
	var wins, contests float64
	for one, score := range all {
		for other, othersScore := range all {
			if !strings.HasPrefix(one, "plagiarized") || !strings.HasPrefix(other, "non-plagiarized") {
				continue
			}
			contests++
			if score > othersScore {
				wins++
			} else if score == othersScore {
				wins += 0.5
			}
		}
	}
	return wins / contests
}

// BenchmarkCPack takes each student's last program for an exercise, and counts the pairs pointed out.
func BenchmarkCPack(b *testing.B) {
	if *cPack == "" {
		b.Skip("it needs -cpack")
	}
	for _, year := range []string{"year-1", "year-2"} {
		var programs, pairs, apart int
		for _, exercise := range must(filepath.Glob(filepath.Join(*cPack, "all_submissions", year, "*", "*")))(b) {
			var class []handin.HandIn
			for _, student := range must(filepath.Glob(filepath.Join(exercise, "*")))(b) {
				if tries := must(filepath.Glob(filepath.Join(student, "*", "*.c")))(b); len(tries) > 0 {
					class = append(class, handIn(filepath.Base(student), "a.c", string(must(os.ReadFile(slices.Max(tries)))(b))))
				}
			}
			c := compare(b, class, none)
			programs, pairs, apart = programs+len(class), pairs+len(c.Pairs), apart+len(c.Apart())
			if groups := groupsOf(c); groups != "" {
				b.Log(year, filepath.Base(filepath.Dir(exercise)), filepath.Base(exercise), groups)
			}
		}
		b.ReportMetric(float64(programs), year+"-programs")
		b.ReportMetric(float64(pairs), year+"-pairs")
		b.ReportMetric(float64(apart), year+"-apart")
	}
}

// BenchmarkDisguises adds to a class one of its own programs, as it is or disguised, for each in turn.
func BenchmarkDisguises(b *testing.B) {
	for _, exercise := range []string{"schedina", "hex", "cellar", "battleship"} {
		class := honest(b, exercise)
		isFound := func(index int, added handin.HandIn) int {
			if pairOf(compare(b, append(slices.Clone(class), added), none), index, len(class)).StandsApart {
				return 1
			}
			return 0
		}
		var same, changed int
		for index, work := range class {
			same, changed = same+isFound(index, work), changed+isFound(index, disguised(work, "x"))
		}
		c := compare(b, class, none)
		b.Logf("%s: %d of %d honest pairs; of %d added, %d as they are and %d disguised", exercise, len(c.Apart()), len(c.Pairs), len(class), same, changed)
	}
}

// BenchmarkLargeClass is against compiling 25 of the same programs, one at a time.
func BenchmarkLargeClass(b *testing.B) {
	compiler := must(exec.LookPath("g++"))(b)
	programs := slices.DeleteFunc(honest(b, "battleship"), func(work handin.HandIn) bool { return language.Of(work.Main()) != language.CPlusPlus })
	var class []handin.HandIn
	for i := range 250 {
		class = append(class, disguised(programs[i%len(programs)], fmt.Sprint("s", i, "_")))
	}
	began := time.Now()
	compare(b, class, none)
	comparing := time.Since(began)
	source := filepath.Join(b.TempDir(), "a.cpp")
	began = time.Now()
	for _, work := range programs[:25] {
		must(0, os.WriteFile(source, work.Files[work.Main()], 0o600))(b)
		_ = exec.Command(compiler, source, "-o", source+".exe").Run() // one that is refused only lowers the baseline
	}
	b.ReportMetric(comparing.Seconds(), "s-comparing")
	b.ReportMetric(comparing.Seconds()/time.Since(began).Seconds(), "x-compiling")
}
