package i18n

// The words of the shell and of the dialogs that every tab uses.
var (
	OK     = Message{"OK", "OK"}
	Cancel = Message{"Annulla", "Cancel"}
	Close  = Message{"Chiudi", "Close"}
	Choose = Message{"Scegli", "Choose"}
	Open   = Message{"Apri", "Open"}
	Save   = Message{"Salva", "Save"}
	Play   = Message{"Avvia", "Play"}
	Pause  = Message{"Pausa", "Pause"}

	MenuFile     = Message{"File", "File"}
	MenuEdit     = Message{"Modifica", "Edit"}
	MenuView     = Message{"Visualizza", "View"}
	MenuTools    = Message{"Strumenti", "Tools"}
	MenuHelp     = Message{"Aiuto", "Help"}
	New          = Message{"Nuovo", "New"}
	OpenEllipsis = Message{"Apri…", "Open…"}
	OpenRecent   = Message{"Apri recente", "Open Recent"}
	Examples     = Message{"Esempi", "Examples"}
	SaveAs       = Message{"Salva con nome…", "Save As…"}
	Quit         = Message{"Esci", "Quit"}
	Undo         = Message{"Annulla", "Undo"}
	Redo         = Message{"Ripeti", "Redo"}
	ZoomIn       = Message{"Ingrandisci", "Zoom In"}
	ZoomOut      = Message{"Riduci", "Zoom Out"}
	ZoomReset    = Message{"Dimensione normale", "Normal Size"}
	FullScreen   = Message{"Schermo intero", "Full Screen"}
	Presentation = Message{"Presentazione", "Presentation"}
	Theme        = Message{"Tema", "Theme"}
	ThemeLight   = Message{"Chiaro", "Light"}
	ThemeDark    = Message{"Scuro", "Dark"}
	AsSystem     = Message{"Come il sistema", "As the System"}
	LanguageMenu = Message{"Lingua", "Language"}
	InItalian    = Message{"Italiano", "Italiano"}
	InEnglish    = Message{"English", "English"}
	Rules        = Message{"Regole", "Rules"}
	RulesOf      = Message{"%s: le regole", "%s: the rules"}
	Keys         = Message{"Tastiera", "Keyboard"}
	About        = Message{"Informazioni", "About"}
	Licences     = Message{"Licenze…", "Licences…"}
	NoLicences   = Message{"Questa copia è stata compilata senza «make», che raccoglie le licenze.", "This copy was built without “make”, which gathers the licences."}
	KeyShift     = Message{"Maiusc", "Shift"}
	KeyPageUp    = Message{"PagSu", "PgUp"}
	KeyPageDown  = Message{"PagGiù", "PgDn"}
	AboutText    = Message{"Software libero, con licenza MIT.\nImpostazioni, memorie e salvataggi automatici sono in %s", "Free software, under the MIT licence.\nSettings, memories and autosaves are in %s"}

	ExampleHex        = Message{"Hex: il tavoliere dell'esame", "Hex: the exam's board"}
	ExampleHexGame    = Message{"Hex: una partita con varianti", "Hex: a game with variations"}
	ExampleSea        = Message{"Battaglia navale: una flotta", "Battleship: a fleet"}
	ExampleCellar     = Message{"Cantina: i tre vini dell'esercizio", "Cellar: the exercise's three wines"}
	ExampleHomeCellar = Message{"Cantina: una cantina di casa", "Cellar: a cellar at home"}
	ExampleSlip       = Message{"Schedina: una giornata", "Schedina: a matchday"}

	OpenTitle            = Message{"%s: apri un file", "%s: open a file"}
	SaveAsTitle          = Message{"Salva con nome", "Save as"}
	FileName             = Message{"Nome del file, o percorso completo", "File name, or a whole path"}
	AllFiles             = Message{"Tutti i file", "All files"}
	FilesOfType          = Message{"File %s", "%s files"}
	ChooseInSystemDialog = Message{"Continua nella finestra che si è aperta.", "Go on in the window that has opened."}
	PreviousFile         = Message{"File precedente", "Previous File"}
	NextFile             = Message{"File successivo", "Next File"}
	FileNumber           = Message{"%d di %d", "%d of %d"}
	FolderUp             = Message{"Su", "Up"}
	NewFolder            = Message{"Nuova cartella", "New folder"}
	FolderName           = Message{"Nome della cartella:", "Name of the folder:"}
	ReplaceTitle         = Message{"Il file esiste già", "The file exists already"}
	ReplaceQuestion      = Message{"Sostituire «%s»?", "Replace “%s”?"}
	Replace              = Message{"Sostituisci", "Replace"}
	Opening              = Message{"Apertura in corso…", "Opening…"}
	Saving               = Message{"Salvataggio in corso…", "Saving…"}
	CannotOpen           = Message{"Il file non si può aprire", "The file cannot be opened"}
	CannotSave           = Message{"Il file non è stato salvato", "The file was not saved"}
	CannotAutosave       = Message{"Il salvataggio automatico non funziona", "Autosave is not working"}
	CannotRecover        = Message{"Un salvataggio automatico illeggibile è stato messo da parte", "An unreadable autosave was set aside"}
	OpenThere            = Message{"Apri in %s", "Open in %s"}
	UnsavedTitle         = Message{"Modifiche non salvate", "Unsaved changes"}
	UnsavedQuestion      = Message{"Salvare le modifiche a «%s»?", "Save the changes to “%s”?"}
	DontSave             = Message{"Non salvare", "Don't save"}
	SavedTitle           = Message{"Salvato", "Saved"}
	ChangedTitle         = Message{"Il file è cambiato sul disco", "The file has changed on disk"}
	ChangedQuestion      = Message{"Un altro programma ha modificato «%s» dopo l'apertura. Se lo sovrascrivi, quelle modifiche vanno perse.", "Another program changed “%s” after it was opened. Overwriting it loses those changes."}
	Overwrite            = Message{"Sovrascrivi", "Overwrite"}
	ImportedSource       = Message{"è il file importato, che non viene mai sovrascritto: scegli un altro nome", "this is the imported file, which is never overwritten: choose another name"}
	ExportOverOwn        = Message{"è il file aperto: per esportare scegli un altro nome", "this is the open file: choose another name for the export"}
	Recovered            = Message{"lavoro non salvato, recuperato dall'ultima volta", "unsaved work, recovered from last time"}
	Reloaded             = Message{"il file è cambiato sul disco ed è stato riletto", "the file changed on disk and was read again"}
	WarningsTitle        = Message{"Avvisi sul file", "Warnings about the file"}
	WarningCount         = Plural{Message{"%s avviso", "%s warning"}, Message{"%s avvisi", "%s warnings"}}
	ShowWhy              = Message{"Mostra perché", "Show why"}
	NumberFromTo         = Message{"%s: serve un numero da %d a %d", "%s: a number from %d to %d is needed"}
	WholeNumber          = Message{"%s: serve un numero intero", "%s: a whole number is needed"}

	PracticeSet    = Message{"Genera esercizi…", "Generate Exercises…"}
	PracticeTitle  = Message{"Esercizi con le soluzioni", "Exercises with their answers"}
	PracticeText   = Message{"Un file diverso per ogni studente, su cui provare il suo programma", "A different file for each student, to try their program on"}
	PracticeKind   = Message{"Esercizio", "Exercise"}
	PracticeBasic  = Message{"Battaglia navale, regole di base", "Battleship, basic rules"}
	PracticeCount  = Message{"Quanti", "How many"}
	PracticeSeed   = Message{"Numero della serie", "Number of the set"}
	PracticeAgain  = Message{"Ricrea una serie già distribuita", "Make an earlier set again"}
	PracticeWhere  = Message{"Scegli la cartella…", "Choose the folder…"}
	PracticeFolder = Message{"esercizi", "exercises"}
	PracticeDone   = Message{"Esercizi scritti: %d, in %s", "Exercises written: %d, in %s"}

	NoDisplay = Message{
		"non c'è uno schermo su cui aprire la finestra. Avvia Tavoliere dal desktop (o con «ssh -X»), oppure usa la riga di comando: tavoliere --help",
		"there is no display to open the window on. Start Tavoliere from the desktop (or with “ssh -X”), or use the command line: tavoliere --help"}
	NoOpenGL = Message{
		"la finestra non si apre perché manca OpenGL 2. Aggiorna il driver video o, in una macchina virtuale, attiva l'accelerazione 3D. In alternativa installa Mesa: su Linux il pacchetto libgl1-mesa-dri, su Windows il suo opengl32.dll accanto a Tavoliere.exe. La riga di comando funziona comunque.",
		"the window cannot open because OpenGL 2 is missing. Update the graphics driver or, in a virtual machine, turn on 3D acceleration. Or install Mesa: on Linux the libgl1-mesa-dri package, on Windows its opengl32.dll beside Tavoliere.exe. The command line works regardless."}
)

var toolkitWords = map[string]Message{
	"Cut": {"Taglia", "Cut"}, "Copy": {"Copia", "Copy"}, "Paste": {"Incolla", "Paste"},
	"Select all": {"Seleziona tutto", "Select all"}, "Undo": Undo, "Redo": Redo, "Quit": Quit,
}

// ToolkitWords translates the few of Fyne's own words that Tavoliere shows.
func (l Language) ToolkitWords() map[string]string {
	words := map[string]string{}
	for key, message := range toolkitWords {
		words[key] = l.T(message)
	}
	return words
}
