// Package feedback is what goes back to each student: a page with the grade, the rubric, the
// teacher's remarks and the simplest failure. It has nobody else's name in it.
package feedback

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/names"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// Labels is a page's fixed words.
type Labels struct {
	Grade, Points, Open, Remark, LineRemarks, Line, LineGone string
	Failure, Expected, Got, Screen, Compiler, Notes          string
	NotHandedIn, SeaKey                                      string
}

// Wording phrases a page.
type Wording interface {
	FeedbackLabels() Labels
	ExerciseOf(gradebook.Class) string
	RowTitle(gradebook.Class, grade.Row) string
	Outcome(verdict.Outcome) string
	Finding(verdict.Finding) string
	Summary(verdict.Verdict) string
	Caption(exhibit.Caption) string
	Points(grade.Value) string
	Grade(grade.Score) string
	Date(time.Time) string
	BallotWords() (title, rule string)
	// Indicators has no text for a student who is in no group.
	Indicators(gradebook.Class, gradebook.Student) (title, text string)
}

// Papers is a class's feedback.
type Papers struct {
	Class gradebook.Class
	Date  time.Time
	Words Wording
}

// recipients is those who have something to be told: a verdict, a remark or a grade.
func (p Papers) recipients() []gradebook.Student {
	return slices.DeleteFunc(slices.Clone(p.Class.Students), func(s gradebook.Student) bool {
		return s.Outcome() == "" && s.Remark == "" && len(s.LineRemarks) == 0 && !p.Class.Score(s).Decided
	})
}

func (p Papers) document(title string, pages []vector.Page) vector.Document {
	return vector.Document{Title: title, Date: p.Date, Fonts: vector.PrintFonts, Pages: pages}
}

// Booklet is everybody's pages in one PDF, to print.
func (p Papers) Booklet(ctx context.Context) ([]byte, problem.List, error) {
	var pages []vector.Page
	everybody := p.Class.Names()
	for _, s := range p.recipients() {
		pages = append(pages, p.pagesOf(s, everybody)...)
	}
	data, notices, err := p.document(p.Words.ExerciseOf(p.Class), pages).PDF(ctx)
	notices.Append(p.mentions())
	return data, notices, err
}

// mentions points out each remark that may name somebody else. A word alone is not hidden, since it may be no name.
func (p Papers) mentions() (notices problem.List) {
	everybody := p.Class.Names()
	for _, s := range p.Class.Students {
		written := s.Remark
		for _, remark := range s.LineRemarks {
			written += "\n" + remark.Text
		}
		own := slices.Concat(s.Names()...)
		if word := names.Mention(names.VeilOf(everybody, own).Over(written), everybody, own); word != "" {
			notices.Add(0, problem.RemarkNames.With(s.Name, word))
		}
	}
	return notices
}

// pagesOf fits all but the remarks on lines on one page, by showing less of what the program wrote. The teacher's words are never cut.
func (p Papers) pagesOf(s gradebook.Student, everybody []names.Name) []vector.Page {
	l := letter{Papers: p, labels: p.Words.FeedbackLabels(), student: s, score: p.Class.Score(s)}
	for _, room := range []room{{24, 190, 10.5}, {16, 170, 10.5}, {10, 150, 10}, {6, 125, 9.5}, {3, 100, 8.5}} {
		l.room, l.flow = room, newFlow(names.VeilOf(everybody, slices.Concat(s.Names()...)))
		l.heading()
		l.rubric()
		l.section(p.Words.Indicators(p.Class, s))
		l.section(l.labels.Remark, s.Remark)
		l.failure()
		if len(l.pages) == 1 {
			break
		}
	}
	l.lineRemarks()
	return l.pages
}

// room is how much a letter may take: lines of a program's output, a board's height, and the size of its type.
type room struct {
	lines       int
	board, size float64
}

// letter is one student's feedback, as it is laid out.
type letter struct {
	Papers
	*flow
	room
	labels  Labels
	student gradebook.Student
	score   grade.Score
}

func (l *letter) heading() {
	const gradeWidth = 110
	l.page().Add(vector.Text{Text: l.student.Name, At: vector.Point{X: margin, Y: l.y + 10}, Face: vector.Bold, Size: 20, Colour: ink}.Within(textWidth - gradeWidth))
	about := []string{l.Words.ExerciseOf(l.Class), l.Words.Date(l.Date), l.outcome()}
	l.put(strings.Join(slices.DeleteFunc(about, func(part string) bool { return part == "" }), " · "), margin, l.y+34, vector.FromLeft, vector.Regular, 11, muted)
	if l.Class.Grading && l.score.Decided {
		l.put(l.Words.Grade(l.score), margin+textWidth, l.y+10, vector.FromRight, vector.Bold, 28, accent)
		l.put(l.labels.Grade+" "+l.Words.Points(l.Class.Rubric.Top()), margin+textWidth, l.y+34, vector.FromRight, vector.Regular, 11, muted)
	}
	l.y += 48
	l.rule(accent, 1.5)
	l.y += 6
}

// outcome leaves out the marker's doubts once the teacher has settled them with a grade, and a failure that the teacher has let pass.
func (l *letter) outcome() string {
	_, failed := l.student.Failure()
	isForgiven := l.student.Outcome() == verdict.Wrong && l.student.Overruled() == "" && !failed
	switch outcome := l.student.Outcome(); {
	case !l.student.HandedIn():
		return l.labels.NotHandedIn
	case outcome == "", outcome == verdict.NoCompiler, outcome == verdict.ByHand && l.score.Decided, isForgiven:
		return ""
	default:
		return l.Words.Outcome(outcome)
	}
}

