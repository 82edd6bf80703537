package i18n

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/feedback"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/moodle"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/verdict"
)

// ExerciseOf is the title of a class's exercise.
func (l Language) ExerciseOf(class gradebook.Class) string {
	if class.IsOwn() {
		return l.OwnTitle(class.Own.Definition)
	}
	for id := range exercise.Count {
		if id.String() == class.Exercise {
			return l.Exercise(id)
		}
	}
	if gradebook.Family(class.Exercise) == exercise.Battleship.String() {
		return l.T(PracticeBasic)
	}
	return class.Exercise
}

var judgedRows = map[grade.RowID]Message{grade.Modularity: {"Modularità", "Modularity"}, grade.Comments: {"Commenti", "Comments"}}

// RowTitle names a row of a class's rubric. It is empty for a teacher's row that has yet to be named.
func (l Language) RowTitle(class gradebook.Class, row grade.Row) string {
	if row.Judged {
		return cmp.Or(row.Title, l.T(judgedRows[row.ID]), l.T(projectRows[row.ID]))
	}
	return cmp.Or(row.Title, l.Requirement(class.Exercise, verdict.Requirement(row.ID)))
}

var standings = map[verdict.Standing]Message{verdict.Met: {"sì", "yes"}, verdict.NotMet: {"no", "no"}, verdict.NotKnown: {"non si sa", "not known"}}

// Standing answers whether a requirement is met.
func (l Language) Standing(standing verdict.Standing) string { return l.T(standings[standing]) }

// Mistake words what some students got wrong alike.
func (l Language) Mistake(class gradebook.Class, mistake gradebook.Mistake) string {
	fault := []rune(l.Finding(mistake.Finding))
	if mistake.Requirement == "" || len(fault) == 0 {
		return string(fault)
	}
	fault[0] = unicode.ToLower(fault[0])
	return l.RowTitle(class, grade.Row{ID: grade.RowID(mistake.Requirement)}) + ": " + string(fault)
}

var captions = [...]Message{
	exhibit.Given: {"La prova", "The trial"}, exhibit.Right: {"La risposta giusta", "The right answer"},
	exhibit.Theirs: {"Secondo il programma", "According to the program"}, exhibit.TheirFile: {"In rosso: diverso nel file salvato", "In red: different in the saved file"},
}

// Caption says whose view a board is.
func (l Language) Caption(caption exhibit.Caption) string { return l.T(captions[caption]) }

// Points writes points, or a grade, as a number.
func (l Language) Points(value grade.Value) string { return value.Format(l.decimalMark()) }

// Grade is as the teacher wrote it, if they did.
func (l Language) Grade(score grade.Score) string {
	return cmp.Or(score.Written, l.Points(score.Grade))
}

// GradeFault says in a few words why what was typed is no grade.
func (l Language) GradeFault(err error) string {
	if outside, is := errors.AsType[grade.RangeError](err); is {
		return l.T(gradeRange, l.Points(outside.Bottom), l.Points(outside.Top))
	}
	if errors.Is(err, grade.ErrOtherScale) {
		return l.T(gradeOtherScale)
	}
	return l.T(gradeForms)
}

// RubricFault says why a rubric cannot give grades.
func (l Language) RubricFault(err error) error {
	outside, isFloor := errors.AsType[grade.RangeError](err)
	switch {
	case isFloor:
		return Say(floorRange, l.Points(outside.Bottom), l.Points(outside.Top))
	case errors.Is(err, grade.ErrStep):
		return Say(stepRange)
	case errors.Is(err, grade.ErrNoPoints):
		return Say(noPoints)
	}
	return Say(pointsRange, l.Points(grade.MostPoints))
}

// LeftToDo lists what a class still needs of its teacher.
func (l Language) LeftToDo(o gradebook.Overview) (parts []string) {
	add := func(what Message, count int) {
		if count > 0 {
			parts = append(parts, l.T(what, count))
		}
	}
	add(MarkReady, o.Unmarked)
	add(leftDoubts, o.Doubts)
	add(leftWaiting, o.Waiting)
	add(leftChanged, o.Changed)
	add(leftAbsent, o.Absent)
	return parts
}

