// Package handin finds each student's files in a download: a folder or an archive, in
// any of the shapes that schools' platforms give it. The originals are never changed.
package handin

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"tavoliere/internal/marking/language"
)

// Files is contents by name. Names have slashes, and stay within their folder.
// An archive counts as a folder: "progetto.zip/main.c".
type Files map[string][]byte

// Names lists them in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// HandIn is what one student handed in.
type HandIn struct {
	// Name is its folder or file in the download. No two of a class have the same.
	Name string
	// Files has the sources, and the headers, project files and small data files with them.
	Files Files
	// Shared names the Files that lay loose among several programs, and that all of them were given.
	Shared []string
	// Others names the rest, in order: documents, pictures, binaries, links and online text.
	Others []string
	// Archives names those that it came in or holds, each before those within it.
	Archives []string
	// Superseded has the sources of the earlier versions that Teams kept.
	Superseded Files
	// Unread says why some of it could not be read, if so.
	Unread error

	// project is the name of a project that was opened alone.
	project string
	// newlyFound is the sources that marks of version 1 knew nothing of. See Fingerprint.
	newlyFound map[string]bool
}

// Sources lists the files that are in one of the languages.
func (h HandIn) Sources() []string {
	return slices.DeleteFunc(h.Files.Names(), func(name string) bool { return !isSource(name) })
}

// Programs lists the sources at which a program starts.
func (h HandIn) Programs() []string { return language.Programs(h.Files) }

// Main is the source at which the program starts, or failing that the first.
func (h HandIn) Main() string { return append(append(h.Programs(), h.Sources()...), "")[0] }

// Fingerprint changes when a source does. Teachers' outcomes are stored under it, so
// where marks of version 1 knew of some sources it covers just those.
func (h HandIn) Fingerprint() string {
	sources := Files{}
	maps.Copy(sources, h.Superseded)
	maps.Copy(sources, h.Files)
	maps.DeleteFunc(sources, func(name string, _ []byte) bool { return !isSource(name) })
	names := slices.DeleteFunc(sources.Names(), func(name string) bool { return !h.wasAlwaysFound(name) })
	if len(names) == 0 {
		names = sources.Names()
	}
	digest := sha256.New()
	for _, name := range names {
		digest.Write(sources[name])
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func (h HandIn) wasAlwaysFound(source string) bool {
	return !h.newlyFound[source] && !hasExtension(source, ".py", ".pyw", ".cs", ".ftn")
}

// HasFingerprint says whether a stored fingerprint is this hand-in's. In marks of version 1,
// a hand-in whose sources are all in Python, in C# or in a RAR has the fingerprint of no source.
func (h HandIn) HasFingerprint(stored string, fromVersion1 bool) bool {
	unseen := !slices.ContainsFunc(h.Sources(), h.wasAlwaysFound)
	return stored == h.Fingerprint() || fromVersion1 && unseen && stored == HandIn{}.Fingerprint()
}

// Person is who a hand-in is from.
type Person struct {
	// Name is a guess unless there is a MoodleID: it is what the folder or the file is called.
	Name string
	// MoodleID is the participant's number in the assignment, or empty.
	MoodleID string
}

// Who tells as much as the download's shape does.
func (h HandIn) Who() Person {
	if from, ok := moodlePath(h.Name); ok {
		return from.Person
	}
	name := h.Student()
	for kindOf(name) != unknown && path.Ext(name) != "" && name != path.Ext(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return Person{Name: name}
}

// Student is the hand-in's name for people. Moodle's number stays, since it tells namesakes apart.
func (h HandIn) Student() string {
	if from, ok := moodlePath(h.Name); ok {
		return fmt.Sprintf("%s (%s)", from.Name, from.MoodleID)
	}
	if h.project != "" {
		return h.project
	}
	return h.Name
}

// Folder is where its feedback goes in a ZIP. Moodle takes back a path that starts with it.
func (h HandIn) Folder() string {
	if from, ok := moodlePath(h.Name); ok {
		return from.prefix
	}
	return h.Name
}
