package i18n

// The words of a real cellar's history, stock-takes and orders.
var (
	HelpReorder      = Message{"i vini da riordinare, per fornitore e con i costi", "the wines to reorder, by supplier and with their costs"}
	HelpAdopt        = Message{"adotta i movimenti in `FILE`, rimasti senza la loro cantina", "adopt the movements in `FILE`, which have lost their cellar"}
	HelpDate         = Message{"il `GIORNO` del movimento, se è passato: 2026-03-04", "the `DAY` of the movement, if it is past: 2026-03-04"}
	CellarNearMiss   = Message{"«%s» entra come vino nuovo, ma forse intendevi «%s»", "“%s” goes in as a new wine, but you may have meant “%s”"}
	CellarOrphanHint = Message{"qui accanto ci sono movimenti che sembrano di questa cantina; per adottarli: cellar history %q --adopt %q", "movements that seem to be this cellar's lie beside it; to adopt them: cellar history %q --adopt %q"}

	CellarOrphanTitle = Message{"Sono i movimenti di questa cantina?", "Are these this cellar's movements?"}
	CellarOrphan      = Message{"Questa cantina non ha movimenti, ma nella sua cartella c'è «%s», che parla degli stessi vini (movimenti: %s). Forse il file è stato rinominato.", "This cellar has no movements, but its folder has “%s”, which tells of the same wines (movements: %s). The file may have been renamed."}
	CellarAdopt       = Message{"Usa questi movimenti", "Use these movements"}
	CellarNotMerged   = Message{"non applicato: %s", "not applied: %s"}
	CellarOnlyBottles = Message{"il lavoro era stato recuperato da una bozza: passano le bottiglie mosse, non le modifiche ai dettagli", "the work was recovered from a draft: the bottles moved are carried over, but not edits of details"}
	CellarRedate      = Message{"Cambia la data…", "Change the date…"}
	CellarWhichDay    = Message{"In che giorno è avvenuto? (giorno/mese/anno)", "On which day did it happen? (day/month/year)"}
	CellarOutByMonth  = Message{"Uscite per mese", "Out by month"}

	CellarKeepPrices  = Message{"Aggiungi, tieni i miei prezzi", "Add, keep my prices"}
	CellarKeepDetails = Message{"Aggiungi, tieni i miei dati", "Add, keep my details"}
	CellarOtherWine   = Message{"Un altro vino…", "Another wine…"}
	CellarNoteDate    = Message{"Data, se non è oggi", "Date, if not today"}
	CellarNoteOpen    = Message{"«%s» è ancora da decidere: scegli, o premi di nuovo Applica per tralasciarlo", "“%s” is still undecided: choose, or press Apply again to leave it out"}
	CellarNoteOffers  = Message{"la bolla propone %s", "the note offers %s"}
	CellarNoteVintage = Message{"nuova annata", "new vintage"}
	CellarNoteWritten = Message{"Nella bolla: %s", "In the note: %s"}

	CellarStockTake       = Message{"Inventario…", "Stock-take…"}
	CellarCountHint       = Message{"Bottiglie contate", "Bottles counted"}
	CellarCountKeys       = Message{"Scrivi quante ne conti e premi Invio. Con il campo vuoto, Invio salta la riga.", "Type how many you count, and press Enter. With the field empty, Enter skips the row."}
	CellarCountSummary    = Message{"Righe contate: %s su %s · con differenze: %s (%+d, %+d)", "Rows counted: %s of %s · with differences: %s (%+d, %+d)"}
	CellarCountListed     = Message{"in lista: %s", "listed: %s"}
	CellarCountFound      = Message{"in lista: %s · contate: %s (%+d)", "listed: %s · counted: %s (%+d)"}
	CellarOnlyDifferences = Message{"Solo le differenze", "Only the differences"}
	CellarCountLater      = Message{"Continua più tardi", "Continue later"}
	CellarCountDiscard    = Message{"Scarta i conteggi", "Discard the counts"}
	CellarCountDone       = Message{"Inventario applicato. Righe corrette: %s", "Stock-take applied. Rows corrected: %s"}
	CellarCountAgrees     = Message{"Inventario finito: tutto torna", "Stock-take finished: everything agrees"}

	CellarReorder    = Message{"Riordino…", "Reorder…"}
	CellarNoSupplier = Message{"Senza fornitore", "No supplier"}
	CellarNoReorder  = Message{"Niente da riordinare. Un vino si riordina quando scende alla sua scorta minima, se ne ha una.", "Nothing to reorder. A wine is reordered when it is down to its minimum stock, if it has one."}
	CellarEachAt     = Message{"a %s l'una", "at %s each"}

	ApplyToChanged   = Message{"Applica al file nuovo", "Apply to the new file"}
	ChangedMergeable = Message{"Puoi applicare al suo nuovo contenuto i movimenti non salvati: così non si perde nulla.", "You can apply your unsaved movements to its new contents, so that nothing is lost."}
	MovedTitle       = Message{"Il file non c'è più", "The file is no longer there"}
	MovedQuestion    = Message{"«%s» è stato spostato, rinominato o eliminato mentre era aperto. Indica dov'è ora, e le modifiche andranno lì.", "“%s” was moved, renamed or deleted while it was open. Say where it is now, and your changes will go there."}
	SaveHereAgain    = Message{"Ricrealo qui", "Make it again here"}
	FindMoved        = Message{"Cerca il file…", "Find the file…"}
)
