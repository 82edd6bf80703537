package i18n

// The words of the cellar tab.
var (
	CellarFile          = Message{"cantina", "cellar"}
	CellarViewList      = Message{"Lista", "List"}
	CellarViewChart     = Message{"Grafico", "Chart"}
	CellarViewMovements = Message{"Movimenti", "Movements"}
	CellarEmpty         = Message{"La cantina è vuota: registra la prima consegna.", "The cellar is empty: take the first delivery."}
	CellarNoMatch       = Message{"Nessun vino corrisponde.", "No wine matches."}
	CellarShown         = Message{"%s su %s", "%s of %s"}
	CellarSearch        = Message{"Cerca", "Search"}
	CellarFind          = Message{"Cerca", "Find"}
	CellarLow           = Message{"In esaurimento", "Low stock"}
	CellarOnShow        = Message{"In lista: %s", "On show: %s"}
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
	CellarSelected     = Message{"Vino selezionato", "Selected wine"}
	CellarEdit         = Message{"Modifica…", "Edit…"}
	CellarDelete       = Message{"Elimina", "Delete"}
	CellarAdded        = Message{"%s è un vino nuovo: %s", "%s is a new wine: %s"}
	CellarMoved        = Message{"%s: %+d, ora %s", "%s: %+d, now %s"}
	CellarEdited       = Message{"%s: modificato", "%s: edited"}
	CellarDeleted      = Message{"%s: eliminato. Ctrl+Z lo riporta in cantina", "%s: deleted. Ctrl+Z brings it back"}
	CellarWhich        = Message{"Quale di questi vini?", "Which of these wines?"}
	CellarTypoTitle    = Message{"Un vino nuovo?", "A new wine?"}
	CellarTypo         = Message{"«%s» non è in cantina, ma c'è «%s».", "“%s” is not in the cellar, but “%s” is."}
	CellarNewWine      = Message{"Vino nuovo", "New wine"}
	CellarTypoKnown    = Message{"Intendevo quello", "I meant that one"}
	CellarHowMany      = Message{"scrivi quante bottiglie", "say how many bottles"}
	CellarNewsTitle    = Message{"I dettagli sono diversi", "The details differ"}
	CellarNews         = Message{"«%s» è già in cantina, ma questa consegna ha:\n\n%s\n\nCome vuoi registrarla?", "“%s” is in the cellar already, but this delivery has:\n\n%s\n\nHow should it be entered?"}
	CellarInPlaceOf    = Message{"%s invece di %s", "%s in place of %s"}
	CellarUpdateRow    = Message{"Aggiorna la riga", "Update the row"}
	CellarNewRow       = Message{"Riga nuova", "New row"}
	CellarCapacity     = Message{"Capienza della cantina…", "Cellar Capacity…"}
	CellarCapacityText = Message{"N, il numero massimo di vini:", "N, the largest number of wines:"}

	CellarWhyMenu      = Message{"Mostra il perché dell'ultima consegna", "Show Why, for the Last Delivery"}
	CellarNoDelivery   = Message{"Prima registra una consegna.", "First take a delivery."}
	CellarPickOne      = Message{"Scegli un vino per vedere la sua scheda. Poi − e + spostano una bottiglia.", "Select a wine to see its card. Then − and + move one bottle."}
	CellarWhyMoved     = Message{"Nota per − o + (facoltativa)", "Note for − or + (optional)"}
	CellarNewVintage   = Message{"Nuova annata…", "New vintage…"}
	CellarVintageTitle = Message{"È un'annata?", "Is it a vintage?"}
	CellarIsVintage    = Message{"Con «%s» intendi «%s», annata %s?", "By “%s”, do you mean “%s”, vintage %s?"}
	CellarThatVintage  = Message{"Sì, quell'annata", "Yes, that vintage"}

	CellarColumns      = Message{"Colonne…", "Columns…"}
	CellarShowColumn   = Message{"Mostra", "Show"}
	CellarHidden       = Message{"nascosta", "hidden"}
	CellarEarlier      = Message{"Prima", "Earlier"}
	CellarLater        = Message{"Dopo", "Later"}
	CellarResetColumns = Message{"Ripristina", "Reset"}
	CellarNewColumn    = Message{"Una colonna nuova, per esempio Vitigno", "A new column, such as Grape"}
	CellarAddColumn    = Message{"Aggiungi", "Add"}
	CellarColumnsText  = Message{"Nella lista, trascina un titolo per spostarlo e il suo bordo per allargarlo. Una colonna nascosta resta nel file.", "In the list, drag a heading to move it, and its edge to widen it. A hidden column stays in the file."}

	CellarAsShown      = Message{"La lista come la vedi", "The list as shown"}
	CellarWhole        = Message{"Tutta la cantina", "The whole cellar"}
	CellarShopping     = Message{"Lista della spesa", "Shopping list"}
	CellarShoppingFile = Message{"spesa", "shopping"}
	CellarWineList     = Message{"Carta dei vini", "Wine list"}
	CellarWineListFile = Message{"carta dei vini", "wine list"}
	CellarListByType   = Message{"Carta dei vini, per tipo", "Wine list, by type"}
	CellarListByRegion = Message{"Carta dei vini, per regione", "Wine list, by region"}

	CellarSearchMovements = Message{"Cerca un vino, una nota o una data", "Search for a wine, a note or a date"}
	CellarNoSuchMovement  = Message{"Nessun movimento corrisponde.", "No movement matches."}
	CellarNoMovements     = Message{"Ancora nessun movimento.", "No movements yet."}
	CellarNotSaved        = Message{"non salvato", "not saved"}
	CellarExportMovements = Message{"Esporta i movimenti…", "Export the Movements…"}
	CellarMovementsFile   = Message{"movimenti", "movements"}
	CellarCorrection      = Message{"rettifica: file sovrascritto", "correction: file overwritten"}

	CellarImport        = Message{"Importa scegliendo le colonne…", "Import, Choosing the Columns…"}
	CellarPreview       = Message{"Che cosa c'è in ogni colonna", "What each column holds"}
	CellarKeepColumn    = Message{"Conserva com'è", "Keep as it is"}
	CellarSkipColumn    = Message{"Tralascia", "Leave out"}
	CellarPickColumns   = Message{"Indica quale colonna è il vino e quale le bottiglie.", "Say which column is the wine and which the bottles."}
	CellarImportSummary = Message{"Anteprima: %s; %s.", "Preview: %s; %s."}
	CellarUntouched     = Message{"Il file originale non verrà modificato.", "The original file will not be changed."}
	CellarRemembered    = Message{"Queste colonne saranno ricordate per questo file.", "These columns will be remembered for this file."}
	CellarColumnsLost   = Message{"Le colonne scelte non sono state ricordate", "The chosen columns were not remembered"}
	CellarNoCounts      = Message{"Il file non dice quante bottiglie ci sono. Indica la loro colonna, oppure conta una bottiglia per riga.", "The file has no count of bottles. Say which column has it, or count one bottle for each row."}
	CellarOneEach       = Message{"Conta una bottiglia per riga", "Count one bottle for each row"}
	CellarAllSheets     = Message{"Tutti i fogli con dei vini", "Every sheet that holds wines"}
	CellarGuessed       = Message{"%s (da confermare)", "%s (to confirm)"}
	CellarImportVerb    = Message{"Importa", "Import"}
	CellarExportTitle   = Message{"Esporta la cantina", "Export the cellar"}
	CellarAsPDF         = Message{"Lista da stampare (.pdf)", "Printable list (.pdf)"}
	CellarAsXLSX        = Message{"Foglio di calcolo (.xlsx)", "Spreadsheet (.xlsx)"}
	CellarAsCSV         = Message{"Tabella di testo (.csv)", "Text table (.csv)"}

	CellarNote          = Message{"Applica una bolla di consegna…", "Apply a Delivery Note…"}
	CellarNoteTitle     = Message{"Bolla di consegna", "Delivery note"}
	CellarNoteSummary   = Message{"Righe che verranno applicate: %d su %d", "Lines that will be applied: %d of %d"}
	CellarNoteAmbiguous = Message{"da decidere: scegli qui sotto", "undecided: choose below"}
	CellarNoteResembles = Message{"nuovo, ma somiglia a «%s»", "new, but like “%s”"}
	CellarNoteNow       = Message{"diventano %s", "makes %s"}
	CellarNoteSkipped   = Plural{Message{"%s riga non è stata applicata", "%s line was not applied"}, Message{"%s righe non sono state applicate", "%s lines were not applied"}}
	CellarNoteApply     = Message{"Applica", "Apply"}
	CellarNoteDone      = Message{"Bolla applicata: %s in più", "Note applied: %s more"}
	CellarNoteEmpty     = Message{"nessuna riga verrebbe applicata: selezionane una e scegli come applicarla", "no line would be applied: select one and say what it means"}
	CellarSellingApart  = Message{"la tabella non mostra i prezzi di vendita, che sono in --json; con quelli: %s", "the table does not show the selling prices, which --json has; with those: %s"}
	CellarUndone        = Message{"Modifica annullata", "Change undone"}
)
