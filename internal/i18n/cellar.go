package i18n

// The words of the cellar tab.
var (
	CellarFile          = Message{"cantina", "cellar"}
	CellarViewList      = Message{"Elenco", "List"}
	CellarViewChart     = Message{"Grafico", "Chart"}
	CellarViewMovements = Message{"Movimenti", "Movements"}
	CellarEmpty         = Message{"La cantina è vuota: registra la prima consegna.", "The cellar is empty: take the first delivery."}
	CellarNoMatch       = Message{"Nessun vino corrisponde.", "No wine matches."}
	CellarShown         = Message{"mostrati: %s", "shown: %s"}
	CellarSearch        = Message{"Cerca", "Search"}
	CellarFind          = Message{"Cerca", "Find"}
	CellarLow           = Message{"In esaurimento", "Low stock"}
	CellarReady         = Message{"Pronti da bere", "Ready to drink"}
	CellarSortMenu      = Message{"Ordina…", "Sort…"}
	CellarFileOrder     = Message{"Come nel file", "As in the file"}
	CellarDescending    = Message{"In ordine decrescente", "In descending order"}
	CellarUnstated      = Message{"non indicato", "not stated"}
	CellarOthers        = Message{"altri", "others"}

	CellarMovement     = Message{"Consegna o prelievo", "Delivery or withdrawal"}
	CellarNameHint     = Message{"Nome del vino", "Name of the wine"}
	CellarDeliver      = Message{"Consegna", "Deliver"}
	CellarTake         = Message{"Preleva", "Take out"}
	CellarWithDetails  = Message{"Consegna con i dettagli…", "Deliver with details…"}
	CellarSelected     = Message{"Vino scelto", "Chosen wine"}
	CellarEdit         = Message{"Modifica…", "Edit…"}
	CellarDelete       = Message{"Elimina", "Delete"}
	CellarAdded        = Message{"%s è un vino nuovo: %s", "%s is a new wine: %s"}
	CellarMoved        = Message{"%s: %+d, ora %s", "%s: %+d, now %s"}
	CellarEdited       = Message{"%s: modificato", "%s: edited"}
	CellarDeleted      = Message{"%s: eliminato. Ctrl+Z lo riporta in cantina", "%s: deleted. Ctrl+Z brings it back"}
	CellarWhich        = Message{"Quale di questi vini?", "Which of these wines?"}
	CellarSlipTitle    = Message{"Un vino nuovo?", "A new wine?"}
	CellarSlip         = Message{"«%s» non è in cantina, ma c'è «%s».", "“%s” is not in the cellar, but “%s” is."}
	CellarSlipNew      = Message{"Vino nuovo", "New wine"}
	CellarSlipKnown    = Message{"Intendevo quello", "I meant that one"}
	CellarCapacity     = Message{"Capienza della cantina…", "Cellar Capacity…"}
	CellarCapacityText = Message{"N, il numero massimo di vini:", "N, the largest number of wines:"}

	CellarNoMovements     = Message{"Ancora nessun movimento.", "No movements yet."}
	CellarNotSaved        = Message{"non salvato", "not saved"}
	CellarExportMovements = Message{"Esporta i movimenti…", "Export the Movements…"}
	CellarMovementsFile   = Message{"movimenti", "movements"}
	CellarMovementsLost   = Message{"La cantina è salvata, ma i movimenti no", "The cellar is saved, but its movements are not"}

	CellarImport        = Message{"Importa scegliendo le colonne…", "Import, Choosing the Columns…"}
	CellarPreview       = Message{"Importazione: che cosa c'è in ogni colonna", "Import: what each column holds"}
	CellarKeepColumn    = Message{"Conserva com'è", "Keep as it is"}
	CellarSkipColumn    = Message{"Tralascia", "Leave out"}
	CellarPickColumns   = Message{"Indica quale colonna è il vino e quale le bottiglie.", "Say which column is the wine and which the bottles."}
	CellarImportSummary = Message{"Anteprima: %s; %s.\nIl file originale non verrà modificato.", "Preview: %s; %s.\nThe original file will not be changed."}
	CellarImportVerb    = Message{"Importa", "Import"}
	CellarExportTitle   = Message{"Esporta la cantina", "Export the cellar"}
	CellarAsPDF         = Message{"Elenco da stampare (.pdf)", "Printable list (.pdf)"}
	CellarAsXLSX        = Message{"Foglio di calcolo (.xlsx)", "Spreadsheet (.xlsx)"}
	CellarAsCSV         = Message{"Tabella di testo (.csv)", "Text table (.csv)"}

	CellarNote          = Message{"Applica una bolla di consegna…", "Apply a Delivery Note…"}
	CellarNoteTitle     = Message{"Bolla di consegna", "Delivery note"}
	CellarNoteSummary   = Message{"Righe che verranno applicate: %d su %d", "Lines that will be applied: %d of %d"}
	CellarNoteAmbiguous = Message{"più vini hanno questo nome: scegli quale, qui sotto", "several wines have this name: choose one below"}
	CellarNoteResembles = Message{"nuovo, ma somiglia a «%s»", "new, but like “%s”"}
	CellarNoteNow       = Message{"diventano %s", "makes %s"}
	CellarNoteMeaning   = Message{"La riga scelta vale", "The chosen line means"}
	CellarNoteAsWritten = Message{"Così com'è scritta", "Just what it says"}
	CellarNoteSkipped   = Plural{Message{"%s riga non è stata applicata", "%s line was not applied"}, Message{"%s righe non sono state applicate", "%s lines were not applied"}}
	CellarNoteApply     = Message{"Applica", "Apply"}
	CellarNoteDone      = Message{"Bolla applicata: %s in più", "Note applied: %s more"}
)
