// Package seamark marks battleship: a program with a menu that loads a board, shows it, fires at it and saves it.
package seamark

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// The requirements. The basic form has no Sunk.
const (
	Load     verdict.Requirement = "load"
	Show     verdict.Requirement = "show"
	Water    verdict.Requirement = "water"
	Hit      verdict.Requirement = "hit"
	Repeat   verdict.Requirement = "repeat"
	Sunk     verdict.Requirement = "sunk"
	Validate verdict.Requirement = "validate"
	Save     verdict.Requirement = "save"
)

// The purposes of trials.
const (
	probing trial.Purpose = "probe"
	// asAsked is the probe in the notation that the prompts ask for, if that is not the one that works.
	asAsked    trial.Purpose = "as-asked"
	showing    trial.Purpose = "show"
	firing     trial.Purpose = "case"
	rereading  trial.Purpose = "reload"
	offTheEdge trial.Purpose = "outside"
)

// Exercise is battleship, under some rules.
type Exercise struct{ Rules battleship.Rules }

// Name is stored.
func (e Exercise) Name() string {
	if e.Rules == battleship.Basic {
		return exercise.Battleship.String() + "-basic"
	}
	return exercise.Battleship.String()
}

// Requirements lists them.
func (e Exercise) Requirements() []verdict.Requirement {
	if e.Rules == battleship.Basic {
		return []verdict.Requirement{Load, Show, Water, Hit, Repeat, Validate, Save}
	}
	return []verdict.Requirement{Load, Show, Water, Hit, Repeat, Sunk, Validate, Save}
}

// Traits tells its programs.
func (Exercise) Traits() trial.Traits {
	return trial.Traits{Languages: []language.Language{language.CPlusPlus}, Signs: words.ListOf("acqua, colpit*, affond*, spar*, nave, navi, navale, sunk, ship*")}
}

var topic = converse.Topic{
	Always:  words.ListOf("fuoco, acquisisci coord*, acquisisci le coord*, acquisisci colpo, acquisisci un colpo, leggi coord*"),
	Verbs:   words.ListOf("spar*, attacc*, colpisci, tira, tirare, lanci*, bombard*, fire, shoot, attack"),
	Hints:   words.ListOf("colpo, colpi, tiro, mossa, silur*, cannon*, coordinat*, gioc*, inseris*, shot, play"),
	Values:  words.ListOf("riga, colonna, coordinat*, casella, cella, bersaglio, lettera, colpo, row, column, cell, target"),
	Details: words.ListOf("come ti chiami, tuo nome, nome del giocatore, nome giocatore, nickname, your name"),
}

// tryer runs a program in a way.
type tryer struct {
	bench *trial.Bench
	rules battleship.Rules
}

func (t tryer) plan(way trial.Way, content string, cells []grid.Cell, then ...converse.Action) converse.Plan {
	errands := []converse.Errand{{Action: converse.Load}}
	for _, cell := range cells {
		errands = append(errands, converse.Errand{Action: converse.Move, Values: valuesOf(cell)})
	}
	for _, action := range then {
		errands = append(errands, converse.Errand{Action: action})
	}
	return way.Plan(topic, content, errands...)
}

func fileOf(way trial.Way, board battleship.Board) string {
	l, _ := layoutOf(way.Sample)
	return l.write(board)
}

func (t tryer) fire(ctx context.Context, way trial.Way, c shots, then ...converse.Action) converse.Transcript {
	return t.bench.Run(ctx, t.plan(way, fileOf(way, c.board), c.cells, then...))
}

