package hexmark

import (
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

type judge struct {
	*trial.Sheet
	wording trial.Wording
	answers []answer
	// readsBoard is set if the program was seen to look at its file, or surely has no way to.
	readsBoard bool
}

// Judge weighs each case against the requirement that it is about.
func (e Exercise) Judge(record trial.Record, wording trial.Wording) verdict.Verdict {
	j := judge{Sheet: trial.NewSheet(record, e.Requirements()), wording: wording, answers: readAll(record)}
	for _, place := range record.Places(withoutFile) {
		j.readsBoard = !record.Source.OpensFiles || record.Trials[place].Output() != record.Trials[0].Output()
	}
	var claimsWin []bool
	for _, a := range j.answers {
		j.readsBoard = j.readsBoard || a.chainIsTrue
		if !trial.IsBroken(record.Trials[a.place].Transcript) && (a.Meaning != "" || a.Seeming != "") {
			claimsWin = append(claimsWin, a.Meaning == verdict.Won || a.Meaning == "" && a.Seeming == verdict.Won)
		}
	}
	for _, a := range j.answers {
		j.weigh(a)
	}
	// The cases that a hang has cut off might have failed too.
	if len(j.answers) < len(casesOf(record)) {
		for _, requirement := range e.Requirements() {
			j.Doubt(requirement, verdict.TooSlow, record.Evidence(len(j.answers)-1))
		}
	}
	v := j.Verdict()
	if v.Notes = notesOn(record); v.Outcome == verdict.Wrong && v.Reason == verdict.WrongAnswer {
		v.Mistake = mistakeBehind(casesOf(record), claimsWin)
	}
	return v
}

func (j judge) weigh(a answer) {
	evidence := j.Evidence(a.place)
	evidence.Expected, evidence.Got = j.wording.HexVerdict(a.Board.Check(a.Player)), a.Quote
	evidence.Hex = &verdict.HexPicture{X: a.Board.Cells(hex.X), O: a.Board.Cells(hex.O), AboutO: a.Player == hex.O}
	requirement, truth := NoFalseWin, verdict.NotWon
	if a.hasWon() {
		requirement, truth = map[hex.Player]verdict.Requirement{hex.X: WinX, hex.O: WinO}[a.Player], verdict.Won
	}
	if a.Meaning == verdict.Won {
		evidence.Hex.Chain = a.chain
	}
	switch {
	case !j.readsBoard:
		j.CouldNotDrive(topic, requirement, evidence)
	case j.Broke(requirement, evidence):
	case a.Meaning == "":
		j.Doubt(requirement, verdict.CannotRead, evidence)
		j.Ask(a.Question(verdict.Won, verdict.NotWon))
	case a.Meaning != truth:
		j.Fail(requirement, verdict.WrongAnswer, evidence)
	case truth == verdict.Won:
		j.Pass(requirement, evidence)
		j.weighChain(a, evidence)
	default:
		j.Pass(requirement, evidence)
	}
}

func (j judge) weighChain(a answer, evidence verdict.Evidence) {
	if len(a.chain) > 0 && !strings.Contains(strings.ToUpper(evidence.Got), a.chain[len(a.chain)-1].String()) {
		evidence.Got += " " + grid.Join(a.chain)
	}
	everTrue := slices.ContainsFunc(j.answers, func(other answer) bool { return other.chainIsTrue })
	switch {
	case a.chainIsTrue:
		j.Pass(Chain, evidence)
	case len(a.chain) == 0:
		// Cells may be named in a way that we do not know, but not without digits.
		j.FailIf(!strings.ContainsAny(outputOf(j.Record, a.place), "0123456789"), Chain, verdict.NoChain, evidence)
	case isChainInAnyOrder(a):
		j.Doubt(Chain, verdict.ChainUnordered, evidence)
	default:
		// A program that never gives a true chain may mean its cells otherwise, unless the straight ones are all but true.
		j.FailIf(everTrue || isAlmostTrue(j.answers[0]), Chain, verdict.BadChain, evidence)
	}
}

// isChainInAnyOrder reports whether the cells are those of a chain and no others, in whatever
// order and however often: "by which cells" may be read so, and a program may name its ends again.
func isChainInAnyOrder(a answer) bool {
	only, _ := hex.NewBoard(hex.ExamSize)
	for _, cell := range a.chain {
		if !cell.Within(hex.ExamSize) || a.Board.At(cell) != a.Player {
			return false
		}
		only.Set(cell, a.Player)
	}
	return len(only.Check(a.Player).Chain) == len(only.Cells(a.Player))
}

// isAlmostTrue reports whether a straight chain lacks only an end, or is a whole row or column out.
func isAlmostTrue(a answer) bool {
	for _, step := range []grid.Cell{{}, {Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}} {
		own := 0
		for _, cell := range a.chain {
			if moved := cell.Plus(step); moved.Within(hex.ExamSize) && a.Board.At(moved) == a.Player {
				own++
			}
		}
		if own == len(a.chain) && own >= hex.ExamSize-2 {
			return true
		}
	}
	return false
}

// nameLine is the exam's first line: //Surname Name number.
var nameLine = regexp.MustCompile(`^//\s*\S+(\s+\S+)+\s+\w*\d+\s*$`)

func notesOn(record trial.Record) (notes []verdict.Finding) {
	first, isJava := record.Trials[0].Output(), record.Source.Language == language.Java.String()
	note := func(applies bool, finding verdict.Finding) {
		if applies {
			notes = append(notes, finding)
		}
	}
	note(!strings.Contains(first, "ha vinto con la sequenza"), verdict.OwnWording)
	for _, place := range record.Places(inOtherCase) {
		note(!strings.EqualFold(record.Trials[place].Output(), first), verdict.OneLetterCase)
	}
	note(isJava && !nameLine.MatchString(record.Source.FirstLine), verdict.NoNameLine)
	note(isJava && record.Source.MainClass != "Esercizio", verdict.NotEsercizio)
	note(record.Source.Files > 1, verdict.SeveralSources)
	return notes
}
