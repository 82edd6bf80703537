package lessonfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

// version1 holds B2 on the empty board, then A1 in reply to a stone on B2.
const version1 = "TRIS\x01" + "\x00\x00\x04" + "\x00\x05\xb2"

func fileWith(t *testing.T, content string) lessonfile.File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "memory.tris")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return lessonfile.File(path)
}

func TestACutOffFileKeepsEveryWholeRecord(t *testing.T) {
	for length := range len(version1) + 1 {
		file := fileWith(t, version1[:length])
		err := file.Teach(t.Context(), tris.Lesson{Cell: 8})
		memory, warnings, loadErr := file.Load(t.Context())
		if whole := max(length-5, 0) / 3; errors.Join(err, loadErr, warnings.Err()) != nil || memory.Records() != whole+1 {
			t.Errorf("%d bytes: %v, %v, %v", length, err, loadErr, warnings)
		}
	}
}

func TestBadFilesAreNeverOverwritten(t *testing.T) {
	for content, want := range map[string]error{
		"TRIS\x02abc": problem.NewerVersion, "Barolo 15\n": problem.Corrupt, version1 + "\xff\xff\xff": problem.Corrupt, version1 + "\x00\x05\xb6": problem.Corrupt,
	} {
		file := fileWith(t, content)
		err := file.Teach(t.Context(), tris.Lesson{})
		if after, _ := os.ReadFile(string(file)); !errors.Is(err, want) || string(after) != content {
			t.Errorf("%q: %v, and now %q", content, err, after)
		}
	}
}

func TestTwoTeachersLoseNothingAndUndoTakesOneBack(t *testing.T) {
	file := fileWith(t, "")
	var teachers sync.WaitGroup
	for cell := range tris.Cell(2) {
		teachers.Go(func() {
			for range 30 {
				if err := file.Teach(t.Context(), tris.Lesson{Cell: cell}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	teachers.Wait()
	_ = file.Unteach(t.Context(), tris.Lesson{Cell: 0})
	if memory, _, _ := file.Load(t.Context()); memory.Times(tris.Lesson{Cell: 0}) != 29 || memory.Times(tris.Lesson{Cell: 1}) != 30 {
		t.Errorf("%d records", memory.Records())
	}
}

func TestLessonsRoundTrip(t *testing.T) {
	playable := rapid.Uint16Range(0, tris.SituationCodes-1).Filter(func(s uint16) bool { return tris.Situation(s).LegalMoves() != nil })
	rapid.Check(t, func(t *rapid.T) {
		situation := tris.Situation(playable.Draw(t, "situation"))
		lesson := tris.Lesson{Situation: situation, Cell: rapid.SampledFrom(situation.LegalMoves()).Draw(t, "cell")}
		record := lessonfile.Record(lesson)
		memory, _, err := lessonfile.Decode(append([]byte(version1), record[:]...))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := memory.Recall(situation); got != lesson || memory.Times(tris.Lesson{Situation: 162}) == 0 {
			t.Fatalf("recalled %v, want %v", got, lesson)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(version1))
	f.Fuzz(func(t *testing.T, data []byte) {
		if memory, _, err := lessonfile.Decode(data); err == nil && memory.Records() != max(len(data)-5, 0)/3 {
			t.Fatalf("%d records in %d bytes", memory.Records(), len(data))
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for _, records := range []int{100_000, 1_000_000} {
		path := filepath.Join(b.TempDir(), "memory.tris")
		if err := os.WriteFile(path, append([]byte(version1[:5]), bytes.Repeat([]byte(version1[5:]), records/2)...), 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(records), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if memory, _, err := lessonfile.File(path).Load(b.Context()); err != nil || memory.Records() != records {
					b.Fatal(err)
				}
			}
		})
	}
}
