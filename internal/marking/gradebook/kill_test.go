package gradebook_test

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/persist/save"
)

const saverVariable = "TAVOLIERE_TEST_SAVER"

// saveForEver counts up in a remark, and prints each number once it is saved.
func saveForEver(path string) {
	c := classOf("a=" + strings.Repeat("int x;\n", 5000))
	for count := 1; ; count++ {
		next := c.With(1, func(s *student) { s.Remark = strconv.Itoa(count) })
		if err := save.To(context.Background(), path, "", func(target *save.Target) error { return next.Save(context.Background(), target) }); err != nil {
			panic(err)
		}
		fmt.Println(count)
	}
}

func TestAKillLosesNothingThatWasSaved(t *testing.T) {
	if path := os.Getenv(saverVariable); path != "" {
		saveForEver(path)
	}
	path, dice := filepath.Join(t.TempDir(), "4B.correzione"), rand.New(rand.NewPCG(1, 2))
	for range 25 {
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		saver.Env = append(os.Environ(), saverVariable+"="+path)
		out, _ := saver.StdoutPipe() // it fails only once the command has started
		if err := saver.Start(); err != nil {
			t.Fatal(err)
		}
		saved := 0
		for lines := bufio.NewScanner(out); lines.Scan(); saved++ {
			if saved == 0 {
				time.AfterFunc(time.Duration(dice.IntN(20_000))*time.Microsecond, func() { _ = saver.Process.Kill() })
			}
		}
		_ = saver.Wait() // being killed is the point
		data, _ := os.ReadFile(path)
		c, err := gradebook.Decode(data)
		if found, _ := strconv.Atoi(c.Student(1).Remark); err != nil || saved == 0 || found != saved && found != saved+1 {
			t.Fatalf("after %d saves the file has %d: %v", saved, found, err)
		}
	}
}
