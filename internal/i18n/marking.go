package i18n

import (
	"cmp"

	"tavoliere/internal/marking"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/sandbox"
)

var protections = [...]Message{
	sandbox.Confined: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria. Non possono leggere o modificare i tuoi file, né usare la rete.",
		"The students' programs run on a copy, with limits on time and memory. They cannot read or change your files, or use the network.",
	},
	sandbox.NoWriting: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria. Non possono modificare i tuoi file, ma POSSONO leggerli e usare la rete.",
		"The students' programs run on a copy, with limits on time and memory. They cannot change your files, but they CAN read them and use the network.",
	},
	sandbox.LimitsOnly: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria, ma su questo sistema POSSONO leggere e modificare i tuoi file e usare la rete.",
		"The students' programs run on a copy, with limits on time and memory, but on this system they CAN read and change your files and use the network.",
	},
}

// Protection says plainly what a student's program can and cannot do.
func (l Language) Protection(p sandbox.Protection) string { return l.T(protections[p]) }

var (
	needsJava = Message{"Installa un JDK (per esempio Temurin, o default-jdk su Linux), oppure indica dov'è javac", "Install a JDK (Temurin for example, or default-jdk on Linux), or say where javac is"}
	needsGCC  = Message{"Installa %s (su Windows è in MinGW e in Code::Blocks), oppure indica dov'è", "Install %s (on Windows it comes with MinGW and Code::Blocks), or say where it is"}
	allPassed = Message{"Supera tutti i %d casi", "It passes all %d cases"}
)

// Summary is one line on why a hand-in has its outcome.
func (l Language) Summary(result marking.Result) string {
	switch {
	case result.Outcome == judge.Correct:
		return l.T(allPassed, result.Cases)
	case result.Compiler == "javac":
		return l.T(needsJava)
	case result.Outcome == judge.NoCompiler:
		return l.T(needsGCC, result.Compiler)
	case result.Outcome == judge.DoesNotCompile:
		return result.FirstError()
	case result.Err != nil:
		return l.Finding(result.Reason) + ": " + l.Error(result.Err)
	}
	return l.Finding(cmp.Or(result.Mistake, result.Reason))
}

// ReportLabels is the words of a class's report.
func (l Language) ReportLabels() report.Labels {
	return report.Labels{
		HandIn: l.T(MarkHandIn), Outcome: l.T(MarkOutcome), Why: l.T(MarkWhy), Expected: l.T(MarkExpected), Got: l.T(MarkGot), Remark: l.T(MarkRemark),
		Overruled: l.T(MarkOverruled), Transcript: l.T(MarkTranscript), Compiler: l.T(MarkCompiler), Notes: l.T(MarkNotes), File: l.T(MenuFile),
		Passed: l.T(Message{"Casi superati", "Cases passed"}), Cases: l.T(Message{"Casi", "Cases"}),
	}
}

