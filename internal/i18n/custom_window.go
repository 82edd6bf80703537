package i18n

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/marking/exercises/custom"
)

// Setting an exercise of one's own.
var (
	OwnMenu            = Message{"Un tuo esercizio…", "Your Own Exercise…"}
	OwnEdit            = Message{"Modifica l'esercizio…", "Edit the Exercise…"}
	OwnExample         = Message{"Un esercizio del docente, con le consegne", "A teacher's own exercise, with hand-ins"}
	OwnTitleHint       = Message{"Il titolo dell'esercizio", "The exercise's title"}
	OwnPickSolution    = Message{"La tua soluzione…", "Your solution…"}
	OwnSolution        = Message{"Soluzione: %s", "Solution: %s"}
	OwnFolder          = Message{"Cartella di casi…", "Folder of cases…"}
	OwnNoCases         = Message{"in «%s» non c'è nessun caso: ognuno è un file NOME.in, con la risposta in NOME.out", "there is no case in “%s”: each is a file NAME.in, with its answer in NAME.out"}
	OwnInput           = Message{"Che cosa si scrive al programma", "What is typed at the program"}
	OwnInputHint       = Message{"%s: i dati", "%s: the input"}
	OwnAnswer          = Message{"La risposta giusta", "The right answer"}
	OwnCaseName        = Message{"Caso %d", "Case %d"}
	OwnMoreCases       = Message{"Mostra altri casi", "Show more cases"}
	OwnNotSolved       = Message{"Da calcolare", "To be worked out"}
	OwnNoAnswer        = Message{"Nessuna risposta", "No answer"}
	OwnInFile          = Message{"— nel file %s —", "— in the file %s —"}
	OwnTolerance       = Message{"Tolleranza", "Tolerance"}
	OwnToleranceHint   = Message{"es. 0,01", "e.g. 0.01"}
	OwnExact           = Message{"Output identico", "Exact output"}
	OwnSolve           = Message{"Calcola le risposte", "Get the answers"}
	OwnSolving         = Message{"Esecuzione della soluzione…", "Running the solution…"}
	OwnUse             = Message{"Usa l'esercizio", "Use the exercise"}
	OwnUseFor          = Message{"Usa per «%s»", "Use for “%s”"}
	OwnUseForNew       = Message{"Usa per una nuova classe", "Use for a new class"}
	OwnAwaits          = Message{"Ora trascina qui le consegne: una cartella, uno ZIP o un solo sorgente.", "Now drop the hand-ins here: a folder, a ZIP or one source."}
	OwnSave            = Message{"Salva per un collega…", "Save for a colleague…"}
	OwnSaveForStudents = Message{"Salva per gli studenti…", "Save for students…"}
	OwnStudentsFile    = Message{"%s-studenti", "%s-students"}
	OwnWithoutHidden   = Message{"senza i casi nascosti, %s", "without the hidden cases, %s"}
	OwnSaved           = Message{"Salvato in %s", "Saved in %s"}
	OwnDiscardTitle    = Message{"Abbandonare le modifiche?", "Discard the changes?"}
	OwnDiscardText     = Message{"Quello che hai cambiato nell'esercizio andrà perso.", "What you have changed in the exercise will be lost."}
	OwnDiscard         = Message{"Abbandona", "Discard"}

	OwnAdviceStart = Message{"Scegli la tua soluzione e scrivi i dati di qualche caso: le risposte si ricavano eseguendola. Oppure apri una cartella di file NOME.in e NOME.out.", "Pick your solution and type the input of a few cases: the answers come from running it. Or open a folder of NAME.in and NAME.out files."}
	OwnAdviceSolve = Message{"Scrivi i dati di almeno due casi, poi calcola le risposte. Un clic sul nome di un caso apre argomenti, file e requisito.", "Type the input of at least two cases, and then get the answers. A click on a case's name opens its arguments, files and requirement."}
	OwnAdviceParts = Message{"Contano solo le parti evidenziate: il resto ognuno può dirlo con le sue parole. Un clic su una parte la accende o la spegne.", "Only the lit parts count: the rest may be said in any words. A click on a part turns it on or off."}
	OwnAdviceExact = Message{"L'output deve essere identico, domande comprese. Non contano solo gli spazi in fondo alle righe.", "The output must be the very same, prompts included. Only blanks at the ends of lines do not count."}
)

