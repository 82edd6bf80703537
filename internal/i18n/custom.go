package i18n

import "tavoliere/internal/marking/exercises/custom"

// What can be wrong with a teacher's own exercise.
var (
	tooFewCases       = Message{"servono almeno due casi, con risposte diverse", "at least two cases are needed, with different answers"}
	sameAnswers       = Message{"tutti i casi hanno la stessa risposta: un programma potrebbe stamparla senza calcolare nulla. Aggiungi un caso con una risposta diversa", "all the cases have the same answer: a program could print it and work out nothing. Add a case with another answer"}
	negativeTolerance = Message{"la tolleranza non può essere negativa", "the tolerance cannot be negative"}
	solutionUnbuilt   = Message{"la soluzione non si può eseguire. %s: %s", "the solution cannot be run. %s: %s"}

	defects = [...]Message{
		custom.NoAnswer:       {"il caso «%s» non ha una risposta", "the case “%s” has no answer"},
		custom.NoInput:        {"il caso «%s» ha una risposta, ma manca il suo file .in", "the case “%s” has an answer, but no .in file"},
		custom.AnswerTooLong:  {"la risposta del caso «%s» supera i 12 KB", "the answer to the case “%s” is over 12 KB"},
		custom.NameTaken:      {"ogni caso deve avere un nome tutto suo: «%s» non va bene", "each case needs a name of its own: “%s” will not do"},
		custom.FileOutside:    {"un file del caso «%s» è fuori dalla sua cartella", "a file of the case “%s” lies outside its folder"},
		custom.SolutionFails:  {"la soluzione non supera il caso «%s»", "the solution fails the case “%s”"},
		custom.SolutionVaries: {"nel caso «%s» la soluzione risponde ogni volta in modo diverso", "in the case “%s” the solution answers differently each time"},
	}
)

func (l Language) caseError(e custom.CaseError) string {
	if e.Defect == custom.SolutionFails {
		return l.T(defects[e.Defect], e.Case) + ". " + l.Finding(e.Finding)
	}
	return l.T(defects[e.Defect], e.Case)
}
