package worksheetpdf_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

func words(pages ...vector.Page) (found []string) {
	for _, p := range pages {
		found = append(found, strings.Fields(strings.Join(page{p}.texts(func(vector.Text) bool { return true }), " "))...)
	}
	return found
}

func laid(t *testing.T, id exercise.ID, count int) worksheetpdf.Papers {
	t.Helper()
	set := worksheetpdf.Set{Exercise: id, Names: make([]string, count), Number: worksheet.Number{Seed: 7, Even: true}, Wording: i18n.Italian}
	papers, err := set.Lay(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return papers
}

// The files hold what "pdftotext -raw" finds in the keys that a release made with --seed 7.
func TestAPlainNumberMakesTheReleasedKey(t *testing.T) {
	for id := range exercise.Count {
		paths := worksheetpdf.Paths{Sheets: filepath.Join(t.TempDir(), "s.pdf"), Key: filepath.Join(t.TempDir(), "k.pdf")}
		set := worksheetpdf.Set{Exercise: id, Names: make([]string, 2), Number: worksheet.Number{Seed: 7}, Wording: i18n.Italian}
		_, writeErr := set.Write(t.Context(), paths)
		got, readErr := exec.Command("pdftotext", "-raw", paths.Key, "-").Output()
		want, err := os.ReadFile("testdata/seed-7-" + id.String() + ".txt")
		if err := errors.Join(writeErr, readErr, err); err != nil {
			t.Fatal(err)
		}
		expect(t, strings.Fields(string(got)), strings.Fields(string(want)))
	}
}

// Teachers keep these numbers too: a change to the even pages needs a new letter.
func TestAnEvenNumberKeepsItsAnswers(t *testing.T) {
	for id, want := range [exercise.Count]string{"d0e8e6f6a09b", "6040981bcf3a", "b9b06485c0ac", "01fa92471c98", "063828c861cf"} {
		answers := words(laid(t, exercise.ID(id), 3).CompactKey.Pages...)
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.Join(answers, " ")))); got != want {
			t.Errorf("%s is %s: %q", want, got, answers)
		}
	}
}

func TestLargePrintAsksTheSameInLargeType(t *testing.T) {
	const smallest = 15
	for id := range exercise.Count {
		papers, questions := laid(t, id, 1), len(worksheetpdf.UsualPoints(id))
		sheet := page{papers.Sheets.Pages[0]}
		if len(papers.Large.Pages) != questions {
			t.Errorf("%v has %d questions on %d pages", id, questions, len(papers.Large.Pages))
		}
		// Each page repeats the heading, which ends with the date.
		body := func(p vector.Page) []string { return words(p)[slices.Index(words(p), "Data")+1:] }
		var large []string
		var largeBoards []byte
		for _, p := range papers.Large.Pages {
			large, largeBoards = append(large, body(p)...), append(largeBoards, page{p}.marks(id)...)
			if small := all(page{p}, func(text vector.Text) bool { return text.Size < smallest }); small != nil {
				t.Errorf("%v: %+v", id, small[0])
			}
		}
		expect(t, append(large, string(largeBoards)), append(body(sheet.Page), string(sheet.marks(id))))
	}
}

// marks is the crosses and rings of a page's boards.
func (p page) marks(id exercise.ID) (cells []byte) {
	if id == exercise.Tris {
		return slices.Concat(p.squareBoards(3)...)
	}
	for _, tile := range all(p, func(path vector.Path) bool { return path.Closed }) {
		cells = append(cells, p.mark(middle(tile.Points)))
	}
	return cells
}

func TestTheCompactKeyHasTheKeysAnswersOnFewPages(t *testing.T) {
	for id := range exercise.Count {
		if pages := len(laid(t, id, 25).CompactKey.Pages); pages > 2 {
			t.Errorf("%v takes %d pages", id, pages)
		}
		papers := laid(t, id, 1)
		key := page{papers.Key.Pages[0]}
		want := key.answers()
		switch id {
		case exercise.Battleship:
			for i := range want {
				want[i], _, _ = strings.Cut(want[i], ":")
			}
			for row := range slices.Chunk(key.squareBoards(8)[1], 8) {
				want = append(want, string(row))
			}
		case exercise.Cellar:
			for row := range slices.Chunk(key.tableCells()[(5+6)*3:][:7*3], 3) {
				want = append(want, row[1]+" "+row[2])
			}
		case exercise.Schedina:
			for row := range slices.Chunk(key.tableCells(), 5) {
				want = append(want, row[0]+" "+strings.Join(row[2:], " "))
			}
		}
		rest := strings.Join(words(papers.CompactKey.Pages...), " ")
		for _, answer := range want {
			var found bool
			if _, rest, found = strings.Cut(rest, answer); !found {
				t.Fatalf("%v: %q is missing, or out of order", id, answer)
			}
		}
	}
}

func TestPoints(t *testing.T) {
	for typed, want := range map[string][]worksheetpdf.Points{"7,5|2.25": {750, 225}, " 0 |100": {0, 10000}, "0.07|1": {7, 100}, " |": nil} {
		if got, err := worksheetpdf.ParsePoints(exercise.Hex, strings.Split(typed, "|")); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"5", "5|", "1|2|3", "-1|2", "101|1", "NaN|1", "0.125|1", "due|1"} {
		if got, err := worksheetpdf.ParsePoints(exercise.Hex, strings.Split(typed, "|")); err == nil {
			t.Errorf("%q gives %v", typed, got)
		}
	}
}
