package language

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A project is compiled as it was written, to see what the compiler says, and is never run.
// Its project file is only read for the list of sources: building one can run commands.

var (
	listedSource = lazily(`<Compile\s+Include\s*=\s*"([^"]+)"`)
	leftOut      = lazily(`<Compile\s+Remove\s*=\s*"([^"*]+)`)
	usesForms    = matching(`\bWindows\s*\.\s*Forms\b|\bApplication\s*\.\s*Run\b|:\s*Form\b`)
	// cSharpLibraries are those that Visual Studio gives a new project, each with a sign that it is used.
	cSharpLibraries = map[string]func(string) bool{
		"System.Windows.Forms": usesForms,
		"System.Drawing":       func(code string) bool { return usesForms(code) || strings.Contains(code, "System.Drawing") },
		"System.Data":          matching(`\bSystem\.Data\b`),
		"System.Xml.Linq":      matching(`\bSystem\.Xml\.Linq\b`),
	}
	// LacksLibrary says whether the compiler's messages are about one of those that this PC does not have.
	LacksLibrary = matching(`error CS0006|error CS0234[^\n]*\W(Forms|Drawing)\W`)
)

// applicationConfiguration stands for the class that Visual Studio writes while it builds.
const applicationConfiguration = "static class ApplicationConfiguration { public static void Initialize() { } }\n"

// ProjectPlan says how to compile the C# project that starts in one of some files.
// isNewer reports whether a file that some messages are about is in a later C# than the tool knows.
func ProjectPlan(tool Tool, files map[string][]byte, main string) (plan Plan, isNewer func(messages string) bool) {
	j := job{language: CSharp, tool: tool, main: main, sources: map[string]string{}, code: map[string]string{}}
	for _, name := range ProjectSources(files, main) {
		j.sources[name] = Text(files[name])
		j.code[name] = CSharp.Code(j.sources[name])
	}
	code := j.allCode()
	args := []string{"-nologo", "-codepage:65001", "-utf8output", "-unsafe", "-warn:4", "-out:" + executable}
	for _, library := range slices.Sorted(maps.Keys(cSharpLibraries)) {
		if cSharpLibraries[library](code) {
			args = append(args, "-r:"+library+".dll")
		}
	}
	for _, name := range j.names() {
		args = append(args, filepath.FromSlash("./"+name))
	}
	spaces := implicitUsings
	if usesForms(code) {
		spaces += " System.Drawing System.Windows.Forms"
	}
	modern := j.rewritten(olderCSharp...)
	for name, source := range modern {
		modern[name] = []byte(withUsings(withMain(string(source)), spaces))
	}
	if !strings.Contains(code, "class ApplicationConfiguration") {
		modern[main] = append(modern[main], "\n"+applicationConfiguration...)
	}
	isNewer = func(messages string) bool {
		blamed := job{tool: tool, sources: j.sources, code: maps.Clone(j.code)}
		maps.DeleteFunc(blamed.code, func(name, _ string) bool { return !strings.Contains(messages, path.Base(name)+"(") })
		return blamed.isNewerThanTool(cSharpNovelties)
	}
	plan.Attempts = []Attempt{{Files: j.rewritten(), Args: args}, {Files: modern, Args: args}}
	plan.IsForeign = func(messages string) bool {
		return isNewer(messages) || cSharpForeign(messages) || lacksWhatIsGenerated(messages)
	}
	return plan, isNewer
}

// lacksWhatIsGenerated is for the names that Visual Studio makes from resources, settings and XAML.
var lacksWhatIsGenerated = matching(`error CS0103[^\n]*\W(Properties|Resources|Settings|HighDpiMode)\W`)

// ProjectSources lists the C# files of the project that main is in, and of the projects that it refers to.
// With no project file, that is every source but other programs' starts.
func ProjectSources(files map[string][]byte, main string) []string {
	names := slices.Sorted(maps.Keys(files))
	projects := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return extension(name) != ".csproj" })
	own := ""
	for _, project := range projects {
		if isWithin(main, path.Dir(project)) && (own == "" || len(path.Dir(project)) > len(path.Dir(own))) {
			own = project
		}
	}
	used := slices.DeleteFunc(projects, func(project string) bool {
		isReferred := strings.Contains(Text(files[own]), `\`+path.Base(project)) && path.Base(project) != path.Base(own)
		return project != own && !isReferred
	})
	return slices.DeleteFunc(names, func(name string) bool {
		switch {
		case name == main:
			return false
		case Of(name) != CSharp, IsLeftover(strings.TrimPrefix(name, path.Dir(main)+"/")), CSharp.IsProgram(files[name]):
			return true
		}
		return own != "" && !slices.ContainsFunc(used, func(project string) bool { return compiles(project, Text(files[project]), name) })
	})
}

func isWithin(name, folder string) bool { return folder == "." || strings.HasPrefix(name, folder+"/") }

// compiles says whether a project takes a source. An older project file lists them, and a newer takes its whole folder.
func compiles(project, text, source string) bool {
	source = strings.ToLower(source)
	placeOf := func(written string) string {
		return strings.ToLower(path.Join(path.Dir(project), strings.ReplaceAll(written, `\`, "/")))
	}
	listed := listedSource().FindAllStringSubmatch(text, -1)
	if slices.ContainsFunc(listed, func(entry []string) bool { return placeOf(entry[1]) == source }) {
		return true
	}
	takesAll := len(listed) == 0 || strings.Contains(text, "Sdk=") || strings.Contains(text, "*.cs")
	return takesAll && isWithin(source, placeOf(".")) && !slices.ContainsFunc(leftOut().FindAllStringSubmatch(text, -1), func(entry []string) bool {
		return source == placeOf(entry[1]) || isWithin(source, placeOf(entry[1]))
	})
}
