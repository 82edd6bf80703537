//go:build linux

package e2e_test

import (
	"encoding/binary"
	"image"
	"os"
	"path/filepath"
	"testing"
)

// screenIn reads the screen of an Xvfb that was given a folder with -fbdir. Fyne's own Capture is black under Xvfb.
func screenIn(t *testing.T, dir string) *image.RGBA {
	dump, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
	if err != nil {
		t.Fatal(err)
	}
	// The file is in the XWD format: a header of 32-bit numbers, a table of colours, and the pixels, blue first.
	const widthField, heightField = 4, 5
	field := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	picture := image.NewRGBA(image.Rect(0, 0, field(widthField), field(heightField)))
	pixels := dump[len(dump)-len(picture.Pix):]
	for at := 0; at < len(pixels); at += 4 {
		copy(picture.Pix[at:], []byte{pixels[at+2], pixels[at+1], pixels[at], 0xff})
	}
	return picture
}

// alike overlooks a few shades, by which an edge that was redrawn alone differs from one drawn with the rest.
func alike(a, b *image.RGBA) bool {
	const shades = 12
	for at, level := range a.Pix {
		if max(level, b.Pix[at])-min(level, b.Pix[at]) > shades {
			return false
		}
	}
	return true
}
