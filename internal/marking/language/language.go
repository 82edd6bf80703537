// Package language is the table of languages that hand-ins are written in: how to
// recognise each, and how to build and run it. It starts no process and touches no file.
package language

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Language is one entry of the table.
type Language uint8

// The languages. A file that is no source has None.
const (
	None Language = iota
	Java
	CPlusPlus
	C
	Fortran
	Python
	CSharp
)

var (
	// All lists every language but None.
	All   []Language
	table []entry
)

// The entries' functions look at the table, so it cannot be a plain initial value.
func init() {
	table = []entry{None: {}, Java: java, CPlusPlus: cPlusPlus, C: c, Fortran: fortran, Python: python, CSharp: cSharp}
	for index := range table[1:] {
		All = append(All, Language(index+1))
	}
}

type entry struct {
	id, title, tool string
	extensions      []string
	syntax          *syntax
	// starts says whether a program starts in some code, which has no comments and only empty literals.
	starts func(code string) bool
	// uses says whether some code takes in another file as a part of itself. It may be nil.
	uses func(code, other string) bool
	// really is the language of some code whose file's name may mislead. It may be nil.
	really func(code string) Language

	// joinsAll says that every source with no start of its own is part of the program. Any other, or a file
	// with one of the companions' extensions, is a part only if needs, which may be nil, picks it for one that is.
	joinsAll   bool
	companions []string
	needs      func(name, source string, others []string) []string

	search Search
	// support is a folder, and trial a file, under support/.
	support, trial string
	supportArgs    []string
	plan           func(job) Plan
	// opensFiles may say yes in doubt. hasWindow may be nil.
	opensFiles, hasWindow func(code string) bool
}

// String is a name that never changes, for files and JSON.
func (l Language) String() string { return table[l].id }

// Title is what people call it.
func (l Language) Title() string { return table[l].title }

// Tool is the usual name of its compiler or interpreter.
func (l Language) Tool() string { return table[l].tool }

// Of goes by a file's name. A header has no language.
func Of(fileName string) Language {
	for _, l := range All {
		if slices.Contains(table[l].extensions, extension(fileName)) {
			return l
		}
	}
	return None
}

func extension(fileName string) string { return strings.ToLower(path.Ext(fileName)) }

func stem(fileName string) string { return strings.TrimSuffix(path.Base(fileName), path.Ext(fileName)) }

// IsProgram says whether a program starts in a source, of any usual encoding.
func (l Language) IsProgram(source []byte) bool {
	return l != None && table[l].starts(l.Code(Text(source)))
}

var leftover = regexp.MustCompile(`(?i)(^|/)(obj|bin|debug|release|cmakefiles|cmake-build-[^/]*|__pycache__|__macosx|\.?venv|site-packages|\.(vs|vscode|idea|git|history|metadata|gradle|mvn))/` +
	`|(^|/)(tempCodeRunnerFile\.|\._|~\$|\.?#)[^/]*$` +
	`|(~|\.(bak|orig|old|swp|save|tmp)|[._ -](bak|backup|old)\.\w+|Assembly(Info|Attributes)\.cs|\.g(\.i)?\.cs|(^|/)module-info\.java)$`)

// IsLeftover says whether an editor or a build made a file, or it is a backup. The name has slashes.
func IsLeftover(fileName string) bool { return leftover.MatchString(fileName) }

// Programs lists, in order, the files at which a program starts. A module loses to
// the file that imports it, and a leftover to any other program.
func Programs(files map[string][]byte) []string {
	var programs []string
	code := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if l := Of(name); l != None {
			if code[name] = l.Code(Text(files[name])); table[l].starts(code[name]) {
				programs = append(programs, name)
			}
		}
	}
	programs = unlessAll(programs, IsLeftover)
	return unlessAll(programs, func(name string) bool {
		uses := table[Of(name)].uses
		for other := range code {
			if uses != nil && other != name && Of(other) == Of(name) && !IsLeftover(other) && uses(code[other], name) {
				return true
			}
		}
		return false
	})
}

// unlessAll drops some names, unless that leaves none.
func unlessAll(names []string, drop func(string) bool) []string {
	if kept := slices.DeleteFunc(slices.Clone(names), drop); len(kept) > 0 {
		return kept
	}
	return names
}