// Marking, in the window and on the command line.
var (
	HelpMark      = Message{"compila, prova e corregge i programmi di una classe", "compile, try and mark a class's programs"}
	HelpReport    = Message{"scrive il resoconto in `REPORT`: .csv, .xlsx o .pdf", "write the report to `REPORT`: .csv, .xlsx or .pdf"}
	HelpCompilers = Message{"cerca i compilatori prima in `DIR`", "look for compilers in `DIR` first"}

	MarkTab           = Message{"Correzione", "Marking"}
	MarkFolder        = Message{"Cartella…", "Folder…"}
	MarkArchive       = Message{"ZIP o file…", "ZIP or file…"}
	MarkPickTitle     = Message{"Le consegne da correggere", "The hand-ins to mark"}
	MarkStart         = Message{"Correggi", "Mark"}
	MarkAgain         = Message{"Riprova", "Run again"}
	MarkTeach         = Message{"Come si usa…", "How to use it…"}
	MarkExport        = Message{"Esporta…", "Export…"}
	MarkCompilers     = Message{"Compilatori…", "Compilers…"}
	MarkExample       = Message{"Una classe d'esempio, scritta da un modello. Trascina qui la cartella o lo ZIP della tua.", "An example class, written by a model. Drop the folder or the ZIP of yours here."}
	MarkReady         = Message{"Consegne da correggere: %d", "Hand-ins to mark: %d"}
	MarkProgress      = Message{"Corrette %d su %d…", "%d of %d marked…"}
	MarkSelected      = Message{"La consegna scelta", "The chosen hand-in"}
	MarkOurs          = Message{"Esito automatico", "Automatic outcome"}
	MarkRemarkHint    = Message{"Una tua osservazione", "A remark of your own"}
	MarkConsentTitle  = Message{"Eseguire i programmi degli studenti?", "Run the students' programs?"}
	MarkConsent       = Message{"Esegui", "Run them"}
	MarkRight         = Message{"La risposta giusta", "The right answer"}
	MarkTheirs        = Message{"Il programma", "The program"}
	MarkNothingYet    = Message{"Prima correggi tutte le consegne: ne mancano %d.", "First mark all the hand-ins: %d are left."}
	MarkAsPDF         = Message{"PDF, una pagina per studente", "PDF, a page for each student"}
	MarkAsWorkbook    = Message{"Tabella Excel", "Excel table"}
	MarkAsCSV         = Message{"Tabella CSV", "CSV table"}
	MarkFile          = Message{"correzione", "marks"}
	MarkNotFound      = Message{"non trovato", "not found"}
	MarkPointTo       = Message{"Indica una cartella…", "Point to a folder…"}
	MarkCompilersText = Message{"Se ne manca uno che è installato, indica la sua cartella: per esempio quella del JDK o di MinGW.", "If one that is installed is missing, point to its folder: the JDK's or MinGW's, for example."}
	RecipeTitle       = Message{"Come si usa %s", "How to use %s"}
	RecipeText        = Message{"Scrivi una riga per ogni risposta da battere; %s è una riga vuota. Nella mossa, ciò che sta tra graffe cambia a ogni caso: %s", "Write a line for each reply to type; %s is an empty one. In the move, what is in braces changes with each case: %s"}
	RecipeEnter       = Message{"<Invio>", "<Enter>"}
	RecipeFile        = Message{"Il file che legge", "The file that it reads"}
	RecipeSample      = Message{"Un esempio di quel file", "A sample of that file"}
	RecipeStart       = Message{"All'inizio", "At the start"}
	RecipeMove        = Message{"A ogni mossa", "For each move"}
	RecipeFinish      = Message{"Alla fine", "At the end"}
	RecipeForget      = Message{"Dimentica", "Forget it"}
	RecipeShow        = Message{"Mostralo dal vivo…", "Show it live…"}
	RecipeUse         = Message{"Usa e riprova", "Use it and run again"}
	RecipeNeedsMove   = Message{"nella mossa manca un valore tra graffe", "the move lacks a value in braces"}
	RecipeUnknown     = Message{"%s non è tra i valori: %s", "%s is not among the values: %s"}
	MarkTheirFile     = Message{"In rosso: diverso nel suo file", "In red: different in its file"}
	RecipeBadFile     = Message{"il nome del file non può uscire dalla sua cartella", "the file's name cannot lead out of its folder"}
	RecipeBadSample   = Message{"l'esempio non è un file di questo esercizio", "the sample is not a file of this exercise"}
	ConsoleSlip       = Message{"Usa il programma una volta, con i segni %s.", "Use the program once, with the signs %s."}
	ConsoleFile       = Message{"Usa il programma una volta: carica %s, inserisci %s, salva ed esci.", "Use the program once: load %s, enter %s, save and quit."}
	ConsoleHint       = Message{"Scrivi qui e premi Invio", "Type here and press Enter"}
	ConsoleOver       = Message{"[il programma è terminato]", "[the program has ended]"}
	ConsoleDone       = Message{"Fatto", "Done"}
	ConsoleNoMove     = Message{"tra le righe battute manca %s", "%s is not among the lines typed"}

	MarkHandIn     = Message{"Consegna", "Hand-in"}
	MarkOutcome    = Message{"Esito", "Outcome"}
	MarkWhy        = Message{"Perché", "Why"}
	MarkExpected   = Message{"Atteso", "Expected"}
	MarkGot        = Message{"Ottenuto", "Got"}
	MarkRemark     = Message{"Osservazione", "Remark"}
	MarkOverruled  = Message{"deciso dall'insegnante", "the teacher's decision"}
	MarkTranscript = Message{"Sullo schermo", "On the screen"}
	MarkCompiler   = Message{"Il compilatore", "The compiler"}
	MarkNotes      = Message{"Note", "Notes"}
)
