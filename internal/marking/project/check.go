package project

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/verdict"
)

// What may be found of a project. The values are stored.
const (
	TryByHand       verdict.Finding = "try-by-hand"
	NotPacked       verdict.Finding = "not-packed"
	NotOneArchive   verdict.Finding = "not-one-archive"
	OtherArchive    verdict.Finding = "other-archive"
	NoProjectFile   verdict.Finding = "no-project-file"
	NoReport        verdict.Finding = "no-report"
	MaybeReport     verdict.Finding = "maybe-report"
	HasErrors       verdict.Finding = "has-errors"
	StricterWarning verdict.Finding = "stricter-warning"
	NoWindowLibrary verdict.Finding = "no-window-library"
	CompilerTooOld  verdict.Finding = "compiler-too-old"
)

// Check says what a hand-in holds and whether it compiles. One that does is left to be tried by hand.
// describe words an error.
func Check(ctx context.Context, tools *build.Tools, work handin.HandIn, describe func(error) string) verdict.Verdict {
	if work.Unread != nil { // what seems to be missing may be in the part that could not be read
		return verdict.Untried(Exercise{}.Requirements(), verdict.ByHand, verdict.Unreadable, describe(work.Unread))
	}
	v := compile(ctx, tools, work, describe)
	compiles, quiet := verdict.Check{Requirement: Compiles}, verdict.Check{Requirement: NoWarnings}
	switch {
	case v.Reason == TryByHand:
		compiles.Standing, quiet = verdict.Met, checkWarnings(work, Warnings(v.Messages))
	case v.Outcome == verdict.DoesNotCompile:
		compiles.Standing, compiles.Reason = verdict.NotMet, HasErrors
	default:
		compiles.Reason = v.Reason
	}
	hasProject := slices.ContainsFunc(everyFile(work), func(name string) bool { return hasEnding(name, ".csproj") })
	v.Checks = []verdict.Check{
		checkArchive(work), holds(HasSources, len(work.Sources()) > 0, verdict.NoSource), holds(ProjectFiles, hasProject, NoProjectFile),
		checkReport(work), compiles, quiet,
	}
	return v
}

func holds(requirement verdict.Requirement, isMet bool, fault verdict.Finding) verdict.Check {
	if isMet {
		return verdict.Check{Requirement: requirement, Standing: verdict.Met}
	}
	return verdict.Check{Requirement: requirement, Standing: verdict.NotMet, Reason: fault}
}

func everyFile(work handin.HandIn) []string { return slices.Concat(work.Files.Names(), work.Others) }

func hasEnding(name string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
}

// starts lists the C# files at which a program starts, those that open a window first. Failing any, it is the first source.
func starts(work handin.HandIn) []string {
	isOther := func(name string) bool { return language.Of(name) != language.CSharp }
	var windowed, plain []string
	for _, name := range slices.DeleteFunc(work.Programs(), isOther) {
		if strings.Contains(language.Text(work.Files[name]), "Application.Run") {
			windowed = append(windowed, name)
		} else {
			plain = append(plain, name)
		}
	}
	if sources := slices.DeleteFunc(work.Sources(), isOther); len(windowed)+len(plain) == 0 {
		return sources[:min(len(sources), 1)]
	}
	return append(windowed, plain...)
}

func compile(ctx context.Context, tools *build.Tools, work handin.HandIn, describe func(error) string) verdict.Verdict {
	mains, tool := starts(work), language.CSharp.Tool()
	switch {
	case len(work.Sources()) == 0:
		return verdict.Verdict{Outcome: verdict.ByHand, Reason: verdict.NoSource}
	case len(mains) == 0:
		return verdict.Verdict{Outcome: verdict.ByHand, Reason: verdict.OtherLanguage}
	}
	if trouble := tools.Check(ctx, language.CSharp); trouble != nil && trouble.Step == build.Missing {
		return verdict.Verdict{Outcome: verdict.NoCompiler, Reason: verdict.CompilerMissing, Detail: tool}
	} else if trouble != nil && trouble.Step == build.CannotCompile { // nothing is run, so no later step matters
		return verdict.Verdict{Outcome: verdict.ByHand, Reason: verdict.CompilerBroken, Detail: tool}
	}
	compiled, err := tools.CompileProject(ctx, work.Files, mains[0])
	v := verdict.Verdict{Outcome: verdict.ByHand, Messages: compiled.Messages}
	switch {
	case err != nil:
		v.Reason, v.Detail = verdict.CompilerFailed, describe(err)
	case compiled.Status == build.Built:
		v.Reason = TryByHand
	case language.LacksLibrary(compiled.Messages):
		v.Reason = NoWindowLibrary
	case compiled.Status == build.NeedsOtherSystem && compiled.IsNewer:
		v.Reason = CompilerTooOld
	case compiled.Status == build.NeedsOtherSystem:
		v.Reason, v.Detail = verdict.NeedsOtherSystem, compiled.FirstError
	case compiled.Status != build.Refused:
		v.Reason = verdict.CompilerFailed
	case len(mains) > 1: // this may be the one that they gave up
		v.Reason, v.Detail = verdict.SeveralPrograms, strings.Join(mains, ", ")
	default:
		v.Outcome, v.Detail = verdict.DoesNotCompile, compiled.FirstError
	}
	return v
}

