// Package hexmark marks the Hex exam: a program that is given a board's file and a player, and says whether that player has won.
package hexmark

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
	"tavoliere/internal/persist/hextext"
)

// The requirements.
const (
	WinX       verdict.Requirement = "win-x"
	WinO       verdict.Requirement = "win-o"
	NoFalseWin verdict.Requirement = "no-false-win"
	Chain      verdict.Requirement = "chain"
)

// The purposes of trials.
const (
	asking trial.Purpose = "case"
	// withoutFile shows whether the program looks at its file at all.
	withoutFile trial.Purpose = "no-file"
	// inOtherCase has the stones in the letter case that the cases do not use.
	inOtherCase trial.Purpose = "other-case"
)

// Exercise is Hex.
type Exercise struct{}

// Name is stored.
func (Exercise) Name() string { return exercise.Hex.String() }

// Requirements lists them.
func (Exercise) Requirements() []verdict.Requirement {
	return []verdict.Requirement{WinX, WinO, NoFalseWin, Chain}
}

// Traits tells its programs.
func (Exercise) Traits() trial.Traits {
	return trial.Traits{Languages: []language.Language{language.Java}, Signs: words.ListOf("hex, sequenza, ha vinto, vicin*, visitat*, esagon*, tavoliere, pedin*")}
}

// A program that does not take them as arguments is typed the file's name and the player.
var topic = converse.Topic{Values: words.ListOf("giocatore, player, simbolo, pedina, x o o, x o")}

// manner is what the exam leaves open of how a board and a player are given.
type manner struct {
	capitalStones, capitalPlayer, windowsLines, playerFirst bool
}

// manners starts with that of the exam's example.
var manners = []manner{
	{}, {capitalStones: true, capitalPlayer: true}, {capitalPlayer: true}, {capitalStones: true},
	{windowsLines: true}, {windowsLines: true, capitalStones: true, capitalPlayer: true}, {playerFirst: true},
}

func (m manner) plan(way trial.Way, c Case) converse.Plan {
	board, player := hextext.Format(c.Board), c.Player.String()
	if m.capitalStones {
		board = strings.ToUpper(board)
	}
	if m.windowsLines {
		board = strings.ReplaceAll(board, "\n", "\r\n")
	}
	if m.capitalPlayer {
		player = strings.ToUpper(player)
	}
	plan := way.Plan(topic, board, converse.Errand{Action: converse.Move, Values: converse.Values{"{player}": player}})
	if plan.Args = []string{way.File, player}; m.playerFirst {
		slices.Reverse(plan.Args)
	}
	return plan
}

// Try runs the cases in the manner in which the program does best on the simple ones.
func (Exercise) Try(ctx context.Context, bench *trial.Bench) trial.Record {
	record := bench.NewRecord()
	record.Way = bench.FirstWay(func(string) bool { return false }, "scacchiera.txt")
	record.Way.Form = converse.Form{"{player}"}
	best, bestScore := manners[0], -1
	for _, m := range manners {
		tried := record
		tried.Trials = nil
		for i, c := range Cases()[:simpleCases] {
			if bench.MaySearch() || bestScore < 0 && bench.MayGoOn() {
				tried.Add(asking, i, bench.Run(ctx, m.plan(record.Way, c)))
			}
		}
		if score := scoreOf(tried); score > bestScore {
			best, bestScore, record = m, score, tried
		}
		if bestScore == perfectScore {
			break
		}
	}
	bench.BeginCases()
	for i, cases := len(record.Trials), casesOf(record); i < len(cases) && bench.MayGoOn(); i++ {
		record.Add(asking, i, bench.Run(ctx, best.plan(record.Way, cases[i])))
	}
	empty := best.plan(record.Way, Cases()[0])
	empty.Given = nil
	record.Add(withoutFile, 0, bench.Run(ctx, empty))
	best.capitalStones = !best.capitalStones
	record.Add(inOtherCase, 0, bench.Run(ctx, best.plan(record.Way, Cases()[0])))
	return record
}

// perfectScore is for telling each simple win from the loss that follows it, and giving both chains.
const perfectScore = 4

func scoreOf(record trial.Record) (score int) {
	const players = 2
	answers := readAll(record)
	for i, a := range answers {
		if i >= players && a.Phrase != answers[i-players].Phrase {
			score++
		}
		if a.chainIsTrue {
			score++
		}
	}
	return score
}
