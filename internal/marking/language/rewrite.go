package language

import (
	"regexp"
	"slices"
	"strings"
)

// rewrite replaces what a pattern finds in code, and never in a comment or a literal. Lines keep their numbers.
type rewrite struct {
	pattern func() *regexp.Regexp
	with    string
}

func replace(pattern, with string) rewrite { return rewrite{lazily(pattern), with} }

func (l Language) apply(source string, rewrites ...rewrite) string {
	code := l.Code(source)
	for _, r := range rewrites {
		matches := r.pattern().FindAllStringSubmatchIndex(code, -1)
		if matches == nil {
			continue
		}
		var result strings.Builder
		done := 0
		for _, match := range matches {
			with := string(r.pattern().ExpandString(nil, r.with, source, match))
			lost := strings.Count(source[match[0]:match[1]], "\n") - strings.Count(with, "\n")
			result.WriteString(source[done:match[0]] + with + strings.Repeat("\n", max(lost, 0)))
			done = match[1]
		}
		source = result.String() + source[done:]
		code = l.Code(source)
	}
	return source
}

// localise makes each path among the literals one that works on every system, within the program's own folder.
func (l Language) localise(source string) string {
	var result strings.Builder
	done := 0
	for _, piece := range l.Pieces(source) {
		if piece.Kind != Literal || isIncluded(source, piece) || strings.ContainsAny(piece.Value, "\n\t\"*?<>|") {
			continue
		}
		before := strings.TrimRight(source[:piece.Start], " \t\n")
		if local, isPath := localName(source[piece.from:piece.to], strings.HasSuffix(before, "(") || strings.HasSuffix(before, "=")); isPath {
			result.WriteString(source[done:piece.from] + local)
			done = piece.to
		}
	}
	return result.String() + source[done:]
}

const pathPart = `[\pL\d_%{][^/]*`

var (
	leavesFolder = matching(`^([A-Za-z]:/|(\./)?(\.\./)+|~/|/(home|Users|tmp|mnt|media|root|storage|workspaces?|content)/)(\.?` + pathPart + `/?)*$`)
	endsInFile   = matching(`\.[A-Za-z]\w{0,3}$`)
	hasFolders   = matching(`^(\.?/)?([\pL\d_][\pL\d_ .-]*/)*[\pL\d_][\pL\d_ .-]*$`)
)

// localName takes a literal as it is written. One that does not stand first may be the tail of a path that is being joined.
func localName(written string, standsFirst bool) (local string, isPath bool) {
	name := strings.NewReplacer(`\\`, "/", `\`, "/", "//", "/").Replace(written)
	isFile := endsInFile(name) && hasFolders(name)
	if !leavesFolder(name) && (!isFile || name[0] != '/' || !standsFirst) {
		return name, isFile
	}
	switch last := name[strings.LastIndexByte(name, '/')+1:]; {
	case last == "":
		return "./", true
	case slices.Contains([]string{"desktop", "documents", "documenti", "downloads", "temp"}, strings.ToLower(last)):
		return ".", true
	default:
		return last, true
	}
}

var includeLine = lazily(`(?im)^[ \t]*#?[ \t]*include[ \t]*[<"']([^>"'\n]*)[>"']`)

// isIncluded is for the name of a header, which is no literal.
func isIncluded(source string, piece Piece) bool {
	before := strings.TrimRight(source[:piece.Start], " \t")
	return strings.EqualFold(before[max(len(before)-len("include"), 0):], "include")
}
