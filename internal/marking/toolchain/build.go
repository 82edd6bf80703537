package toolchain

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/persist/text"
)

var (
	compilerLimits = sandbox.Limits{CPU: 30 * time.Second, Patience: 2 * time.Minute, Memory: 2 << 30, FileSize: 100 << 20}
	programLimits  = sandbox.Limits{CPU: 2 * time.Second, Patience: 15 * time.Second, Memory: 512 << 20, FileSize: 1 << 20}
	javaLimits     = sandbox.Limits{CPU: 5 * time.Second, Patience: 30 * time.Second, Memory: 2 << 30, FileSize: 1 << 20}
	// quickJava suits programs that are over in a moment.
	quickJava = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-PrintWarnings", "-Xmx256m"}
)

//go:embed quiet.c.txt
var quietSource []byte

// Result is how compiling went.
type Result uint8

// Refused is the source's fault. NeedsWindows and Failed are not: they are this machine's, or a limit's.
const (
	Built Result = iota
	Refused
	NeedsWindows
	Failed
)

// Build is a compiled hand-in.
type Build struct {
	Result Result
	// Messages is the compiler's errors or warnings.
	Messages string
	// Program lacks only its folder and its arguments.
	Program sandbox.Command
}

// Compile builds a copy of a hand-in, in a new folder of that name.
func Compile(ctx context.Context, compiler string, work handin.HandIn, dir string) (Build, error) {
	language := handin.LanguageOf(work.Main())
	files, command := handin.Files{}, sandbox.Command{Path: compiler, Dir: dir, Readable: installation(compiler), IsCompiler: true, Limits: compilerLimits}
	program := sandbox.Command{Readable: append(installation(compiler), dir), Limits: programLimits}
	if language == handin.Java {
		planJava(work, files, &command, &program)
	} else {
		planNative(work, language, files, &command, &program)
	}
	if err := Write(dir, files); err != nil {
		return Build{}, err
	}
	build, err := run(ctx, command)
	if strings.Contains(build.Messages, poisonFlag) { // the compiler is too old for it
		command.Args = slices.DeleteFunc(command.Args, func(arg string) bool { return arg == poisonFlag })
		build, err = run(ctx, command)
	}
	build.Program = program
	return build, err
}

