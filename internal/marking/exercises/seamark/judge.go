package seamark

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/read"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
	"tavoliere/internal/persist/seamatrix"
)

type judge struct {
	*trial.Sheet
	rules   battleship.Rules
	wording trial.Wording
	cases   []shots
	book    read.Phrasebook
	// prompts is those for a cell that the program takes.
	prompts []string
}

// Judge reads the program's answers by its own phrases, and weighs each against the requirement that it is about.
func (e Exercise) Judge(record trial.Record, wording trial.Wording) verdict.Verdict {
	j := judge{Sheet: trial.NewSheet(record, e.Requirements()), rules: e.Rules, wording: wording, cases: casesOf(record, e.Rules)}
	if first := record.Trials[0]; first.Purpose == trial.Attempt {
		return j.NotLoaded(topic, Load)
	}
	j.Pass(Load, record.Evidence(0))
	j.prompts = record.Trials[0].Prompts(1)
	remarks := remarksOn(record.Trials[0].Transcript, probe(), e.Rules, true)
	for _, place := range record.Places(firing) {
		t := record.Trials[place]
		remarks = append(remarks, remarksOn(t.Transcript, j.cases[t.Case], e.Rules, t.Case < simpleCases)...)
	}
	j.book = read.Learn(remarks, vocabularyOf(e.Rules), record.Help.Answers)

	conflict := j.weighNotation()
	j.weighDisplay()
	heard := j.weighCases()
	for _, place := range record.Places(offTheEdge) {
		j.weighOutside(place)
	}
	v := j.Verdict()
	if v.Outcome == verdict.Wrong && v.Reason == verdict.WrongAnswer {
		if v.Mistake = conflict; conflict == verdict.Nothing {
			v.Mistake = mistakeBehind(j.cases, heard, e.Rules)
		}
	}
	if output := record.Trials[0].Output(); !strings.Contains(output, "Acqua") || !strings.Contains(output, "Colpito") {
		v.Notes = append(v.Notes, verdict.OwnWording)
	}
	return v
}

func (j judge) evidence(place int, c shots, fired int) verdict.Evidence {
	evidence := j.Evidence(place)
	evidence.Sea = &verdict.SeaPicture{Intact: c.board.Where(battleship.Intact).Cells(), Struck: c.board.Where(battleship.Struck).Cells(), Shots: c.cells[:fired]}
	return evidence
}

// weighNotation holds a program to its own prompts: a notation that works, but is not the one asked for, is a bug and no convention.
func (j judge) weighNotation() (conflict verdict.Finding) {
	for _, place := range j.Places(asAsked) {
		n, _ := notationOf(j.Way.Form)
		conflict = declaredBy(j.prompts).against(n)
		evidence, reading := j.evidence(place, probe(), 1), j.book.Read(remarkOn(j.Trials[place].Transcript, 1))
		evidence.Expected, evidence.Got = probe().cells[0].String()+": "+j.wording.Answer(battleship.Hit), reading.Quote
		evidence.Sea.Heard = []verdict.Meaning{reading.Meaning}
		_, evidence.To = evidence.Transcript.AnswerTo(1)
		// "Riga e colonna, es. A5" is as likely to be loose wording, and a program may hold the whole board turned over.
		isLoose := n.letter != "" && len(j.prompts) < 2 || j.isShown(true, wholeBoard)
		j.FailIf(reading.Meaning == verdict.Water && (conflict == verdict.OffByOne || !isLoose), Hit, verdict.WrongAnswer, evidence)
	}
	return conflict
}

func (j judge) isShown(mirrored bool, within part) bool {
	return pictureOf(probe(), mirrored).isDrawnIn(displayed(j.Trials[j.Places(showing)[0]].Transcript), within)
}

