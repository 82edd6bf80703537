package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// Name is stored as that of every teacher's own exercise.
const Name = "custom"

const answering trial.Purpose = "case"

// Exercise is a definition, ready for marking.
type Exercise struct {
	definition Definition
	keys       []key
	// rulings is what the teacher has said of doubtful answers, for the whole class.
	rulings []verdict.Answer
}

// New checks a definition.
func New(d Definition, rulings []verdict.Answer) (Exercise, error) {
	if err := d.Check(); err != nil {
		return Exercise{}, err
	}
	return Exercise{d, []key{Screen: d.keyOf(Screen), File: d.keyOf(File)}, rulings}, nil
}

// Name is stored.
func (Exercise) Name() string { return Name }

// Requirements is the groups of cases, in the order in which they first come.
func (e Exercise) Requirements() (requirements []verdict.Requirement) {
	for _, c := range e.definition.Cases {
		if !slices.Contains(requirements, c.requirement()) {
			requirements = append(requirements, c.requirement())
		}
	}
	return requirements
}

// Traits is none: any program in any language may be an answer.
func (Exercise) Traits() trial.Traits { return trial.Traits{} }

// Try runs the cases.
func (e Exercise) Try(ctx context.Context, bench *trial.Bench) trial.Record {
	record := bench.NewRecord()
	for i, c := range e.definition.Cases {
		if i == 0 || bench.MayGoOn() {
			record.Add(answering, i, bench.Run(ctx, c.plan()))
		}
	}
	return record
}

// Solve is a definition with the answers that a solution gives. Each case is run twice, since an answer that varies is none.
func Solve(ctx context.Context, d Definition, solution *trial.Bench) (Definition, error) {
	if err := d.checkCases(); err != nil {
		return d, err
	}
	solved := d
	solved.Cases = slices.Clone(d.Cases)
	for i, c := range d.Cases {
		run, again := solution.Run(ctx, c.plan()), solution.Run(ctx, c.plan())
		output, written := screenOf(run, false), writtenBy(run, c)
		switch {
		case solution.Err != nil:
			return d, solution.Err
		case trial.IsBroken(run):
			return d, CaseError{c.Name, SolutionFails, trial.Breakdown(run)}
		case output != screenOf(again, false) || written != writtenBy(again, c):
			return d, CaseError{Case: c.Name, Defect: SolutionVaries}
		case output != c.Output || written != c.Written:
			solved.Cases[i].Output, solved.Cases[i].Written, solved.Cases[i].Flipped = output, written, nil
		}
	}
	return solved, solved.Check()
}

// screenOf is what a run printed: all of it, or only what came after its whole input.
func screenOf(run converse.Transcript, afterInput bool) string {
	var screen strings.Builder
	for _, turn := range run.Turns {
		if turn.Moves > 0 || !afterInput {
			screen.WriteString(turn.Output)
		}
		// On a screen the typed line would end here, and keep a prompt apart from what follows.
		if turn.Asks == converse.Value && turn.Output != "" && !strings.HasSuffix(turn.Output, "\n") && !afterInput && words.Of(turn.Prompt()).IsProse() {
			screen.WriteString("\n")
		}
	}
	return screen.String()
}

func writtenBy(run converse.Transcript, c Case) string {
	for name, content := range run.Written {
		if strings.EqualFold(name, c.Writes) { // as on Windows
			return strings.ReplaceAll(content, "\r\n", "\n")
		}
	}
	return ""
}

// bestReading is the findings on one channel, in the way of reading the program's answers under which it does best.
func (e Exercise) bestReading(record trial.Record, channel Channel) (best []finding, texts []string) {
	tried, bestScore := e.definition, -1
	tried.Cases = tried.Cases[:len(record.Trials)]
	k := e.keys[channel]
	k.tokens, k.values, k.inputs = k.tokens[:len(tried.Cases)], k.values[:len(tried.Cases)], k.inputs[:len(tried.Cases)]
	for _, way := range []struct {
		afterInput bool
		pattern    *regexp.Regexp
	}{{false, commaParts}, {true, commaParts}, {false, commaJoins}, {true, commaJoins}} {
		var answers []string
		for i, t := range record.Trials {
			answer := screenOf(t.Transcript, way.afterInput)
			if channel == File {
				answer = writtenBy(t.Transcript, tried.Cases[i])
			} else if tried.Exact && !way.afterInput {
				answer = strings.Join(outputsOf(t.Transcript), "")
			}
			answers = append(answers, asSeen(answer))
		}
		findings, score := k.compare(tried, channel, answers, way.pattern), 0
		for _, f := range findings {
			// An answer is wrong only if it is so however it is read.
			if f.isRight() {
				score++
			}
			if !f.isWrong {
				score += len(findings)
			}
		}
		if score > bestScore {
			best, texts, bestScore = findings, answers, score
		}
		if !slices.ContainsFunc(findings, func(f finding) bool { return !f.isRight() }) {
			break
		}
	}
	return best, texts
}

