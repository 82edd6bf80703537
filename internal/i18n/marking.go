package i18n

import "tavoliere/internal/marking/sandbox"

var protections = [...]Message{
	sandbox.Confined: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria. Non possono leggere o modificare i tuoi file, né usare la rete.",
		"The students' programs run on a copy, with limits on time and memory. They cannot read or change your files, or use the network.",
	},
	sandbox.NoWriting: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria. Non possono modificare i tuoi file, ma POSSONO leggerli e usare la rete.",
		"The students' programs run on a copy, with limits on time and memory. They cannot change your files, but they CAN read them and use the network.",
	},
	sandbox.NoWritingButSticks: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria. Non possono modificare i file sul disco del PC, ma POSSONO modificare quelli su chiavette USB e dischi di rete, leggere tutto e usare la rete.",
		"The students' programs run on a copy, with limits on time and memory. They cannot change the files on the PC's disk, but they CAN change those on USB sticks and network drives, read everything and use the network.",
	},
	sandbox.LimitsOnly: {
		"I programmi degli studenti girano su una copia, con limiti di tempo e di memoria, ma su questo sistema POSSONO leggere e modificare i tuoi file e usare la rete.",
		"The students' programs run on a copy, with limits on time and memory, but on this system they CAN read and change your files and use the network.",
	},
}

// Protection says plainly what a student's program can and cannot do.
func (l Language) Protection(p sandbox.Protection) string { return l.T(protections[p]) }

// Marking on the command line.
var (
	HelpMark      = Message{"compila, prova e corregge i programmi di una classe", "compile, try and mark a class's programs"}
	HelpReport    = Message{"scrive il resoconto in `REPORT`: .csv, .xlsx, .pdf, o .zip con un PDF per studente", "write the report to `REPORT`: .csv, .xlsx, .pdf, or .zip with a PDF for each student"}
	HelpCompilers = Message{"cerca i compilatori prima in `DIR`", "look for compilers in `DIR` first"}
)

// Opening a class, and marking it.
var (
	MarkTab          = Message{"Correzione", "Marking"}
	Guide            = Message{"Guida per i docenti", "Teachers' Guide (in Italian)"}
	MarkFolder       = Message{"Cartella…", "Folder…"}
	MarkArchive      = Message{"ZIP o file…", "ZIP or file…"}
	MarkPickTitle    = Message{"Le consegne da correggere", "The hand-ins to mark"}
	MarkExample      = Message{"Una classe d'esempio, scritta da un modello. Trascina qui la cartella o lo ZIP della tua.", "An example class, written by a model. Drop the folder or the ZIP of yours here."}
	MarkAddTitle     = Message{"Sono della stessa classe?", "Are they the same class's?"}
	MarkAddQuestion  = Message{"Rispetto a «%s», consegne nuove: %d; cambiate: %d; uguali: %d.\n\nSe le aggiungi, voti e osservazioni restano, e si corregge solo ciò che è nuovo o cambiato.", "Beside “%s”, new hand-ins: %d; changed: %d; the same: %d.\n\nIf you add them, your grades and remarks stay, and only what is new or changed is marked."}
	MarkAddTo        = Message{"Aggiungi a «%s»", "Add to “%s”"}
	MarkNewClass     = Message{"È un'altra classe", "Another class"}
	MarkStart        = Message{"Correggi", "Mark"}
	MarkAgain        = Message{"Riprova", "Run again"}
	MarkAllAgainMenu = Message{"Ricorreggi tutte le consegne", "Mark All Again"}
	MarkRemoveMenu   = Message{"Togli questa consegna", "Remove This Hand-in"}
	MarkForgetMenu   = Message{"Dimentica come si usa questo programma", "Forget How This Program Is Used"}
	MarkReady        = Message{"Consegne da correggere: %d", "Hand-ins to mark: %d"}
	MarkNotYet       = Message{"Da correggere", "To be marked"}
	MarkProgress     = Message{"Corrette %d su %d…", "%d of %d marked…"}
	MarkConsentTitle = Message{"Eseguire i programmi degli studenti?", "Run the students' programs?"}
	MarkConsent      = Message{"Esegui", "Run them"}

	MarkCheckingPC    = Message{"Prova dei compilatori…", "Trying the compilers…"}
	MarkTroubleTitle  = Message{"Questo PC non è pronto", "This PC is not ready"}
	MarkTroubleText   = Message{"Chi ha scritto in quei linguaggi non viene giudicato: la sua consegna resta da correggere.", "Nobody who wrote in those languages is judged: their hand-ins stay to be marked."}
	MarkTheRest       = Message{"Correggi le altre", "Mark the rest"}
	MarkCompilers     = Message{"Compilatori…", "Compilers…"}
	MarkNotFound      = Message{"non trovato", "not found"}
	MarkPointTo       = Message{"Indica una cartella…", "Point to a folder…"}
	MarkCompilersText = Message{"Se ne manca uno che è installato, indica la sua cartella: per esempio quella del JDK o di MinGW.", "If one that is installed is missing, point to its folder: the JDK's or MinGW's, for example."}
)

