// Package slipmark marks the schedina: a program that reads five signs, prints them, and counts each kind.
package slipmark

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// The requirements.
const (
	Read  verdict.Requirement = "read"
	Print verdict.Requirement = "print"
	Home  verdict.Requirement = "home"
	Away  verdict.Requirement = "away"
	Draws verdict.Requirement = "draws"
)

const typing trial.Purpose = "case"

// Exercise is the schedina.
type Exercise struct{}

// Name is stored.
func (Exercise) Name() string { return exercise.Schedina.String() }

// Requirements lists them.
func (Exercise) Requirements() []verdict.Requirement {
	return []verdict.Requirement{Read, Print, Home, Away, Draws}
}

// Traits tells its programs.
func (Exercise) Traits() trial.Traits {
	return trial.Traits{Languages: []language.Language{language.CPlusPlus, language.Fortran}, Signs: words.ListOf("schedin*, paregg*, in casa, fuori casa, trasferta, segni, totocalcio, draws")}
}

// slips has every three counts that there are, and each sign in each place. The first two have the same counts in another order.
var slips = strings.Fields(`1X211 2111X 11111 XXXXX 22222 1111X 21111 X1111 11112 2222X 12222 XXXX2 1XXXX 11X1X 21211 XX1X1 X2X2X 22X2X 12122
	XX12X 2X221 1X2X1 X1221 2XX21 2X1X2`)

// Takes is true of five signs.
func (Exercise) Takes(own trial.OwnCase) bool {
	_, err := schedina.Parse(own.Slip)
	return err == nil
}

// columnsOf is our slips, and then the teacher's.
func columnsOf(record trial.Record) (columns []schedina.Column) {
	all := slices.Clone(slips)
	for _, own := range record.Own {
		all = append(all, own.Slip)
	}
	for _, slip := range all {
		if column, err := schedina.Parse(slip); err == nil {
			columns = append(columns, column)
		}
	}
	return columns
}

var topic = converse.Topic{
	Verbs:   words.ListOf("inser*, compil*, acquisi*, gioc*, immett*, enter"),
	Hints:   words.ListOf("nuova, new"),
	Values:  words.ListOf("segno, segni, risultat*, esito, pronostic*, x, sign*"),
	Details: words.ListOf("squadra, team, nome, come ti chiami, your name"),
}

var forms = []converse.Form{{"{1}", "{2}", "{3}", "{4}", "{5}"}, {"{1}{2}{3}{4}{5}"}, {"{1} {2} {3} {4} {5}"}, {"{1},{2},{3},{4},{5}"}, {"{1}-{2}-{3}-{4}-{5}"}}

// manner is how a slip is typed. Some programs want a small x, or a digit, for a draw.
type manner struct {
	form converse.Form
	draw string
}

func (m manner) run(ctx context.Context, bench *trial.Bench, way trial.Way, column schedina.Column) converse.Transcript {
	values := converse.Values{}
	for i, sign := range column {
		values[fmt.Sprintf("{%d}", i+1)] = strings.Replace(sign.String(), "X", m.draw, 1)
	}
	way.Form = m.form
	errands := []converse.Errand{{Action: converse.Move, Values: values}, {Action: converse.Show, Every: true}, {Action: converse.Quit}}
	return bench.Run(ctx, way.Plan(topic, "", errands...))
}

// mannersFor goes by what a first run asked for. A program that asks again after the first sign wants one on each line.
func mannersFor(run converse.Transcript) (manners []manner) {
	possible, prompts := forms, run.Prompts(1)
	if len(prompts) > 1 && prompts[1] != "" && converse.Shape(prompts[0]) == converse.Shape(prompts[1]) && prompts[0] != prompts[1] {
		possible = forms[:1]
	}
	said, draws := strings.FieldsFunc(run.Opening(), func(r rune) bool { return !unicode.IsLetter(r) }), []string{"X"}
	if slices.Contains(said, "x") {
		draws = append(draws, "x")
	} else if !slices.Contains(said, "X") {
		draws = append(draws, "x", "0", "3")
	}
	for _, draw := range draws {
		for _, form := range possible {
			manners = append(manners, manner{form, draw})
		}
	}
	return manners
}

// Try types the slips in the manner in which the program does best on the first few.
func (Exercise) Try(ctx context.Context, bench *trial.Bench) trial.Record {
	const tasted = 6
	columns := columnsOf(bench.NewRecord())
	taste := func(m manner, way trial.Way) trial.Record {
		record := bench.NewRecord()
		record.Way = way
		record.Way.Form = m.form
		for i := 0; i < tasted && (i == 0 || bench.MaySearch() && record.Trials[0].Moves()+record.Trials[0].Last().Sent > 0); i++ {
			record.Add(typing, i, m.run(ctx, bench, way, columns[i]))
		}
		return record
	}
	chosen := manner{forms[0], "X"}
	best := taste(chosen, trial.Way{})
	first := best.Trials[0].Transcript
	for _, way := range append([]trial.Way{{}}, trial.OtherChoices(topic, trial.Way{}, topic.ItemsOffered(first))...) {
		for _, m := range mannersFor(first) {
			if rightCounts(best) == len(schedina.Signs)*tasted || !bench.MaySearch() || bench.Help.Recipe != nil {
				break
			}
			// A few right counts come by chance, so they are no reason to leave a manner that the program took whole.
			tried := taste(m, way)
			if right := rightCounts(tried); right > rightCounts(best) && (right > tasted || best.Trials[0].Moves() == 0 || trial.IsBroken(best.Trials[0].Transcript)) {
				chosen, best = m, tried
			}
		}
	}
	bench.BeginCases()
	for i := len(best.Trials); i < len(columns) && bench.MayGoOn(); i++ {
		best.Add(typing, i, chosen.run(ctx, bench, best.Way, columns[i]))
	}
	return best
}

// rightCounts gives no credit for saying nothing, unless all else is right too.
func rightCounts(record trial.Record) (right int) {
	figures := figuresOfAll(record)
	for _, sign := range schedina.Signs {
		if c := countOf(figures, columnsOf(record), sign); c.isAlwaysRight() {
			right += c.right
		} else {
			right += c.stated
		}
	}
	return right
}
