package language

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var java = entry{
	id: "java", title: "Java", tool: "javac", extensions: []string{".java"},
	syntax:   syntaxOf(lineComment, blockComment, form{Literal, `"""((?s:.*?))"""`, unescape}, quoted, character),
	starts:   matching(`\bvoid\s+main\s*\(`),
	joinsAll: true,
	// A class with a main of its own, to try it by, may still be a part.
	needs: func(_, source string, others []string) []string {
		words := word().FindAllString(Java.Code(source), -1)
		return slices.DeleteFunc(others, func(other string) bool {
			at := slices.Index(words, stem(other))
			return IsLeftover(other) || at < 0 || at > 0 && words[at-1] == "class"
		})
	},
	search: Search{
		Names: []string{"javac"}, Unix: []string{"usr/lib/jvm/*/bin", "opt/*jdk*/bin", "Library/Java/JavaVirtualMachines/*/Contents/Home/bin"},
		Windows: []string{"Java/*/bin", "Eclipse Adoptium/*/bin", "Microsoft/jdk*/bin", "Amazon Corretto/*/bin", "Zulu/*/bin", "BlueJ/jdk/bin", ".jdks/*/bin"},
		// What was found may be a link, a shim or Oracle's javapath, so it is asked where it lives.
		Question: append(forCompiler(quickJava), "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XshowSettings:properties", "-version"),
		Answer: func(found, printed string) (Tool, bool) {
			answer := javaSettings().FindStringSubmatch(printed)
			if answer == nil {
				return Tool{}, false
			}
			home := strings.TrimSuffix(answer[1], string(filepath.Separator)+"jre")
			version, _ := strconv.Atoi(answer[2])
			return Tool{Path: filepath.Join(home, "bin", filepath.Base(found)), Version: version}, true
		},
	},
	support: "java", supportArgs: append(javacArgs(), "-nowarn", "-d", ".", "tavoliere/Host.java", "tavoliere/Pc.java"),
	trial: "Trial.java", plan: planJava,
	opensFiles: matching(`File|Path|\b(PrintWriter|PrintStream|Formatter|URL|URI|forName|getResource\w*|ResourceBundle|javax)\b`),
	hasWindow:  matching(`\b(JOptionPane|JFrame|JDialog|JFileChooser|J?Applet|javafx)\b|\b(extends|new)\s+(Frame|FileDialog)\b`),
}

var (
	javaSettings = lazily(`(?s)java\.home = ([^\r\n]+).*java\.specification\.version = (?:1\.)?(\d+)`)
	// quickJava suits programs that are over in a moment.
	quickJava = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-PrintWarnings", "-Xshare:auto", "-Xmx256m"}

	javaStandIns = []rewrite{
		replace(`\bimport\s+static\s+java\.lang\.(?:Thread\.(sleep)|System\.(exit))\b`, "import static tavoliere.Pc.$1$2"),
		replace(`\b(java\.lang\.)?Thread\s*\.\s*(currentThread\(\)\s*\.\s*)?sleep\b`, "tavoliere.Pc.sleep"),
		replace(`\b((java\.util\.concurrent\.)?TimeUnit\.\w+)\s*\.\s*sleep\s*\(`, "tavoliere.Pc.sleep($1, "),
		replace(`\b(java\.lang\.)?System\s*\.\s*(exit|currentTimeMillis|nanoTime|console)\b`, "tavoliere.Pc.$2"),
		replace(`\bRuntime\s*\.\s*getRuntime\(\)\s*\.\s*(exit|exec)\b`, "tavoliere.Pc.$1"),
		replace(`\b(java\.lang\.)?ProcessBuilder\b`, "tavoliere.Pc.Launcher"),
		replace(`\b(java\.lang\.)?Math\s*\.\s*random\b`, "tavoliere.Pc.random"),
		replace(`\b(new\s+(java\.util\.)?Random)\s*\(\s*\)`, "${1}(tavoliere.Pc.seed())"),
	}
	javaConsole     = replace(`\b(java\.io\.)?Console\b`, "tavoliere.Pc.Console")
	usesJavaConsole = matching(`\bSystem\s*\.\s*console\b`)
	// outlivesRun finds what a second run in the same machine would notice, or would not get.
	outlivesRun = matching(`\b(addShutdownHook|setPropert(y|ies)|setDefault\w*|setSecurityManager|FileDescriptor|deleteOnExit|Logger|FileLock|Preferences|reflect)\b`)

	javaForeign = matching(`preview feature|not supported in -source|error: package [\w.]+ does not exist\s+import\s+(static\s+)?([^j\s]|j[^a]|javax|jakarta)` +
		`|symbol: +(variable|class) (IO|In|Input|InputDati|Tastiera|Leggi|Lettore|Keyboard|SavitchIn|StdIn|StdOut|ConsoleInputManager|ConsoleOutputManager)\b`)
	javaNovelties = []novelty{
		{11, matching(`\bvar\s+\w+\s*[=:]|\b(List|Set|Map|Path)\.of\b|\.(isBlank|strip\w*|repeat|readString|writeString|lines)\(|new\s+File(Reader|Writer)\([^;]*Charset`)},
		{17, matching(`\b(case\b[^:;]*|default\s*)->|\brecord\s+\w+\s*\(|"""|\binstanceof\s+\w+\s+\w|\.(toList|formatted)\(\)|\.nextInt\([^()]*,`)},
		{21, matching(`\.(getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed|clamp)\(`)},
		{25, func(code string) bool { return javaStartsBare(outermost(code)) }},
	}
	javaStartsBare = matching(`\bvoid\s+main\s*\(\s*\)|\bimport\s+module\b`)

	javaPackage = lazily(`\bpackage\s+([\w.]+)\s*;`)
	javaType    = lazily(`(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\d_$]+)`)
	javaMain    = []func() *regexp.Regexp{lazily(`\bvoid\s+main\s*\(\s*(final\s+)?String`), lazily(`\bvoid\s+main\s*\(`)}
)

