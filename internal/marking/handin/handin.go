// Package handin finds each student's files in a folder or a ZIP. It reads them
// into memory, so the originals are never changed and nothing is unpacked to disk.
package handin

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Language is one that the exercises are written in.
type Language uint8

// The languages. A file that is no source has None.
const (
	None Language = iota
	Java
	CPlusPlus
	C
	Fortran
)

var languages = map[string]Language{
	".java": Java, ".cpp": CPlusPlus, ".cc": CPlusPlus, ".cxx": CPlusPlus, ".c++": CPlusPlus, ".c": C,
	".f": Fortran, ".for": Fortran, ".f77": Fortran, ".f90": Fortran, ".f95": Fortran, ".f03": Fortran, ".f08": Fortran,
}

// LanguageOf goes by a file's name.
func LanguageOf(name string) Language { return languages[strings.ToLower(path.Ext(name))] }

// Files is contents by name. Names have slashes, and stay within their folder.
type Files map[string][]byte

// Names lists them in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// HandIn is what one student handed in.
type HandIn struct {
	Name  string
	Files Files
	// Unread says why some of it could not be read, if so.
	Unread error
}

// Sources lists the files to compile.
func (h HandIn) Sources() []string {
	return slices.DeleteFunc(h.Files.Names(), func(name string) bool { return LanguageOf(name) == None })
}

var (
	comments = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	cMain    = regexp.MustCompile(`\bmain\s*\([^)]*\)[^;{]*\{`)
	// A FORTRAN program need not say that it is one, so any file that starts as nothing else is taken for one.
	fortranPart = regexp.MustCompile(`(?im)^\s*(module|subroutine|(\w+\s+)?function)\s+\w+`)
	fortranMain = regexp.MustCompile(`(?im)^\s*program\s+\w+`)
)

// Programs lists the sources at which a program starts.
func (h HandIn) Programs() []string {
	return slices.DeleteFunc(h.Sources(), func(name string) bool {
		source := h.Files[name]
		if LanguageOf(name) == Fortran {
			return !fortranMain.Match(source) && fortranPart.Match(source)
		}
		return !cMain.Match(comments.ReplaceAll(source, nil))
	})
}

// Main is the source at which the program starts, or failing that the first.
func (h HandIn) Main() string { return append(append(h.Programs(), h.Sources()...), "")[0] }

// Fingerprint changes when a source does.
func (h HandIn) Fingerprint() string {
	digest := sha256.New()
	for _, name := range h.Sources() {
		digest.Write(h.Files[name])
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

var (
	quotedFile = regexp.MustCompile(`"([^"\n%]{1,80}\.(?i:txt|dat|csv|in|out|sav|map|db|dati))"`)
	openedFile = regexp.MustCompile(`(?:fstream\s+\w+|\.open|fopen)\s*[({]\s*"([^"\n]{1,80})"`)
)

// Samples is the small text files that came with the sources, by their bare names.
func (h HandIn) Samples() Files {
	const largest = 16 << 10
	samples := Files{}
	for name, content := range h.Files {
		if slices.Contains([]string{"", ".txt", ".dat", ".csv", ".in", ".sav", ".map", ".db", ".dati"}, strings.ToLower(path.Ext(name))) && len(content) < largest {
			samples[path.Base(name)] = content
		}
	}
	return samples
}

// NamedFiles lists the data files that the sources name, in the order in which they do.
func (h HandIn) NamedFiles() (names []string) {
	for _, source := range h.Sources() {
		code := string(comments.ReplaceAll(h.Files[source], nil))
		for _, match := range append(openedFile.FindAllStringSubmatch(code, -1), quotedFile.FindAllStringSubmatch(code, -1)...) {
			if name := strings.ReplaceAll(match[1], `\\`, `\`); !slices.Contains(names, name) && strings.Count(name, " ") < 2 {
				names = append(names, name)
			}
		}
	}
	return names
}

// SampleFor is the sample that goes by a name which a source uses, whatever its folder or case.
func (h HandIn) SampleFor(name string) []byte {
	samples := h.Samples()
	for _, held := range samples.Names() {
		if strings.EqualFold(held, path.Base(strings.ReplaceAll(name, `\`, "/"))) {
			return samples[held]
		}
	}
	return nil
}

var moodleName = regexp.MustCompile(`^(.+)_(\d+)_assignsubmission_.*`)

// Student is the hand-in's name for people. Moodle's number stays, since it tells namesakes apart.
func (h HandIn) Student() string { return moodleName.ReplaceAllString(h.Name, "$1 ($2)") }
