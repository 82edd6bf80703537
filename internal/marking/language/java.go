package language

var java = entry{
	id: "java", title: "Java", tool: "javac", extensions: []string{".java"},
	syntax: syntaxOf(lineComment, blockComment, form{Literal, `"""((?s:.*?))"""`, unescape}, quoted, character),
	starts: matching(`\bvoid\s+main\s*\(`),
}
