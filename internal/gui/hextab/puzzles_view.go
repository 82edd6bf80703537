package hextab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/course"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// puzzleWidgets is the panel of the course and the puzzles.
type puzzleWidgets struct {
	page    *widgets.Page
	shelves *widgets.Choice[shelf]
	list    *widgets.List
	title   *widgets.Caption
	text    *widgets.Caption

	next, again, takeBack, hint, swap *widgets.Button
}

func (z *puzzles) build(page *widgets.Page) fyne.CanvasObject {
	t := z.env.T
	button := func(label i18n.Message, icon fyne.Resource, act func()) *widgets.Button {
		return widgets.NewButton(t(label), icon, func() {
			act()
			z.redraw()
		})
	}
	z.page, z.title, z.text = page, widgets.Heading(""), widgets.NewRemark(5)
	z.shelves = widgets.NewChoice(func(chosen shelf) {
		z.setShelf(chosen)
		z.redraw()
	}, widgets.Opt(lessons, t(i18n.HexCourse)), widgets.Opt(book, t(i18n.HexPlayAndWin)))
	z.list = widgets.NewList(z.rows, z.item)
	z.list.OnChosen = func(row int, _ bool) { z.openRow(row) }
	z.again = button(i18n.HexTryAgain, theme.ViewRefreshIcon(), func() { z.setTask(z.index, z.attempt.Round) })
	z.next = button(i18n.HexNextPuzzle, theme.NavigateNextIcon(), z.goOn).Once()
	z.takeBack = button(i18n.HexTakeBack, theme.ContentUndoIcon(), func() { z.step(undo.Back) })
	z.hint = button(i18n.HexHint, theme.QuestionIcon(), z.askHint)
	z.swap = button(i18n.HexSwap, theme.ViewRefreshIcon(), func() { z.play(hex.Move{Action: hex.SwapPieces}) })
	return widgets.Border(
		container.NewVBox(z.title, z.text, widgets.Row(z.hint, z.next), widgets.Row(z.takeBack, z.again), z.swap),
		z.shelves.Row, nil, nil, z.list)
}

// rows counts those of the list, which has one for each lesson, or for each puzzle.
func (z *puzzles) rows() int {
	if z.shelf == lessons {
		return len(course.Lessons())
	}
	return len(z.tasks)
}

func (z *puzzles) tasksOf(row int) []course.Task {
	if z.shelf == lessons {
		return course.Lessons()[row].Tasks
	}
	return z.tasks[row : row+1]
}

// place is the row of the task on show, and which of that row's tasks it is.
func (z *puzzles) place() (row, within int) {
	for within = z.index; within >= len(z.tasksOf(row)); row++ {
		within -= len(z.tasksOf(row))
	}
	return row, within
}

func (z *puzzles) openRow(row int) {
	tasks := z.tasksOf(row)
	name := tasks[z.progress().Next(tasks, 0)].Name
	z.setTask(slices.IndexFunc(z.tasks, func(task course.Task) bool { return task.Name == name }), 0)
	z.redraw()
}

func (z *puzzles) item(row int) widgets.Item {
	t, tasks := z.env.T, z.tasksOf(row)
	done := z.progress().Count(tasks)
	item := widgets.Item{Icon: theme.RadioButtonIcon()}
	if done == len(tasks) {
		item.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	}
	if z.shelf == lessons {
		item.Text, item.Remark = t(i18n.HexLessons[row].Title), fmt.Sprintf("%d/%d", done, len(tasks))
	} else {
		p := puzzle.Book()[row]
		item.Text, item.Remark = fmt.Sprintf("%d.  %s", row+1, t(i18n.HexThemes[p.Theme])), sizeName(p.Board.Size())
	}
	return item
}

func (z *puzzles) refresh(pic *hexboard.Picture) {
	t, attempt := z.env.T, z.attempt
	row, within := z.place()
	z.draw(pic)
	z.page.Banner.Say(z.headline())
	z.shelves.Display(z.shelf)
	z.list.Display(row)
	widgets.Reveal(z.shelf == lessons, z.text)
	widgets.Reveal(attempt.Task.Kind == course.Choose, z.swap)
	widgets.Enable(attempt.MaySwap(), z.swap)
	widgets.Enable(!attempt.IsFresh(), z.takeBack, z.again)
	widgets.Enable(attempt.PupilsTurn() && attempt.Slip == nil, z.hint)
	z.takeBack.Importance, z.again.Importance, z.next.Importance = widget.MediumImportance, widget.MediumImportance, widget.MediumImportance
	switch {
	case attempt.IsWon():
		z.next.Primary()
	case attempt.Position.Winner() != hex.Nobody:
		z.again.Primary()
	case attempt.Slip != nil:
		z.takeBack.Primary()
	}
	done := z.progress().Count(z.tasks)
	if z.shelf == lessons {
		z.title.Say(t(i18n.HexLessons[row].Title)+" · "+t(i18n.HexExerciseOf, within+1, len(z.tasksOf(row))), widgets.Neutral)
		z.text.Say(t(i18n.HexLessons[row].Text), widgets.Neutral)
		z.page.Status.Say(t(i18n.HexCourseProgress, done, len(z.tasks)), widgets.Neutral)
	} else {
		z.title.Say(t(i18n.HexPuzzleNumber, row+1), widgets.Neutral)
		z.page.Status.Say(t(i18n.HexPuzzleProgress, done, len(z.tasks)), widgets.Neutral)
	}
}

