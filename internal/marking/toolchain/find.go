// Package toolchain finds the machine's compilers, and builds a hand-in with them.
package toolchain

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"tavoliere/internal/marking/handin"
)

// Compilers is the path of each language's compiler, where there is one.
type Compilers map[handin.Language]string

// Names is what each compiler is called.
var Names = map[handin.Language]string{handin.Java: "javac", handin.CPlusPlus: "g++", handin.C: "gcc", handin.Fortran: "gfortran"}

// Find looks in a folder that the user has named, if any, then on the PATH, and then where school PCs keep them.
func Find(preferred string) Compilers {
	var first []string
	if preferred != "" {
		first = within(preferred, ".", "bin", "*/bin")
	}
	folders := slices.Concat(first, filepath.SplitList(os.Getenv("PATH")), usualFolders())
	found := Compilers{}
	for language, name := range Names {
		for _, folder := range folders {
			if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil && filepath.IsAbs(path) {
				found[language] = path
				break
			}
		}
	}
	return found
}

// within lists a folder's matches for some patterns, the last name of each first, which is mostly the newest.
func within(root string, patterns ...string) (folders []string) {
	root, _ = filepath.Abs(root)
	for _, pattern := range patterns {
		matches, _ := fs.Glob(os.DirFS(root), pattern)
		for _, match := range slices.Backward(matches) {
			folders = append(folders, filepath.Join(root, match))
		}
	}
	return folders
}

func usualFolders() (folders []string) {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		folders = within(home, "bin")
	}
	if runtime.GOOS != "windows" {
		return append(folders, within("/", "usr/lib/jvm/*/bin", "opt/*jdk*/bin", "opt/homebrew/bin", "usr/local/bin", "Library/Java/JavaVirtualMachines/*/Contents/Home/bin")...)
	}
	for _, root := range []string{os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"), os.Getenv("LOCALAPPDATA") + `\Programs`, os.Getenv("USERPROFILE"), os.Getenv("SystemDrive") + `\`} {
		folders = append(folders, within(root,
			"Java/*/bin", "Eclipse Adoptium/*/bin", "Microsoft/jdk*/bin", "Amazon Corretto/*/bin", "Zulu/*/bin", "BlueJ/jdk/bin", ".jdks/*/bin",
			"CodeBlocks/MinGW/bin", "Dev-Cpp/*/bin", "Dev-Cpp/bin", "Embarcadero/Dev-Cpp/*/bin", "RedPanda-Cpp/*/bin",
			"MinGW/bin", "mingw64/bin", "mingw-w64/*/*/bin", "msys64/ucrt64/bin", "msys64/mingw64/bin", "TDM-GCC-*/bin", "w64devkit/bin")...)
	}
	return folders
}

// installation is the folder that holds a compiler's parts, unless that is the user's own or contains it.
func installation(compiler string) []string {
	resolved, err := filepath.EvalSymlinks(compiler)
	if err != nil {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(resolved))
	home, _ := os.UserHomeDir()
	if fromPrefix, err := filepath.Rel(prefix, home); err == nil && filepath.IsLocal(fromPrefix) {
		return []string{filepath.Dir(resolved)}
	}
	return []string{prefix}
}
