// Package texttest helps to test the readers of text files.
package texttest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/persist/text"
)

// Main runs a package's tests with a fixed seed for its properties; -rapid.seed chooses another.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "20261225", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// Spelling encodes text in any of the ways that editors do.
func Spelling(t *rapid.T, content string) []byte {
	style := rapid.SampledFrom([]text.Style{
		{}, {BOM: true}, {Encoding: text.UTF16LE, BOM: true}, {Encoding: text.UTF16BE, BOM: true}, {Encoding: text.UTF16LE}, {Encoding: text.Windows1252},
	}).Draw(t, "encoding")
	style.Newline = rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "newline")
	data, fits := style.Encode(strings.TrimSuffix(content, "\n") + rapid.SampledFrom([]string{"", "\n", "\n\n"}).Draw(t, "ending"))
	if !fits {
		t.Skip("the encoding lacks a character")
	}
	return data
}

// Seed adds files to a fuzz target's corpus.
func Seed(f *testing.F, pattern string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil {
			f.Add(data)
		}
	}
}
