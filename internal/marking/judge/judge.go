// Package judge gives a program its cases, and decides from what it answers. It
// says Wrong only with a case to show, and of a program that it has seen itself understand.
package judge

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/persist/text"
)

// Outcome is what became of a hand-in. Its values are printed and stored, and never change.
type Outcome string

// The outcomes.
const (
	Correct        Outcome = "correct"
	Wrong          Outcome = "wrong"
	DoesNotCompile Outcome = "does-not-compile"
	ByHand         Outcome = "check-by-hand"
	NoCompiler     Outcome = "no-compiler"
)

// Outcomes lists them.
var Outcomes = []Outcome{Correct, Wrong, DoesNotCompile, ByHand, NoCompiler}

// Wording is the exercises' own phrases.
type Wording interface {
	HexVerdict(hex.Verdict) string
	Answer(battleship.Answer) string
	SignCounts(schedina.Column) string
}

// Job is a program to judge.
type Job struct {
	Bench   drive.Bench
	Work    handin.HandIn
	Wording Wording
	// Taught is the teacher's recipe, if there is one.
	Taught *drive.Recipe
}

// Case is one trial of a program.
type Case struct {
	// Fault is Nothing for a case that was passed.
	Fault Finding
	// Doubtful is set if the fault may be ours, in driving or in reading.
	Doubtful      bool
	Expected, Got string
	Run           drive.Run
	// One of these shows the case on its board.
	Hex   *HexCase
	Sea   *SeaCase
	Wines *CellarCase
}

// Verdict is what the cases showed.
type Verdict struct {
	Outcome Outcome
	// Reason is the fault or the doubt, and Shown the simplest case that has it.
	Reason Finding
	Shown  *Case
	// Mistake is a faulty rule that gives all the program's answers.
	Mistake       Finding
	Notes         []Finding
	Passed, Cases int
	// Recipe is how the program was driven, or our best try at it.
	Recipe drive.Recipe
}

func byHand(reason Finding, run drive.Run) Verdict {
	return Verdict{Outcome: ByHand, Reason: reason, Shown: &Case{Fault: reason, Doubtful: true, Run: run}}
}

// verdictOn weighs cases that are in order of simplicity.
func verdictOn(cases []Case) Verdict {
	verdict := Verdict{Outcome: Correct, Cases: len(cases)}
	for _, c := range cases {
		c.Doubtful = c.Doubtful || c.Run.Choices > 1 // we may have made the move with the wrong key
		switch {
		case c.Fault == Nothing:
			verdict.Passed++
		case !c.Doubtful && verdict.Outcome != Wrong:
			verdict.Outcome, verdict.Reason, verdict.Shown = Wrong, c.Fault, &c
		case verdict.Outcome == Correct:
			verdict.Outcome, verdict.Reason, verdict.Shown = ByHand, c.Fault, &c
		}
	}
	return verdict
}

// doubt hands a failure over to a person.
func (v *Verdict) doubt() {
	if v.Outcome == Wrong {
		v.Outcome, v.Mistake = ByHand, Nothing
	}
}

func (c Case) failing(fault Finding) Case {
	c.Fault = fault
	return c
}

func (c Case) doubting(fault Finding) Case {
	c.Fault, c.Doubtful = fault, true
	return c
}

// dyingWords tell a crash from a program that chose to end with an error status.
var dyingWords = regexp.MustCompile(`Exception in thread|terminate called|Fortran runtime error|Program received signal`)

// broken fails a case whose program did not come to a proper end, and reports whether so.
func (c *Case) broken() bool {
	switch run := c.Run; {
	case run.End == sandbox.Crashed, run.End == sandbox.Exited && run.Status != 0 && dyingWords.MatchString(run.Output()):
		c.Fault = Crashes
	case run.End == sandbox.Hung, run.End == sandbox.Flooded:
		c.Fault = Hangs
	case run.End == sandbox.Stalled:
		c.Fault, c.Doubtful = TooSlow, true
	}
	return c.Fault != Nothing
}

// isSlow reports whether a case took so long that more like it are not worth the wait.
func (c Case) isSlow() bool { return c.Run.End == sandbox.Hung || c.Run.End == sandbox.Stalled }

// setup is a file's name, with a sample of its layout if there is one.
type setup struct{ file, sample string }

// setups lists the files that a program may read, the likeliest first.
func (j Job) setups(isSample func(string) bool, usual string) (all []setup) {
	const most = 4
	samples := j.Work.Samples()
	names := slices.Concat(j.Work.NamedFiles(), samples.Names(), []string{usual})
	var others []setup
	var anySample string
	for i, name := range names {
		decoded, _ := text.Decode(j.Work.SampleFor(name))
		switch {
		case slices.Index(names, name) < i || !filepath.IsLocal(name):
		case isSample(decoded.Content):
			all, anySample = append(all, setup{name, decoded.Content}), cmp.Or(anySample, decoded.Content)
		default:
			others = append(others, setup{file: name})
		}
	}
	for _, other := range others {
		all = append(all, setup{other.file, anySample})
	}
	return all[:min(len(all), most)]
}

// probing bounds the search for a recipe. Running out of time is no error: the search has then found what it has.
func probing(ctx context.Context) (context.Context, context.CancelFunc) {
	if runtime.GOOS == "linux" {
		return context.WithTimeout(ctx, 8*time.Second)
	}
	return context.WithTimeout(ctx, time.Minute) // elsewhere each prompt has to be waited for
}

// savedAmong is the written file that ranks highest, which tells it from a log. A backup of the old one ranks last.
func savedAmong(run drive.Run, given string, rankOf func(string) int) (content, name string) {
	best := -1
	for _, written := range run.Written.Names() {
		saved := strings.ReplaceAll(string(run.Written[written]), "\r", "")
		rank := rankOf(saved)
		if saved == string(run.Given[given]) {
			rank = 0
		}
		if rank > best {
			content, name, best = saved, written, rank
		}
	}
	return content, name
}

// confirmed makes a run by reading its prompts, and if that fails again by typing the lines of a run that
// went well. A program that passes either way has passed: the first failure was our own misreading.
func confirmed(plan drive.Plan, learnt *drive.Recipe, try func(drive.Plan) (Case, error)) (Case, error) {
	first, err := try(plan)
	if err != nil || first.Fault == Nothing || first.isSlow() || learnt == nil {
		return first, err
	}
	plan.Recipe, plan.Taught = *learnt, true
	if second, err := try(plan); err != nil || second.Fault == Nothing {
		return second, err
	}
	return first, nil
}
