package i18n

import (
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
	MarkTheirFile     = Message{"In rosso: diverso nel suo file", "In red: different in its file"}
	ConsoleHint       = Message{"Scrivi qui e premi Invio", "Type here and press Enter"}
	ConsoleOver       = Message{"[il programma è terminato]", "[the program has ended]"}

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
