package project

import (
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
)

// Type is a class, a structure or an interface of the project.
type Type struct {
	Name string
	// Kind is as C# says it: "abstract class", "interface".
	Kind string
	// Bases is what it inherits from or implements, and Depth how many of the project's types it is shown under.
	Bases []string
	Depth int
	File  string
	Line  int
}

var (
	declaration = regexp.MustCompile(`\b(?:(abstract|static)\s+(?:\w+\s+)??)?(class|struct|interface|record)\s+(?:class\s+|struct\s+)?([\pL_][\pL\d_]*)\s*([<(:][^{;]*|where\b[^{;]*)?[{;]`)
	bracketed   = regexp.MustCompile(`<[^<>]*>|\([^()]*\)`)
	constraints = regexp.MustCompile(`(?s)\bwhere\b.*`)
)

func basesIn(heading string) (bases []string) {
	for bracketed.MatchString(heading) {
		heading = bracketed.ReplaceAllString(heading, "")
	}
	_, list, _ := strings.Cut(constraints.ReplaceAllString(heading, ""), ":")
	for base := range strings.SplitSeq(list, ",") {
		if base = strings.TrimSpace(base[strings.LastIndexByte(base, '.')+1:]); base != "" {
			bases = append(bases, base)
		}
	}
	return bases
}

// Types lists those that a group wrote, each under the first of its bases that is the group's too.
func Types(work handin.HandIn) []Type {
	var all []Type
	placeOf := func(name string) int { return slices.IndexFunc(all, func(t Type) bool { return t.Name == name }) }
	for _, file := range written(work) {
		code := language.CSharp.Code(language.Text(work.Files[file]))
		for _, at := range declaration.FindAllStringIndex(code, -1) {
			parts := declaration.FindStringSubmatch(code[at[0]:at[1]])
			if placeOf(parts[3]) < 0 {
				all = append(all, Type{Name: parts[3], Kind: strings.TrimSpace(parts[1] + " " + parts[2]), File: file, Line: 1 + strings.Count(code[:at[0]], "\n")})
			}
			known := &all[placeOf(parts[3])] // a partial class is declared more than once
			known.Bases = append(known.Bases, slices.DeleteFunc(basesIn(parts[4]), func(base string) bool { return slices.Contains(known.Bases, base) })...)
		}
	}
	parents := make([]int, len(all))
	for i, t := range all {
		parents[i] = -1
		if at := slices.IndexFunc(t.Bases, func(base string) bool { return placeOf(base) >= 0 }); at >= 0 {
			parents[i] = placeOf(t.Bases[at])
		}
	}
	return asTree(all, parents)
}

func asTree(all []Type, parents []int) (tree []Type) {
	shown := make([]bool, len(all))
	var show func(index, depth int)
	show = func(index, depth int) {
		if shown[index] {
			return
		}
		shown[index], all[index].Depth = true, depth
		tree = append(tree, all[index])
		for child, parent := range parents {
			if parent == index {
				show(child, depth+1)
			}
		}
	}
	for index, parent := range parents {
		if parent < 0 {
			show(index, 0)
		}
	}
	for index := range all { // those that inherit in a circle
		show(index, 0)
	}
	return tree
}
