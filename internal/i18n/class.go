package i18n

// The Class tab.
var (
	ClassTab           = Message{"Classe", "Class"}
	ClassTalks         = Message{"Presentazione", "Presentation"}
	ClassSheets        = Message{"Verifiche", "Worksheets"}
	ClassPractice      = Message{"File di prova", "Input files"}
	ClassWhichTalk     = Message{"Che cosa vuoi presentare?", "What would you like to present?"}
	ClassSpeakersHint  = Message{"Nomi e classe, se vuoi", "Names and class, if you like"}
	ClassStartTalk     = Message{"Avvia (F5)", "Start (F5)"}
	ClassTalkPDF       = Message{"Esporta in PDF…", "Export to PDF…"}
	ClassTalkPDFText   = Message{"Il PDF ha le diapositive e le note per chi parla, e si apre anche dove non si possono avviare programmi.", "The PDF has the slides and the speaker's notes, and opens even where programs cannot be run."}
	ClassTalkKeys      = Message{"Le frecce o il telecomando cambiano diapositiva; Esc chiude.", "The arrows or a remote change slide, and Escape leaves."}
	ClassTalkFile      = Message{"presentazione", "talk"}
	ClassSheetsTitle   = Message{"Una scheda diversa per ogni studente, e le soluzioni a parte", "A different sheet for each student, and a separate key"}
	ClassWho           = Message{"Per chi", "For whom"}
	ClassNamesHint     = Message{"Incolla l'elenco della classe, un nome per riga, oppure scrivi quante schede", "Paste the class list, a name on each line, or write how many sheets"}
	ClassMakeSheets    = Message{"Crea i PDF…", "Make the PDFs…"}
	ClassSheetsFile    = Message{"schede", "sheets"}
	ClassKeyFile       = Message{"soluzioni", "key"}
	ClassSheetsDone    = Message{"Le schede sono in %s\n\nLe soluzioni sono in %s", "The sheets are in %s\n\nThe key is in %s"}
	ClassLargeFile     = Message{"caratteri-grandi", "large-print"}
	ClassCompactFile   = Message{"soluzioni-in-breve", "compact-key"}
	ClassLargeDone     = Message{"Le schede a caratteri grandi sono in %s", "The large-print sheets are in %s"}
	ClassCompactDone   = Message{"Le soluzioni in breve sono in %s", "The compact key is in %s"}
	ClassEvenPages     = Message{"Schede da stampare: %d, di pari difficoltà", "Sheets to print: %d, of equal difficulty"}
	ClassUnevenPages   = Message{"Schede da stampare: %d. Un numero senza la E dà un'altra serie, di difficoltà variabile", "Sheets to print: %d. A number without the E gives another set, whose difficulty varies"}
	ClassBadNumber     = Message{"il numero della serie è in fondo alle soluzioni, ed è come E4821 oppure 4821", "the number of the set is at the foot of its key, and is like E4821 or 4821"}
	ClassOpenList      = Message{"Apri l'elenco…", "Open a list…"}
	ClassListTitle     = Message{"L'elenco della classe", "The class list"}
	ClassForgetTitle   = Message{"Dimenticare l'elenco?", "Forget the list?"}
	ClassForgetText    = Message{"Tavoliere ricorda i nomi dell'ultima classe. Se li dimentica, il file da cui venivano resta com'è.", "Tavoliere remembers the last class's names. If it forgets them, the file that they came from stays as it is."}
	ClassForget        = Message{"Dimentica", "Forget"}
	ClassNotRecalled   = Message{"l'ultimo elenco non si può leggere: %s", "the last list cannot be read: %s"}
	ClassNotRemembered = Message{"l'elenco non sarà ricordato: %s", "the list will not be remembered: %s"}
	ClassByHandTitle   = Message{"Nomi da scrivere a mano", "Names to write by hand"}
	ClassGoOn          = Message{"Continua", "Go on"}
	ClassOptions       = Message{"Classe, data, punti e copie", "Class, date, points and copies"}
	ClassQuestion      = Message{"n. %d", "no. %d"}
	ClassLargePrint    = Message{"Anche a caratteri grandi", "Also in large print"}
	ClassCompactKey    = Message{"Anche le soluzioni in breve", "Also a compact key"}
	ClassKeysApart     = Message{"Soluzioni in una cartella a parte", "Keys in a folder apart"}
	ClassKeysAre       = Message{"Le soluzioni sono in %s", "The keys are in %s"}
	RulesClass         = Message{"**Presentazione** ha quattro percorsi di domande e risposte. F5 avvia quello scelto, da qualunque scheda.\n\n**Verifiche** prepara un PDF con una scheda diversa per ogni studente, tutte di pari difficoltà, e un altro con le soluzioni.\n\n**File di prova** scrive file su cui gli studenti possono provare i loro programmi.\n\n**Correzione** compila e prova i programmi di una classe. «Sbagliato» ha sempre un caso da mostrare; un programma che non si capisce come usare è «Da vedere».\n\nCon lo stesso numero di serie si ottengono di nuovo le stesse schede e gli stessi file.", "**Presentation** has four talks of questions and answers. F5 starts the chosen one, from any tab.\n\n**Worksheets** makes a PDF with a different page for each student, all equally hard, and another with the key.\n\n**Input files** writes files for students to try their programs on.\n\n**Marking** compiles and tries a class's programs. “Wrong” always has a case to show; a program that could not be understood is “Check by hand”.\n\nThe same number of the set gives the same sheets and files again."}

	PictureMenu       = Message{"Immagine per una verifica…", "Picture for a Test…"}
	PictureSolved     = Message{"Con la soluzione", "With the solution"}
	PictureCopy       = Message{"Copia", "Copy"}
	PictureSave       = Message{"Salva in PNG…", "Save as PNG…"}
	PictureSaved      = Message{"L'immagine è in %s", "The picture is in %s"}
	PictureCopied     = Message{"L'immagine è negli appunti", "The picture is on the clipboard"}
	PictureCannotCopy = Message{"Questo sistema non permette di copiare un'immagine: salvala in PNG", "This system does not let a picture be copied: save it as PNG"}
)
