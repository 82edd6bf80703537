package language

import "slices"

var (
	fortranPart = matching(`(?im)^\s*(module|subroutine|([\w*()=]+\s+)*function)\s+\w+`)
	fortranMain = matching(`(?im)^\s*program\s+\w+`)
	fortranEnd  = matching(`(?im)^[\s\d]*end\b`)
	// fortranFirst is a source whose first statement starts a part.
	fortranFirst = matching(`(?i)^\s*(module|subroutine|([\w*()=]+[ \t]+)*function)\s+\w+`)
)

var fortran = entry{
	id: "fortran", title: "FORTRAN", tool: "gfortran", extensions: []string{".f", ".for", ".f77", ".ftn", ".f90", ".f95", ".f03", ".f08"},
	syntax: syntaxOf(form{kind: Comment, pattern: `![^\n]*|(?m:^(?:\*|[cC][-*]|[cC][ \t]+[^=\s(])[^\n]*|^[cC]$)`},
		form{Literal, `'((?:[^'\n]|'')*)'`, undouble(`'`)}, form{Literal, `"((?:[^"\n]|"")*)"`, undouble(`"`)}),
	// A program need not say that it is one.
	starts: func(code string) bool {
		return fortranMain(code) || !fortranFirst(code) && (fortranEnd(code) || !fortranPart(code))
	},
	joinsAll: true, companions: []string{".inc", ".h", ".fi"}, needs: includedBy,
	search: gccSearch("gfortran"), support: "native", supportArgs: standInArgs, trial: "trial.f90", plan: planFortran,
	opensFiles: matching(`(?i)open\s*\(|(read|write)\s*\(\s*([^*56\s]|[56]\w)`),
}

var (
	// PAUSE would ask for the word "go".
	fortranPause   = replace(`(?im)(^[ \t\d]*|\)[ \t]*)pause\b[ \t\d'"]*$`, "${1}continue")
	fortranForeign = matching(`(?i)open module file|open included file|not (yet )?(supported|implemented)|undefined reference to .(\w+qq|sleep\w*|cls|clear_screen\w*)_|@`)
)

func planFortran(j job) Plan {
	// The main program goes last, after any module that it uses.
	units := j.mendIncludes()
	others := slices.Clone(units[1:])
	slices.Reverse(others)
	orders := slices.CompactFunc([][]string{append(slices.Clone(units[1:]), j.main), append(others, j.main), {j.main}}, slices.Equal)

	free, fixed := []string{"-x", "f95", "-ffree-form", "-ffree-line-length-none"}, []string{"-x", "f77", "-ffixed-form"}
	long := append(slices.Clone(fixed), "-ffixed-line-length-none")
	forms := [][]string{free, long}
	if slices.Contains([]string{".f", ".for", ".f77", ".ftn"}, extension(j.main)) {
		forms = [][]string{fixed, long, free}
	}
	plan := Plan{Launch: nativeLaunch(j, "Fortran runtime error"), IsForeign: fortranForeign}
	files := j.rewritten(fortranPause)
	for _, order := range orders {
		for _, form := range forms {
			plan.Attempts = append(plan.Attempts, Attempt{Files: files, Quiet: len(plan.Attempts) > 0, Args: slices.Concat(
				[]string{"-Wall", "-Wno-tabs", "-std=legacy", "-fno-backtrace", "-fno-range-check", "-fdollar-ok", "-finit-integer=-16843010", "-finit-real=nan"},
				form, asArguments(order...), linkArgs())})
		}
	}
	return plan
}