func (z *puzzles) draw(pic *hexboard.Picture) {
	attempt, position := z.attempt, z.attempt.Position
	*pic = styled(z.env, position.Board)
	pic.Mover = position.ToMove
	if winner := position.Winner(); winner != hex.Nobody {
		pic.Chain = pic.Board.Check(winner).Chain
	}
	for cell, number := range position.Numbers() {
		if number == len(position.Played) {
			pic.Last = []grid.Cell{cell}
		}
	}
	if attempt.PupilsTurn() {
		pic.Next = attempt.Task.Pupil
	}
	if attempt.Task.Kind == course.Hold && attempt.IsFresh() {
		// The dots show the shape that is under attack.
		for _, cell := range attempt.Task.Needs {
			pic.Needed = append(pic.Needed, hex.Stone{Cell: cell, Owner: attempt.Task.Pupil})
		}
	}
	if slip := attempt.Slip; slip != nil && slip.Move.Action == hex.Place {
		pic.Mistakes = []grid.Cell{slip.Move.Cell}
	}
	if z.tip != nil && z.tip.move.Action == hex.Place {
		pic.Ghosts = []hex.Stone{{Cell: z.tip.move.Cell, Owner: z.tip.move.Player}}
	}
}

func (z *puzzles) headline() (string, widgets.Tone) {
	t, attempt, position := z.env.T, z.attempt, z.attempt.Position
	tone := sideTone(z.env, attempt.Task.Pupil)
	switch slip := attempt.Slip; {
	case attempt.IsWon():
		return t(z.praise()), widgets.Good
	case position.Winner() != hex.Nobody && slip != nil:
		return t(i18n.HexSlipPunished, moveName(z.env, slip.Move)), widgets.Bad
	case slip != nil && slip.Move.Action != hex.Place:
		return t(i18n.HexSwapRefuted, slip.Refutation.Cell) + "\n" + t(i18n.HexSeeWhy), widgets.Bad
	case slip != nil:
		return t(i18n.HexPuzzleRefuted, slip.Move.Cell, slip.Refutation.Cell) + "\n" + t(i18n.HexSeeWhy), widgets.Bad
	case attempt.AwaitsReply():
		return t(i18n.HexThinking, t(i18n.HexComputer), sideName(z.env, position.ToMove)), tone
	case z.tip != nil:
		return t(i18n.HexHintIsJust, z.env.HexReasoned(moveName(z.env, z.tip.move), z.tip.reason)), tone
	case attempt.IsFresh():
		return z.question(), tone
	}
	return t(i18n.HexPuzzleGoOn, position.Played[len(position.Played)-1].Cell), tone
}

func (z *puzzles) question() string {
	t, task, played := z.env.T, z.attempt.Task, z.attempt.Position.Played
	pupil := sideName(z.env, task.Pupil)
	switch {
	case z.shelf == book:
		return t(i18n.HexPuzzleTask, pupil)
	case task.Kind == course.Hold:
		return t(i18n.HexTaskHold, z.attempt.Round+1, len(task.Rounds), played[0].Cell, pupil)
	case task.Kind == course.Choose:
		return t(i18n.HexTaskChoose, played[0].Cell, pupil)
	case task.Pupil == hex.X:
		return t(i18n.HexTaskWin, pupil, t(i18n.HexColumnsOfX))
	}
	return t(i18n.HexTaskWin, pupil, t(i18n.HexRowsOfO))
}

func (z *puzzles) praise() i18n.Message {
	row, within := z.place()
	tasks := z.tasksOf(row)
	switch {
	case !z.attempt.IsLastRound():
		return i18n.HexRoundHeld
	case z.shelf == book, within < len(tasks)-1, z.progress().Count(tasks) < len(tasks):
		return i18n.HexPuzzleSolved
	case row == z.rows()-1 && z.isFinished(lessons):
		return i18n.HexCourseDone
	}
	return i18n.HexLessonDone
}
