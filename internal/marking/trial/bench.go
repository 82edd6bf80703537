package trial

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
)

// Bench is a program under trial. Its searches are bounded by counts, so a busy PC finds the same as an idle one.
type Bench struct {
	Program converse.Program
	// Zero, if there is one, makes the program's unset variables hold 0 from then on.
	Zero   func(context.Context) error
	Source Source
	Help   verdict.Help
	Own    []OwnCase
	// Literals is the strings in its sources, and Samples the small text files that came with them, by their bare names.
	Literals []string
	Samples  converse.Files

	// Err is the first failure of our own. No run is made after it.
	Err        error
	runs, slow int
}

// NewRecord starts the record of this program's trials.
func (b *Bench) NewRecord() Record { return Record{Source: b.Source, Help: b.Help, Own: b.Own} }

// Run makes a run, with whatever the teacher has told of the program.
func (b *Bench) Run(ctx context.Context, plan converse.Plan) converse.Transcript {
	if b.Err != nil {
		return converse.Transcript{Turns: []converse.Turn{{}}, Ending: converse.Stalled}
	}
	plan.Recipe, plan.Replies, plan.Items = b.Help.Recipe, map[string]converse.Reply{}, maps.Clone(plan.Items)
	if plan.Items == nil {
		plan.Items = map[converse.Action]converse.Item{}
	}
	for _, answer := range b.Help.Answers {
		switch answer.Topic {
		case verdict.WhichItem:
			plan.Items[converse.Action(answer.About)] = converse.ParseItem(answer.Text)
		case verdict.WhatToType:
			plan.Replies[answer.About] = converse.Reply{Request: requests[answer.Meaning], Line: answer.Text}
		}
	}
	transcript, err := converse.Run(ctx, b.Program, plan)
	b.Err = err
	b.runs++
	if transcript.Ending.IsSlow() {
		b.slow++
	}
	return transcript
}

var requests = map[verdict.Meaning]converse.Request{verdict.WantsMove: converse.Value, verdict.WantsFile: converse.FileName, verdict.WantsEnter: converse.Pause}

// MaySearch reports whether another way of using the program may be tried.
func (b *Bench) MaySearch() bool {
	const mostRuns, mostSlow = 120, 3
	return b.Err == nil && b.runs < mostRuns && b.slow < mostSlow
}

// BeginCases ends the search: the runs that it wasted are not held against the cases.
func (b *Bench) BeginCases() { b.slow = 0 }

// MayGoOn reports whether more cases are worth the wait.
func (b *Bench) MayGoOn() bool {
	const mostSlow = 2
	return b.Err == nil && b.slow < mostSlow
}

// Plan is a run in a way, on a file's content.
func (w Way) Plan(topic converse.Topic, content string, errands ...converse.Errand) converse.Plan {
	plan := converse.Plan{Topic: topic, Given: converse.Files{}, File: w.File, Errands: errands, Form: w.Form, Items: w.Items}
	for _, name := range w.Names {
		plan.Given[name] = content
	}
	return plan
}

// Choosing is the way with an item for an action.
func (w Way) Choosing(action converse.Action, item converse.Item) Way {
	items := map[converse.Action]converse.Item{action: item}
	for other, chosen := range w.Items {
		items[other] = cmp.Or(items[other], chosen)
	}
	w.Items = items
	return w
}

var dataExtensions = []string{".txt", ".dat", ".csv", ".in", ".out", ".sav", ".map", ".db", ".dati", ".hex", ".data"}

// IsDataFile goes by a name's ending.
func IsDataFile(name string) bool {
	return slices.Contains(dataExtensions, strings.ToLower(path.Ext(name)))
}

func bareName(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }

// FirstWay puts a file under every name that the program might open, since that is quicker than trying them
// in turn. isSample knows the exercise's files, and usual is a name for one.
func (b *Bench) FirstWay(isSample func(string) bool, usual string) Way {
	const mostNames = 24
	if recipe := b.Help.Recipe; recipe != nil {
		return Way{File: recipe.File, Names: []string{recipe.File}, Sample: recipe.Sample, IsOwn: true, Form: recipe.Move}
	}
	way := Way{File: usual}
	var named, folders, endings []string
	for _, literal := range b.Literals {
		switch {
		case strings.ContainsAny(literal, "\n\t%{:*?\"<>|") || strings.Count(literal, " ") > 1 || strings.TrimSpace(literal) != literal:
		case slices.Contains(dataExtensions, literal):
			endings = append(endings, literal)
		case len(literal) > 2 && strings.ContainsAny(literal[len(literal)-1:], `/\`):
			folders = append(folders, literal)
		case IsDataFile(literal), b.Samples[literal] != "":
			named = append(named, literal)
		}
	}
	for _, name := range slices.Concat(named, slices.Sorted(maps.Keys(b.Samples))) {
		if sample := b.sampleFor(name); !way.IsOwn && isSample(sample) {
			way.File, way.Sample, way.IsOwn = bareName(name), sample, true
			way.Names = append(way.Names, name)
		}
	}
	way.Names = slices.Concat(way.Names, []string{way.File}, named)
	// A program may add a folder or an ending to the name that it is given.
	for _, folder := range append(folders, "") {
		for _, ending := range append(endings, "") {
			way.Names = append(way.Names, folder+way.File+ending)
		}
	}
	way.Names = distinctLocal(way.Names)
	way.Names = way.Names[:min(len(way.Names), mostNames)]
	return way
}

func distinctLocal(names []string) (kept []string) {
	for _, name := range names {
		if filepath.IsLocal(name) && !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

func (b *Bench) sampleFor(name string) string {
	for _, held := range slices.Sorted(maps.Keys(b.Samples)) {
		if strings.EqualFold(held, bareName(name)) {
			return b.Samples[held]
		}
	}
	return ""
}

// Narrowed is the way with the one name that the program reads, so that no file of ours lies where it writes.
func Narrowed(way Way, works func(Way) bool) Way {
	if len(way.Names) < 2 {
		return way
	}
	for _, name := range way.Names {
		narrow := way
		if narrow.Names = []string{name}; works(narrow) {
			return narrow
		}
	}
	return way
}

// candidates lists the items of a menu that may do an action: those that say so, and then those that say nothing.
func candidates(topic converse.Topic, menu converse.Menu, action converse.Action) converse.Menu {
	return slices.Concat(topic.Meaning(menu, action), topic.Meaning(menu, converse.Start))
}

// OtherChoices lists the way with other items for loading and for a move, for when the menu's words have misled.
func OtherChoices(topic converse.Topic, way Way, menu converse.Menu) (ways []Way) {
	const most = 12
	loads, saysLoad := candidates(topic, menu, converse.Load), len(topic.Meaning(menu, converse.Load))
	if saysLoad > 0 {
		loads = loads[:saysLoad]
	} else {
		loads = append(converse.Menu{{}}, loads...) // it may load by itself
	}
	saysMove := len(topic.Meaning(menu, converse.Move)) > 0
	for l, load := range loads {
		for m, move := range candidates(topic, menu, converse.Move) {
			if move != load && (l > 0 || m > 0 || !saysMove) {
				ways = append(ways, way.Choosing(converse.Load, load).Choosing(converse.Move, move))
			}
		}
	}
	return ways[:min(len(ways), most)]
}

// spare lists the items that are not in use for loading or for a move, the likeliest for an action first.
// Words mislead: "Registra" may save.
func spare(topic converse.Topic, way Way, menu converse.Menu, action converse.Action) (items converse.Menu) {
	var taken converse.Menu
	for _, used := range []converse.Action{converse.Load, converse.Move} {
		item, chosen := way.Items[used]
		if worded := topic.Meaning(menu, used); !chosen && len(worded) > 0 {
			item = worded[0]
		}
		taken = append(taken, item)
	}
	for _, item := range slices.Concat(candidates(topic, menu, action), menu) {
		if !slices.Contains(taken, item) && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

// Settled is the way with the item that does an action, if the first that its words suggest does not.
// If no item does, and each was followed to its end, the way Lacks the action.
func Settled(topic converse.Topic, way Way, menu converse.Menu, action converse.Action, try func(Way) (run converse.Transcript, works bool)) Way {
	if _, works := try(way); works {
		return way
	}
	exhausted := true
	for _, item := range spare(topic, way, menu, action) {
		run, works := try(way.Choosing(action, item))
		if works {
			return way.Choosing(action, item)
		}
		exhausted = exhausted && (run.Ending == converse.Exited || run.Ending == converse.Left)
	}
	if exhausted {
		way.Lacks = append(slices.Clone(way.Lacks), action)
	}
	return way
}