func forCompiler(options []string) (args []string) {
	for _, option := range options {
		args = append(args, "-J"+option)
	}
	return args
}

// javacArgs joins strings the old way, which saves a third of each start.
func javacArgs() []string {
	return append(forCompiler(quickJava), "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline")
}

// mainClass is the outer class around a source's main, or else the file's own name, as Java 25 has it.
func mainClass(name, code string) string {
	class := stem(name)
	for _, pattern := range javaMain {
		if at := pattern().FindStringIndex(code); at != nil {
			for _, declared := range javaType().FindAllStringSubmatch(outermost(code)[:at[0]], -1) {
				class = declared[2]
			}
			break
		}
	}
	return class
}

func packageOf(code string) string {
	if declared := javaPackage().FindStringSubmatch(code); declared != nil {
		return declared[1] + "."
	}
	return ""
}

// javaName puts a source where its package and its public class say, since a download often renames it.
func javaName(name, code string) string {
	class := stem(name)
	for _, declared := range javaType().FindAllStringSubmatch(outermost(code), -1) {
		if declared[1] != "" {
			class = declared[2]
			break
		}
	}
	return path.Join("sources", strings.ReplaceAll(packageOf(code), ".", "/"), class+".java")
}

func planJava(j job) Plan {
	code := j.allCode()
	plan := Plan{MainClass: mainClass(j.main, j.code[j.main]), Renamed: map[string]string{}}
	for _, name := range j.names() {
		if placed := javaName(name, j.code[name]); plan.Renamed[placed] == "" {
			plan.Renamed[placed] = name
		}
	}
	standIns := javaStandIns
	if usesJavaConsole(code) {
		standIns = append(slices.Clone(standIns), javaConsole)
	}
	// A stray file that nothing needs may be what is broken.
	lists := slices.CompactFunc([][]string{slices.Sorted(maps.Keys(plan.Renamed)), {javaName(j.main, j.code[j.main])}}, slices.Equal)
	// With no stand-ins, the errors are surely the student's.
	versions := slices.CompactFunc([]map[string][]byte{j.rewritten(standIns...), j.rewritten()}, func(a, b map[string][]byte) bool { return maps.EqualFunc(a, b, slices.Equal) })
	for index, version := range versions {
		files := map[string][]byte{}
		for placed, name := range plan.Renamed {
			files[placed] = version[name]
		}
		for _, list := range lists {
			plan.Attempts = append(plan.Attempts, Attempt{Files: files, Quiet: index < len(versions)-1,
				Args: slices.Concat(javacArgs(), []string{"-Xlint", "-cp", SupportFolder, "-sourcepath", "sources", "-d", "."}, asArguments(list...))})
		}
	}
	host := slices.Concat(quickJava, []string{"-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-Djava.io.tmpdir=.", "-cp", filepath.Join(j.dir, SupportFolder),
		"tavoliere.Host", j.dir, packageOf(j.code[j.main]) + plan.MainClass})
	plan.Launch = Launch{Path: filepath.Join(filepath.Dir(j.tool.Path), "java"+filepath.Ext(j.tool.Path)), Args: append(slices.Clone(host), "once"), IsVirtual: true, Announces: true}
	if !outlivesRun(code) {
		plan.Launch.Many = append(slices.Clone(host), "many")
	}
	plan.IsForeign = func(messages string) bool { return javaForeign(messages) || j.isNewerThanTool(javaNovelties) }
	return plan
}
