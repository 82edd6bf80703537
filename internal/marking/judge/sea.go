package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/persist/seamatrix"
)

// seaDriver is one way to drive a program.
type seaDriver struct {
	job    Job
	rules  battleship.Rules
	plan   drive.Plan
	layout seaLayout
	// usual is the lines that it prints whatever a shot finds.
	usual []string
	// learnt is the lines of a run that went well.
	learnt *drive.Recipe
}

func (d seaDriver) run(ctx context.Context, content string, cells []grid.Cell) (drive.Run, error) {
	plan := d.plan
	plan.Content = content
	for _, cell := range cells {
		plan.Moves = append(plan.Moves, cellMove(cell))
	}
	return d.job.Bench.Drive(ctx, plan)
}

// Battleship judges a program with a menu that loads a board, fires at it and saves it.
func Battleship(ctx context.Context, job Job, rules battleship.Rules) (Verdict, error) {
	driver, form, probe, found := findSeaDriver(ctx, seaDriver{job: job, rules: rules})
	recipe := driver.plan.Recipe
	if recipe.Sample = driver.layout.write(seaProbe.Board); job.Taught == nil {
		one, _ := driver.run(ctx, recipe.Sample, seaProbe.Cells[:1]) // the cases meet any error again
		recipe, _ = recipe.Learn(one.Turns, cellMove(seaProbe.Cells[0]), append([][]string{recipe.Move}, cellFormLines()...))
	}
	if !found {
		verdict := byHand(CannotDrive, probe)
		verdict.Recipe = recipe
		return verdict, ctx.Err()
	}
	// A notation that works, but is not the one asked for, is a bug and no convention.
	asked, conflict := declaredBy(probe.Prompts), Nothing
	if job.Taught == nil {
		conflict = asked.against(form)
	}
	if conflict != Nothing {
		driver.plan.Recipe.Move = asked.applied(form).lines()
	} else if job.Taught == nil {
		driver.learnt = &recipe
	}
	cases, err := driver.try(ctx)
	verdict := verdictOn(cases)
	verdict.Recipe = recipe
	if verdict.Outcome == Wrong && slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == WrongAnswer }) {
		verdict.Mistake = cmp.Or(conflict, seaMistake(cases, rules))
	}
	// "Riga e colonna, es. A5" is as likely to be loose wording as a bug.
	if conflict == RowsForColumns && form.hasLetter() && len(probe.Prompts) < 2 {
		verdict.doubt()
	}
	if output := probe.Output(); !strings.Contains(output, "Acqua") || !strings.Contains(output, "Colpito") {
		verdict.Notes = append(verdict.Notes, OwnWording)
	}
	return verdict, err
}

func (d seaDriver) try(ctx context.Context) (cases []Case, err error) {
	for _, question := range seaCases() {
		c, err := confirmed(d.plan, d.learnt, func(plan drive.Plan) (Case, error) {
			driver := d
			driver.plan = plan
			run, err := driver.run(ctx, d.layout.write(question.Board), question.Cells)
			return d.judge(question, run), err
		})
		if err != nil {
			return nil, err
		}
		if cases = append(cases, c); c.isSlow() {
			return cases, nil
		}
	}
	if cases[0].Fault == Nothing {
		reloaded, err := d.reload(ctx, cases[0])
		if cases = append(cases, reloaded); err != nil {
			return nil, err
		}
	}
	// The exercise has the coordinates validated.
	outside := []grid.Cell{{Col: 2, Row: battleship.Size}, {Col: battleship.Size, Row: 2}, {Col: 2, Row: -1}, {Col: -1, Row: 2}}
	d.plan.Illegal = true
	for _, cell := range outside {
		if typed := strings.Join(cellMove(cell).Fill(d.plan.Recipe.Move), " "); strings.ContainsAny(typed, "@-") {
			continue
		}
		run, err := d.run(ctx, d.layout.write(seaProbe.Board), []grid.Cell{cell})
		if err != nil {
			return nil, err
		}
		cases = append(cases, d.judgeIllegal(run))
	}
	return cases, nil
}

func (d seaDriver) judgeIllegal(run drive.Run) Case {
	c := Case{Run: run}
	if c.broken() {
		c.Fault = TakesIllegal
		return c
	}
	answer := run.AnswerTo(1)
	if _, said, taken := readShot(answer, d.usual); taken && !drive.Refusal.MatchString(answer) {
		c.Got = said
		return c.failing(TakesIllegal)
	}
	return c
}

