package safefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sys/windows"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Excel lets others read a file that it has open; some programs allow nothing.
func TestAFileHeldOpenSaysSo(t *testing.T) {
	for share, reading := range map[uint32]error{windows.FILE_SHARE_READ: nil, 0: problem.InUse} {
		// Not in t.TempDir, whose way of removing a folder Wine 8 lacks.
		path := filepath.Join(os.TempDir(), uuid.NewString()+".csv")
		t.Cleanup(func() { _ = os.Remove(path) })
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		held, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ|windows.GENERIC_WRITE, share, nil, windows.OPEN_EXISTING, 0, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, readErr := safefile.Read(t.Context(), path, safefile.BoardLimit)
		writeErr := safefile.Write(t.Context(), path, []byte("new"))
		_ = windows.CloseHandle(held)
		if data, _ := os.ReadFile(path); !errors.Is(readErr, reading) || !errors.Is(writeErr, problem.InUse) || string(data) != "old" {
			t.Errorf("shared as %d: reading %v, writing %v, content %q", share, readErr, writeErr, data)
		}
	}
}
