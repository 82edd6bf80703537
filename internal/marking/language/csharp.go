package language

var cSharp = entry{
	id: "c#", title: "C#", tool: "csc", extensions: []string{".cs"},
	syntax: syntaxOf(lineComment, blockComment, form{Literal, `@\$?"((?:[^"]|"")*)"`, undouble(`"`)}, quoted, character),
	starts: func(code string) bool { return cSharpMain(code) || hasTopLevelStatements(code) },
}

var (
	cSharpMain      = matching(`\bstatic\s+[\w\s<>.]*\bMain\s*\(`)
	cSharpStatement = matching(`(?m)^\s*((while|for|foreach|if|switch)\s*\(|(do|try)\s*\{|[\w.]+\s*\([^\n]*;|(var|int|string|char|bool)\b[^\n(]*=)`)
)

func hasTopLevelStatements(code string) bool { return cSharpStatement(outermost(code)) }
