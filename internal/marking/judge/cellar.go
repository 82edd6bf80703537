package judge

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/sandbox"
)

// CellarCase is a list and its deliveries, with what should come of them and what the program saved.
type CellarCase struct{ Before, Deliveries, After, Saved []Wine }

func wine(name string, bottles cellar.Count) Wine { return Wine{Name: name, Bottles: bottles} }

var (
	threeWines = []Wine{wine("Aglianico", 20), wine("Barolo", 15), wine("Chianti", 32)}
	knownProbe = []Wine{wine("Barolo", 47)}
	newProbe   = []Wine{wine("Sangiovese", 64)}
	wineForms  = [][]string{{"{name}", "{bottles}"}, {"{bottles}", "{name}"}, {"{name} {bottles}"}, {"{bottles} {name}"}, {"{name};{bottles}"}, {"{name},{bottles}"}}
)

func cellarCases(layout wineLayout) []CellarCase {
	alike := []Wine{wine("Barbera", 11), wine("ChiantiDoc", 23), wine("Barolo", 9), wine("Soave", 80)}
	cases := []CellarCase{
		{Before: threeWines, Deliveries: knownProbe},
		{Before: threeWines, Deliveries: newProbe},
		{Before: threeWines, Deliveries: []Wine{wine("Aglianico", 18)}},
		{Before: threeWines, Deliveries: []Wine{wine("Chianti", 25)}},
		{Before: threeWines[:1], Deliveries: []Wine{wine("Aglianico", 1)}},
		{Before: threeWines[2:], Deliveries: []Wine{wine("ChiantiDoc", 1)}},
		{Before: alike, Deliveries: []Wine{wine("Barbaresco", 36)}},
		{Before: alike, Deliveries: []Wine{wine("Chianti", 17)}},
		{Before: []Wine{wine("Soave", 14), wine("Barolo", 0)}, Deliveries: []Wine{wine("Barolo", 12)}},
		{Before: alike, Deliveries: []Wine{wine("Soave", 95)}},
		{Deliveries: newProbe},
		{Before: threeWines, Deliveries: []Wine{wine("Soave", 13), wine("Barolo", 26), wine("Soave", 40)}},
	}
	if layout.phrases {
		long := []Wine{wine("Nero di Avola", 19), wine("Barolo", 15)}
		cases = append(cases, CellarCase{Before: long, Deliveries: []Wine{wine("Nero di Avola", 24)}}, CellarCase{Before: long, Deliveries: []Wine{wine("Nero di Troia", 24)}})
	}
	return cases
}

// afterDeliveries is what the engine makes of a list.
func afterDeliveries(before, deliveries []Wine) []Wine {
	after, _ := worksheet.Deliver(before, deliveries) // a few small deliveries are never refused
	return after
}

func wineMove(delivered Wine) drive.Move {
	return drive.Move{"{name}": delivered.Name, "{bottles}": strconv.Itoa(int(delivered.Bottles))}
}

// cellarDriver is one way to drive a program.
type cellarDriver struct {
	job    Job
	plan   drive.Plan
	layout wineLayout
	// sampled is set if the layout is the student's own.
	sampled bool
	// usual is what the program says in a run that goes well.
	usual string
	// learnt is the lines of that run.
	learnt *drive.Recipe
}

func (d cellarDriver) run(ctx context.Context, content string, deliveries []Wine) (drive.Run, error) {
	plan := d.plan
	plan.Content = content
	for _, delivered := range deliveries {
		plan.Moves = append(plan.Moves, wineMove(delivered))
	}
	return d.job.Bench.Drive(ctx, plan)
}

// Cellar judges a program that loads a list, takes a delivery, shows the list and saves it.
func Cellar(ctx context.Context, job Job) (Verdict, error) {
	driver, found, err := findCellarDriver(ctx, job)
	recipe := driver.plan.Recipe
	recipe.Sample = driver.layout.write(threeWines)
	if job.Taught == nil {
		recipe, _ = recipe.Learn(found.run.Turns, wineMove(knownProbe[0]), wineForms)
	}
	if err != nil || !found.understood {
		verdict := byHand(CannotDrive, found.run)
		verdict.Recipe = recipe
		return verdict, err
	}
	driver.usual = found.run.Output()
	if job.Taught == nil {
		driver.learnt = &recipe
	}
	cases, err := driver.try(ctx)
	verdict := verdictOn(cases)
	verdict.Recipe = recipe
	if verdict.Outcome == Wrong {
		verdict.Mistake = cellarMistake(cases)
	}
	// With no sample, a list that loads in part may be in a layout that we have not tried.
	if !driver.sampled && !found.loadedAll {
		verdict.doubt()
	}
	return verdict, err
}

