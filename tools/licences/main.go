// Command licences prints the licence of everything that is linked into
// Tavoliere or embedded in it, for the system that -os names. Its arguments
// are further files to add, as NAME=PATH.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// termsFile matches the names that licences go by. The Go fonts have theirs in a README.
var termsFile = regexp.MustCompile(`(?i)(^|/)(licen[cs]e|copying|notice|patents|ofl)[^/]*$|gofont/ttfs/README$`)

// embedded lists folders of fonts or C sources, which no import leads to, by the package that takes them in.
var embedded = map[string]string{
	"fyne.io/fyne/v2/theme":                    "font",
	"golang.org/x/image/font/gofont/goregular": "../ttfs",
	"github.com/go-gl/glfw/v3.4/glfw":          "glfw",
}

type listedPackage struct {
	ImportPath, Dir string
	Module          *struct{ Path, Version, Dir string }
}

var system = flag.String("os", runtime.GOOS, "the system that the program is built for")

func main() {
	flag.Parse()
	files := map[string]string{}
	for _, p := range linkedPackages() {
		if p.Module != nil {
			maps.Copy(files, termsOf(p))
		}
	}
	files["Go"] = filepath.Join(strings.TrimSpace(string(goCommand("env", "GOROOT"))), "LICENSE")
	for _, argument := range flag.Args() {
		name, path, _ := strings.Cut(argument, "=")
		files[name] = path
	}
	printTerms("Tavoliere", "LICENSE")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasPrefix(name, "tavoliere") {
			printTerms(name, files[name])
		}
	}
}

func goCommand(arguments ...string) []byte {
	command := exec.Command("go", arguments...)
	command.Stderr, command.Env = os.Stderr, append(os.Environ(), "GOOS="+*system, "CGO_ENABLED=1")
	output, err := command.Output()
	must(err)
	return output
}

func linkedPackages() (packages []listedPackage) {
	decoder := json.NewDecoder(bytes.NewReader(goCommand("list", "-deps", "-json=ImportPath,Dir,Module", "./cmd/app")))
	for decoder.More() {
		var p listedPackage
		must(decoder.Decode(&p))
		packages = append(packages, p)
	}
	return packages
}

// termsOf finds the licences in a package's folder and in those above it, by their titles.
// A package with none stops the build.
func termsOf(p listedPackage) map[string]string {
	var dirs []string
	if dir, has := embedded[p.ImportPath]; has {
		dirs = append(dirs, filepath.Join(p.Dir, dir))
	}
	for dir := p.Dir; strings.HasPrefix(dir, p.Module.Dir); dir = filepath.Dir(dir) {
		dirs = append(dirs, dir)
	}
	files := map[string]string{}
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		must(err)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			name := filepath.ToSlash(strings.TrimPrefix(path, p.Module.Dir))[1:]
			if !entry.IsDir() && termsFile.MatchString(name) && filepath.Ext(name) != ".go" {
				files[p.Module.Path+" "+p.Module.Version+": "+name] = path
			}
		}
	}
	if len(files) == 0 {
		log.Fatalf("no licence was found for %s", p.ImportPath)
	}
	return files
}

func printTerms(title, path string) {
	terms, err := os.ReadFile(path)
	must(err)
	fmt.Printf("==== %s ====\n\n%s\n\n", title, strings.TrimSpace(strings.ReplaceAll(string(terms), "\r", "")))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