// Filled says what was written into Moodle's worksheet.
func (l Language) Filled(filled moodle.Filled, path string) string {
	sentences := []string{l.T(filledCount, filled.Count, l.Points(filled.Maximum), path)}
	if filled.Replaced > 0 {
		sentences = append(sentences, l.T(filledReplaced, filled.Replaced))
	}
	if len(filled.Missing) > 0 {
		sentences = append(sentences, l.T(filledMissing, strings.Join(filled.Missing, ", ")))
	}
	return strings.Join(sentences, " ")
}

// ReportLabels is the words of a class's table.
func (l Language) ReportLabels() report.Labels {
	return report.Labels{
		HandIn: l.T(Message{"Consegna", "Hand-in"}), Grade: l.T(MarkGrade), Outcome: l.T(MarkOutcome), Why: l.T(Message{"Perché", "Why"}),
		Passed: l.T(Message{"Casi superati", "Cases passed"}), Cases: l.T(Message{"Casi", "Cases"}), Expected: l.T(MarkExpected), Got: l.T(MarkGot),
		Notes: l.T(MarkNotes), Remark: l.T(MarkRemark), Overruled: l.T(MarkOverruled), NotHandedIn: l.T(MarkNotHandedIn),
	}
}

// FeedbackLabels is the words of a student's page.
func (l Language) FeedbackLabels() feedback.Labels {
	return feedback.Labels{
		Grade: l.T(Message{"voto su", "grade out of"}), Points: l.T(Message{"Punti", "Points"}), Open: l.T(Message{"Non valutato", "Not assessed"}),
		Remark: l.T(Message{"Le osservazioni dell'insegnante", "Your teacher's remarks"}), LineRemarks: l.T(Message{"Osservazioni sul codice", "Remarks on the code"}),
		Line: l.T(Message{"riga", "line"}), LineGone: l.T(Message{"versione precedente", "earlier version"}),
		Failure:  l.T(Message{"Il caso più semplice in cui il programma sbaglia", "The simplest case that the program gets wrong"}),
		Expected: l.T(MarkExpected), Got: l.T(MarkGot), Screen: l.T(Message{"Sullo schermo (tra «» ciò che è stato scritto)", "On the screen (what was typed is in «»)"}),
		SeaKey:   l.T(Message{"Grigio: nave. Croce: colpito. Nero: affondata. Punto: acqua. Cerchio: l'ultimo colpo.", "Grey: a ship. Cross: hit. Black: sunk. Dot: water. Ring: the last shot."}),
		Compiler: l.T(MarkCompiler), Notes: l.T(MarkNotes), NotHandedIn: l.T(MarkNotHandedIn),
	}
}

// Why something is no grade, what is left to do, and what went into a worksheet.
var (
	gradeForms      = Message{"Scrivi 6,5 o 6½ o 7-", "Type 6.5, 6½ or 7-"}
	gradeRange      = Message{"Va da %s a %s", "From %s to %s"}
	gradeOtherScale = Message{"Era in un'altra scala", "From another scale"}
	floorRange      = Message{"il voto minimo va da %s a %s", "the lowest grade is from %s to %s"}
	stepRange       = Message{"l'arrotondamento dev'essere più di 0 e non superare il voto massimo", "the rounding step must be more than 0, and no more than the top grade"}
	noPoints        = Message{"almeno una riga deve valere dei punti", "at least one row must be worth some points"}
	pointsRange     = Message{"una riga può valere al più %s punti", "a row can be worth at most %s points"}
	leftDoubts      = Message{"Nomi da chiarire: %d", "Names to settle: %d"}
	leftWaiting     = Message{"Voti in attesa: %d", "Grades waiting: %d"}
	leftChanged     = Message{"Voti da rivedere: %d", "Grades to review: %d"}
	leftAbsent      = Message{"Senza consegna: %d", "Not handed in: %d"}
	filledCount     = Message{"Voti scritti: %d, su un massimo di %s, in %s.", "Grades written: %d, out of %s, in %s."}
	filledReplaced  = Message{"Voti diversi che c'erano già, ora sostituiti: %d.", "Other grades that were there, now replaced: %d."}
	filledMissing   = Message{"Non trovati nel foglio: %s.", "Not found in the worksheet: %s."}
	notAWorksheet   = Message{"non è un foglio di valutazione di Moodle con un voto massimo: scaricalo di nuovo dal compito, che deve essere valutato a punteggio", "this is no Moodle grading worksheet with a maximum grade: download it again from the assignment, which must be graded in points"}
	nobodyInSheet   = Message{"nessuno degli studenti che hanno un voto è in questo foglio: forse è di un altro compito", "none of the students who have a grade is in this worksheet: it may be another assignment's"}
)

