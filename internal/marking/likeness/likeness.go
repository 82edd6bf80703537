// Package likeness finds hand-ins that are unusually alike. What it finds is evidence
// for a teacher to look at: it says nothing of who wrote what, and changes no outcome.
package likeness

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
)

// Options is what may be known besides the class.
type Options struct {
	// Given is code that the teacher handed out. It counts for nothing.
	Given handin.Files
	// Earlier is another year's hand-ins. They are compared with the class, and not with one another.
	Earlier []handin.HandIn
	// WrongAnswers has, by a hand-in's name, a text for each thing that its program got wrong.
	// Equal texts must mean the same answer to the same question. Only the rare ones count.
	WrongAnswers map[string][]string
}

// Work is a hand-in that was compared.
type Work struct {
	handin.HandIn
	IsEarlier bool
}

// Pair is two hand-ins, by their places in Works. A is the lower, and is never an earlier year's.
type Pair struct {
	A, B int
	// Score goes from 0 to 1. It puts one class's pairs in order, and is no probability.
	Score float64
	// StandsApart is true if they have more in common than the class and their length explain.
	StandsApart bool
}

// Group is hand-ins that are joined by pairs that stand apart.
type Group struct {
	Members []int
	Pairs   []Pair
}

// Comparison is the result for a class. It does not change, so any goroutine may use it.
type Comparison struct {
	// Works is the class in its order, and then the earlier one.
	Works []Work
	// Pairs is every pair of hand-ins that have a source, highest score first.
	Pairs []Pair

	programs []program
	measures map[language.Language]measures
}

// Compare compares every two hand-ins. Its only error is the context's.
func Compare(ctx context.Context, class []handin.HandIn, options Options) (*Comparison, error) {
	c := &Comparison{measures: map[language.Language]measures{}}
	for index, work := range slices.Concat(class, options.Earlier) {
		c.Works = append(c.Works, Work{HandIn: work, IsEarlier: index >= len(class)})
	}
	c.readAll(ctx, options)
	// Each language is a class of its own: what is usual in FORTRAN is so even if few chose it.
	families, within := map[language.Language][]program{}, make([]int, len(c.Works))
	for index, p := range c.programs {
		within[index] = len(families[p.family])
		families[p.family] = append(families[p.family], p)
	}
	for family, programs := range families {
		c.measures[family] = measure(ctx, programs)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	hasSource := make([]bool, len(c.Works))
	for index, work := range c.Works {
		hasSource[index] = len(work.Sources()) > 0
	}
	for a := range class {
		for b := a + 1; b < len(c.Works) && hasSource[a]; b++ {
			pair := Pair{A: a, B: b}
			if family := c.programs[a].family; family == c.programs[b].family {
				m := c.measures[family]
				pair.Score, pair.StandsApart = m.score(within[a], within[b]), m.standsApart(within[a], within[b])
			}
			if hasSource[b] {
				c.Pairs = append(c.Pairs, pair)
			}
		}
	}
	slices.SortStableFunc(c.Pairs, func(one, other Pair) int { return cmp.Compare(other.Score, one.Score) })
	return c, nil
}

func (c *Comparison) readAll(ctx context.Context, options Options) {
	given := handoutOf(read(ctx, options.Given, options.Given.Names()))
	c.programs = make([]program, len(c.Works))
	var next atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for index := next.Add(1) - 1; index < int64(len(c.Works)) && ctx.Err() == nil; index = next.Add(1) - 1 {
				work := c.Works[index]
				p := read(ctx, work.Files, writtenFiles(work.HandIn))
				given.takeFrom(&p)
				if !work.IsEarlier {
					p.noteWrongAnswers(options.WrongAnswers[work.Name])
				}
				c.programs[index] = p
			}
		})
	}
	readers.Wait()
}

// Apart is the pairs that stand apart, highest first.
func (c *Comparison) Apart() []Pair {
	return slices.DeleteFunc(slices.Clone(c.Pairs), func(pair Pair) bool { return !pair.StandsApart })
}

// Groups gathers the pairs that stand apart. The group with the highest pair is first.
func (c *Comparison) Groups() (groups []Group) {
	leaders := make([]int, len(c.Works))
	for index := range leaders {
		leaders[index] = index
	}
	leaderOf := func(work int) int {
		for leaders[work] != work {
			work = leaders[work]
		}
		return work
	}
	apart := c.Apart()
	for _, pair := range apart {
		leaders[leaderOf(pair.B)] = leaderOf(pair.A)
	}
	places := map[int]int{}
	for _, pair := range apart {
		leader := leaderOf(pair.A)
		if _, known := places[leader]; !known {
			places[leader] = len(groups)
			groups = append(groups, Group{})
		}
		groups[places[leader]].Pairs = append(groups[places[leader]].Pairs, pair)
	}
	for work := range c.Works {
		if place, known := places[leaderOf(work)]; known {
			groups[place].Members = append(groups[place].Members, work)
		}
	}
	return groups
}