// Write makes a folder with some files. None can lie outside it.
func Write(dir string, files handin.Files) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for name, content := range files {
		if err := cmp.Or(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, content, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

var (
	windowsHeader = regexp.MustCompile(`(?i)\b(windows|conio|dos|tchar|stdafx|pch|direct|io)\.h: No such file|_s' (was not declared|undeclared)`)
	sourceFault   = regexp.MustCompile(`(?m)^.+:\d+:(\d+:)?\s*((fatal )?error\b|$)|undefined reference|multiple definition`)
)

func run(ctx context.Context, command sandbox.Command) (Build, error) {
	output, state, status, err := sandbox.Run(ctx, command)
	build := Build{Result: Failed, Messages: strings.TrimSpace(strings.ToValidUTF8(output, "?"))}
	switch plain := strings.NewReplacer("‘", "'", "’", "'").Replace(output); {
	case state != sandbox.Exited:
	case status == 0:
		build.Result = Built
	case windowsHeader.MatchString(plain):
		build.Result = NeedsWindows
	case sourceFault.MatchString(plain):
		build.Result = Refused
	}
	return build, err
}

// poisonFlag makes a variable that was never set hold nonsense every time, and not just on some days.
const poisonFlag = "-ftrivial-auto-var-init=pattern"

func planNative(work handin.HandIn, language handin.Language, files handin.Files, compile, program *sandbox.Command) {
	program.Path = filepath.Join(compile.Dir, "program.exe")
	compile.Args = []string{"-Wall", "-o", "program.exe"}
	for name, content := range work.Files {
		if handin.LanguageOf(name) != handin.None || strings.HasPrefix(strings.ToLower(path.Ext(name)), ".h") {
			files[name] = content
		}
	}
	// The main program goes last, after any FORTRAN module that it uses.
	for _, name := range append(slices.DeleteFunc(work.Sources(), func(name string) bool { return name == work.Main() }), work.Main()) {
		included := bytes.Contains(work.Files[work.Main()], []byte(path.Base(name)+`"`))
		if name == work.Main() || handin.LanguageOf(name) == language && !included {
			compile.Args = append(compile.Args, "-x", dialectOf(name), "./"+name)
		}
	}
	switch {
	case language == handin.Fortran:
		compile.Args = append(compile.Args, "-std=legacy", "-ffree-line-length-none")
	case runtime.GOOS == "darwin": // its linker wraps nothing
	default:
		files["tavoliere.c"] = quietSource
		compile.Args = append(compile.Args, poisonFlag, "-x", "c", "tavoliere.c", "-lm", "-Wl,--wrap=system,--wrap=sleep,--wrap=usleep,--wrap=nanosleep")
	}
}

func dialectOf(name string) string {
	switch language := handin.LanguageOf(name); {
	case language == handin.CPlusPlus:
		return "c++"
	case language == handin.C:
		return "c"
	case slices.Contains([]string{".f", ".for", ".f77"}, strings.ToLower(path.Ext(name))):
		return "f77"
	}
	return "f95"
}

var (
	javaComments = regexp.MustCompile(`(?s)"(?:[^"\\\n]|\\.)*"|/\*.*?\*/|//[^\n]*`)
	publicClass  = regexp.MustCompile(`(?m)^public\s+(?:final\s+|abstract\s+)?class\s+(\w+)`)
	javaPackage  = regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)\s*;`)
	classOrBrace = regexp.MustCompile(`\bclass\s+(\w+)|[{}]|\bvoid\s+main\b`)
)

// MainClass is the name of the outer class that has a source's main.
func MainClass(source []byte) (name string) {
	depth := 0
	for _, match := range classOrBrace.FindAllStringSubmatch(string(javaComments.ReplaceAll(source, nil)), -1) {
		switch {
		case match[0] == "{":
			depth++
		case match[0] == "}":
			depth--
		case match[1] == "":
			return name
		case depth == 0:
			name = match[1]
		}
	}
	return name
}

// QualifiedClass is MainClass within its package.
func QualifiedClass(source []byte) string {
	if declared := javaPackage.FindSubmatch(source); declared != nil {
		return string(declared[1]) + "." + MainClass(source)
	}
	return MainClass(source)
}

// planJava names each source after its class, since a download often renames it.
func planJava(work handin.HandIn, files handin.Files, compile, program *sandbox.Command) {
	compile.ReservesMemory, program.ReservesMemory, program.Limits = true, true, javaLimits
	for _, option := range quickJava {
		compile.Args = append(compile.Args, "-J"+option)
	}
	// Joining strings the old way saves a third of each start.
	compile.Args = append(compile.Args, "-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-Xlint", "-XDstringConcat=inline", "-d", ".")
	for _, name := range work.Sources() {
		source, renamed := work.Files[name], path.Base(name)
		if decoded, err := text.Decode(source); err == nil {
			source = []byte(decoded.Content)
		}
		if class := publicClass.FindSubmatch(javaComments.ReplaceAll(source, nil)); class != nil {
			renamed = string(class[1]) + ".java"
		}
		if handin.LanguageOf(name) == handin.Java {
			files[renamed], compile.Args = source, append(compile.Args, "./"+renamed)
		}
	}
	// The launcher finds its libraries beside its real self.
	compile.Path, _ = filepath.EvalSymlinks(compile.Path)
	program.Path = filepath.Join(filepath.Dir(compile.Path), "java"+filepath.Ext(compile.Path))
	program.Args = append(slices.Clone(quickJava), "-Dfile.encoding=UTF-8", "-cp", compile.Dir, QualifiedClass(work.Files[work.Main()]))
}
