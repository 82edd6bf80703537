package cellarmark

import (
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

type wines = []verdict.Wine

func wine(name string, bottles cellar.Count) verdict.Wine {
	return verdict.Wine{Name: name, Bottles: bottles}
}

// delivery is a list, and the wines that come.
type delivery struct {
	before, coming wines
	// optional is a case that a program may turn down, since the exercise leaves it open.
	optional bool
	// needsPhrases is a case for programs whose own sample has names with spaces.
	needsPhrases bool
}

var (
	threeWines = wines{wine("Aglianico", 20), wine("Barolo", 15), wine("Chianti", 32)}
	alike      = wines{wine("Barbera", 11), wine("Barolo", 9), wine("Chiantidoc", 23), wine("Soave", 80)}
	longNames  = wines{wine("Barolo", 15), wine("Nero di Avola", 19)}
)

// probes counts the first cases, which find out how a program is used: a known wine, and a new one.
const probes = 2

// cases has counts that differ from each other and from any sum, so that each can be told wherever it is printed.
var cases = []delivery{
	{before: threeWines, coming: wines{wine("Barolo", 47)}},
	{before: threeWines, coming: wines{wine("Sangiovese", 64)}},
	{before: threeWines, coming: wines{wine("Aglianico", 18)}},
	{before: threeWines, coming: wines{wine("Chianti", 25)}},
	{before: threeWines[:1], coming: wines{wine("Aglianico", 1)}},
	{before: threeWines[2:], coming: wines{wine("Chiantidoc", 1)}},
	{before: alike, coming: wines{wine("Barbaresco", 36)}},
	{before: alike, coming: wines{wine("Chianti", 17)}},
	{before: alike, coming: wines{wine("Soave", 16)}},
	{before: wines{wine("Soave", 14), wine("Barolo", 27)}, coming: wines{wine("Barolo", 12)}},
	{coming: wines{wine("Sangiovese", 64)}, optional: true},
	{before: threeWines, coming: wines{wine("Soave", 13), wine("Barolo", 26), wine("Soave", 40)}, optional: true},
	{before: longNames, coming: wines{wine("Nero di Avola", 24)}, needsPhrases: true},
	{before: longNames, coming: wines{wine("Nero di Troia", 24)}, needsPhrases: true},
}

var plainName = regexp.MustCompile(`^[A-Z][a-z]{3,18}( [A-Za-z][a-z]{1,9}){0,2}$`)

// Takes is true of a short list whose names any program can hold, and whose counts none may call invalid.
func (Exercise) Takes(own trial.OwnCase) bool {
	const mostWines, mostBottles = 9, 999
	if own.Delivery == nil || len(own.Delivery.Before) == 0 || len(own.Delivery.Before) > mostWines {
		return false
	}
	all := append(slices.Clone(own.Delivery.Before), own.Delivery.Coming)
	for i, w := range all {
		// Whether names match in another letter case is left open.
		isRepeated := slices.ContainsFunc(all[:i], func(other verdict.Wine) bool {
			return strings.EqualFold(other.Name, w.Name) && (i < len(all)-1 || other.Name != w.Name)
		})
		if isRepeated || !plainName.MatchString(w.Name) || w.Bottles < 1 || w.Bottles > mostBottles {
			return false
		}
	}
	return true
}

// casesOf is ours, and then the teacher's.
func casesOf(record trial.Record) []delivery {
	all := slices.Clip(cases)
	for _, own := range record.Own {
		if (Exercise{}).Takes(own) {
			c := delivery{before: own.Delivery.Before, coming: wines{own.Delivery.Coming}}
			c.needsPhrases = slices.ContainsFunc(c.after(), func(w verdict.Wine) bool { return strings.Contains(w.Name, " ") })
			all = append(all, c)
		}
	}
	return all
}

// after is what the engine makes of the case.
func (d delivery) after() (list wines) {
	entriesOf := func(list wines) (entries []worksheet.Entry) {
		for _, w := range list {
			entries = append(entries, worksheet.Entry{Name: w.Name, Bottles: w.Bottles})
		}
		return entries
	}
	entries, _ := worksheet.Deliver(entriesOf(d.before), entriesOf(d.coming)) // a few small deliveries are never refused
	for _, entry := range entries {
		list = append(list, wine(entry.Name, entry.Bottles))
	}
	return list
}

// requirement is the one that the case's last delivery is about.
func (d delivery) requirement() verdict.Requirement {
	if len(d.coming) == 1 && len(d.after()) > len(d.before) {
		return AddNew
	}
	return AddKnown
}

// badCounts is what stands in place of the second wine's count in the files that are not valid.
var badCounts = []string{"-15", "molte", ""}

func withBadCount(count string) []row {
	rows := rowsOf(threeWines)
	rows[1].bottles = count
	return rows
}

// filler starts the names of the wines that only make a list long.
const filler = "uva"

// tooMany is more wines than any student's N.
func tooMany() (rows []row) {
	for i := range 1100 {
		rows = append(rows, row{filler + string([]rune{rune('a' + i/676), rune('a' + i/26%26), rune('a' + i%26)}), "7"})
	}
	return rows
}

// deliveredWrongly is a case's list under a faulty rule.
func (d delivery) deliveredWrongly(mistake verdict.Finding) wines {
	list := slices.Clone(d.before)
	for _, coming := range d.coming {
		switch at := slices.IndexFunc(list, func(w verdict.Wine) bool { return w.Name == coming.Name }); {
		case at < 0 && mistake == verdict.NeverAppends:
		case at < 0 || mistake == verdict.AlwaysAppends:
			list = append(list, coming)
		case mistake == verdict.CountReplaced:
			list[at] = coming
		default:
			list[at].Bottles += coming.Bottles
		}
	}
	return list
}