func (j judge) weighDisplay() {
	evidence := j.evidence(j.Places(showing)[0], probe(), len(probe().cells))
	run, asked := evidence.Transcript, declaredBy(j.prompts)
	_, evidence.From = run.AnswerTo(len(probe().cells))
	evidence.From = max(min(evidence.From, len(run.Turns))-1, 0)
	// Too little for a board, wherever else it might have been drawn.
	const leastSymbols = battleship.Size * battleship.Size
	symbols := 0
	for _, line := range converse.Lines(displayed(run)) {
		if !words.Of(line).IsProse() && len(strings.Trim(line, "-=*#+_ ")) > 0 {
			symbols += len(line)
		}
	}
	hasRoom := symbols >= leastSymbols || len(converse.Lines(displayed(run))) >= len(converse.Lines(run.Turns[0].Output))+battleship.Size-1
	switch {
	case j.isShown(false, wholeBoard):
		j.Pass(Show, evidence)
	case run.Did(converse.Show) && j.Broke(Show, evidence):
	case run.Moves() < len(probe().cells) || run.Ending == converse.Lost:
		j.CouldNotDrive(topic, Show, evidence)
	case j.isShown(true, wholeBoard):
		j.FailIf((asked.rowFirst || asked.columnFirst) && len(j.Places(asAsked)) == 0 && !asked.letters, Show, verdict.WrongDisplay, evidence)
	case slices.ContainsFunc(shortBoards, func(short part) bool { return j.isShown(false, short) }):
		j.Fail(Show, verdict.WrongDisplay, evidence)
	case !hasRoom && slices.Contains(j.Way.Lacks, converse.Show) && (run.Did(converse.Show) || run.Last().Asks == converse.Choice):
		j.Fail(Show, verdict.ShowsNothing, evidence)
	default:
		j.Doubt(Show, verdict.CannotRead, evidence)
		if !run.Did(converse.Show) {
			j.AskWhichItem(topic, run, converse.Show)
		}
	}
}

var requirementFor = map[verdict.Meaning]verdict.Requirement{verdict.Water: Water, verdict.Hit: Hit, verdict.Sunk: Sunk, verdict.AlreadyHit: Repeat}

// weighCases returns what seemed to be the answers in each case.
func (j judge) weighCases() (heard [][]verdict.Meaning) {
	places := j.Places(firing)
	for _, place := range places {
		c, seeming := j.cases[j.Trials[place].Case], []verdict.Meaning{}
		for _, remark := range remarksOn(j.Trials[place].Transcript, c, j.rules, false) {
			seeming = append(seeming, j.book.Read(remark.Text).Meaning)
		}
		if heard = append(heard, seeming); j.weighShots(place, c) {
			j.weighSave(place, c)
		}
	}
	if len(places) < len(j.cases) {
		for _, requirement := range []verdict.Requirement{Water, Hit, Repeat, Sunk} {
			j.Doubt(requirement, verdict.TooSlow, j.Evidence(len(j.Trials)-1))
		}
	}
	for _, place := range j.Places(rereading) {
		j.weighReload(place)
	}
	return heard
}

// weighShots reports whether every shot was made, and left the board as it should be.
func (j judge) weighShots(place int, c shots) (onTrack bool) {
	run, board := j.Trials[place].Transcript, c.board
	var heard []verdict.Meaning
	for i, cell := range c.cells {
		answer := board.Fire(cell, j.rules).Answer
		truth, reading := verdict.ShotMeanings[answer], j.book.Read(remarkOn(run, i+1))
		heard = append(heard, reading.Meaning)
		requirement, evidence := requirementFor[truth], j.evidence(place, c, i+1)
		evidence.Expected, evidence.Got, evidence.Sea.Heard = cell.String()+": "+j.wording.Answer(answer), reading.Quote, slices.Clone(heard)
		evidence.From = max(slices.IndexFunc(run.Turns, func(turn converse.Turn) bool { return turn.Moves == i && turn.Asks == converse.Value }), 0)
		_, evidence.To = run.AnswerTo(i + 1)
		switch {
		case run.Moves() > i && endsAt(run, i+1):
			if reading.Meaning == verdict.Hit && j.rules == battleship.Full {
				requirement = Sunk // it had got as far as asking whether the ship has sunk
			}
			return !j.Broke(requirement, evidence)
		case reading.Meaning == truth && run.Moves() > i:
			j.Pass(requirement, evidence)
		case truth != verdict.AlreadyHit && j.isRefused(run, i+1, reading):
			j.Fail(Validate, verdict.RefusesLegal, evidence)
			return false
		case run.Moves() <= i:
			j.CouldNotDrive(topic, requirement, evidence)
			return false
		case reading.Meaning == "":
			j.Doubt(requirement, verdict.CannotRead, evidence)
			j.Doubt(requirementFor[reading.Seeming], verdict.CannotRead, evidence)
			if truth == verdict.Hit {
				j.Doubt(Sunk, verdict.CannotRead, evidence) // it may be sinking too early
			}
			j.Ask(reading.Question(verdict.ShotMeanings[:]...))
		case truth == verdict.Hit && reading.Meaning == verdict.Sunk, truth == verdict.Sunk && reading.Meaning == verdict.Hit:
			j.Fail(Sunk, verdict.WrongAnswer, evidence)
		default:
			j.Fail(requirement, verdict.WrongAnswer, evidence)
			return false
		}
	}
	return true
}

