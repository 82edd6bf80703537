package worksheetpdf_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/vector"
	"tavoliere/internal/persist/worksheetpdf"
)

// These tests read each question off the student's page, as a student would, and
// answer it with code that shares nothing with the engines.

const students = 30

type page struct{ vector.Page }

func eachPage(t *testing.T, id exercise.ID, rules battleship.Rules, check func(sheet, key page)) {
	t.Helper()
	for _, even := range []bool{false, true} {
		number := worksheet.Number{Seed: 14, Even: even}
		eachPageOf(t, worksheetpdf.Set{Exercise: id, Rules: rules, Names: make([]string, students), Number: number, Wording: i18n.Italian}, check)
	}
}

func eachPageOf(t *testing.T, set worksheetpdf.Set, check func(sheet, key page)) {
	t.Helper()
	papers, err := set.Lay(t.Context())
	sheets, key := papers.Sheets, papers.Key
	if err != nil || len(sheets.Pages) != students || len(key.Pages) != students {
		t.Fatal(len(sheets.Pages), len(key.Pages), err)
	}
	const heading = 2 // the title and the page's number
	for i, sheet := range sheets.Pages {
		if slices.ContainsFunc(sheets.Pages[:i], func(other vector.Page) bool { return reflect.DeepEqual(other.Shapes[heading:], sheet.Shapes[heading:]) }) {
			t.Errorf("page %d repeats an earlier one", i+1)
		}
		if filled := (page{sheet}).answers(); len(filled) > 0 {
			t.Errorf("page %d gives away %q", i+1, filled)
		}
		check(page{sheet}, page{key.Pages[i]})
	}
}

func all[S vector.Shape](p page, is func(S) bool) (found []S) {
	for _, shape := range p.Shapes {
		if match, ok := shape.(S); ok && is(match) {
			found = append(found, match)
		}
	}
	return found
}

func (p page) texts(is func(vector.Text) bool) (texts []string) {
	for _, text := range all(p, is) {
		texts = append(texts, text.Text)
	}
	return texts
}

// answers is what is written on the page's lines.
func (p page) answers() []string {
	return p.texts(func(t vector.Text) bool {
		onLine := func(line vector.Path) bool { return len(line.Points) == 2 && line.Points[0] == t.At.Plus(-3, 8) }
		return t.Face == vector.Bold && len(all(p, onLine)) > 0
	})
}

// after is the word that follows some others in the page's text.
func (p page) after(words string) (found []string) {
	for _, rest := range strings.Split(strings.Join(p.texts(func(vector.Text) bool { return true }), " "), words)[1:] {
		found = append(found, strings.Trim(strings.Fields(rest)[0], ".:"))
	}
	return found
}

func near(a, b vector.Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 1 }

func middle(points []vector.Point) (centre vector.Point) {
	for _, point := range points {
		centre = centre.Plus(point.X/float64(len(points)), point.Y/float64(len(points)))
	}
	return centre
}

// mark is the cross, the ring or the digit at a place.
func (p page) mark(at vector.Point) byte {
	digits := p.texts(func(t vector.Text) bool { return near(t.At, at) })
	switch {
	case len(digits) > 0:
		return digits[0][0]
	case len(all(p, func(line vector.Path) bool { return line.Width == 2 && near(middle(line.Points), at) })) == 2:
		return 'x'
	case len(all(p, func(ring vector.Rect) bool {
		return ring.Radius > 0 && near(ring.Corner.Plus(ring.Radius, ring.Radius), at)
	})) == 1:
		return 'o'
	}
	return '.'
}

// squareBoards reads each framed board, row by row.
func (p page) squareBoards(side int) (boards [][]byte) {
	for _, frame := range all(p, func(r vector.Rect) bool { return r.Width == 1.4 }) {
		board, pitch := make([]byte, side*side), frame.W/float64(side)
		for i := range board {
			board[i] = p.mark(frame.Corner.Plus((float64(i%side)+0.5)*pitch, (float64(i/side)+0.5)*pitch))
		}
		boards = append(boards, board)
	}
	return boards
}

func nameOf(cell, side int) string { return fmt.Sprintf("%c%d", 'A'+cell%side, cell/side+1) }

func indexOf(name string, side int) int { return int(name[1]-'1')*side + int(name[0]-'A') }

func expect(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) || len(want) == 0 {
		t.Errorf("the key has %q, want %q", got, want)
	}
}

func TestEveryPageIsBlackOnWhiteAndWithinA4(t *testing.T) {
	for id := range exercise.Count {
		for _, words := range []i18n.Language{i18n.Italian, i18n.English} {
			names := append(make([]string, students), strings.Repeat("Nome ", 20))
			set := worksheetpdf.Set{Exercise: id, Names: names, Class: "3A Informatica", Day: "12 settembre 2027", Points: worksheetpdf.UsualPoints(id), Wording: words}
			papers, _ := set.Lay(t.Context())
			for _, sheet := range slices.Concat(papers.Key.Pages, papers.Large.Pages, papers.CompactKey.Pages) {
				if low := all(page{sheet}, func(r vector.Rect) bool { return r.Corner.Y+r.H > vector.A4Long-30 }); low != nil {
					t.Errorf("%v: %+v is off the page", id, low[0])
				}
				for _, text := range all(page{sheet}, func(vector.Text) bool { return true }) {
					right := text.At.X + text.Width()*(1-float64(text.Anchor))
					if right > vector.A4Short-40 || text.At.Y > vector.A4Long-25 || text.Colour != vector.Grey(0) || strings.Contains(text.Text, "%!") {
						t.Errorf("%v: %+v ends at %v", id, text, right)
					}
				}
			}
		}
	}
}

func TestThePDFsHoldOnlyVectorsAndRepeatWithTheSeed(t *testing.T) {
	dir := t.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	set := worksheetpdf.Set{Names: []string{"Niccolò", "Ada"}, Number: worksheet.Number{Seed: 5}, Wording: i18n.Italian}
	var texts [][]byte
	for range 2 {
		if _, err := set.Write(t.Context(), worksheetpdf.Paths{Sheets: path("s.pdf"), Key: path("k.pdf")}); err != nil {
			t.Fatal(err)
		}
		text, err := exec.Command("pdftotext", path("k.pdf"), "-").Output()
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	data, _ := os.ReadFile(path("s.pdf"))
	if !bytes.Equal(texts[0], texts[1]) || !bytes.Contains(texts[0], []byte("Niccolò")) || bytes.Count(texts[0], []byte("\f")) != 2 || bytes.Contains(data, []byte("/Subtype /Image")) {
		t.Errorf("the key says %q and then %q", texts[0], texts[1])
	}
	for _, key := range []string{"new.pdf", "missing/k.pdf"} {
		_, err := set.Write(t.Context(), worksheetpdf.Paths{Sheets: path("new.pdf"), Key: path("k.pdf"), CompactKey: path(key)})
		if _, absent := os.Stat(path("new.pdf")); err == nil || absent == nil {
			t.Errorf("with the key at %s: %v, and sheets were written: %v", key, err, absent == nil)
		}
	}
}