// Grades, and handing them back.
var (
	MarkGrades       = Message{"Voti…", "Grades…"}
	MarkGrade        = Message{"Voto", "Grade"}
	MarkGradeHint    = Message{"Il tuo voto", "Your grade"}
	MarkProposed     = Message{"Proposto: %s", "Proposed: %s"}
	MarkPoints       = Message{"Punti: %s su %s", "Points: %s of %s"}
	MarkRowsWaiting  = Plural{Message{"%s riga da decidere", "%s row to decide"}, Message{"%s righe da decidere", "%s rows to decide"}}
	MarkChanged      = Message{"I sorgenti sono cambiati dopo il voto: controlla se vale ancora.", "The sources have changed since the grade: see whether it still holds."}
	MarkGradeWas     = Message{"Prima era %s.", "It was %s."}
	MarkWaitingShort = Message{"voto?", "grade?"}
	MarkChangedShort = Message{"da rivedere", "review"}
	MarkStillHolds   = Message{"Va bene così", "It is fine"}

	MarkRubricMenu    = Message{"Griglia di valutazione…", "Rubric…"}
	MarkScale         = Message{"Scala", "Scale"}
	MarkOutOfTen      = Message{"Da 1 a 10", "From 1 to 10"}
	MarkOutOfThirty   = Message{"In trentesimi", "Out of 30"}
	MarkInPoints      = Message{"In punti", "In points"}
	MarkFloor         = Message{"Voto minimo", "Lowest grade"}
	MarkStep          = Message{"Arrotonda a", "Round to"}
	MarkRowsAndPoints = Message{"I punti di ogni riga", "Each row's points"}
	MarkAddRow        = Message{"Una riga che giudichi tu", "A row that you judge"}
	MarkRowHint       = Message{"Per esempio: leggibilità", "For example: readability"}
	MarkRowUnnamed    = Message{"una riga non ha un nome", "one row has no name"}
	MarkNotANumber    = Message{"%s: «%s» non è un numero con al più due decimali", "%s: “%s” is not a number with at most two decimals"}
	MarkOpenRubric    = Message{"Apri una griglia…", "Open a rubric…"}
	MarkSaveRubric    = Message{"Salva la griglia…", "Save the rubric…"}
	MarkNoGrades      = Message{"Nascondi i voti", "Hide the grades"}

	MarkHandBack        = Message{"Restituisci…", "Hand back…"}
	MarkNotFinished     = Message{"Non hai ancora finito. %s", "You have not finished yet. %s"}
	MarkToStudents      = Message{"Agli studenti: un PDF ciascuno", "To the students: a PDF each"}
	MarkAsZip           = Message{"ZIP da caricare su Moodle…", "ZIP to upload to Moodle…"}
	MarkAsFolder        = Message{"In una cartella…", "In a folder…"}
	MarkAsPDF           = Message{"Tutti in un PDF, da stampare…", "All in one PDF, to print…"}
	MarkReplaceFeedback = Message{"In «%s» ci sono già dei PDF con gli stessi nomi. Sostituirli?", "“%s” has PDFs with the same names already. Replace them?"}
	MarkToRegister      = Message{"Al registro, nell'ordine dell'elenco", "To the register, in the list's order"}
	MarkCopyGrades      = Message{"Copia nomi e voti", "Copy names and grades"}
	MarkCopied          = Message{"Nomi e voti sono negli appunti: incollali nel registro o in un foglio di calcolo.", "The names and grades are on the clipboard: paste them into the register or a spreadsheet."}
	MarkWorksheet       = Message{"Nel foglio di valutazione di Moodle…", "Into Moodle's grading worksheet…"}
	MarkPickWorksheet   = Message{"Il foglio di valutazione scaricato da Moodle", "The grading worksheet downloaded from Moodle"}
	MarkAsWorkbook      = Message{"Tabella Excel…", "Excel table…"}
	MarkAsCSV           = Message{"Tabella CSV…", "CSV table…"}
	MarkWritten         = Message{"Salvato in %s", "Saved in %s"}
	MarkFeedbackFile    = Message{"schede", "feedback"}
	MarkTableFile       = Message{"tabella", "table"}
	MarkGradesFile      = Message{"voti", "grades"}
)
