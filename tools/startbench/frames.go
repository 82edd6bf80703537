package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// scene is a page, and two places between which a moving mouse makes the window paint.
type scene struct {
	name, file string
	// input is for xdotool, to get there from the start.
	input    string
	from, to string
}

// The tabs' buttons light up under the mouse, on any page.
const firstTab, secondTab = "60 75", "170 75"

const (
	fleet  = `[{"bow": "A1", "length": 4}, {"bow": "A3", "length": 3}, {"bow": "F3", "length": 2}, {"bow": "B6", "length": 2}, {"bow": "H6", "length": 1}, {"bow": "E8", "length": 1}]`
	battle = `{"format": "tavoliere/battleship", "version": 1, "data": {"opponent": "medium", "fleets": [` + fleet + "," + fleet +
		`], "shots": ["A1", "B3", "B1", "C3", "F3", "A3", "G3", "H1", "D5", "E5", "F7", "B6", "A8", "G7", "H8", "C8", "C1", "F1"]}}`
)

func scenesIn(dir string) ([]scene, error) {
	const size, stones = 19, 150
	game := "(;GM[11]SZ[19]"
	for move := range stones {
		cell := move * 97 % (size * size)
		game += fmt.Sprintf(";%c[%c%d]", "BW"[move%2], 'a'+cell%size, 1+cell/size)
	}
	large, naval := filepath.Join(dir, "large.sgf"), filepath.Join(dir, "game.navale")
	return []scene{
		{"cellar of three wines", "examples/cellar.txt", "", firstTab, secondTab},
		{"Hex, the exam", "examples/hex.txt", "", "600 500", "800 700"},
		{"Hex, 19×19 with 150 stones", large, "", "600 500", "800 700"},
		{"Hex, the same with links", large, "mousemove 80 822 click 1", "600 500", "800 700"},
		{"Tris, the modes", "", "key ctrl+2", "300 500", "700 500"},
		{"Tris, a game", "", "key ctrl+2 sleep 1 key 3 sleep 1 key Return", "250 400", "750 800"},
		{"battleship, the exercise", "examples/battleship.txt", "", "600 500", "800 700"},
		{"battleship, a game", naval, "", "300 500", "500 650"},
		{"cellar with details", "examples/cellar-home.csv", "", firstTab, secondTab},
		{"schedina", "examples/slip.schedina", "", firstTab, secondTab},
		{"class", "", "key ctrl+6", "300 400", "1000 800"},
	}, errors.Join(os.WriteFile(large, []byte(game+")"), 0o600), os.WriteFile(naval, []byte(battle), 0o600))
}

// frames prints the processor time of a frame on each page, painting included, at 1920×1080.
func frames(tavoliere string) error {
	dir, err := os.MkdirTemp("", "framebench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	scenes, err := scenesIn(dir)
	var plain time.Duration
	for i, s := range scenes {
		cost, sceneErr := s.frame(tavoliere, filepath.Join(dir, strconv.Itoa(i)))
		if i == 0 {
			plain = cost
		}
		err = errors.Join(err, sceneErr)
		fmt.Printf("%-30s %6.0f ms a frame   ratio %.2f\n", s.name, cost.Seconds()*1000, float64(cost)/float64(plain))
	}
	return err
}

func xdotool(words string) error { return exec.Command("xdotool", strings.Fields(words)...).Run() }

// inWindow starts the program at 1920×1080, and hands use its folder under /proc once some input has taken effect.
func inWindow(tavoliere, home, file, input string, use func(proc string) error) error {
	const settings = `{"format": "tavoliere/settings", "version": 1, "data": {"appearance": "light", "width": 1920, "height": 1080}}`
	process := exec.Command(tavoliere, strings.Fields(file)...)
	process.Env = append(os.Environ(), "TAVOLIERE_HOME="+home, "FYNE_SCALE=1")
	if err := errors.Join(os.Mkdir(home, 0o700), os.WriteFile(filepath.Join(home, "settings.json"), []byte(settings), 0o600), process.Start()); err != nil {
		return err
	}
	defer func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	}()
	proc := "/proc/" + strconv.Itoa(process.Process.Pid)
	if err := xdotool("search --sync --onlyvisible --name Tavoliere windowfocus " + input + " sleep 2"); err != nil {
		return err
	}
	untilIdle(proc)
	return use(proc)
}

func (s scene) frame(tavoliere, home string) (cost time.Duration, err error) {
	err = inWindow(tavoliere, home, s.file, "mousemove "+s.to+" sleep 2 "+s.input, func(proc string) (err error) {
		cost, err = costOf(proc, "mousemove "+s.from, "mousemove "+s.to)
		return err
	})
	return cost, err
}

// costOf is the median processor time of some inputs, taken in turn.
func costOf(proc string, inputs ...string) (cost time.Duration, err error) {
	const moves = 7
	var costs []float64
	for move := range moves {
		before := cpuTime(proc)
		err = errors.Join(err, xdotool(inputs[move%len(inputs)]))
		untilIdle(proc)
		costs = append(costs, float64(cpuTime(proc)-before))
	}
	return time.Duration(median(costs)), err
}

func untilIdle(proc string) {
	const look, idle = 150 * time.Millisecond, 12 * time.Millisecond
	for before := -time.Hour; cpuTime(proc)-before > idle; time.Sleep(look) {
		before = cpuTime(proc)
	}
}
