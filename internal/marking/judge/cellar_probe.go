package judge

import (
	"context"
	"slices"

	"tavoliere/internal/marking/drive"
)

// probe is how well a way of driving worked.
type probe struct {
	run   drive.Run
	score int
	// understood is set if our list was loaded, and a delivery came through.
	understood, loadedAll, perfect bool
}

func (d cellarDriver) probe(ctx context.Context) (found probe, err error) {
	found.perfect, found.loadedAll = true, true
	loaded, delivered := false, false
	for i, deliveries := range [][]Wine{knownProbe, newProbe} {
		run, err := d.run(ctx, d.layout.write(threeWines), deliveries)
		if i == 0 {
			found.run = run
		}
		if err != nil || run.Moves == 0 {
			return probe{run: found.run}, err
		}
		saved, _ := savedBy(run, d.plan.Recipe.File)
		evidence, after := saved+"\n"+run.Since(1), afterDeliveries(threeWines, deliveries)
		for _, entry := range after {
			right := shows(evidence, entry)
			untouched := slices.Contains(threeWines, entry)
			loaded, delivered = loaded || right && untouched, delivered || !untouched && (right || shows(saved, deliveries[0]))
			found.loadedAll = found.loadedAll && (right || !untouched)
			if right {
				found.score++
			}
		}
		wines, stated, _ := readWines(saved)
		if slices.Equal(wines, after) && stated == len(after) {
			found.score += len(after)
		} else {
			found.perfect = false
		}
	}
	found.understood = loaded && delivered
	return found, nil
}

func findCellarDriver(ctx context.Context, job Job) (best cellarDriver, found probe, err error) {
	if job.Taught != nil {
		layout, sampled := layoutOf(job.Taught.Sample)
		best = cellarDriver{job: job, plan: drive.Plan{Recipe: *job.Taught, Taught: true}, layout: layout, sampled: sampled}
		found, err = best.probe(ctx)
		return best, found, err
	}
	limited, cancel := probing(ctx)
	defer cancel()
	for i, driver := range cellarDrivers(job) {
		if found.understood && best.sampled && !driver.sampled || found.perfect || limited.Err() != nil {
			break // a student's own sample binds their program
		}
		// A failed run is one more way that does not work.
		if tried, _ := driver.probe(limited); i == 0 || tried.understood && (!found.understood || tried.score > found.score) {
			best, found = driver, tried
		}
	}
	return best, found, ctx.Err()
}

// cellarDrivers lists the ways to try: first those of the student's own samples.
func cellarDrivers(job Job) (drivers []cellarDriver) {
	setups := job.setups(isWineList, "cantina.txt")
	add := func(file string, layout wineLayout, form []string, sampled bool) {
		drivers = append(drivers, cellarDriver{job: job, plan: drive.Plan{Topic: drive.Cellar, Recipe: drive.Recipe{File: file, Move: form}}, layout: layout, sampled: sampled})
	}
	for _, form := range wineForms {
		for _, s := range setups {
			if layout, is := layoutOf(s.sample); is {
				add(s.file, layout, form, true)
			}
		}
	}
	for _, form := range wineForms {
		for _, layout := range commonLayouts() {
			for _, s := range setups {
				add(s.file, layout, form, false)
			}
		}
	}
	return drivers
}
