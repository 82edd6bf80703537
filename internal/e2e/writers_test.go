//go:build linux

package e2e_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestSimultaneousWritersAllCount(t *testing.T) {
	u := newUser(t)
	u.write("wines.txt", "Barolo 0\n")
	var writers sync.WaitGroup
	for range 20 {
		for _, call := range []string{"cellar add wines.txt barolo 1", "tris teach ......... x B2 --memory class.tris"} {
			writers.Go(func() {
				if _, messages, status := u.run(strings.Fields(call)...); status != 0 {
					t.Errorf("%s: %s", call, messages)
				}
			})
		}
	}
	writers.Wait()
	if got := u.read("wines.txt"); got != "Barolo 20\n" {
		t.Errorf("the cellar is %q", got)
	}
	if got := strings.Count(u.read("home/cellar/*"), `"wine":"Barolo"`); got != 20 {
		t.Errorf("%d movements", got)
	}
	if got := u.read("class.tris"); got != "TRIS\x01"+strings.Repeat(got[len(got)-3:], 20) {
		t.Errorf("the memory is %q", got)
	}
}

// killMidSave starts a delivery, and kills it just after it starts to write.
// It reports false if the program finished first.
func (u *user) killMidSave(delay time.Duration) bool {
	temporary := filepath.Join(u.dir, ".wines.txt.tavoliere-new")
	u.must(os.RemoveAll(temporary))
	delivery, ended := u.command(program, "cellar", "add", "wines.txt", "Barolo", "1"), make(chan struct{})
	u.must(delivery.Start())
	go func() {
		_ = delivery.Wait() // being killed is the point
		close(ended)
	}()
	for {
		select {
		case <-ended:
			return false
		default:
		}
		if _, err := os.Lstat(temporary); err == nil {
			time.Sleep(delay)
			_ = delivery.Process.Kill()
			<-ended
			return !delivery.ProcessState.Exited()
		}
	}
}

func TestKilledMidSaveLeavesTheOldFileOrTheNew(t *testing.T) {
	const kills = 200
	u, dice := newUser(t), rand.New(rand.NewPCG(1, 1))
	var others strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&others, "Vino %s n%d 7\n", strings.Repeat("lungo", 10), i)
	}
	with := func(bottles int) string { return fmt.Sprintf("%sBarolo %d\n", &others, bottles) }
	u.write("wines.txt", with(0))
	bottles, killed := 0, 0
	for tries := 0; killed < kills; tries++ {
		if tries == 10*kills {
			t.Fatalf("only %d saves were caught under way", killed)
		}
		if u.killMidSave(time.Duration(dice.IntN(2)*dice.IntN(3000)) * time.Microsecond) {
			killed++
		}
		if found := u.read("wines.txt"); found == with(bottles+1) {
			bottles++
		} else if found != with(bottles) {
			t.Fatalf("after %d kills the file is neither old nor new: %d bytes", killed, len(found))
		}
	}
	t.Logf("%d saves were completed", bottles)
	if _, messages, status := u.run("cellar", "add", "wines.txt", "Barolo", "1"); status != 0 || u.read("wines.txt") != with(bottles+1) || u.read(".wines*") != "" {
		t.Errorf("the next save gave status %d and %q, or left a file behind", status, messages)
	}
	printed, _, _ := u.run("cellar", "history", "wines.txt", "--json")
	var movements []struct{ Change int }
	err, sum := json.Unmarshal([]byte(printed), &movements), 0
	for _, movement := range movements {
		sum += movement.Change
	}
	if err != nil || sum != bottles+1 {
		t.Errorf("the history adds up to %d, and the stock is %d: %v", sum, bottles+1, err)
	}
}
