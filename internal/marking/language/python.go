package language

import (
	"regexp"
	"slices"
	"strings"
)

var python = entry{
	id: "python", title: "Python", tool: "python3", extensions: []string{".py", ".pyw"},
	syntax: syntaxOf(form{kind: Comment, pattern: `#[^\n]*`},
		form{Literal, `"""((?s:.*?))"""`, unescape}, form{Literal, `'''((?s:.*?))'''`, unescape},
		form{Literal, `\b[fF]?[rR][fF]?"((?:[^"\\\n]|\\.)*)"`, verbatim}, form{Literal, `\b[fF]?[rR][fF]?'((?:[^'\\\n]|\\.)*)'`, verbatim},
		quoted, form{Literal, `'((?:[^'\\\n]|\\(?s:.))*)'`, unescape}),
	starts: func(code string) bool { return pythonActs(code) && !pythonTests(code) },
	uses:   func(code, other string) bool { return !pythonTests(code) && pythonImports(code, other) },
}

var (
	// pythonActs finds a statement at the margin that does more than define something.
	pythonActs   = matching(`(?m)^((if|while|for|try|with|print)\b|[\w.]+[ \t]*\(|\w[^\n]*\binput[ \t]*\()`)
	pythonTests  = matching(`(?m)^(import|from)\s+(unittest|pytest|setuptools)\b`)
	pythonImport = lazily(`(?m)^[ \t]*(?:import|from)[ \t][^\n]*`)
	word         = regexp.MustCompile(`[\pL\d_]+`)
)

func pythonImports(code, other string) bool {
	return slices.ContainsFunc(pythonImport().FindAllString(code, -1), func(line string) bool {
		// What follows "from module import" is mostly a function, which may well be called main.
		if from, _, found := strings.Cut(line, " import "); found && !strings.Contains(other, strings.TrimPrefix(strings.TrimSpace(from), "from ")+"/") {
			line = from
		}
		return slices.Contains(word.FindAllString(line, -1), stem(other))
	})
}
