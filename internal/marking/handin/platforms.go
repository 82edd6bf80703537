package handin

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// moodleEntry is what Moodle wrote into a path.
type moodleEntry struct {
	Person
	// prefix is Moodle's part of the path, and rest the student's.
	prefix, rest string
	isOnlineText bool
}

// moodlePrefix names a folder, or starts the name of a file. Before Moodle 4.1 a folder's ends in "_" too.
var moodlePrefix = regexp.MustCompile(`^([^/]+?)_(\d+)_assignsubmission_([a-z]*)_?`)

func moodlePath(name string) (moodleEntry, bool) {
	if !strings.Contains(name, "_assignsubmission_") {
		return moodleEntry{}, false
	}
	match := moodlePrefix.FindStringSubmatch(name)
	if match == nil {
		return moodleEntry{}, false
	}
	return moodleEntry{
		Person: Person{Name: match[1], MoodleID: match[2]}, isOnlineText: match[3] == "onlinetext",
		prefix: match[0], rest: strings.TrimPrefix(name[len(match[0]):], "/"),
	}, true
}

// fromMoodle joins all that has one participant's number: folders, loose files and online text.
func fromMoodle(items []item) HandIn {
	taken := map[string]bool{}
	return gather(nameOf(items), items, func(it item) string {
		from, _ := moodlePath(it.name)
		// A name is taken twice if two downloads share a folder.
		if taken[from.rest] || from.rest != "" && !filepath.IsLocal(from.rest) {
			return it.name
		}
		taken[from.rest] = !it.isFolder
		return from.rest
	})
}

// teamsVersion is "Assignment/Version N", within a student's folder.
var teamsVersion = regexp.MustCompile(`^([^/]+)/Versione? (\d{1,6})(?:/|$)`)

func versionOf(name string) (assignment string, version int) {
	if match := teamsVersion.FindStringSubmatch(name); match != nil {
		version, _ = strconv.Atoi(match[2])
		return match[1], version
	}
	return "", 0
}

// fromFolder is a student's own folder or archive. Of the versions that Teams keeps, the latest counts.
func fromFolder(top string, items []item) HandIn {
	inner := func(it item) string {
		_, rest := it.top()
		return rest
	}
	latest := map[string]int{}
	for _, it := range items {
		if assignment, version := versionOf(inner(it)); !it.isFolder {
			latest[assignment] = max(latest[assignment], version)
		}
	}
	isSuperseded := func(it item) bool {
		assignment, version := versionOf(inner(it))
		return version < latest[assignment]
	}
	work := gather(top, slices.DeleteFunc(slices.Clone(items), isSuperseded), inner)
	for _, it := range items {
		if it.isSource() && isSuperseded(it) {
			if work.Superseded == nil {
				work.Superseded = Files{}
			}
			work.Superseded[inner(it)] = it.content
			work.noteIfNew(inner(it), it)
		}
	}
	return work
}
