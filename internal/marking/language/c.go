package language

var (
	cSyntax = syntaxOf(lineComment, blockComment, form{Literal, `\bR"\w*\(((?s:.*?))\)\w*"`, verbatim}, quoted, character)
	cStarts = matching(`\b(main|_tmain|wmain|w?WinMain)\s*\([^)]*\)[^;{]*\{`)
)

var c = entry{
	id: "c", title: "C", tool: "gcc", extensions: []string{".c"},
	syntax: cSyntax, starts: cStarts,
}
