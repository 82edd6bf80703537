package language

import (
	"path/filepath"
	"slices"
	"strings"
)

var cSharp = entry{
	id: "c#", title: "C#", tool: "csc", extensions: []string{".cs"},
	syntax:   syntaxOf(lineComment, blockComment, form{Literal, `@\$?"((?:[^"]|"")*)"`, undouble(`"`)}, quoted, character),
	starts:   func(code string) bool { return cSharpMain(code) || hasTopLevelStatements(code) },
	joinsAll: true,
	search: Search{
		Names: []string{"csc", "mcs"}, Unix: []string{"opt/homebrew/bin", "usr/local/bin", "Library/Frameworks/Mono.framework/Commands"},
		// Visual Studio's knows today's C#. The one that every Windows has knows C# 5.
		Windows:  []string{"Microsoft Visual Studio/*/*/MSBuild/*/Bin/Roslyn", "Windows/Microsoft.NET/Framework64/v4*", "Windows/Microsoft.NET/Framework/v4*"},
		Question: []string{"-help"},
		Answer: func(found, printed string) (Tool, bool) {
			tool := Tool{Path: found, Version: 9, ReadsOwnMap: true}
			switch {
			case strings.Contains(printed, "Mono C#"):
				tool.Version = 6 // and some of 7
			case strings.Contains(found, "Microsoft.NET"):
				tool.Version = 5
			}
			return tool, strings.Contains(printed, "C#")
		},
	},
	support: "csharp", trial: "Trial.cs", plan: planCSharp,
	opensFiles: matching(`File|Stream|Xml|XDocument|XElement|Reflection|DllImport`),
	hasWindow:  matching(`\b(Application\s*\.\s*Run|MessageBox\s*\.\s*Show|InitializeComponent|ApplicationConfiguration)\b|:\s*(Form|Window)\b`),
}

const standIn = "Tavoliere.Pc."

var (
	cSharpMain      = matching(`\bstatic\s+[\w\s<>.]*\bMain\s*\(`)
	cSharpStatement = matching(`(?m)^\s*((while|for|foreach|if|switch)\s*\(|(do|try)\s*\{|[\w.]+\s*\([^\n]*;|(const|var|int|string|char|bool)\b[^\n(]*=)`)

	cSharpStandIns = []rewrite{
		replace(`\b(System\.)?Console\s*\.\s*(ReadKey|KeyAvailable|Clear|Beep|ResetColor|\w+groundColor|\w+putEncoding|Title|TreatControlCAsInput|Is(In|Out)putRedirected`+
			`|Cursor\w+|(Largest)?Window\w+|Buffer\w+|Set(Cursor|Window|Buffer)\w+)\b`, standIn+"$2"),
		replace(`\b(?:System\.)?(?:Threading\.)?(?:Tasks\.)?(?:Thread\.(Sleep)|Task\.(Delay)|DateTime\.(?:Utc)?(Now)|Environment\.(TickCount)|Random\.(Shared))\b`, standIn+"$1$2$3$4$5"),
		replace(`\b(System\.)?(AppDomain\.CurrentDomain|AppContext)\.BaseDirectory\b`, standIn+"BaseDirectory"),
		replace(`\b(new\s+(System\.)?Random)\s*\(\s*\)`, "${1}("+standIn+"Seed())"),
	}
	cSharpForeign   = matching(`error CS(0234|0246|1061|0117|1501|1502|1503|1644|8\d\d\d|1617|0006|0012|0584|0589)|error CS0103[^\n]*(JsonSerializer|Math[FH]|Half|DateOnly)`)
	cSharpNovelties = []novelty{
		{6, matching(`\$@?"|@\$"|\?\.|=>|\bnameof\b|using\s+static|\}\s*=[^=]|\bwhen\b`)},
		{7, matching(`\bout\s+[\w<>\[\]]+\s+\w+\s*[,)]|\(\s*\w+\s+\w+\s*,\s*\w+\s+\w+[^()]*\)\s*[\w=>]|\bvar\s*\(|\bis\s+\w+\s+\w`)},
		{99, matching(`\bswitch\s*\{|\busing\s+(var|[A-Z]\w+)\s+\w+\s*=|\brecord\s|\bnew\s*\(|\?\?=|\[\^|\.\.|\b(is\s+(not\b|[<>'"\d])|or|and|init|required|global\s+using)\b|[=(,]\s*\[|"""|\b[A-Z]\w*(>|\[,*\])?\?\s|\bclass\s+\w+\s*\(|\bcase\s*[<>]`)},
		{9, hasTopLevelStatements},
		{9, localFunction},
	}
	localFunction = matching(`(?m)^[ \t]+(void|int|bool|string|char)(\[,*\])?\s+\w+\s*\([^;]*\)\s*\{`)
)

func hasTopLevelStatements(code string) bool { return cSharpStatement(outermost(code)) }

func planCSharp(j job) Plan {
	plan := Plan{Launch: Launch{Path: filepath.Join(j.dir, executable), Announces: true, IsVirtual: true}}
	if !onWindows {
		plan.Launch.Path, plan.Launch.Args = filepath.Join(filepath.Dir(j.tool.Path), "mono"), []string{plan.Launch.Path}
		plan.Launch.Env = []string{"MONO_DISABLE_SHARED_AREA=1", "MONO_GC_PARAMS=max-heap-size=256m", "MONO_DEBUG=no-gdb-backtrace", "MONO_CRASH_NOFILE=1"}
	}
	args := []string{"-nologo", "-codepage:65001", "-utf8output", "-unsafe", "-main:Tavoliere.Host", "-out:" + executable}
	for _, name := range append(j.names(), SupportFolder+"/Host.cs") {
		args = append(args, filepath.FromSlash("./"+name))
	}
	modern := j.rewritten(slices.Concat(olderCSharp, cSharpStandIns)...)
	for name, source := range modern {
		modern[name] = []byte(withUsings(withMain(string(source)), implicitUsings))
	}
	plan.Attempts = []Attempt{{Files: j.rewritten(cSharpStandIns...), Args: args}, {Files: modern, Args: args}}
	plan.IsForeign = func(messages string) bool {
		return cSharpForeign(messages) || strings.Contains(messages, "Tavoliere") || j.isNewerThanTool(cSharpNovelties)
	}
	return plan
}