func (l *letter) rubric() {
	const titleWidth, pointsWidth = 215, 62
	if !slices.ContainsFunc(l.score.Lines, func(line grade.Line) bool { return line.Level() != grade.Open }) {
		return
	}
	for _, line := range l.score.Lines {
		if line.Judged && !l.Class.Grading {
			continue
		}
		y := l.take(l.size * 1.65)
		l.page().Add(sign(line.Level(), vector.Point{X: margin + 5, Y: y})...)
		l.page().Add(l.text(l.Words.RowTitle(l.Class, line.Row), margin+18, y, vector.Regular, l.size, ink).Within(titleWidth - 24))
		l.page().Add(l.text(l.reasonFor(line), margin+titleWidth, y, vector.Regular, l.size-1.5, muted).Within(textWidth - titleWidth - pointsWidth))
		if l.Class.Grading && line.Level() != grade.Open {
			l.put(l.outOf(line.Earned(), line.Points), margin+textWidth, y, vector.FromRight, vector.Regular, l.size, ink)
		}
		l.rule(faint, 0.5)
	}
	if l.Class.Grading && l.score.Waiting == 0 {
		l.put(l.labels.Points+"  "+l.outOf(l.score.Earned, l.score.Total), margin+textWidth, l.take(l.size*1.9), vector.FromRight, vector.Bold, l.size, ink)
	}
}

func (l *letter) outOf(earned, total grade.Value) string {
	return l.Words.Points(earned) + " / " + l.Words.Points(total)
}

func (l *letter) reasonFor(line grade.Line) string {
	switch {
	case line.Level() == grade.Open:
		return l.labels.Open
	case line.Found == grade.None && line.Level() != grade.Full:
		return l.Words.Finding(l.student.Check(verdict.Requirement(line.ID)).Reason)
	}
	return ""
}

func (l *letter) title(title string) {
	l.y += l.size
	l.write(title, vector.Bold, l.size+0.5, accent)
}

func (l *letter) section(title, text string) {
	if strings.TrimSpace(text) != "" {
		l.title(title)
		l.write(strings.TrimSpace(text), vector.Regular, l.size, ink)
	}
}

func (l *letter) failure() {
	found := l.student.Verdict
	if found == nil {
		return
	}
	if check, failed := l.Class.OpenFailure(l.student); failed && check.Evidence != nil {
		l.title(l.labels.Failure)
		if mistake, _ := l.student.Mistake(); mistake.Requirement == "" {
			l.write(l.Words.Finding(mistake.Finding), vector.Regular, l.size, ink)
		}
		l.evidence(check.Evidence)
	}
	switch outcome := l.student.Outcome(); {
	case outcome == verdict.DoesNotCompile && found.Messages != "":
		l.title(l.labels.Compiler)
		l.verbatim(firstLines(found.Messages, l.lines), l.size-2)
	case outcome == verdict.ByHand && found.Outcome == outcome && !l.score.Decided:
		l.section(l.Words.Outcome(outcome), l.Words.Summary(*found))
	}
	var notes []string
	for _, note := range found.Notes {
		notes = append(notes, l.Words.Finding(note))
	}
	l.section(l.labels.Notes, strings.Join(notes, "\n"))
}

func (l *letter) evidence(evidence *verdict.Evidence) {
	const gutter = 20
	if boards := exhibit.Boards(l.Class.Exercise, evidence); boards != nil {
		width := (textWidth - gutter) / 2
		height := heightOf(boards, width, l.board)
		top := l.take(height+24) - height/2 - 12
		for i, board := range boards {
			left := margin + float64(i)*(width+gutter)
			l.put(l.Words.Caption(board.Caption), left, top+10, vector.FromLeft, vector.Bold, l.size-1.5, muted)
			l.draw(board, vector.Rect{Corner: vector.Point{X: left, Y: top + 20}, W: width, H: height})
		}
		if boards[0].Sea != nil {
			l.write(l.labels.SeaKey, vector.Regular, l.size-2.5, muted)
		}
	}
	labelled := func(label string, lines []string) {
		if len(lines) > 0 {
			l.y += 3
			l.write(label, vector.Bold, l.size-1.5, muted)
			l.verbatim(lines, l.size-2)
		}
	}
	labelled(l.labels.Expected, firstLines(evidence.Expected, l.lines/3+1))
	labelled(l.labels.Got, firstLines(evidence.Got, l.lines/3+1))
	labelled(l.labels.Screen, exhibit.Screen(evidence, l.lines))
}

func firstLines(text string, most int) []string {
	if text = strings.TrimRight(text, " \r\n"); text == "" {
		return nil
	}
	lines := strings.Split(text, "\n")
	if len(lines) > most {
		return append(lines[:most], "…")
	}
	return lines
}

func (l *letter) lineRemarks() {
	if len(l.student.LineRemarks) > 0 {
		l.keep(9 * l.size) // the title stays with the first remark
		l.title(l.labels.LineRemarks)
	}
	for _, remark := range l.student.LineRemarks {
		place := remark.File + ", " + l.labels.LineGone
		if remark.Line > 0 {
			place = remark.File + ", " + l.labels.Line + " " + strconv.Itoa(remark.Line)
		}
		l.y += 4
		l.keep(5 * l.size)
		l.write(place, vector.Bold, l.size-1.5, muted)
		l.verbatim([]string{remark.Code}, l.size-2)
		l.write(remark.Text, vector.Regular, l.size, ink)
	}
}
