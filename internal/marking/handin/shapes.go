package handin

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/persist/folder"
	"tavoliere/internal/persist/problem"
)

// top splits off the entry of the download that an item is, or is in.
func (it item) top() (top, rest string) {
	top, rest, _ = strings.Cut(it.name, "/")
	return top, rest
}

// isLoose says whether it is a plain file that lies at the top.
func (it item) isLoose() bool {
	return !it.isFolder && !it.isArchive && !strings.Contains(it.name, "/")
}

func (it item) isSource() bool { return it.content != nil && isSource(it.name) }

func markPrograms(ctx context.Context, items []item) {
	for i, it := range items {
		if it.isSource() && ctx.Err() == nil {
			items[i].isProgram = language.Of(it.name).IsProgram(it.content)
		}
	}
}

func countPrograms(items []item) (count int) {
	for _, it := range items {
		if it.isProgram && !language.IsLeftover(it.name) {
			count++
		}
	}
	return count
}

// shareOut gives every item to a hand-in. The place is what the whole download is called.
func shareOut(ctx context.Context, items []item, place string) []HandIn {
	items, place = unwrap(items, place)
	if isOneProject(items) {
		work := gather(nameOf(items), items, func(it item) string { return it.name })
		work.project = place
		return []HandIn{work}
	}
	var loose []item
	byMoodle, byTop := map[Person][]item{}, map[string][]item{}
	for _, it := range items {
		top, _ := it.top()
		if from, ok := moodlePath(it.name); ok {
			byMoodle[from.Person] = append(byMoodle[from.Person], it)
		} else if it.isLoose() {
			loose = append(loose, it)
		} else {
			byTop[top] = append(byTop[top], it)
		}
	}
	byName := map[string]HandIn{}
	for _, work := range shareOutLoose(ctx, loose) {
		byName[work.Name] = work
	}
	for _, own := range byMoodle {
		work := fromMoodle(own)
		byName[work.Name] = work
	}
	for top, own := range byTop {
		byName[top] = fromFolder(top, own)
	}
	var class []HandIn
	for _, name := range folder.InNaturalOrder(slices.Sorted(maps.Keys(byName))) {
		class = append(class, byName[name])
	}
	return class
}

// gather makes a hand-in of some items. Their names within it come from inner, which gives "" for its own folder.
func gather(name string, items []item, inner func(item) string) HandIn {
	work := HandIn{Name: name, Files: Files{}}
	var link error
	for _, it := range items {
		own := inner(it)
		if own == "" {
			own = name
		}
		if it.fault != nil && work.Unread == nil {
			work.Unread = problem.In(it.name, it.fault)
		}
		switch {
		case it.isArchive:
			work.Archives = append(work.Archives, own)
		case it.content != nil:
			work.Files[own] = it.content
			work.noteIfNew(own, it)
		case it.isLink:
			link = problem.In(it.name, problem.IsLink)
			work.Others = append(work.Others, own)
		case !it.isFolder:
			work.Others = append(work.Others, own)
		}
	}
	if work.Unread == nil && len(work.Sources()) == 0 {
		work.Unread = link
	}
	slices.Sort(work.Others)
	slices.Sort(work.Archives)
	return work
}

func (h *HandIn) noteIfNew(name string, it item) {
	if it.isNewlyFound && it.isSource() {
		if h.newlyFound == nil {
			h.newlyFound = map[string]bool{}
		}
		h.newlyFound[name] = true
	}
}

// nameOf is the name of a hand-in that is several entries of the download: the one with its program.
func nameOf(items []item) string {
	weight := func(it item) int {
		switch from, _ := moodlePath(it.name); {
		case it.isProgram && !language.IsLeftover(it.name):
			return 3
		case it.isSource():
			return 2
		case from.isOnlineText:
			return 0
		}
		return 1
	}
	top, _ := slices.MinFunc(items, func(a, b item) int {
		if heavier := weight(b) - weight(a); heavier != 0 {
			return heavier
		}
		return strings.Compare(a.name, b.name)
	}).top()
	return top
}

// unwrap goes into the folders or archives that a whole class was put in.
func unwrap(items []item, place string) ([]item, string) {
	several, outer := countPrograms(items) > 1, ""
	for deeper := items; !isFromPlatform(deeper) && !isOneProject(deeper); {
		inner, top := inside(deeper)
		if inner == nil {
			break
		}
		// One student's exercises may lie as deep, so past the first folder it takes a sign of a class.
		isWrapper := outer == "" || outer == top || kindOf(outer) == packed || kindOf(top) == packed
		if several && isWrapper || isFromPlatform(inner) {
			items, place = inner, top
		}
		deeper, outer = inner, top
	}
	return items, place
}

// inside is what lies in the only entry at the top, or nil if there is no such folder or archive.
func inside(items []item) (inner []item, only string) {
	for _, it := range items {
		top, rest := it.top()
		if only != "" && top != only || rest == "" && (it.isLoose() || it.fault != nil) {
			return nil, ""
		}
		only = top
		if rest != "" {
			it.name = rest
			inner = append(inner, it)
		}
	}
	return inner, only
}

// isFromPlatform says whether the entries at the top are students of Moodle or of Teams.
func isFromPlatform(items []item) bool {
	return slices.ContainsFunc(items, func(it item) bool {
		_, rest := it.top()
		_, fromMoodle := moodlePath(it.name)
		return fromMoodle || teamsVersion.MatchString(rest)
	})
}

// isOneProject tells a student's own project from a class in which somebody's project file lies loose.
func isOneProject(items []item) bool {
	var solution []byte
	hasSign := false
	for _, it := range items {
		top, _ := it.top()
		hasSign = hasSign || isProjectFile(top)
		if it.isLoose() && hasExtension(it.name, ".sln", ".slnx") {
			solution = append(solution, bytes.ReplaceAll(it.content, []byte(`\`), []byte("/"))...)
		}
	}
	if !hasSign || isFromPlatform(items) {
		return false
	}
	return countPrograms(items) <= 1 || !slices.ContainsFunc(items, func(it item) bool {
		top, _ := it.top()
		belongs := top == "src" || top == "test" || bytes.Contains(solution, []byte(`"`+top+"/"))
		return it.isProgram && !language.IsLeftover(it.name) && !belongs
	})
}