func outputsOf(run converse.Transcript) (outputs []string) {
	for _, turn := range run.Turns {
		outputs = append(outputs, turn.Output)
	}
	return outputs
}

// Judge compares each answer's values with the right ones.
func (e Exercise) Judge(record trial.Record, _ trial.Wording) verdict.Verdict {
	sheet := trial.NewSheet(record, e.Requirements())
	findings, got := e.bestReading(record, Screen)
	expected := make([]string, len(findings))
	inFiles, written := e.bestReading(record, File)
	for i := range findings {
		c := e.definition.Cases[i]
		if expected[i] = c.Output; strings.TrimSpace(c.Output) == "" {
			findings[i] = finding{}
		}
		if c.Writes != "" && worse(findings[i], inFiles[i]) != findings[i] {
			findings[i], expected[i], got[i] = inFiles[i], c.Written, written[i]
		}
	}
	understood := slices.ContainsFunc(findings, finding.isRight) || tookItsInput(record, e.definition.Cases[0])
	for i, c := range e.definition.Cases {
		if i >= len(findings) {
			sheet.Doubt(c.requirement(), verdict.TooSlow, record.Evidence(len(findings)-1))
			continue
		}
		evidence := record.Evidence(i)
		evidence.Expected, evidence.Got = strings.Trim(expected[i], "\n"), excerpt(got[i])
		e.weigh(sheet, c.requirement(), evidence, e.ruled(findings[i], record.Help), understood)
	}
	return sheet.Verdict()
}

func excerpt(text string) string {
	const longest = 600
	if text = strings.Trim(text, "\n"); len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

var commaWords = words.ListOf("virgol*, virgul*, comma, commas")

// tookItsInput is false of a program that asks for more than a case gives, or in another form, or looks for it in a file of its own.
func tookItsInput(record trial.Record, first Case) bool {
	run := record.Trials[0].Transcript
	asksForMore := slices.ContainsFunc(run.Turns, func(turn converse.Turn) bool {
		return turn.Asks == converse.EndOfInput && turn.Typed == "" && turn.Moves > 0 && words.Of(turn.Prompt()).IsProse() && !strings.HasSuffix(turn.Output, "\n")
	})
	readsNothing := len(run.Turns) == 1 && first.Input != "" && record.Source.OpensFiles && len(first.Files) == 0
	wantsCommas := commaWords.InText(run.Turns[0].Output) && !commaWords.InText(first.Output) && !strings.Contains(first.Input, ",")
	return !asksForMore && !readsNothing && !wantsCommas
}

// ruled is a doubt as the teacher has settled it, if they have.
func (e Exercise) ruled(f finding, help verdict.Help) finding {
	for _, answer := range slices.Backward(slices.Concat(e.rulings, help.Answers)) {
		if answer.Topic == verdict.IsItRight && f.doubt != verdict.Nothing && answer.About == f.about() {
			return finding{isWrong: answer.Meaning != verdict.Right}
		}
	}
	return f
}

func (f finding) about() string { return string(f.doubt) + ": " + f.form }

func (e Exercise) weigh(sheet *trial.Sheet, requirement verdict.Requirement, evidence verdict.Evidence, f finding, understood bool) {
	run := evidence.Transcript
	// A program that would go on asking was never meant to find its input at an end, and a case with no input may be a slip.
	wasCutOff := len(run.Turns) > 1 && run.Turns[len(run.Turns)-2].Asks == converse.EndOfInput
	switch {
	case !understood:
		sheet.Doubt(requirement, verdict.CannotDrive, evidence)
	case trial.IsBroken(run) && wasCutOff && (!f.isWrong || len(run.Turns) == 2 && run.Turns[0].Typed == ""):
		sheet.Doubt(requirement, trial.Breakdown(run), evidence)
	case sheet.Broke(requirement, evidence):
	case f.isWrong:
		sheet.Fail(requirement, verdict.WrongAnswer, evidence)
	case f.isRight():
		sheet.Pass(requirement, evidence)
	default:
		sheet.Doubt(requirement, f.doubt, evidence)
		sheet.Ask(&verdict.Question{Topic: verdict.IsItRight, About: f.about(), Quote: evidence.Got, Expected: excerpt(evidence.Expected), Meanings: []verdict.Meaning{verdict.Right, verdict.NotRight}})
	}
}
