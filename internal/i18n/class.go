package i18n

// The Class tab.
var (
	ClassTab          = Message{"Classe", "Class"}
	ClassTalks        = Message{"Presentazione", "Presentation"}
	ClassSheets       = Message{"Schede", "Worksheets"}
	ClassPractice     = Message{"Esercizi", "Practice sets"}
	ClassWhichTalk    = Message{"Che cosa vuoi presentare?", "What would you like to present?"}
	ClassSpeakersHint = Message{"Nomi e classe, se vuoi", "Names and class, if you like"}
	ClassStartTalk    = Message{"Avvia (F5)", "Start (F5)"}
	ClassTalkPDF      = Message{"Esporta in PDF…", "Export to PDF…"}
	ClassTalkPDFText  = Message{"Il PDF ha le diapositive e le note per chi parla, e si apre anche dove non si possono avviare programmi.", "The PDF has the slides and the speaker's notes, and opens even where programs cannot be run."}
	ClassTalkKeys     = Message{"Le frecce o il telecomando cambiano diapositiva; Esc chiude.", "The arrows or a remote change slide, and Escape leaves."}
	ClassTalkFile     = Message{"presentazione", "talk"}
	ClassSheetsTitle  = Message{"Una scheda diversa per ogni studente, e le soluzioni a parte", "A different sheet for each student, and a separate key"}
	ClassWho          = Message{"Per chi", "For whom"}
	ClassNamesHint    = Message{"Incolla l'elenco della classe, un nome per riga, oppure scrivi quante schede", "Paste the class list, a name on each line, or write how many sheets"}
	ClassMakeSheets   = Message{"Crea i PDF…", "Make the PDFs…"}
	ClassSheetsFile   = Message{"schede", "sheets"}
	ClassKeyFile      = Message{"soluzioni", "key"}
	ClassSheetsDone   = Message{"Le schede sono in %s\n\nLe soluzioni sono in %s", "The sheets are in %s\n\nThe key is in %s"}
	ClassPages        = Message{"Schede da stampare: %d", "Sheets to print: %d"}
	ClassKeysApart    = Message{"Soluzioni in una cartella a parte", "Keys in a folder apart"}
	ClassKeysAre      = Message{"Le soluzioni sono in %s", "The keys are in %s"}
	RulesClass        = Message{"**Presentazione** ha quattro percorsi di domande e risposte. F5 avvia quello scelto, da qualunque scheda.\n\n**Schede** prepara un PDF con una pagina diversa per ogni studente, e un altro con le soluzioni.\n\n**Esercizi** scrive file su cui gli studenti possono provare i loro programmi.\n\n**Correzione** compila e prova i programmi di una classe. «Sbagliato» ha sempre un caso da mostrare; un programma che non si capisce come usare è «Da vedere».\n\nCon lo stesso numero di serie si ottengono di nuovo le stesse schede e gli stessi file.", "**Presentation** has four talks of questions and answers. F5 starts the chosen one, from any tab.\n\n**Worksheets** makes a PDF with a different page for each student, and another with the key.\n\n**Practice sets** writes files for students to try their programs on.\n\n**Marking** compiles and tries a class's programs. “Wrong” always has a case to show; a program that could not be understood is “Check by hand”.\n\nThe same number of the set gives the same sheets and files again."}

	PictureMenu       = Message{"Immagine per una verifica…", "Picture for a Test…"}
	PictureSolved     = Message{"Con la soluzione", "With the solution"}
	PictureCopy       = Message{"Copia", "Copy"}
	PictureSave       = Message{"Salva in PNG…", "Save as PNG…"}
	PictureSaved      = Message{"L'immagine è in %s", "The picture is in %s"}
	PictureCopied     = Message{"L'immagine è negli appunti", "The picture is on the clipboard"}
	PictureCannotCopy = Message{"Questo sistema non permette di copiare un'immagine: salvala in PNG", "This system does not let a picture be copied: save it as PNG"}
)