// savedBy is the written file that has most wines.
func savedBy(run drive.Run, given string) (content, name string) {
	return savedAmong(run, given, func(text string) int { return len(tokensOf(text)) })
}

func (d cellarDriver) try(ctx context.Context) (cases []Case, err error) {
	for _, question := range cellarCases(d.layout) {
		c, err := confirmed(d.plan, d.learnt, func(plan drive.Plan) (Case, error) {
			driver := d
			driver.plan = plan
			run, err := driver.run(ctx, d.layout.write(question.Before), question.Deliveries)
			return d.judge(question, run), err
		})
		if err != nil {
			return nil, err
		}
		// The exercise asks for one delivery, so a program need not take more.
		if len(question.Deliveries) > 1 && (c.Run.Moves < len(question.Deliveries) || d.plan.Taught) {
			continue
		}
		if cases = append(cases, c); c.isSlow() {
			return cases, nil
		}
	}
	// A file that we cannot read is wrong too, if the same program can write one that we can.
	if slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == Nothing }) {
		for i, c := range cases {
			if c.Fault == CannotRead {
				cases[i].Fault, cases[i].Doubtful = WrongSave, false
			}
		}
	}
	if cases[1].Fault != Nothing {
		return cases, nil
	}
	reloaded, err := d.reload(ctx, cases[1])
	return append(cases, reloaded), err
}

// reload gives a program the file that it saved.
func (d cellarDriver) reload(ctx context.Context, earlier Case) (Case, error) {
	saved, name := savedBy(earlier.Run, d.plan.Recipe.File)
	run, err := d.run(ctx, saved, knownProbe)
	c := d.judge(CellarCase{Before: earlier.Wines.After, Deliveries: knownProbe}, run)
	if c.Fault != Nothing {
		// A file of another name may be meant as a report.
		c.Fault, c.Doubtful = CannotReload, name != d.plan.Recipe.File
	}
	return c, err
}

func (d cellarDriver) judge(question CellarCase, run drive.Run) Case {
	question.After = afterDeliveries(question.Before, question.Deliveries)
	c := Case{Run: run, Wines: &question, Expected: Listed(question.After)}
	if c.broken() {
		return c
	}
	saved, name := savedBy(run, d.plan.Recipe.File)
	wines, stated, regular := readWines(saved)
	question.Saved, c.Got = wines, strings.TrimSpace(saved)
	switch right := slices.Equal(wines, question.After) && stated == len(wines); {
	case run.Moves < len(question.Deliveries), !right && (run.Lost || run.End == sandbox.Waiting && saved == ""):
		return c.doubting(CannotDrive)
	case name == "":
		return c.doubting(NothingSaved)
	case !regular:
		return c.doubting(CannotRead)
	case !right && stated == len(wines) && len(wines) == len(question.After) && !slices.ContainsFunc(question.After, func(w Wine) bool { return !slices.Contains(wines, w) }):
		return c.failing(WrongOrder)
	case !right:
		// The exercise leaves it open which counts are valid, so a refusal may be within the student's rights.
		c.Doubtful = drive.Refusal.MatchString(run.Output()) && !drive.Refusal.MatchString(d.usual)
		return c.failing(WrongSave)
	}
	// A list that is shown at all must be the new one, whole.
	shown := run.Since(run.Moves)
	missing := slices.DeleteFunc(slices.Clone(question.After), func(entry Wine) bool { return shows(shown, entry) })
	showsList := slices.ContainsFunc(question.After, func(entry Wine) bool {
		return shows(shown, entry) && !slices.ContainsFunc(question.Deliveries, func(delivered Wine) bool { return delivered.Name == entry.Name })
	})
	if showsList && len(missing) > 0 {
		c.Expected, c.Got = Listed(missing), ""
		return c.failing(WrongList)
	}
	return c
}

func cellarMistake(cases []Case) Finding {
	for _, mistake := range []Finding{CountReplaced, AlwaysAppends, NeverAppends} {
		if !slices.ContainsFunc(cases, func(c Case) bool { return !slices.Equal(c.Wines.Saved, deliverWrongly(*c.Wines, mistake)) }) {
			return mistake
		}
	}
	return Nothing
}

func deliverWrongly(c CellarCase, mistake Finding) []Wine {
	wines := slices.Clone(c.Before)
	for _, delivered := range c.Deliveries {
		switch at := slices.IndexFunc(wines, func(w Wine) bool { return w.Name == delivered.Name }); {
		case at < 0 && mistake == NeverAppends:
		case at < 0 || mistake == AlwaysAppends:
			wines = append(wines, delivered)
		case mistake == CountReplaced:
			wines[at] = delivered
		default:
			wines[at].Bottles += delivered.Bottles
		}
	}
	return wines
}
