package i18n

import (
	"cmp"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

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

// A teacher's own exercise on the command line.
var (
	HelpOwnExercise = Message{"un tuo esercizio, fatto di casi e risposte", "an exercise of your own, made of cases and answers"}
	HelpCases       = Message{"`DIR` ha NOME.in e NOME.out per ogni caso; oppure è un file .esercizio", "`DIR` has NAME.in and NAME.out for each case; or it is a .esercizio file"}
	HelpSolution    = Message{"ricava le risposte eseguendo il sorgente `FILE`", "get the answers by running the source `FILE`"}
	HelpTolerance   = Message{"un numero può distare fino a `X` da quello giusto", "a number may be up to `X` from the right one"}
	HelpExact       = Message{"chiede lo stesso output, parola per parola", "ask for the same output, word for word"}
	CLINeedsCases   = Message{"manca --cases, con la cartella dei casi o il file .esercizio", "--cases is missing, with the folder of cases or the .esercizio file"}
	OwnReplaced     = Message{"vale la risposta della soluzione, diversa da quella già scritta, per: %s", "the solution's answer holds, and differs from the written one, for: %s"}
	notATolerance   = Message{"la tolleranza è un numero da 0 in su, come 0,01", "the tolerance is a number from 0 up, such as 0.01"}
	notOneProgram   = Message{"la soluzione deve essere un solo programma: un sorgente, o uno ZIP con i suoi sorgenti", "the solution must be one program: a source, or a ZIP of its sources"}
	untitled        = Message{"Esercizio", "Exercise"}
)

// OwnTitle is never empty.
func (l Language) OwnTitle(d custom.Definition) string { return cmp.Or(d.Title, l.T(untitled)) }

// Why a case cannot be added to a built-in exercise.
var (
	caseOfOtherExercise = Message{"la classe aperta ha svolto un altro esercizio. Apri prima le consegne di questo, poi aggiungi il caso", "the open class did another exercise. Open the hand-ins of this one first, and then add the case"}
	caseIsThere         = Message{"hai già aggiunto questo caso", "you have added this case already"}
	unfitHex            = Message{"i programmi si provano solo sul tavoliere 9 × 9", "programs are tried only on the 9 × 9 board"}
	unfitSlip           = Message{"servono tutti e cinque i segni della schedina", "all five signs of the slip are needed"}
	unfitSea            = Message{
		"nella vista Esercizio serve un campo con navi diritte che non si toccano (con le regole di base possono toccarsi), e almeno un colpo che ne lasci una a galla",
		"the Exercise view needs a board with straight ships that do not touch (under the basic rules they may), and at least one shot that leaves a ship afloat",
	}
	unfitDelivery = Message{
		"un caso è l'ultima consegna registrata, con la cantina com'era prima. Perché ogni programma possa leggerlo servono da 1 a 9 vini tutti diversi, da 1 a 999 bottiglie ciascuno, e nomi di tre parole al massimo, con l'iniziale maiuscola e senza accenti, cifre o apostrofi, come «Barolo»",
		"a case is the last delivery entered, with the cellar as it was before. For any program to read it, it needs 1 to 9 different wines, 1 to 999 bottles of each, and names of at most three words, with a capital first and no accents, digits or apostrophes, such as “Barolo”",
	}
)

func (l Language) unfit(own trial.OwnCase) string {
	switch {
	case own.Sea != nil:
		return l.T(unfitSea)
	case own.Delivery != nil:
		return l.T(unfitDelivery)
	case own.Slip != "":
		return l.T(unfitSlip)
	}
	return l.T(unfitHex)
}

// OwnCase describes a teacher's case of a built-in exercise, in a line.
func (l Language) OwnCase(own trial.OwnCase) string {
	switch {
	case own.Hex != nil:
		outcome, board := l.T(Message{"Non vince nessuno", "Nobody wins"}), own.Hex.Board()
		if winner := board.Winner(); winner != hex.Nobody {
			outcome = l.T(Message{"Vince il giocatore %s", "Player %s wins"}, strings.ToUpper(winner.String()))
		}
		return outcome + ". X: " + cellNames(own.Hex.X) + "; O: " + cellNames(own.Hex.O)
	case own.Sea != nil && len(own.Sea.Shots) == 0:
		return l.T(Message{"Colpi sulle navi in %s", "Shots at the ships on %s"}, cellNames(own.Sea.Intact))
	case own.Sea != nil:
		return l.T(Message{"Colpi in %s, con le navi in %s", "Shots at %s, with ships on %s"}, cellNames(own.Sea.Shots), cellNames(own.Sea.Intact))
	case own.Delivery != nil:
		return l.T(Message{"Arriva %s. In cantina: %s", "%s comes. In the cellar: %s"}, wineNames(own.Delivery.Coming), wineNames(own.Delivery.Before...))
	}
	return own.Slip
}

func cellNames(cells []grid.Cell) string {
	var names []string
	for _, cell := range cells {
		names = append(names, cell.String())
	}
	return cmp.Or(strings.Join(names, " "), "–")
}

func wineNames(wines ...verdict.Wine) string {
	var names []string
	for _, wine := range wines {
		names = append(names, wine.Name+" ("+strconv.Itoa(int(wine.Bottles))+")")
	}
	return strings.Join(names, ", ")
}