// A case's details.
var (
	OwnName            = Message{"Nome del caso", "The case's name"}
	OwnRequirement     = Message{"Requisito", "Requirement"}
	OwnRequirementHint = Message{"Lo stesso nome raggruppa più casi", "The same name groups several cases"}
	OwnArgumentsHint   = Message{"Separati da spazi", "With spaces between them"}
	OwnReads           = Message{"File da leggere", "Files to read"}
	OwnAddFile         = Message{"Aggiungi un file…", "Add a file…"}
	OwnWrites          = Message{"File da scrivere", "File to be written"}
	OwnWritesHint      = Message{"Il suo nome, come risultati.txt", "Its name, such as results.txt"}
	OwnOutputHint      = Message{"Sullo schermo", "On the screen"}
	OwnWrittenHint     = Message{"Nel file da scrivere", "In the file to be written"}
	OwnHidden          = Message{"Nascosto: gli studenti non ne vedono i dati né la risposta", "Hidden: students see neither its input nor its answer"}
	OwnRemoveCase      = Message{"Elimina il caso", "Delete the case"}
)

// The lists of what a teacher has added to a class.
var (
	OwnDecisionsMenu = Message{"Risposte che hai giudicato…", "Answers You Have Judged…"}
	OwnDecisionsText = Message{"Valgono per tutta la classe. Se ne ritiri una, le consegne vengono ricorrette.", "They hold for the whole class. If you take one back, the hand-ins are marked again."}
	OwnNoDecisions   = Message{"Non ne hai ancora giudicata nessuna.", "You have judged none yet."}
	OwnDecision      = Message{"%s: «%s», al posto di «%s»", "%s: “%s”, in the place of “%s”"}
	OwnTakeBack      = Message{"Ritira", "Take back"}
	OwnAddCaseMenu   = Message{"Aggiungi ai casi della correzione", "Add to the Cases for Marking"}
	OwnCannotAdd     = Message{"Questo caso non si può aggiungere", "This case cannot be added"}
	OwnCasesMenu     = Message{"I tuoi casi…", "Your Own Cases…"}
	OwnCasesText     = Message{"Ogni programma di questa classe viene provato anche su questi. La risposta giusta la calcola Tavoliere.", "Every program of this class is tried on these too. Tavoliere works out the right answer."}
	OwnNoOwnCases    = Message{"Non ce ne sono. Preparane uno nella scheda dell'esercizio, e lì scegli Strumenti ▸ Aggiungi ai casi della correzione.", "There are none. Set one up in the exercise's tab, and there choose Tools ▸ Add to the Cases for Marking."}
	OwnRemove        = Message{"Togli", "Remove"}
)

// Tolerance is a field's text, which is empty for none.
func (l Language) Tolerance(tolerance float64) string {
	if tolerance == 0 {
		return ""
	}
	return strings.Replace(strconv.FormatFloat(tolerance, 'f', -1, 64), ".", l.decimalMark(), 1)
}

// CaseDetails sums up what is folded away of a case.
func (l Language) CaseDetails(c custom.Case) string {
	details := slices.Concat([]string{c.Requirement, strings.Join(c.Args, " ")}, slices.Sorted(maps.Keys(c.Files)), []string{c.Writes})
	if c.Hidden {
		details = append(details, l.T(Message{"nascosto", "hidden"}))
	}
	return strings.Join(slices.DeleteFunc(details, func(detail string) bool { return detail == "" }), " · ")
}
