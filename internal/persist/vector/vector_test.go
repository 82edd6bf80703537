package vector_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// These tests need the fonts of "scripts/need pdf", and read each PDF with poppler.

func line(text string) vector.Text {
	return vector.Text{Text: text, At: vector.Point{X: 20, Y: 40}, Size: 40, Colour: vector.Grey(0)}
}

func printed(t *testing.T, text string, reader ...string) ([]byte, problem.List) {
	t.Helper()
	page := vector.Page{Width: 600, Height: 80, Shapes: []vector.Shape{line(text)}}
	data, notices, err := vector.Document{Fonts: vector.PrintFonts, Pages: []vector.Page{page}}.PDF(t.Context())
	command := exec.CommandContext(t.Context(), reader[0], reader[1:]...)
	command.Stdin = bytes.NewReader(data)
	out, readErr := command.Output()
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return out, notices
}

// blots is the stretches of the printed line, from left to right, that have ink without a gap.
func blots(t *testing.T, text string) (found []image.Rectangle) {
	t.Helper()
	data, _ := printed(t, text, "pdftoppm", "-png", "-r", "72", "-")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for x := range picture.Bounds().Dx() {
		for y := range picture.Bounds().Dy() {
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0xc000 {
				continue
			}
			if len(found) == 0 || found[len(found)-1].Max.X < x {
				found = append(found, image.Rectangle{})
			}
			found[len(found)-1] = found[len(found)-1].Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return found
}

func TestNamesAreDrawnWhereTheyAreMeasuredAndCanBeSearchedFor(t *testing.T) {
	for _, name := range []string{"Niccolò", "王小明", "العلي محمد", "Nguyễn Thị Hồng", "שרה כהן", "Li 王 Anna"} {
		text, notices := printed(t, name, "pdftotext", "-enc", "UTF-8", "-", "-")
		if !strings.Contains(string(text), name) || !notices.Empty() || !line(name).Printable() {
			t.Errorf("%s reads as %q, with %v", name, text, notices)
		}
		ink := blots(t, name)
		if len(ink) < 2 || math.Abs(float64(ink[len(ink)-1].Max.X)-20-line(name).Width()) > 7 {
			t.Errorf("%s is %v wide, and drawn at %v", name, line(name).Width(), ink)
		}
	}
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	if ink := blots(t, "محمد"); len(ink) != 1 {
		t.Errorf("four joined letters are drawn at %v", ink)
	}
	// An alif is one upright stroke, and here it is read first.
	for _, text := range []string{"ا محمد", "Ada ا محمد"} {
		if ink := blots(t, text); ink[len(ink)-1].Dx() > 8 {
			t.Errorf("%s has no alif on its right: %v", text, ink)
		}
	}
}

func TestWhatNoFontHasLeavesALineAndIsNamed(t *testing.T) {
	const unassigned = "\u0378\u0379"
	_, notices := printed(t, unassigned, "pdftotext", "-", "-")
	ink := blots(t, unassigned)
	if !errors.Is(notices, problem.Unprintable) || line(unassigned).Printable() || len(ink) != 1 || ink[0].Dy() > 4 || ink[0].Dx() < 60 {
		t.Errorf("%v, and ink at %v", notices, ink)
	}
}

func TestSplitLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("ab ễ\u0301王محد1(\u200d\u0378\n")), 0, 40, -1).Draw(t, "text")
		lines := line(text).Split(200)
		for _, part := range lines {
			if line(part).Width() > 200 {
				t.Fatalf("%q is too wide", part)
			}
		}
		if strings.Join(strings.Fields(strings.Join(lines, "")), "") != strings.Join(strings.Fields(text), "") {
			t.Fatalf("%q gives %q", text, lines)
		}
	})
}
