package handin

import (
	"path"
	"strings"
)

// Language is one that the exercises are written in.
type Language uint8

// The languages. A file that is no source has None.
const (
	None Language = iota
	Java
	CPlusPlus
	C
	Fortran
)

var languages = map[string]Language{
	".java": Java, ".cpp": CPlusPlus, ".cc": CPlusPlus, ".cxx": CPlusPlus, ".c++": CPlusPlus, ".c": C,
	".f": Fortran, ".for": Fortran, ".f77": Fortran, ".f90": Fortran, ".f95": Fortran, ".f03": Fortran, ".f08": Fortran,
}

// LanguageOf goes by a file's name.
func LanguageOf(name string) Language { return languages[strings.ToLower(path.Ext(name))] }
