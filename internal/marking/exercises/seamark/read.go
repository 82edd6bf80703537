package seamark

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/read"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// answerWords is in the order in which they outweigh each other: "già colpito" is no hit, and "colpito e affondato" sinks.
var answerWords = words.Table[verdict.Meaning]{
	{Meaning: verdict.AlreadyHit, Phrases: words.ListOf("gia, gi, already, ripetut*, errore, error")},
	{Meaning: verdict.Sunk, Phrases: words.ListOf("affondata, affondato, affonda, sunk, sank, distrutta, distrutto, a picco")},
	{Meaning: verdict.Water, Phrases: words.ListOf("acqua, mancat*, a vuoto, nessuna nave, niente, splash, pluf, water, miss, missed")},
	{Meaning: verdict.Hit, Phrases: words.ListOf("colpito, colpita, centro, centrat*, preso, presa, a segno, boom, hit")},
}

// whenDenied is what "non affondata" and "non colpito" come to.
var whenDenied = map[verdict.Meaning]verdict.Meaning{verdict.Sunk: verdict.Hit, verdict.Hit: verdict.Water}

var notYet = words.ListOf("quasi, presto, sara, almost, soon")

// vocabularyOf lets a program of the basic form say that a ship has sunk, which that form neither asks for nor forbids.
func vocabularyOf(rules battleship.Rules) read.Vocabulary {
	return func(lines []words.Words) (possible []verdict.Meaning) {
		found := map[verdict.Meaning]bool{}
		for _, line := range lines {
			for at := range line {
				meaning, _ := answerWords.At(line, at)
				if denial, turns := whenDenied[meaning]; turns && (words.IsDenied(line, at) || meaning == verdict.Sunk && notYet.In(line[:at])) {
					meaning = denial
				}
				if meaning == verdict.Sunk && rules == battleship.Basic {
					meaning = verdict.Hit
				}
				found[meaning] = true
			}
		}
		for _, sense := range answerWords {
			if found[sense.Meaning] {
				possible = append(possible, sense.Meaning)
			}
		}
		return possible
	}
}

// remarkOn is the answer to a move, without the menus and legends that the program had shown before any.
func remarkOn(run converse.Transcript, move int) string {
	answer, _ := run.AnswerTo(move)
	opening := converse.Lines(run.Opening())
	return strings.Join(slices.DeleteFunc(converse.Lines(answer), func(line string) bool { return slices.Contains(opening, line) }), "\n")
}

// remarksOn lists the answers to the shots that a run made. In a simple case, all are simple but those at a ship that is half sunk.
func remarksOn(run converse.Transcript, c shots, rules battleship.Rules, isSimple bool) (remarks []read.Remark) {
	for i, cell := range c.cells[:min(run.Moves(), len(c.cells))] {
		shot := c.board.Fire(cell, rules)
		isFresh := battleship.AreaOf(cell).WithSides()&c.board.Where(battleship.Struck) == battleship.AreaOf(cell)
		isPlain := isFresh || shot.Answer == battleship.Miss || shot.Answer == battleship.AlreadyHit
		remarks = append(remarks, read.Remark{Text: remarkOn(run, i+1), Truth: verdict.ShotMeanings[shot.Answer], Simple: isSimple && isPlain && !endsAt(run, i+1)})
	}
	return remarks
}

// endsAt reports whether a run broke down while it answered a move.
func endsAt(run converse.Transcript, move int) bool {
	_, end := run.AnswerTo(move)
	return end == len(run.Turns) && run.Ending != converse.Left && run.Ending != converse.Exited && run.Ending != converse.Lost
}

// findsTheShips reports whether a run of the probe tells its hits from its misses, in whatever words.
func findsTheShips(run converse.Transcript) bool {
	remarks := remarksOn(run, probe(), battleship.Basic, true)
	if len(remarks) < len(probe().cells) {
		return false
	}
	book := read.Learn(remarks, vocabularyOf(battleship.Basic), nil)
	byWords, phrases := true, map[verdict.Meaning][]read.Phrase{}
	for _, remark := range remarks {
		reading := book.Read(remark.Text)
		byWords = byWords && reading.Seeming == remark.Truth
		phrases[remark.Truth] = slices.Compact(append(phrases[remark.Truth], reading.Phrase))
	}
	hits, misses := phrases[verdict.Hit], phrases[verdict.Water]
	return byWords || len(hits) == 1 && len(misses) == 1 && hits[0] != misses[0]
}

// isAnswered reports whether a program took the probe's cells for cells, even if for other ones.
func isAnswered(run converse.Transcript) bool {
	remarks := remarksOn(run, probe(), battleship.Basic, false)
	return slices.ContainsFunc(remarks, func(remark read.Remark) bool {
		said := words.Of(remark.Text)
		return len(remarks) > 2 && !words.Complaints.In(said) && said.IsProse()
	})
}

// refuses reports whether a program turned a move down: it complained, or asked for the same line again.
// usual is its prompts for a cell that it takes.
func refuses(run converse.Transcript, move int, usual []string) bool {
	said := run.OutputOf(func(turn converse.Turn) bool { return turn.Moves == move-1 && turn.Sent > 0 }) + remarkOn(run, move)
	prompts := run.Prompts(move)
	asksAgain := len(prompts) > 1 && len(usual) > 1 && prompts[0] == prompts[1] && usual[0] != usual[1]
	return asksAgain || words.Complaints.InText(said)
}
