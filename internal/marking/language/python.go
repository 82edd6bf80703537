package language

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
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
	needs: func(_, source string, others []string) []string {
		code := Python.Code(source)
		return slices.DeleteFunc(others, func(other string) bool { return !pythonImports(code, other) && path.Base(other) != "__init__.py" })
	},
	search: Search{
		Names: []string{"python3", "python", "py"}, Unix: []string{"opt/homebrew/bin", "usr/local/bin"},
		Windows: []string{"Python/Python3*", "Python3*", "Thonny", "anaconda3", "miniconda3"},
		// What was found may be a shim or a launcher. The Store's stub fails when it has arguments.
		Question: []string{"-I", "-X", "utf8", "-c", `import sys; print("python", sys.version_info[0] * 100 + sys.version_info[1], getattr(sys, "_base_executable", sys.executable), sys.base_prefix, "", sep="|")`},
		Answer: func(_, printed string) (Tool, bool) {
			_, answer, _ := strings.Cut(printed, "python|")
			fields := strings.Split(answer, "|")
			version, err := strconv.Atoi(fields[0])
			if err != nil || len(fields) < 4 {
				return Tool{}, false
			}
			return Tool{Path: fields[1], Version: version, Homes: []string{fields[2]}}, true
		},
	},
	support: "python", trial: "trial.py", plan: planPython,
	opensFiles: matching(`open|Path|FileIO|\b(pathlib|fileinput|shelve|sqlite3|dbm|numpy|pandas|linecache|shutil|configparser|logging|xml|exec|eval|getattr|__import__)\b`),
	hasWindow:  matching(`(?m)^[ \t]*(import|from)\b[^\n]*\b([tT]kinter|customtkinter|turtle|pygame|PyQt\d|PySide\d|kivy|wx|easygui|PySimpleGUI|guizero)\b`),
}

var (
	python2         = matching(`(?m)(^|:)[ \t]*print[ \t]+["'\w]`)
	python2Input    = matching(`\b(raw_input|xrange)\s*\(`)
	python3         = matching(`\b(f["']|end\s*=|raw_input\s*=|def\s+raw_input)`)
	needsTerminal   = matching(`\b(termios|curses|multiprocessing)\b`)
	callsWindows    = matching(`\b(windll|startfile)\b`)
	asksSystem      = matching(`\bos\.name\b|\bplatform\b`)
	pythonNovelties = []novelty{
		{308, matching(`:=`)},
		{310, matching(`(?m)^\s*match\b.*:\s*$`)},
		{312, matching(`(?m)\bf"[ ]*"\w+"|\bf'[ ]*'\w+'|^type\s+\w+\s*=`)}, // the same quotes within an f-string
	}
)

func planPython(j job) Plan {
	code, options := j.allCode(), []string{"-s", "-B", "-u", "-X", "utf8"}
	words := slices.DeleteFunc([]string{"subprocess", "random", "threading", "msvcrt"}, func(module string) bool { return !strings.Contains(code, module) })
	plan := Plan{
		Attempts: []Attempt{{Files: j.rewritten(), Args: slices.Concat(options, []string{SupportFolder + "/check.py"}, j.names())}},
		Launch: Launch{
			Path: j.tool.Path, Announces: true, IsVirtual: true, Env: []string{"PYTHONHASHSEED=1", "OPENBLAS_NUM_THREADS=1"},
			Args: append(options, filepath.Join(j.dir, SupportFolder, "host.py"), j.dir, j.main, "-"+strings.Join(words, "-")),
		},
		IsForeign: func(messages string) bool {
			return strings.Contains(messages, "ModuleNotFoundError") || python2(code) && !python3(code) ||
				j.isNewerThanTool(pythonNovelties) || j.tool.Version < 312 && strings.Contains(messages, "f-string")
		},
	}
	// These would only crash here, Python 2 that happens to parse among them.
	plan.NeedsOtherSystem = python2Input(code) && !python3(code) || needsTerminal(code) || !onWindows && callsWindows(code) && !asksSystem(code)
	return plan
}

var (
	// pythonActs finds a statement at the margin that does more than define something.
	pythonActs   = matching(`(?m)^((if|while|for|try|with|print)\b|[\w.]+[ \t]*\(|\w[^\n]*\binput[ \t]*\()`)
	pythonTests  = matching(`(?m)^(import|from)\s+(unittest|pytest|setuptools)\b`)
	pythonImport = lazily(`(?m)^[ \t]*(?:import|from)[ \t][^\n]*`)
	word         = lazily(`[\pL\d_]+`)
)

func pythonImports(code, other string) bool {
	return slices.ContainsFunc(pythonImport().FindAllString(code, -1), func(line string) bool {
		// What follows "from module import" is mostly a function, which may well be called main.
		if from, _, found := strings.Cut(line, " import "); found && !strings.Contains(other, strings.TrimPrefix(strings.TrimSpace(from), "from ")+"/") {
			line = from
		}
		return slices.Contains(word().FindAllString(line, -1), stem(other))
	})
}