// Reading a hand-in.
var (
	MarkOutcome       = Message{"Esito", "Outcome"}
	MarkSource        = Message{"Sorgente", "Source"}
	MarkOverview      = Message{"Tutta la classe", "Whole class"}
	MarkOurs          = Message{"Esito automatico", "Automatic outcome"}
	MarkOverruled     = Message{"deciso dall'insegnante", "the teacher's decision"}
	MarkHelped        = Message{"È stato provato con le tue indicazioni su come si usa", "It was tried with what you said of how it is used"}
	MarkRulingLapsed  = Message{"Sui sorgenti precedenti avevi deciso: %s", "On the earlier sources you had decided: %s"}
	MarkExpected      = Message{"Atteso", "Expected"}
	MarkGot           = Message{"Ottenuto", "Got"}
	MarkTranscript    = Message{"Sullo schermo", "On the screen"}
	MarkWholeTrial    = Message{"Tutta la prova…", "The whole trial…"}
	MarkArguments     = Message{"Argomenti", "Arguments"}
	MarkGivenFile     = Message{"Il file %s, prima della prova", "The file %s, before the trial"}
	MarkWrittenFile   = Message{"Il file %s, come l'ha scritto il programma", "The file %s, as the program wrote it"}
	MarkCompiler      = Message{"Il compilatore", "The compiler"}
	MarkNotes         = Message{"Note", "Notes"}
	MarkHandedIn      = Message{"I file di %s", "The files of %s"}
	MarkQuestionShort = Message{"domanda", "question"}
	MarkLineHint      = Message{"Oppure la riga da scrivergli", "Or the line to type at it"}
	MarkTypeIt        = Message{"Scrivila", "Type it"}
	MarkByHand        = Message{"Prova a mano…", "Try by hand…"}
	ConsoleFiles      = Message{"Il programma ha accanto: %s", "Beside the program: %s"}
	ConsoleHint       = Message{"Scrivi qui e premi Invio", "Type here and press Enter"}
	ConsoleOver       = Message{"[il programma è terminato]", "[the program has ended]"}

	MarkRemark         = Message{"Osservazione", "Remark"}
	MarkRemarkHint     = Message{"Una tua osservazione", "A remark of your own"}
	MarkReuse          = Message{"Riusa…", "Reuse…"}
	MarkReuseTitle     = Message{"Riusa un'osservazione", "Use a remark again"}
	MarkShare          = Plural{Message{"Anche a %s compagno…", "To %s other too…"}, Message{"Anche a %s compagni…", "To %s others too…"}}
	MarkShareTitle     = Message{"A chi ha fatto lo stesso errore", "To all who made the same mistake"}
	MarkShareVerb      = Message{"Aggiungi a tutti", "Add to all"}
	MarkSourceHint     = Message{"Un clic su una riga per commentarla", "Click a line to remark on it"}
	MarkLineRemark     = Message{"Osservazione su questa riga", "A remark on this line"}
	MarkLineRemarkHint = Message{"Che cosa va o non va in questa riga", "What is right or wrong with this line"}
	MarkDeleteRemark   = Message{"Elimina", "Delete"}

	MarkCommonest     = Message{"Gli errori più comuni", "The commonest mistakes"}
	MarkProjectHint   = Message{"Un clic lo proietta, senza nomi", "A click projects it, with no name"}
	MarkRowNumber     = Message{"Riga della griglia", "Row of the rubric"}
	MarkHowManyMeet   = Message{"Soddisfatta da", "Met by"}
	MarkSpread        = Message{"I voti", "The grades"}
	MarkSpreadFigures = Message{"Media %s, mediana %s\nSufficienti: %d su %d", "Mean %s, median %s\nPasses: %d of %d"}
)

// The roster.
var (
	MarkRoster       = Message{"Elenco…", "Roster…"}
	MarkRosterMenu   = Message{"Elenco della classe…", "Class List…"}
	MarkRosterText   = Message{"Incolla i nomi dal registro, o apri il file che ne hai esportato. È lo stesso elenco delle verifiche.", "Paste the names from the register, or open the file that it exports. It is the list that the worksheets use."}
	MarkRosterHint   = Message{"Un nome per riga", "A name on each line"}
	MarkPupils       = Plural{Message{"%s studente", "%s pupil"}, Message{"%s studenti", "%s pupils"}}
	MarkNotHandedIn  = Message{"Non ha consegnato", "Not handed in"}
	MarkAbsentShort  = Message{"manca", "missing"}
	MarkWhoShort     = Message{"di chi è?", "whose?"}
	MarkWhose        = Message{"Di chi è la consegna «%s»?", "Whose is the hand-in “%s”?"}
	MarkSomebodyElse = Message{"Di un altro…", "Somebody else's…"}
	MarkNoneOfThem   = Message{"Di nessuno di loro", "None of these"}
	MarkNotListed    = Message{"Questo nome non è nell'elenco della classe.", "This name is not on the class list."}
	MarkGiveShort    = Message{"Assegna a…", "Give it to…"}
	MarkGiveMenu     = Message{"Assegna la consegna a un altro…", "Give the Hand-in to Another…"}
	MarkNobodyToGive = Message{"Una consegna si può assegnare a chi è nell'elenco della classe e non ne ha già una.", "A hand-in can be given to a pupil of the class list who has none yet."}
)

// RulesMarking is the page's F1.
var RulesMarking = Message{`Trascina qui le consegne e premi **Correggi**. «Sbagliato» ha sempre un caso da mostrare; ciò che non è sicuro è «Da vedere», e non conta mai contro lo studente.

* **↑** e **↓** cambiano studente; **←** e **→** passano dall'esito al sorgente.
* I tasti da **1** a **9** danno a una riga tutti i punti, metà o nessuno.
* **V** va al voto, **O** all'osservazione, **U** ne riusa una, **Esc** torna ai nomi.`,
	`Drop the hand-ins here and press **Mark**. “Wrong” always has a case to show; what is not sure is “Check by hand”, and never counts against a student.

* **↑** and **↓** change student; **←** and **→** go from the outcome to the source.
* Keys **1** to **9** give a row all its points, half or none.
* **G** goes to the grade, **R** to the remark, **U** uses one again, and **Esc** goes back to the names.`}
