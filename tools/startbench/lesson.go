package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const (
	lessonParts = 6
	lessonPart  = 10 * time.Minute
	lessonIdle  = 3 * time.Minute
	lessonPace  = 900 * time.Millisecond
)

// activity is a few steps in a 1024×700 window, and a word that its title must then have.
// A step is a key, X,Y for a click, "text" to type, <file> for the open dialog, or . to wait.
type activity struct{ steps, title string }

var activities = []activity{
	{`ctrl+1 ctrl+o <hex.txt> 860,248 . . . . .`, "hex.txt"},
	{`ctrl+o <game.sgf> 930,107 300,400 . 380,300 . 420,480 . 330,350 . ctrl+s 790,143 Home Next Next 930,143 . 790,107`, "game.sgf"},
	{`ctrl+2 790,107 3 Return 5 . 1 . 9 . 3 . 7 . 930,107 790,143 . . 930,143 790,107 860,378`, "Tris"},
	{`2 Return 5 . 1 . 9 . 3 . 7 . 860,378 F1 Escape`, "Tris"},
	{`ctrl+3 ctrl+o <battleship.txt> "B2" Return "E6" Return "A1" Return ctrl+s`, "battleship.txt"},
	{`ctrl+4 ctrl+o <cellar-home.csv> Down Down plus minus plus Down ctrl+s ctrl+f "bar" BackSpace BackSpace BackSpace`, "cellar-home.csv"},
	{`ctrl+5 ctrl+o <slip.schedina> F1 Escape`, "slip.schedina"},
	{`ctrl+6 930,107 790,107 F5 . Right Right Right Right . . Right Right Right Right Right Right Escape .`, "Class"},
}

// pupil is somebody who goes round the activities.
type pupil struct {
	dir, window, proc string
	// heap is the megabytes that the last garbage collection found in use.
	heap            atomic.Int64
	resident, heaps []float64
}

// lesson prints the memory in each ten minutes of an hour's mixed use, and then of a window left alone.
func lesson(tavoliere string) error {
	dir, err := os.MkdirTemp("", "lesson")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	manager, program := exec.Command("openbox"), exec.Command(tavoliere, "--seed", "1")
	program.Env = append(os.Environ(), "TAVOLIERE_HOME="+filepath.Join(dir, "home"), "FYNE_SCALE=1", "GODEBUG=gctrace=1",
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(dir, "no-bus")) // so that the file dialog is our own
	trace, err := program.StderrPipe()
	if err != nil {
		return err
	}
	for _, process := range []*exec.Cmd{manager, program} {
		if err := process.Start(); err != nil {
			return err
		}
		defer func() { _ = process.Process.Kill() }()
		time.Sleep(settling)
	}
	window, err := exec.Command("xdotool", "search", "--sync", "--onlyvisible", "--name", "Tavoliere").Output()
	if err != nil {
		return err
	}
	p := &pupil{dir: dir, window: strings.TrimSpace(string(window)), proc: "/proc/" + strconv.Itoa(program.Process.Pid)}
	go p.followHeap(trace)
	time.Sleep(settling)
	return p.attend()
}

func (p *pupil) attend() error {
	began, done := time.Now(), 0
	for part := 1; part <= lessonParts; part++ {
		p.resident, p.heaps = nil, nil
		for ; time.Since(began) < time.Duration(part)*lessonPart; done++ {
			if err := p.do(activities[done%len(activities)]); err != nil {
				return err
			}
		}
		fmt.Printf("to minute %2.0f, %3d activities: resident %3.0f MB (at most %3.0f), heap in use %3.0f MB\n",
			(time.Duration(part) * lessonPart).Minutes(), done, median(p.resident), slices.Max(p.resident), median(p.heaps))
	}
	err := xdotool("key ctrl+1 sleep 5")
	before := cpuTime(p.proc)
	time.Sleep(lessonIdle)
	resident, residentErr := residentMemory(p.proc)
	fmt.Printf("then idle for %v: resident %3.0f MB, heap in use %3d MB, %.1f%% of a core\n",
		lessonIdle, resident, p.heap.Load(), 100*(cpuTime(p.proc)-before).Seconds()/lessonIdle.Seconds())
	return errors.Join(err, residentErr)
}

func (p *pupil) followHeap(trace io.Reader) {
	inUse := regexp.MustCompile(`\d+->\d+->(\d+) MB`)
	for lines := bufio.NewScanner(trace); lines.Scan(); {
		if found := inUse.FindStringSubmatch(lines.Text()); found != nil {
			megabytes, _ := strconv.ParseInt(found[1], 10, 64)
			p.heap.Store(megabytes)
		}
	}
}

// do fails if the window has stopped following, since its memory would then mean nothing.
func (p *pupil) do(a activity) error {
	for step := range strings.FieldsSeq(a.steps) {
		err := p.take(step)
		time.Sleep(lessonPace)
		resident, residentErr := residentMemory(p.proc)
		if err = errors.Join(err, residentErr); err != nil {
			return fmt.Errorf("at %s: %w", step, err)
		}
		p.resident, p.heaps = append(p.resident, resident), append(p.heaps, float64(p.heap.Load()))
	}
	var title []byte
	for range 20 {
		title, _ = exec.Command("xdotool", "getwindowname", p.window).Output()
		if strings.Contains(string(title), a.title) {
			return nil
		}
		time.Sleep(lessonPace)
	}
	return fmt.Errorf("after %s the title is %s", a.steps, title)
}

func (p *pupil) take(step string) error {
	switch x, y, isClick := strings.Cut(step, ","); {
	case step == ".":
		return nil
	case isClick:
		return xdotool("mousemove --window " + p.window + " " + x + " " + y + " sleep 0.3 click 1")
	case step[0] == '"':
		return xdotool("type " + strings.Trim(step, `"`))
	case step[0] == '<':
		return p.open(strings.Trim(step, "<>"))
	}
	return xdotool("key " + step)
}

// open answers the file dialog with a fresh copy of an example, or with an empty Hex game.
func (p *pupil) open(name string) (err error) {
	content, path := []byte("(;GM[11]SZ[9])"), filepath.Join(p.dir, name)
	if name != "game.sgf" {
		content, err = os.ReadFile(filepath.Join("examples", name))
	}
	return errors.Join(err, os.WriteFile(path, content, 0o600), xdotool("sleep 1 type "+path), xdotool("sleep 0.5 key Return sleep 1"))
}