// Try finds the file, the keys and the notation, and then runs the cases.
func (e Exercise) Try(ctx context.Context, bench *trial.Bench) trial.Record {
	t, record := tryer{bench, e.Rules}, bench.NewRecord()
	way, run, found := t.search(ctx)
	if record.Way = way; !found {
		record.Add(trial.Attempt, 0, run)
		return record
	}
	bench.BeginCases()
	way = trial.Narrowed(way, func(narrow trial.Way) bool { return findsTheShips(t.fire(ctx, narrow, probe())) })
	record.Add(probing, 0, run)
	asked := declaredBy(run.Prompts(1))
	if n, known := notationOf(way.Form); known && bench.Help.Recipe == nil && asked.against(n) != verdict.Nothing {
		literal := way
		literal.Form = asked.applied(n).form()
		record.Add(asAsked, 0, t.fire(ctx, literal, probe()))
	}

	menu := topic.ItemsOffered(run)
	way = trial.Settled(topic, way, menu, converse.Show, func(way trial.Way) (converse.Transcript, bool) {
		run := t.fire(ctx, way, probe(), converse.Show)
		return run, pictureOf(probe(), false).isDrawnIn(displayed(run), wholeBoard)
	})
	way = trial.Settled(topic, way, menu, converse.Save, func(way trial.Way) (converse.Transcript, bool) {
		run := t.fire(ctx, way, cases()[0], converse.Save, converse.Quit)
		return run, len(run.Written) > 0
	})
	record.Way = way
	record.Add(showing, 0, t.fire(ctx, way, probe(), converse.Show))
	t.tryCases(ctx, &record)
	return record
}

func (t tryer) tryCases(ctx context.Context, record *trial.Record) {
	way := record.Way
	t.bench.BeginCases()
	for i, cell := range outside {
		// "B-1" and "@3" are typing errors of another kind.
		lines := way.Form.Fill(valuesOf(cell))
		if !slices.ContainsFunc(lines, func(line string) bool {
			return strings.ContainsAny(line, "@`") || strings.Contains(line, "-1") && line != "-1"
		}) {
			plan := t.plan(way, fileOf(way, probe().board), []grid.Cell{cell})
			plan.Illegal = true
			record.Add(offTheEdge, i, t.bench.Run(ctx, plan))
		}
	}
	t.bench.BeginCases()
	for i, c := range casesOf(*record, t.rules) {
		if !t.bench.MayGoOn() {
			break
		}
		run := t.fire(ctx, way, c, converse.Save, converse.Quit)
		record.Add(firing, i, run)
		// A file of another name may be meant as a report.
		if saved, name := savedBy(run); i == 0 && (name == converse.SavedName || slices.Contains(way.Names, name)) {
			record.Add(rereading, 0, t.bench.Run(ctx, t.plan(way, saved, reloading().cells)))
		}
	}
}

// search tries the notations with each layout of the file, and then with other items of the menu.
func (t tryer) search(ctx context.Context) (way trial.Way, run converse.Transcript, found bool) {
	first := t.bench.FirstWay(isMatrix, "campo.txt")
	if !first.IsOwn {
		first.Sample = commonLayouts[0].write(probe().board)
	}
	if first.Form == nil {
		first.Form = notations()[0].form()
	}
	attempt := t.fire(ctx, first, probe())
	if findsTheShips(attempt) || t.bench.Help.Recipe != nil || !t.bench.Source.OpensFiles {
		return first, attempt, findsTheShips(attempt)
	}
	ways := []trial.Way{first}
	for _, l := range commonLayouts[1:] {
		if other := first; !first.IsOwn {
			other.Sample = l.write(probe().board)
			ways = append(ways, other)
		}
	}
	for _, way := range append(ways, trial.OtherChoices(topic, first, topic.ItemsOffered(attempt))...) {
		if way, run, found = t.searchNotations(ctx, way); found {
			return way, run, true
		}
		if run.Moves() > attempt.Moves() {
			attempt = run
		}
	}
	return first, attempt, false
}

func (t tryer) searchNotations(ctx context.Context, way trial.Way) (_ trial.Way, furthest converse.Transcript, found bool) {
	if !t.bench.MaySearch() {
		return way, furthest, false
	}
	furthest = t.fire(ctx, way, probe())
	prompts := furthest.Prompts(1)
	refused, answered := map[shape]bool{}, map[shape]bool{}
	for _, n := range declaredBy(prompts).likeliestFirst() {
		// Once a shape has had answers, only its letter's case and its place are still worth changing.
		if len(prompts) == 0 || refused[n.shape] || len(answered) > 2 && !answered[n.shape] || !t.bench.MaySearch() {
			continue
		}
		way.Form = n.form()
		run := t.fire(ctx, way, probe())
		switch {
		case findsTheShips(run):
			return way, run, true
		case isAnswered(run):
			answered[n.shape], furthest = true, run
		default:
			refused[n.shape] = true
		}
	}
	return way, furthest, false
}
