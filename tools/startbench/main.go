// Command startbench measures Tavoliere beside an empty window, on Linux with a
// display: startbench TAVOLIERE EMPTY. As startbench -frames TAVOLIERE it measures each page's frame,
// with -cellar a large cellar beside a small one, and with -lesson the memory over an hour of mixed use.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/persist/cellarfile/cellartest"
)

const (
	rounds   = 11
	settling = 2 * time.Second
	idling   = 3 * time.Second
)

// samples holds each round's time to a window, resident memory and idle CPU.
type samples [3][]float64

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: startbench TAVOLIERE EMPTY")
	}
	measure := run
	if other := map[string]func(string) error{"-frames": frames, "-cellar": cellars, "-lesson": lesson}[os.Args[1]]; other != nil {
		measure = func(_, tavoliere string) error { return other(tavoliere) }
	}
	if err := measure(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(tavoliere, empty string) error {
	home, err := os.MkdirTemp("", "startbench")
	err = errors.Join(err, os.Setenv("TAVOLIERE_HOME", home), os.Setenv("FYNE_PLATFORM", "x11"))
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(home) }()
	var ours, baseline samples
	for range rounds {
		if err := errors.Join(ours.measure("Tavoliere", tavoliere), baseline.measure("Tavoliere", empty)); err != nil {
			return err
		}
	}
	for i, name := range []string{"time to a visible window, ms", "resident memory, MB", "idle CPU, % of a core"} {
		a, b := median(ours[i]), median(baseline[i])
		fmt.Printf("%-30s Tavoliere %7.2f   empty %7.2f   ratio %.2f\n", name, a, b, a/b)
	}
	var checks []float64
	for range 31 {
		began := time.Now()
		if err := exec.Command(tavoliere, "hex", "check", "examples/hex.txt", "x").Run(); err != nil {
			return err
		}
		checks = append(checks, time.Since(began).Seconds()*1000)
	}
	fmt.Printf("%-30s Tavoliere %7.2f\n", "hex check, whole process, ms", median(checks))
	path := filepath.Join(home, "large.csv")
	var loaded samples
	if err := errors.Join(os.WriteFile(path, cellartest.Table(100_000), 0o600), loaded.measure("large.csv", tavoliere, path)); err != nil {
		return err
	}
	fmt.Printf("%-30s Tavoliere %7.2f\n", "100,000 wines, MB above idle", median(loaded[1])-median(ours[1]))
	return nil
}

// measure runs a program until it shows a window with a title, and has idled a while.
func (s *samples) measure(title, program string, args ...string) error {
	process, began := exec.Command(program, args...), time.Now()
	if err := process.Start(); err != nil {
		return err
	}
	defer func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	}()
	for exec.Command("xdotool", "search", "--onlyvisible", "--name", title).Run() != nil {
		if time.Since(began) > time.Minute {
			return errors.New("no window")
		}
	}
	s[0] = append(s[0], time.Since(began).Seconds()*1000)
	proc := "/proc/" + strconv.Itoa(process.Process.Pid)
	time.Sleep(settling)
	before := cpuTime(proc)
	time.Sleep(idling)
	s[2] = append(s[2], 100*(cpuTime(proc)-before).Seconds()/idling.Seconds())
	megabytes, err := residentMemory(proc)
	s[1] = append(s[1], megabytes)
	return err
}

// residentMemory is in megabytes.
func residentMemory(proc string) (float64, error) {
	status, _ := os.ReadFile(proc + "/status")
	found := regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)
	if found == nil {
		return 0, errors.New("the program has ended")
	}
	kilobytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kilobytes / 1024, err
}

// cpuTime adds up the threads' time on a processor, which the scheduler counts in nanoseconds.
func cpuTime(proc string) (total time.Duration) {
	threads, _ := os.ReadDir(proc + "/task")
	for _, thread := range threads {
		if stat, err := os.ReadFile(proc + "/task/" + thread.Name() + "/schedstat"); err == nil {
			nanoseconds, _ := strconv.ParseInt(strings.Fields(string(stat))[0], 10, 64)
			total += time.Duration(nanoseconds)
		}
	}
	return total
}
