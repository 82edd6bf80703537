package handin

import (
	"path"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin/archive"
	"tavoliere/internal/marking/language"
)

// kind is what a file's name says that it is.
type kind uint8

const (
	unknown kind = iota
	source
	// part is needed to build, and is no source: a header, or a window's resources.
	part
	data
	packed
	// document is for people to look at.
	document
	// built is what compilers and editors make.
	built
)

func kindOf(name string) kind {
	switch {
	case isSource(name):
		return source
	case hasExtension(name, ".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".tpp", ".resx", ".csproj"):
		return part
	case isData(name):
		return data
	case archive.Is(name):
		return packed
	case hasExtension(name, ".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp", ".xls", ".xlsx", ".ods",
		".htm", ".html", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp", ".ico", ".wav", ".mp3", ".mp4"):
		return document
	case hasExtension(name, ".exe", ".o", ".obj", ".class", ".jar", ".dll", ".pdb", ".ilk", ".idb", ".ipch", ".pch", ".gch", ".pyc",
		".mod", ".tlog", ".log", ".cache", ".layout", ".depend"):
		return built
	}
	return unknown
}

func isSource(name string) bool { return language.Of(name) != language.None }

func isData(name string) bool {
	return hasExtension(name, "", ".txt", ".dat", ".csv", ".in", ".sav", ".map", ".db", ".dati")
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// Accepts says whether a file of this name may be hand-ins: an archive, or a source.
func Accepts(name string) bool { return archive.Is(name) || isSource(name) }

// isLitter says whether a file or a folder was made by a system, an editor or a package manager.
// Nothing in it is looked at.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(step string) bool {
		return strings.HasPrefix(step, ".") || strings.HasPrefix(step, "~$") || slices.Contains([]string{
			"__MACOSX", "Thumbs.db", "desktop.ini", "CMakeFiles", "__pycache__", "venv", "site-packages", "node_modules",
		}, step)
	})
}

// isProjectFile says whether an editor keeps a file of this name at the top of a project.
func isProjectFile(name string) bool {
	return hasExtension(name, ".sln", ".slnx", ".csproj", ".vcxproj", ".cbp", ".dev", ".iml") ||
		slices.Contains([]string{"pom.xml", "build.xml", "build.gradle", "CMakeLists.txt", "nbproject", "src"}, name)
}
