package language

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var c = cFamily(entry{
	id: "c", title: "C", tool: "gcc", extensions: []string{".c"}, search: gccSearch("gcc"), trial: "trial.c",
	really: func(code string) Language {
		if holdsCPlusPlus(code) {
			return CPlusPlus
		}
		return C
	},
	plan: func(j job) Plan {
		usual := []string{"-std=gnu11", "-fcommon"}
		if j.tool.Version >= 14 { // it made errors of old warnings
			usual = append(usual, "-fpermissive")
		}
		// With no header, a function's pointer is cut to 32 bits, which mostly does no harm on Windows.
		return planC(j, dialect{"c", append([]string{"-Werror=implicit-function-declaration"}, usual...), true},
			dialect{"c", append(withHeaders(oldHeaders+" stdbool.h"), usual...), false}, dialect{"c", usual, false},
			// Dev-C++ and Visual C++ often compile C as C++.
			dialect{"c++", append(withHeaders(oldHeaders), "-fpermissive", "-Wno-narrowing", "-lstdc++"), true},
			dialect{"c", []string{"-std=gnu2x", "-fcommon"}, true})
	},
})

var holdsCPlusPlus = matching(`#\s*include\s*<(iostream(\.h)?|\w+|bits/[^>]*)>|\busing\s+namespace\b|\bstd::`)

// cFamily adds what C and C++ share.
func cFamily(e entry) entry {
	e.syntax = syntaxOf(lineComment, blockComment, form{Literal, `\bR"\w*\(((?s:.*?))\)\w*"`, verbatim}, quoted, character)
	e.starts = matching(`\b(main|_tmain|wmain|w?WinMain)\s*\([^)]*\)[^;{]*\{`)
	e.companions, e.joinsAll, e.needs = []string{".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp", ".c", ".cpp", ""}, true, includedBy
	e.support, e.supportArgs = "native", standInArgs
	e.opensFiles = matching(`open|fstream|filebuf|CreateFile|OpenFile|\bcreat\b|filesystem|##`)
	e.hasWindow = matching(`\b(w?WinMain|CreateWindow(Ex)?[AW]?|MessageBox[AW]?|initgraph|initwindow|SDL_Init|InitWindow|QApplication|RenderWindow|glutInit|gtk_init)\b`)
	return e
}

// dialect is one way in which a student's compiler may have read the sources.
type dialect struct {
	language string
	args     []string
	quiet    bool
}

// oldHeaders come with any other in MinGW or Visual C++.
const oldHeaders = "stdio.h stdlib.h string.h ctype.h time.h limits.h stdint.h"

func withHeaders(headers string) (args []string) {
	for header := range strings.FieldsSeq(headers) {
		args = append(args, "-include", header)
	}
	return args
}

var (
	cRewrites = []rewrite{
		replace(`\bvoid(\s+)main\b`, "int${1}main"),
		replace(`((?:\A|[;}>"])\s*)main\s*\(([^()]*\)\s*\{)`, "${1}int main($2"),
		replace(`\b_tmain\b`, "main"), replace(`\b_TCHAR\b`, "char"),
		replace(`\b__int64\b`, "long long"),
	}
	// unixNames are taken by this system's headers, and free on Windows.
	unixNames  = []rewrite{replace(`\b(index|rindex|random|[jy][01n]|gamma|select|link|pause|alarm|pipe|sync|nice|dup)\b`, "${1}_"), replace(`<random_>`, "<random>")}
	unixCNames = replace(`\bgetline\b`, "getline_")
	// emptyHeaders are Visual C++'s own, or hold nothing that has no stand-in.
	emptyHeaders   = []string{"stdafx.h", "pch.h", "targetver.h", "sdkddkver.h", "tchar.h", "dos.h", "process.h", "io.h"}
	neverPermitted = matching(`forbids comparison between pointer and integer|invalid conversion from .(const char\*. to .(char|int)[^*]|(char|int)[^*\s]* to .[\w ]+\*|(char|int)\*. to .(char|int)[^*])|no declaration matches|there are no arguments to|assignment of read-only`)
	lacksHeader    = matching(`(?m)^.+:\d+:\d+: fatal error: .*(No such file|file not found)|#error|ISO C\+\+ 20|only available with|cannot find -l`)
	lacksVisualC   = matching(`(error: |reference to |type name )\W(_\w+|\w+_s|std::(format|print|println|ranges|filesystem|thread|this_thread|mutex)|thread|this_thread|mutex)\W|is not a member of .std.|before .each.`)
	lacksWindows   = matching(`(error: |reference to |type name )\W([A-Z]\w{3,}|cputs|cscanf|mkdir)\W`)
	usesWindows    = matching(`(?i)include\s*[<"](windows|conio|dos|io|process|tchar)\.h`)
	readsHardware  = matching(`\b(Get(Async)?KeyState|(Read|Peek)Console\w*|_getwche?|_?cscanf)\s*\(`)
	cNovelties     = []novelty{
		{6, matching(`\b(to_string|stoi|stof|stod)\b`)}, // older MinGW lacks them
		{8, matching(`\bauto\s*&*\s*\[|\b(optional|string_view|variant|filesystem|clamp)\b`)},
		{13, matching(`\b(ranges|views|concept|requires|span|starts_with|ends_with|contains|erase_if)\b`)},
	}
)

