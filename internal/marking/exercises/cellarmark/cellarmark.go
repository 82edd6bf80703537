// Package cellarmark marks the cellar: a program that loads a list of wines, shows it, takes a delivery, shows the new list and saves it.
package cellarmark

import (
	"context"
	"slices"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// The requirements.
const (
	Load       verdict.Requirement = "load"
	Show       verdict.Requirement = "show"
	AddKnown   verdict.Requirement = "add-known"
	AddNew     verdict.Requirement = "add-new"
	ShowResult verdict.Requirement = "show-result"
	Save       verdict.Requirement = "save"
	Validate   verdict.Requirement = "validate"
)

// The purposes of trials.
const (
	delivering trial.Purpose = "case"
	rereading  trial.Purpose = "reload"
	// badFile has one of badCounts; otherBadData is too long a list, or a negative delivery.
	badFile      trial.Purpose = "bad-file"
	otherBadData trial.Purpose = "bad-data"
)

// Exercise is the cellar.
type Exercise struct{}

// Name is stored.
func (Exercise) Name() string { return exercise.Cellar.String() }

// Requirements lists them.
func (Exercise) Requirements() []verdict.Requirement {
	return []verdict.Requirement{Load, Show, AddKnown, AddNew, ShowResult, Save, Validate}
}

// Traits tells its programs.
func (Exercise) Traits() trial.Traits {
	return trial.Traits{Languages: []language.Language{language.CPlusPlus}, Signs: words.ListOf("vino, vini, bottigli*, cantina, consegn*, enoteca, wine*, bottle*")}
}

var (
	nameWords    = words.ListOf("nome, vino, etichetta, name, wine")
	bottlesWords = words.ListOf("bottigli*, quant*, numero, pezzi, qta, bottles, how many")
	topic        = converse.Topic{
		Always: words.ListOf("consegna, carica bottiglie, carica merce, carico merce, carico bottiglie, carico di, nuovo carico, delivery"),
		Verbs:  words.ListOf("aggiung*, inser*, registr*, ricev*, rifornis*, aggiorna, add, receive"),
		Hints:  words.ListOf("consegne, rifornim*, fornitur*, arriv*, nuovo, nuova, ordine, acquist*"),
		Values: slices.Concat(nameWords, bottlesWords), Details: words.ListOf("come ti chiami, tuo nome, your name"),
		Data: words.ListOf("aglianico, barbaresco, barbera, barolo, chianti*, nero di, sangiovese, soave"),
	}
	forms = []converse.Form{{"{name}", "{bottles}"}, {"{bottles}", "{name}"}, {"{name} {bottles}"}, {"{bottles} {name}"}, {"{name};{bottles}"}, {"{name},{bottles}"}}
)

type tryer struct {
	reader
	bench *trial.Bench
}

func (t tryer) run(ctx context.Context, way trial.Way, content string, coming wines) converse.Transcript {
	errands := []converse.Errand{{Action: converse.Load}, {Action: converse.Show}}
	for _, r := range rowsOf(coming) {
		errands = append(errands, converse.Errand{Action: converse.Move, Values: converse.Values{"{name}": r.name, "{bottles}": r.bottles}})
	}
	errands = append(errands, converse.Errand{Action: converse.Show}, converse.Errand{Action: converse.Save}, converse.Errand{Action: converse.Quit})
	return t.bench.Run(ctx, way.Plan(topic, content, errands...))
}

func fileOf(way trial.Way, rows []row) string {
	l, _ := layoutOf(way.Sample)
	return l.write(rows)
}

func (t tryer) deliver(ctx context.Context, way trial.Way, c delivery) converse.Transcript {
	return t.run(ctx, way, fileOf(way, rowsOf(c.before)), c.coming)
}

// Try finds the file, its layout, the keys and the way to type a delivery, and then runs the cases.
func (Exercise) Try(ctx context.Context, bench *trial.Bench) trial.Record {
	record := bench.NewRecord()
	t := tryer{readerFor(casesOf(record)), bench}
	best := t.search(ctx)
	if record.Way = best.way; !best.isUnderstood() {
		record.Add(trial.Attempt, 0, best.runs[0])
		return record
	}
	bench.BeginCases()
	way := trial.Narrowed(best.way, func(narrow trial.Way) bool { return t.probe(ctx, narrow).score() >= best.score() })
	menu := topic.ItemsOffered(best.runs[0])
	way = trial.Settled(topic, way, menu, converse.Show, func(way trial.Way) (converse.Transcript, bool) {
		run := t.deliver(ctx, way, cases[0])
		return run, t.countListed(shownBefore(run), threeWines) > 0
	})
	way = trial.Settled(topic, way, menu, converse.Save, func(way trial.Way) (converse.Transcript, bool) {
		run := t.deliver(ctx, way, cases[0])
		return run, len(run.Written) > 0
	})
	record.Way = way
	t.tryCases(ctx, &record)
	return record
}

func (t tryer) tryCases(ctx context.Context, record *trial.Record) {
	way := record.Way
	l, _ := layoutOf(way.Sample)
	t.bench.BeginCases()
	for i, c := range casesOf(*record) {
		if i < probes || t.bench.MayGoOn() && (l.phrases || !c.needsPhrases) && (len(c.coming) == 1 || t.bench.Help.Recipe == nil) {
			record.Add(delivering, i, t.deliver(ctx, way, c))
		}
	}
	// A file of another name may be meant as a report.
	if saved := t.savedBy(record.Trials[1].Transcript); slices.Contains(way.Names, saved.name) {
		record.Add(rereading, 0, t.run(ctx, way, saved.content, cases[0].coming))
	}
	for i, count := range badCounts {
		record.Add(badFile, i, t.run(ctx, way, l.write(withBadCount(count)), cases[1].coming))
	}
	record.Add(otherBadData, 0, t.bench.Run(ctx, way.Plan(topic, l.write(tooMany()), converse.Errand{Action: converse.Load})))
	record.Add(otherBadData, 1, t.deliver(ctx, way, delivery{before: threeWines, coming: wines{wine("Barolo", -5)}}))
}

// probe is how well a way of driving works.
type probe struct {
	way  trial.Way
	runs [probes]converse.Transcript
	// loaded counts our file's wines that came out again, delivered the deliveries that did, and saved the files that were right.
	loaded, delivered, saved int
}

func (p probe) score() int { return p.loaded + 2*p.delivered + 2*p.saved }

func (p probe) isPerfect() bool { return p.saved == probes }

// isUnderstood is true of a program that was seen to read our file, and to take a delivery or to ask for one in so many words.
func (p probe) isUnderstood() bool {
	prompts := p.runs[0].Prompts(1)
	asksPlainly := len(prompts) == 2 && slices.Equal(p.way.Form, formsFor(prompts)[0]) && topic.Values.InText(prompts[0]) && topic.Values.InText(prompts[1])
	return p.loaded > 0 && p.runs[0].Moves() > 0 && (p.delivered > 0 || asksPlainly && (p.runs[0].Ending == converse.Exited || trial.IsBroken(p.runs[0])))
}

func (t tryer) probe(ctx context.Context, way trial.Way) probe {
	p := probe{way: way}
	for i, c := range cases[:probes] {
		run := t.deliver(ctx, way, c)
		saved, after := t.savedBy(run), c.after()
		if p.runs[i] = run; i == 0 {
			p.loaded = t.countListed(run.Output()+saved.content, c.before)
		}
		if p.loaded == 0 && run.Moves() == 0 {
			break
		}
		changed := slices.DeleteFunc(slices.Clone(after), func(w verdict.Wine) bool { return slices.Contains(c.before, w) })
		if run.Moves() > 0 && run.Ending != converse.Lost && t.countListed(shownAfter(run)+saved.content, append(changed, c.coming...)) > 0 {
			p.delivered++
		}
		if saved.holds(after) {
			p.saved++
		}
	}
	return p
}

// formsFor puts first the form that the first prompt asks for.
func formsFor(prompts []string) []converse.Form {
	ordered := slices.Clone(forms)
	if len(prompts) > 0 {
		asked := words.Of(prompts[0])
		if name, bottles := nameWords.Index(asked), bottlesWords.Index(asked); bottles >= 0 && (name < 0 || bottles < name) {
			ordered[0], ordered[1] = ordered[1], ordered[0]
		}
	}
	return ordered
}

// search tries the layouts, and then other items of the menu. A student's own sample binds their program.
func (t tryer) search(ctx context.Context) probe {
	first := t.bench.FirstWay(isWineList, "cantina.txt")
	if t.bench.Help.Recipe != nil {
		return t.probe(ctx, first)
	}
	var ways []trial.Way
	if first.Form = forms[0]; first.IsOwn {
		ways = append(ways, first)
	}
	for _, l := range commonLayouts() {
		guessed := first
		guessed.Sample, guessed.IsOwn = l.write(rowsOf(threeWines)), false
		ways = append(ways, guessed)
	}
	best := t.searchForms(ctx, ways[0])
	tryAll := func(ways []trial.Way) (delivering int) {
		for _, way := range ways {
			if best.isPerfect() || !t.bench.MaySearch() || !t.bench.Source.OpensFiles {
				break
			}
			tried := t.searchForms(ctx, way)
			if delivering += min(tried.delivered, 1); tried.score() > best.score() {
				best = tried
			}
		}
		return delivering
	}
	delivering := min(best.delivered, 1)
	delivering += tryAll(trial.OtherChoices(topic, best.way, topic.ItemsOffered(best.runs[0])))
	if !first.IsOwn || best.loaded == 0 {
		for i := range ways {
			ways[i].Items = best.way.Items
		}
		tryAll(ways[1:])
	}
	best.way.HasRival = delivering > 1
	return best
}

func (t tryer) searchForms(ctx context.Context, way trial.Way) probe {
	best := t.probe(ctx, way)
	prompts := best.runs[0].Prompts(1)
	for i, form := range formsFor(prompts) {
		// Only the form that is asked for is worth trying with a file that does not load.
		if best.delivered > 0 || len(prompts) == 0 || i > 0 && best.loaded == 0 || !t.bench.MaySearch() {
			break
		}
		if other := way; !slices.Equal(form, way.Form) {
			other.Form = form
			if tried := t.probe(ctx, other); tried.score() > best.score() || i == 0 && tried.score() == best.score() {
				best = tried
			}
		}
	}
	return best
}
