package language

import (
	"fmt"
	"slices"
	"strings"
)

// Mono's compiler, and the one that comes with Windows, are older than most students'.

var (
	// olderCSharp says in older words what Visual Studio's templates say today.
	olderCSharp = []rewrite{
		replace(`(?s)(\bnamespace\s+[\w.]+\s*);(.*)`, "${1}{${2}\n}"),
		replace(`(?m)^[ \t]*#nullable.*`, ""),
		replace(`\b(string|string\[,*\]|object|StreamReader|StreamWriter)\?([\s\[>])`, "$1$2"),
		replace(`([)\]]|\bnull)!([;,.)\[ ])`, "$1$2"),
		replace(`\b([A-Z][\w.]*(?:<[\w\s,<>\[\]]+>)?)(\s+\w+\s*(?:\{[^{}]*\}\s*)?=\s*new)\s*\(`, "$1$2 $1("),
	}
	cSharpUsing = lazily(`(?m)\A\s*(?:using\s+(?:static\s+)?[\w.]+(?:\s*=\s*[^;]+)?;\s*)*`)
	cSharpTypes = lazily(`(?m)^[ \t]*(?:(?:public|internal|static|abstract|sealed|partial|readonly)\s+)*(?:class|struct|enum|record|interface|namespace)\s`)
	// statement is in outermost code, where a block is a pair of braces.
	statement     = lazily(`(?:[^;{(]|\((?:[^()]|\([^()]*\))*\)|\(|\{\s*\}\s*[;,).])*?(?:;|\{\s*\}[ \t]*(?:;|\n|$))`)
	function      = lazily(`^\s*(static\s+)?(?:async\s+)?` + cSharpType + `\s+\w+\s*\((?:[^()]|\([^()]*\))*\)\s*(?:\{|=>)`)
	variable      = lazily(`^\s*(const\s+)?(` + cSharpType + `)\s+(\w+)\s*(=\s*|;)`)
	moreVariables = matching(`^[^(\[{<]*,`)
	typeOfValue   = lazily(`^(?:new\s+([\w.]+(?:<.*>)?)\s*(\[[^\]]*\])?|(\d+\s*;)|(true|false)|(\$?"))`)
	notComma      = lazily(`[^\[\],]`)
)

const cSharpType = `(?:[\w.]+(?:<[\w\s,<>\[\]()]*>)?|\([\w\s,]+\))\??(?:\[,*\])*`

// implicitUsings are those that a project of today has without saying so.
const implicitUsings = "System System.IO System.Linq System.Collections.Generic System.Threading System.Threading.Tasks"

func withUsings(source, spaces string) string {
	var usings string
	for space := range strings.FieldsSeq(spaces) {
		if line := "using " + space + ";"; !strings.Contains(CSharp.Code(source), line) {
			usings += line + " "
		}
	}
	if strings.HasPrefix(strings.TrimLeft(source, " \t"), "#") { // a directive must stand first on its line
		return usings + "\n#line 1\n" + source
	}
	return usings + source
}

// withMain puts top-level statements in a Main. Their functions, and the variables that those use, become members beside it.
func withMain(source string) string {
	whole := CSharp.Code(source)
	code := outermost(whole)
	if !cSharpStatement(code) {
		return source
	}
	start, end := len(cSharpUsing().FindString(code)), len(code)
	if at := cSharpTypes().FindStringIndex(code[start:]); at != nil {
		end = start + at[0]
	}
	var body, members strings.Builder
	var shared []string
	statements := statement().FindAllStringIndex(code[start:end], -1)
	for _, at := range statements {
		if from, to := start+at[0], start+at[1]; isFunction(code[from:to]) {
			shared = append(shared, word().FindAllString(whole[from:to]+" "+source[from:to], -1)...)
		}
	}
	done := start
	for _, at := range statements {
		from, to := start+at[0], start+at[1]
		stays, member := splitStatement(source[from:to], code[from:to], shared)
		body.WriteString(source[done:from] + stays + strings.Repeat("\n", strings.Count(source[from:to], "\n")-strings.Count(stays, "\n")))
		if done = to; member != "" {
			fmt.Fprintf(&members, "\n#line %d\n%s", 1+strings.Count(source[:from], "\n"), member)
		}
	}
	return fmt.Sprintf("%sclass TopLevelStatements { static void Main(string[] args) { %s\n}%s\n}\n#line %d\n%s",
		source[:start], body.String()+source[done:end], members.String(), 1+strings.Count(source[:end], "\n"), source[end:])
}

func isFunction(code string) bool {
	return function().MatchString(code) && !strings.HasPrefix(strings.TrimSpace(code), "else ")
}

// splitStatement gives what stays of it in Main, and the member that it becomes, if any.
func splitStatement(source, code string, shared []string) (stays, member string) {
	if isFunction(code) {
		if function().FindStringSubmatch(code)[1] == "" {
			return "", "static " + source
		}
		return "", source
	}
	parts := variable().FindStringSubmatch(code)
	switch {
	case parts == nil:
		return source, ""
	case parts[1] != "":
		return "", source
	}
	kind, name, value := parts[2], parts[3], source[len(parts[0]):]
	if kind == "var" {
		kind = typeOf(value)
	}
	switch {
	case kind == "" || !slices.Contains(shared, name) || moreVariables(code[len(parts[0]):]):
		return source, ""
	case parts[4] == ";":
		return "", "static " + source
	case strings.HasPrefix(value, "{"):
		value = "new " + kind + value
	}
	return strings.Repeat("\n", strings.Count(parts[0], "\n")) + name + " = " + value, "static " + kind + " " + name + ";"
}

// typeOf is "" unless a value's type is plain to see.
func typeOf(value string) string {
	switch parts := typeOfValue().FindStringSubmatch(value); {
	case parts == nil:
		return ""
	case parts[1] != "":
		return parts[1] + notComma().ReplaceAllString(parts[2], "")
	case parts[3] != "":
		return "int"
	case parts[4] != "":
		return "bool"
	}
	return "string"
}
