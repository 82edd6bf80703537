package judge

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/marking/drive"
)

// works reports whether the probe's shots find its ships, and only them.
func (d *seaDriver) works(ctx context.Context) (drive.Run, bool) {
	run, err := d.run(ctx, d.layout.write(seaProbe.Board), seaProbe.Cells)
	if err != nil || run.Moves < len(seaProbe.Cells) {
		return run, false
	}
	d.usual = nil
	for line := range strings.Lines(run.AnswerTo(1)) {
		if slices.Contains(slices.Collect(strings.Lines(run.AnswerTo(2))), line) {
			d.usual = append(d.usual, strings.TrimSpace(line))
		}
	}
	for i, cell := range seaProbe.Cells {
		answer, _, found := readShot(run.AnswerTo(i+1), d.usual)
		if !found || (answer == battleship.Miss) != (seaProbe.Board.At(cell) == battleship.Water) {
			return run, false
		}
	}
	return run, true
}

func findSeaDriver(ctx context.Context, d seaDriver) (best seaDriver, form cellForm, probe drive.Run, found bool) {
	if taught := d.job.Taught; taught != nil {
		d.plan = drive.Plan{Recipe: *taught, Taught: true}
		d.layout, _ = seaLayoutOf(taught.Sample)
		probe, found = d.works(ctx)
		return d, form, probe, found
	}
	ctx, cancel := probing(ctx)
	defer cancel()
	for i, start := range seaDrivers(d) {
		// A first run hears the prompts, which say what to try next.
		first, _ := start.works(ctx)
		if i == 0 {
			best, probe = start, first
		}
		for _, form := range declaredBy(first.Prompts).likeliestFirst() {
			if len(first.Prompts) == 0 || ctx.Err() != nil {
				break
			}
			start.plan.Recipe.Move = form.lines()
			if run, works := start.works(ctx); works {
				return start, form, run, true
			}
		}
	}
	return best, form, probe, false
}

// seaDrivers lists the files and layouts to try: first those of the student's own samples.
func seaDrivers(d seaDriver) (drivers []seaDriver) {
	setups := d.job.setups(isSea, "campo.txt")
	add := func(file string, layout seaLayout) {
		d.plan, d.layout = drive.Plan{Topic: drive.Battleship, Recipe: drive.Recipe{File: file, Move: cellForms()[0].lines()}}, layout
		if !slices.ContainsFunc(drivers, func(other seaDriver) bool { return other.layout == layout && other.plan.Recipe.File == file }) {
			drivers = append(drivers, d)
		}
	}
	for _, s := range setups {
		if layout, is := seaLayoutOf(s.sample); is {
			add(s.file, layout)
		}
	}
	for _, layout := range commonSeas {
		for _, s := range setups {
			add(s.file, layout)
		}
	}
	return drivers
}
