package language

import (
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// What C, C++ and FORTRAN share: GCC, our linked stand-ins, and included files.

const (
	onWindows  = runtime.GOOS == "windows"
	executable = "tavoliere-program.exe"
)

var (
	standInArgs = []string{"-x", "c", "-c", "-w", "standins.c"}
	gccVersion  = lazily(`__GNUC__ (\d+)`)
)

func gccSearch(name string) Search {
	return Search{
		Names: []string{name}, Unix: []string{"opt/homebrew/bin", "usr/local/bin"},
		Windows: []string{"CodeBlocks/MinGW/bin", "Dev-Cpp/*/bin", "Dev-Cpp/bin", "Embarcadero/Dev-Cpp/*/bin", "RedPanda-Cpp/*/bin",
			"MinGW/bin", "mingw64/bin", "mingw-w64/*/*/bin", "msys64/ucrt64/bin", "msys64/mingw64/bin", "TDM-GCC-*/bin", "w64devkit/bin"},
		Question: []string{"-dM", "-E", "-x", "c", "-"},
		Answer: func(found, printed string) (Tool, bool) {
			const likeClang = 12
			answer := gccVersion().FindStringSubmatch(printed)
			if answer == nil {
				return Tool{}, false
			}
			if strings.Contains(printed, "__clang__") {
				return Tool{Path: found, Version: likeClang, isStricter: true}, true
			}
			version, _ := strconv.Atoi(answer[1])
			return Tool{Path: found, Version: version}, true
		},
	}
}

func linkArgs() []string {
	args := []string{"-x", "none", SupportFolder + "/standins.o", "-o", executable}
	if onWindows {
		return append(args, "-static", "-Wl,--wrap=nanosleep,--wrap=clock_gettime")
	}
	return append(args, "-lm", "-pthread")
}

// An unset variable holds nonsense every time, and not just on some days.
const nonsenseFlag, nonsenseHeap = "-ftrivial-auto-var-init=pattern", "MALLOC_PERTURB_=1"

// Zeroed is the plan with 0 in every unset variable, as a lucky student's PC has it. It reports false if that would change nothing.
func (p Plan) Zeroed() (Plan, bool) {
	if len(p.Attempts) == 0 || !slices.Contains(p.Attempts[0].Args, nonsenseFlag) {
		return p, false
	}
	p.Attempts = slices.Clone(p.Attempts)
	for i, attempt := range p.Attempts {
		p.Attempts[i].Args = append(slices.Clone(attempt.Args), "-ftrivial-auto-var-init=zero") // the last such flag holds
	}
	p.Launch.Env = append(slices.Clone(p.Launch.Env), "MALLOC_PERTURB_=255")
	return p, true
}

func nativeLaunch(j job, crashSign string) Launch {
	return Launch{
		Path: filepath.Join(j.dir, executable), Announces: onWindows, CrashSign: crashSign, MemorySign: "std::bad_alloc",
		// Fresh memory holds the same nonsense each time, and threads do not use up the addresses.
		Env: []string{nonsenseHeap, "MALLOC_ARENA_MAX=1"},
	}
}

// eachInclude gives a function each name that a source includes, with slashes, and puts in what it returns.
func eachInclude(source string, change func(name string) string) string {
	return includeLine().ReplaceAllStringFunc(source, func(line string) string {
		at := includeLine().FindStringSubmatchIndex(line)
		return line[:at[2]] + change(strings.NewReplacer(`\\`, "/", `\`, "/").Replace(strings.TrimSpace(line[at[2]:at[3]]))) + line[at[3]:]
	})
}

// resolve finds an included file as Windows would, or else anywhere, as a project's settings might have it. It is "" if there is none.
func resolve(from, included string, names []string) string {
	for _, fits := range []func(string) bool{
		func(name string) bool { return name == path.Join(path.Dir(from), included) },
		func(name string) bool { return strings.EqualFold(name, path.Join(path.Dir(from), included)) },
		func(name string) bool { return strings.EqualFold(path.Base(name), path.Base(included)) },
	} {
		if index := slices.IndexFunc(names, func(name string) bool { return name != from && fits(name) }); index >= 0 {
			return names[index]
		}
	}
	return ""
}

func includedBy(name, source string, others []string) (found []string) {
	eachInclude(source, func(included string) string {
		found = append(found, resolve(name, included, others))
		return ""
	})
	return found
}

// mendIncludes spells each as its file is spelt, and lists the sources that are to be compiled, the main one first.
func (j job) mendIncludes() (units []string) {
	names, isIncluded := j.names(), map[string]bool{}
	for name, source := range j.sources {
		code := j.code[name]
		j.sources[name] = eachInclude(source, func(included string) string {
			own := resolve(name, included, names)
			if own == "" || strings.Contains(code, "<"+included+">") && isLibraryHeader(included) {
				return strings.ToLower(included)
			}
			isIncluded[own] = true
			relative, _ := filepath.Rel(path.Dir(name), own) // both are relative
			return filepath.ToSlash(relative)
		})
	}
	return slices.DeleteFunc(names, func(name string) bool { return name != j.main && (isIncluded[name] || Of(name) == None) })
}

// isLibraryHeader is for the names that a student may also give to a header of their own.
var isLibraryHeader = matching(`(?i)^(string|strings|math|time|random|stdio|stdlib)\.h$`)
