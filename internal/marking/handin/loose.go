package handin

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/persist/problem"
)

// copyNumber is what Google Classroom adds to a name that it has already met: "main(1).cpp".
var copyNumber = regexp.MustCompile(`^(.+?) ?\(\d+\)(\.[^.]+)?$`)

func originalName(name string) string { return copyNumber.ReplaceAllString(name, "$1$2") }

func itsName(it item) string { return it.name }

// shareOutLoose makes hand-ins of files that lie side by side. Each program is one, and so is
// each file that no program needs.
func shareOutLoose(ctx context.Context, loose []item) (class []HandIn) {
	sources := Files{}
	for _, it := range loose {
		if it.isSource() {
			sources[it.name] = it.content
		}
	}
	programs := language.Programs(sources)
	placed := map[string]bool{}
	if len(programs) == 1 {
		own := slices.DeleteFunc(slices.Clone(loose), func(it item) bool {
			return it.content == nil && (kindOf(it.name) != built || hasExtension(it.name, ".jar"))
		})
		class = append(class, gather(programs[0], own, itsName))
		for _, it := range own {
			placed[it.name] = true
		}
	} else {
		class = pileOf(ctx, loose, programs).handIns(placed)
	}
	for _, it := range loose {
		if !placed[it.name] {
			class = append(class, gather(it.name, []item{it}, itsName))
		}
	}
	return class
}

// pile is the loose files of several students, where only a program's code tells which are its own.
type pile struct {
	// owners is the sources that are a hand-in each.
	owners []item
	// common is the headers and data files, which all of them get: they may be the teacher's.
	common []item
	// byKey has the files that are no program, under the key by which code asks for them.
	byKey map[string][]item
	// needs is the keys that each source needs, and users the number of programs that need each key.
	needs map[string][]string
	users map[string]int
}

// keyOf is the same for "Nave.java" and "Nave(1).java", and for "lista.cpp" and the "lista.h" that stands for it.
func keyOf(name string) string {
	name = strings.ToLower(originalName(path.Base(strings.ReplaceAll(name, `\`, "/"))))
	if what := kindOf(name); what == source || what == part {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

func pileOf(ctx context.Context, loose []item, programs []string) pile {
	p := pile{byKey: map[string][]item{}, needs: map[string][]string{}, users: map[string]int{}}
	for _, it := range loose {
		if _, isProgram := slices.BinarySearch(programs, it.name); it.content != nil && !isProgram {
			p.byKey[keyOf(it.name)] = append(p.byKey[keyOf(it.name)], it)
		}
		if it.content != nil && !it.isSource() {
			p.common = append(p.common, it)
		}
	}
	for _, it := range loose {
		if _, isProgram := slices.BinarySearch(programs, it.name); isProgram && ctx.Err() == nil {
			p.needs[it.name] = p.allNeeds(it)
			for _, key := range p.needs[it.name] {
				p.users[key]++
			}
		}
	}
	for _, it := range loose {
		if _, isProgram := slices.BinarySearch(programs, it.name); isProgram || it.isSource() && p.users[keyOf(it.name)] == 0 {
			p.owners = append(p.owners, it)
		}
	}
	return p
}

var (
	// asking finds an include or a data file, a Python import or a FORTRAN module, and a class that is made or called.
	asking   = lazily(`"([^"\n]{1,80}\.\w{1,4})"|'([^'\n]{1,80}\.\w{1,4})'|(?im:^[ \t]*(?:import|from|use)[ \t]+(\w+))|\bnew\s+(\w+)|\b([A-Z]\w*)\.\w+\(`)
	defining = lazily(`\b(?:class|struct|enum|interface|record|(?i:module))\s+(\w+)`)
)

// lazily compiles a pattern when it is first used, which keeps it out of the application's start.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// allNeeds follows what a program asks for, and what those files ask for in turn.
func (p pile) allNeeds(program item) (keys []string) {
	for waiting := []item{program}; len(waiting) > 0 && len(p.byKey) > 0; waiting = waiting[1:] {
		code, defined := language.Text(waiting[0].content), map[string]bool{}
		for _, match := range defining().FindAllStringSubmatch(code, -1) {
			defined[strings.ToLower(match[1])] = true
		}
		for _, match := range asking().FindAllStringSubmatch(code, -1) {
			file, name := match[1]+match[2], strings.ToLower(match[3]+match[4]+match[5])
			key := name
			if file != "" {
				key = keyOf(file)
			}
			if len(p.byKey[key]) > 0 && !defined[name] && !slices.Contains(keys, key) {
				keys = append(keys, key)
				waiting = append(waiting, p.byKey[key]...)
			}
		}
	}
	return keys
}

// handIns makes one for each owner, and notes the files that have found their place.
func (p pile) handIns(placed map[string]bool) (class []HandIn) {
	var shared []string
	for _, it := range p.common {
		shared = append(shared, it.name)
	}
	for _, owner := range p.owners {
		placed[owner.name] = true
		own := append([]item{owner}, p.common...)
		var doubt error
		for _, key := range p.needs[owner.name] {
			for _, it := range p.byKey[key] {
				if p.isInDoubt(key, it) {
					doubt = problem.In(owner.name, problem.WhoseFile.With(originalName(it.name)))
					continue
				}
				placed[it.name] = true
				if it.isSource() {
					it.isNewlyFound = true
					own = append(own, it)
				}
			}
		}
		work := gather(owner.name, own, func(it item) string {
			if it.name == owner.name {
				return originalName(it.name) // a Java class must have its file's name
			}
			return it.name
		})
		work.Unread, work.Shared = doubt, shared
		class = append(class, work)
	}
	return class
}

// isInDoubt says whether a file that a program needs may be another student's, on which it must not be judged.
func (p pile) isInDoubt(key string, it item) bool {
	if !it.isSource() && kindOf(it.name) != part {
		return false
	}
	hasCopies := slices.ContainsFunc(p.byKey[key], func(other item) bool { return originalName(other.name) != other.name })
	return hasCopies || it.isSource() && p.users[key] > 1
}
