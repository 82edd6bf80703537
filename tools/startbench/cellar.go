package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"tavoliere/internal/persist/cellarfile/cellartest"
)

// cellars prints the processor time of a page of scrolling and of a search keystroke, painting included, on a small and a large cellar.
func cellars(tavoliere string) error {
	dir, err := os.MkdirTemp("", "cellarbench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	var pages, keys [2]time.Duration
	for i, wines := range [...]int{100, 100_000} {
		home := filepath.Join(dir, strconv.Itoa(wines))
		err = errors.Join(err, os.WriteFile(home+".csv", cellartest.Table(wines), 0o600), inWindow(tavoliere, home, home+".csv", "sleep 4 key Next sleep 1 key Next", func(proc string) error {
			var pageErr, keyErr error
			pages[i], pageErr = costOf(proc, "key Next")
			keys[i], keyErr = keystroke(proc)
			return errors.Join(pageErr, keyErr)
		}))
	}
	for name, costs := range map[string][2]time.Duration{"a page of scrolling": pages, "a search keystroke": keys} {
		fmt.Printf("%-20s %4d ms on 100 wines, %4d ms on 100,000   ratio %.2f\n", name, costs[0].Milliseconds(), costs[1].Milliseconds(), float64(costs[1])/float64(costs[0]))
	}
	return err
}

// keystroke takes off what the caret costs, since it keeps the window from ever being idle.
func keystroke(proc string) (time.Duration, error) {
	const rounds, pause = 5, 500 * time.Millisecond
	keys := []string{"1", "9", "9", "BackSpace", "BackSpace", "BackSpace"}
	err := xdotool("key Home sleep 1 key ctrl+f sleep 2")
	timeOf := func(press func(key string)) time.Duration {
		before := cpuTime(proc)
		for i := range rounds * len(keys) {
			press(keys[i%len(keys)])
			time.Sleep(pause)
		}
		return cpuTime(proc) - before
	}
	blinking := timeOf(func(string) {})
	typing := timeOf(func(key string) { err = errors.Join(err, xdotool("key "+key)) })
	return (typing - blinking) / time.Duration(rounds*len(keys)), err
}