// reload gives a program the file that it saved, and fires where it has hit.
func (d seaDriver) reload(ctx context.Context, earlier Case) (Case, error) {
	saved, name := savedMatrix(earlier.Run, d.plan.Recipe.File)
	question := seaCase("", "", "D4 B7 H2")
	question.Board = earlier.Sea.Board
	for _, cell := range earlier.Sea.Cells {
		question.Board.Fire(cell, d.rules)
	}
	run, err := d.run(ctx, saved, question.Cells)
	c := d.judge(question, run)
	if c.Fault != Nothing {
		c.Fault, c.Doubtful = CannotReload, name != d.plan.Recipe.File && name != drive.SavedName
	}
	return c, err
}

// savedMatrix is the written file that has most digits, and is not a copy of the old one.
func savedMatrix(run drive.Run, given string) (content, name string) {
	return savedAmong(run, given, func(text string) int {
		digits, _ := readMatrix(text)
		return len(digits)
	})
}

func (d seaDriver) judge(question SeaCase, run drive.Run) Case {
	c, board := Case{Run: run, Sea: &question}, question.Board
	for i, cell := range question.Cells[:run.Moves] {
		want, output := board.Fire(cell, d.rules).Answer, run.AnswerTo(i+1)
		heard, said, found := readShot(output, d.usual)
		if heard == battleship.Sunk && d.rules == battleship.Basic {
			heard = battleship.Hit // the basic form does not ask for it, nor forbid it
		}
		// An error of any wording is the fourth answer.
		if !found && want == battleship.AlreadyHit && strings.Contains(strings.ToLower(output), "error") {
			heard, found = want, true
		}
		if found {
			question.Heard = append(question.Heard, heard)
		}
		if c.Fault != Nothing || found && heard == want {
			continue
		}
		question.Shown, c.Expected, c.Got = i+1, cell.String()+": "+d.job.Wording.Answer(want), said
		switch {
		case found:
			c.Fault = WrongAnswer
		case i == run.Moves-1 && c.broken():
		case drive.Refusal.MatchString(output) && want != battleship.AlreadyHit:
			c.Fault = RefusesLegal
		default:
			c = c.doubting(CannotRead)
		}
	}
	switch {
	case c.Fault == WrongAnswer:
		// What follows the wrong answer is of no interest.
		c.Run.Turns = slices.Clone(run.Turns[:1+slices.IndexFunc(run.Turns, func(turn drive.Turn) bool { return turn.Move == question.Shown })])
		c.Run.Turns[len(c.Run.Turns)-1].Replied = false
		return c
	case c.Fault != Nothing, c.broken():
		return c
	case run.Moves < len(question.Cells):
		question.Shown, c.Expected = run.Moves+1, question.Cells[run.Moves].String()
		if run.End == sandbox.Exited || run.Lost {
			return c.doubting(CannotDrive)
		}
		return c.doubting(CannotRead)
	}
	question.Shown = run.Moves
	return d.judgeSave(c, board)
}

// judgeSave lets a program mark its misses and its wrecks in any way that keeps them apart from whole ships.
func (d seaDriver) judgeSave(c Case, board battleship.Board) Case {
	saved, name := savedMatrix(c.Run, d.plan.Recipe.File)
	digits, whole := readMatrix(saved)
	c.Expected, c.Got = strings.TrimSpace(seamatrix.Format(board)), strings.TrimSpace(saved)
	switch {
	case name == "" && !c.Run.Lost:
		return c.doubting(NothingSaved)
	case !whole && (c.Run.Lost || c.Run.End == sandbox.Waiting):
		return c.doubting(CannotDrive)
	case !whole:
		// A row or a column short is a loop's bound; anything else may be a format of its own.
		c.Doubtful = !slices.Contains([]int{7 * 8, 7 * 7}, len(digits))
		return c.failing(WrongSave)
	}
	for cell := range grid.All(battleship.Size) {
		digit, want := digits[cell.Row*battleship.Size+cell.Col], board.At(cell)
		ownMark := digit > int(battleship.Struck) || digit < 0
		mayBeMarked := want == battleship.Struck || slices.Contains(c.Sea.Cells, cell)
		if digit != int(want) && (!ownMark || !mayBeMarked) {
			c.Sea.Differing |= battleship.AreaOf(cell)
			c.Fault = WrongSave
		}
	}
	return c
}
