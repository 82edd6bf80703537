package language

var (
	fortranPart = matching(`(?im)^\s*(module|subroutine|([\w*()=]+\s+)*function)\s+\w+`)
	fortranMain = matching(`(?im)^\s*program\s+\w+`)
	fortranEnd  = matching(`(?im)^[\s\d]*end\b`)
	// fortranFirst is a source whose first statement starts a part.
	fortranFirst = matching(`(?i)^\s*(module|subroutine|([\w*()=]+[ \t]+)*function)\s+\w+`)
)

var fortran = entry{
	id: "fortran", title: "FORTRAN", tool: "gfortran", extensions: []string{".f", ".for", ".f77", ".ftn", ".f90", ".f95", ".f03", ".f08"},
	syntax: syntaxOf(form{kind: Comment, pattern: `![^\n]*|(?m:^(?:\*|[cC][-*]|[cC][ \t]+[^=\s(])[^\n]*|^[cC]$)`},
		form{Literal, `'((?:[^'\n]|'')*)'`, undouble(`'`)}, form{Literal, `"((?:[^"\n]|"")*)"`, undouble(`"`)}),
	// A program need not say that it is one.
	starts: func(code string) bool {
		return fortranMain(code) || !fortranFirst(code) && (fortranEnd(code) || !fortranPart(code))
	},
}