// isRefused reports whether a legal cell on the board's edge was treated just as one beyond it is.
func (j judge) isRefused(run converse.Transcript, move int, reading read.Reading) bool {
	isAnswer := reading.Meaning != "" && reading.Meaning != verdict.AlreadyHit
	if isAnswer && run.Moves() >= move || !refuses(run, move, j.prompts) {
		return false
	}
	said := strings.Join(trial.NewLines(run.OutputOf(func(turn converse.Turn) bool { return turn.Moves == move-1 && turn.Sent > 0 })+remarkOn(run, move), j.Trials[0].Output()), "\n")
	return slices.ContainsFunc(j.Places(offTheEdge), func(place int) bool {
		outside := j.Trials[place].Transcript
		return refuses(outside, 1, j.prompts) && len(trial.NewLines(said, outside.Output())) == 0
	})
}

func (j judge) weighOutside(place int) {
	evidence := j.Evidence(place)
	run := evidence.Transcript
	reading := j.book.Read(remarkOn(run, 1))
	evidence.Got = reading.Quote
	evidence.From = max(run.FirstValue(), 0)
	// A bare "Errore" does for a repeated shot and for a refusal alike.
	isTaken := reading.Meaning != "" && reading.Quote != "" && (reading.Meaning != verdict.AlreadyHit || words.ListOf("gia, gi, already").InText(reading.Quote))
	switch {
	case len(run.Prompts(1)) == 0:
		j.CouldNotDrive(topic, Validate, evidence)
	case trial.IsBroken(run):
		j.FailIf(run.Ending != converse.Stalled && !run.EndedOnAGuess(), Validate, verdict.TakesIllegal, evidence)
	case run.Moves() > 0 && isTaken:
		j.Fail(Validate, verdict.TakesIllegal, evidence)
	case run.Moves() == 0, refuses(run, 1, j.prompts), run.Last().Asks == converse.Value, reading.Quote != "" && reading.Seeming == "":
		j.Pass(Validate, evidence)
	case j.Standing(Validate) == verdict.NotKnown:
		j.Doubt(Validate, verdict.CannotRead, evidence) // it said nothing; a cell of 0 or -1 may also be its way out
	}
}

// weighSave lets a program mark its misses and its wrecks in any way that keeps them apart from whole ships.
func (j judge) weighSave(place int, c shots) {
	evidence, board := j.evidence(place, c, len(c.cells)), c.after()
	run := evidence.Transcript
	saved, name := savedBy(run)
	digits := digitsIn(saved)
	evidence.Expected, evidence.Got = strings.TrimSpace(seamatrix.Format(board)), strings.TrimSpace(saved)
	_, evidence.From = run.AnswerTo(len(c.cells))
	evidence.From--
	isWhole := len(digits) == battleship.Size*battleship.Size
	for cell := range grid.All(battleship.Size) {
		if isWhole && !maySave(digits[cell.Row*battleship.Size+cell.Col], board.At(cell), slices.Contains(c.cells, cell)) {
			evidence.Sea.Differing = append(evidence.Sea.Differing, cell)
		}
	}
	switch {
	case j.Broke(Save, evidence):
	case isWhole && evidence.Sea.Differing == nil:
		j.Pass(Save, evidence)
	case name == "":
		j.NothingSaved(topic, Save, evidence)
	case run.Ending != converse.Exited:
		j.CouldNotDrive(topic, Save, evidence)
	case isWhole, len(digits) == 7*8, len(digits) == 7*7:
		// A row or a column short is a loop's bound. A second file may hold what the first lacks, such as the shots.
		j.FailIf(len(run.Written) == 1, Save, verdict.WrongSave, evidence)
	default:
		j.Doubt(Save, verdict.CannotRead, evidence)
	}
}

func maySave(digit int, square battleship.Square, firedAt bool) bool {
	isOwnMark := digit > int(battleship.Struck) || digit < 0
	return digit == int(square) || isOwnMark && (firedAt || square == battleship.Struck)
}

// weighReload gives a program the file that it saved. Only the shots that it otherwise answers rightly are held against it.
func (j judge) weighReload(place int) {
	if j.Standing(Save) != verdict.Met || j.Standing(Hit) != verdict.Met {
		return
	}
	c, run := reloading(), j.Trials[place].Transcript
	evidence := j.evidence(place, c, 0)
	const firstHit = 2
	reading := j.book.Read(remarkOn(run, firstHit))
	if run.Moves() < firstHit || reading.Meaning != verdict.Hit && reading.Meaning != verdict.Sunk {
		complains := words.Complaints.InText(strings.Join(trial.NewLines(run.Opening(), j.Trials[0].Opening()), "\n"))
		j.FailIf(complains || reading.Meaning == verdict.Water || run.Ending == converse.Crashed && run.Moves() == 0, Save, verdict.CannotReload, evidence)
	}
}
