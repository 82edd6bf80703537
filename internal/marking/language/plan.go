package language

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

//go:embed support
var support embed.FS

// SupportFolder is where our own files lie, within the folder in which a hand-in is built.
const SupportFolder = "tavoliere-support"

// supportFiles is one folder of them.
func supportFiles(folder string) map[string][]byte {
	files := map[string][]byte{}
	root := "support/" + folder
	_ = fs.WalkDir(support, root, func(name string, entry fs.DirEntry, err error) error { // they are embedded, so nothing fails
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, root+"/")], _ = support.ReadFile(name)
		}
		return err
	})
	return files
}

// Tool is a compiler or an interpreter, as found on this PC.
type Tool struct {
	Path string
	// Version is of the language, or of GCC: 17 for Java 17, 311 for Python 3.11.
	Version int
	// Homes is what it needs to read, besides the folder above its own.
	Homes []string
	// ReadsOwnMap says that it, and what it builds, must see their own map of memory.
	ReadsOwnMap bool
	// isStricter is for Clang under GCC's name, which refuses what students' compilers accept.
	isStricter bool
}

// Search says how to find a language's tool.
type Search struct {
	// Names are tried in each folder.
	Names []string
	// Unix and Windows are patterns for its usual folders, under the root and under each folder of programs.
	Unix, Windows []string
	// Question is the arguments that make it describe itself, and Answer reads what it then prints.
	Question []string
	Answer   func(found, printed string) (Tool, bool)
}

// Search says how to find its tool.
func (l Language) Search() Search { return table[l].search }

// Support is our own files, and the arguments with which the tool compiles them, once, if it must.
// Whatever is in their folder afterwards is given to each build, in SupportFolder.
func (l Language) Support() (files map[string][]byte, args []string) {
	return supportFiles(table[l].support), table[l].supportArgs
}

// Trial is a known good program. It prints "prompt", reads a word, adds the word in
// in.txt to it, and writes the two to out.txt and to the screen.
func (l Language) Trial() (name string, source []byte) {
	return table[l].trial, supportFiles("trial")[table[l].trial]
}

// Attempt is one way to compile a hand-in.
type Attempt struct {
	Files map[string][]byte
	Args  []string
	// Quiet says that its errors may be of our making, and are never shown.
	Quiet bool
	// Unless finds, among its warnings, what no student's compiler would let pass. It may be nil.
	Unless func(messages string) bool
}

// Launch is how to run what was built.
type Launch struct {
	Path string
	// Args come before the program's own. With Many instead, if there are any, one process serves many runs.
	Args, Many, Env []string
	// IsVirtual is for a virtual machine, and Announces for a program that signals each read of the keyboard.
	IsVirtual, Announces bool
	// CrashSign and MemorySign are what its library prints when it gives up. Either may be empty.
	CrashSign, MemorySign string
}

// Plan is how to build and run one hand-in.
type Plan struct {
	// Attempts are made in order, until one succeeds.
	Attempts []Attempt
	Launch   Launch
	// IsForeign says whether a failure may be for something that this PC lacks.
	IsForeign func(messages string) bool
	// Renamed gives the student's name for each file that had to have another.
	Renamed   map[string]string
	MainClass string
	Literals  []string
	// NeedsOtherSystem is for a program that may compile, and would not work here for all that.
	OpensFiles, HasWindow, NeedsOtherSystem bool
}

// job is what a language makes a plan from.
type job struct {
	language Language
	tool     Tool
	dir      string
	main     string
	// sources has text, whose paths are local already; code is the same with no comments and empty literals.
	sources, code map[string]string
}

// Spoken is the language that a file is really in: MAIN.C may hold C++.
func Spoken(name string, source []byte) Language {
	l := Of(name)
	if really := table[l].really; really != nil {
		return really(l.Code(Text(source)))
	}
	return l
}

// Plan says how to build, in a folder, the program that starts in one of some files.
func (l Language) Plan(tool Tool, files map[string][]byte, main, dir string) Plan {
	j := job{language: l, tool: tool, dir: dir, main: main, sources: l.partsOf(files, main), code: map[string]string{}}
	var literals []string
	var embedded strings.Builder
	for _, name := range j.names() {
		source := l.localise(j.sources[name])
		j.sources[name], j.code[name] = source, l.Code(source)
		for _, piece := range l.Pieces(source) {
			if piece.Kind == Literal && !isIncluded(source, piece) {
				literals = append(literals, piece.Value)
				embedded.WriteString(strings.Join(interpolation().FindAllString(piece.Value, -1), " "))
			}
		}
	}
	plan := table[l].plan(j)
	code := includeLine().ReplaceAllString(j.allCode(), "")
	plan.Literals = literals
	plan.OpensFiles = table[l].opensFiles(code + embedded.String())
	plan.HasWindow = plan.HasWindow || table[l].hasWindow != nil && table[l].hasWindow(code)
	return plan
}

// interpolation is what may be code, within a literal.
var interpolation = lazily(`\{[^{}]*\([^{}]*\}`)

// partsOf leaves out leftovers, and other programs that this one does not use.
func (l Language) partsOf(files map[string][]byte, main string) map[string]string {
	e := table[l]
	parts, others := map[string]string{main: Text(files[main])}, map[string]string{}
	for name, content := range files {
		isOwn := Of(name) == l || Of(name) == Of(main)
		if name == main || !isOwn && !slices.Contains(e.companions, extension(name)) {
			continue
		}
		source := Text(content)
		if e.joinsAll && isOwn && !e.starts(l.Code(source)) && !IsLeftover(strings.TrimPrefix(name, path.Dir(main)+"/")) {
			parts[name] = source
		} else {
			others[name] = source
		}
	}
	for queue := slices.Sorted(maps.Keys(parts)); len(queue) > 0 && e.needs != nil; queue = queue[1:] {
		for _, name := range e.needs(queue[0], parts[queue[0]], slices.Sorted(maps.Keys(others))) {
			if source, isNew := others[name]; isNew {
				parts[name], queue = source, append(queue, name)
				delete(others, name)
			}
		}
	}
	return parts
}

// names has the main file first.
func (j job) names() []string {
	return append([]string{j.main}, slices.DeleteFunc(slices.Sorted(maps.Keys(j.sources)), func(name string) bool { return name == j.main })...)
}

func (j job) allCode() string {
	var all strings.Builder
	for _, name := range j.names() {
		all.WriteString(j.code[name] + "\n")
	}
	return all.String()
}

// rewritten is the sources, after some rewrites.
func (j job) rewritten(rewrites ...rewrite) map[string][]byte {
	files := map[string][]byte{}
	for name, source := range j.sources {
		files[name] = []byte(j.language.apply(source, rewrites...))
	}
	return files
}

// asArguments keeps a file's name from being taken for an option.
func asArguments(names ...string) (args []string) {
	for _, name := range names {
		args = append(args, "./"+name)
	}
	return args
}

// novelty is a way of writing that a version of a language brought in.
type novelty struct {
	since  int
	isUsed func(code string) bool
}

func (j job) isNewerThanTool(novelties []novelty) bool {
	code := j.allCode()
	return slices.ContainsFunc(novelties, func(n novelty) bool { return j.tool.Version < n.since && n.isUsed(code) })
}