// checkArchive does not blame a hand-in that is in none: the teacher may have unpacked it.
func checkArchive(work handin.HandIn) verdict.Check {
	if len(work.Archives) == 0 {
		return verdict.Check{Requirement: OneArchive, Reason: NotPacked}
	}
	isInside := func(name, archive string) bool { return strings.HasPrefix(name, archive+"/") }
	wanted := work.Sources()
	if report, isSure := Report(work); isSure {
		wanted = append(wanted, report)
	}
	// The archive that is the hand-in itself is in no file's name.
	at := slices.IndexFunc(work.Archives, func(archive string) bool {
		isWhole := !slices.ContainsFunc(everyFile(work), func(name string) bool { return isInside(name, archive) })
		return isWhole || !slices.ContainsFunc(wanted, func(name string) bool { return !isInside(name, archive) })
	})
	if at >= 0 && !hasEnding(work.Archives[at], ".zip", ".rar", ".tar.gz", ".tgz") {
		return verdict.Check{Requirement: OneArchive, Reason: OtherArchive}
	}
	return holds(OneArchive, at >= 0, NotOneArchive)
}

var (
	reportName = regexp.MustCompile(`(?i)relazion|report|documentazion`)
	otherName  = regexp.MustCompile(`(?i)traccia|consegna|presentazion|slide|licen[sz]|upgrade`)
)

// Report is the file that is likeliest to be the group's report, or "". It is sure of one that is so
// named, and of a word processor's document or a PDF that is not named as something else.
func Report(work handin.HandIn) (name string, isSure bool) {
	const unlikely, possible, likely, named = 0, 1, 2, 3
	best := unlikely
	for _, file := range everyFile(work) {
		isDocument := hasEnding(file, ".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
		isText := hasEnding(file, ".txt", ".md", ".html", ".htm", ".tex")
		rank := unlikely
		switch base := path.Base(file); {
		case language.IsLeftover(file):
		case (isDocument || isText) && reportName.MatchString(base) && !strings.HasPrefix(base, "Upgrade"):
			rank = named
		case isDocument && !otherName.MatchString(base):
			rank = likely
		case isDocument, hasEnding(file, ".md", "readme.txt", "leggimi.txt", ".ppt", ".pptx", ".odp"), reportName.MatchString(file) && language.Of(file) == language.None:
			rank = possible
		}
		if rank > best {
			name, best = file, rank
		}
	}
	return name, best >= likely
}

func checkReport(work handin.HandIn) verdict.Check {
	name, isSure := Report(work)
	if name != "" && !isSure {
		return verdict.Check{Requirement: HasReport, Reason: MaybeReport}
	}
	return holds(HasReport, isSure, NoReport)
}

// Warning is one of the compiler's, about a file that the group wrote.
type Warning struct {
	File       string
	Line       int
	Code, Text string
}

var warningLine = regexp.MustCompile(`(?m)^(.+)\((\d+),\d+\): warning (CS\d+): (.*)`)

// Warnings picks them out of the compiler's messages.
func Warnings(messages string) (warnings []Warning) {
	for _, parts := range warningLine.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(parts[2]) // it is all figures
		warning := Warning{File: strings.ReplaceAll(parts[1], `\`, "/"), Line: line, Code: parts[3], Text: parts[4]}
		if !generatedName.MatchString(warning.File) && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

var constantAssigned = regexp.MustCompile(`=\s*(-?[\d.]+\w?|true|false|null|"[^"]*"|'[^']*')\s*;`)

// checkWarnings allows for Mono, which warns of any value that is never used. Visual Studio does so only of a constant.
func checkWarnings(work handin.HandIn, warnings []Warning) verdict.Check {
	isCertain := func(w Warning) bool {
		lines := strings.Split(language.Text(work.Files[w.File]), "\n")
		isUnusedValue := w.Code == "CS0219" || w.Code == "CS0414"
		return !isUnusedValue || w.Line > 0 && w.Line <= len(lines) && constantAssigned.MatchString(lines[w.Line-1])
	}
	if len(warnings) > 0 && !slices.ContainsFunc(warnings, isCertain) {
		return verdict.Check{Requirement: NoWarnings, Reason: StricterWarning}
	}
	return holds(NoWarnings, len(warnings) == 0, verdict.Warnings)
}