func planC(j job, dialects ...dialect) Plan {
	units, code := j.mendIncludes(), j.allCode()
	files := j.rewritten(cRewrites...)
	for _, header := range emptyHeaders {
		files[SupportFolder+"/include/"+header] = nil
	}
	for _, header := range []string{"iostream", "fstream", "iomanip"} {
		files[SupportFolder+"/include/"+header+".h"] = []byte("#include <" + header + ">\nusing namespace std;\n")
	}
	// An overflow by a byte goes unnoticed on the student's PC, and so it does here.
	common := []string{"-Wall", "-Wno-unknown-pragmas", "-fno-stack-protector", "-I.", "-idirafter", SupportFolder + "/include"}
	if j.tool.Version >= 12 {
		common = append(common, nonsenseFlag)
	}
	if extras := visualC(code); extras != "" {
		files[SupportFolder+"/extras.h"] = []byte(extras)
		common = append(common, "-include", SupportFolder+"/extras.h")
	}
	plan := Plan{Launch: nativeLaunch(j, ""), NeedsOtherSystem: readsHardware(code)}
	// A stray file that nothing needs may be what is broken.
	for _, units := range slices.CompactFunc([][]string{units, j.withHeader(units)}, slices.Equal) {
		for _, d := range dialects {
			plan.Attempts = append(plan.Attempts, Attempt{
				Files: files, Args: slices.Concat(common, []string{"-x", d.language}, asArguments(units...), d.args, linkArgs()),
				Quiet: d.quiet || len(plan.Attempts) >= len(dialects), Unless: neverPermitted,
			})
		}
	}
	renames := unixNames
	if j.language == C {
		renames = append(slices.Clone(renames), unixCNames)
	}
	if slices.ContainsFunc(renames, func(r rewrite) bool { return r.pattern().MatchString(code) }) {
		lenient := plan.Attempts[1]
		lenient.Files, lenient.Quiet = j.rewritten(slices.Concat(cRewrites, renames)...), true
		plan.Attempts = append(plan.Attempts, lenient)
	}
	plan.IsForeign = func(messages string) bool {
		return j.tool.isStricter || lacksHeader(messages) || lacksVisualC(messages) || j.isNewerThanTool(cNovelties) ||
			!onWindows && lacksWindows(messages) && slices.ContainsFunc(slices.Collect(maps.Values(j.sources)), usesWindows)
	}
	return plan
}

// withHeader keeps the main source, and those with a header of their own name.
func (j job) withHeader(units []string) []string {
	return slices.DeleteFunc(slices.Clone(units), func(unit string) bool {
		return unit != j.main && !slices.ContainsFunc(j.names(), func(name string) bool { return name != unit && strings.EqualFold(stem(name), stem(unit)) })
	})
}

var visualCall = lazily(`\b(_?((?:[fs]?scanf|[fs]?printf|strtok|fopen|strcpy|strcat|gets)_s|stricmp|strcmpi|strnicmp|countof|clrscr|gotoxy|textcolor|delay|gets|strupr|strlwr|strrev|itoa))\s*\(`)

// visualC is a header that gives some code the functions of visualc.h that it calls and does not define.
func visualC(code string) string {
	ours := map[string]string{}
	for _, call := range visualCall().FindAllStringSubmatch(code, -1) {
		ours[call[1]] = call[2]
	}
	var macros string
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		if !regexp.MustCompile(`(\b(void|int|char|bool|string)[\s*]+|define\s+)` + name + `\b`).MatchString(code) {
			macros += fmt.Sprintf("#undef %s\n#define %[1]s tavoliere_%s\n", name, ours[name])
		}
	}
	if macros == "" {
		return ""
	}
	return "#include \"visualc.h\"\n" + macros
}
