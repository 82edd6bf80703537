package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyTheFoldersOfEndedRunsAreCleared(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("TMP", os.Getenv("TMPDIR"))
	ended := exec.Command(os.Args[0], "-test.run=^$")
	live, err := Scratch()
	if err != nil || ended.Run() != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name  string
		age   time.Duration
		stays bool
	}{
		{filepath.Base(live), 48 * time.Hour, true},
		{fmt.Sprintf("%s%x-%d-7", scratchStem, machine(), ended.Process.Pid), 0, false},
		{fmt.Sprintf("%s%x-%d-7", scratchStem, machine()+1, ended.Process.Pid), 0, true},
		{scratchStem + "1234", 48 * time.Hour, false},
		{"homework", 48 * time.Hour, true},
	} {
		dir, made := filepath.Join(os.TempDir(), c.name), time.Now().Add(-c.age)
		if os.MkdirAll(filepath.Join(dir, "run"), 0o700) != nil || os.Chtimes(dir, made, made) != nil {
			t.Fatal(dir)
		}
		ClearLeftovers()
		if _, err := os.Stat(dir); (err == nil) != c.stays {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
