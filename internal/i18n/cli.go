package i18n

// The command line's own words.
var (
	Tagline        = Message{"Cinque esercizi classici: Hex, Tris, battaglia navale, cantina e schedina", "Five classic exercises: Hex, Tris, battleship, a wine cellar and a pools slip"}
	CLIRoot        = Message{"Senza argomenti apre la finestra; con FILE lo apre nella sua scheda; con FILE x|o risponde come «hex check».", "With no arguments it opens the window; with FILE it opens that in its tab; with FILE x|o it answers like “hex check”."}
	CLIError       = Message{"errore: %s", "error: %s"}
	CLIWarning     = Message{"avviso: %s", "warning: %s"}
	CLIUsage       = Message{"Uso:", "Usage:"}
	CLICommands    = Message{"Comandi:", "Commands:"}
	CLIOptions     = Message{"Opzioni:", "Options:"}
	CLISeeHelp     = Message{"Per l'aiuto: %s --help", "For help: %s --help"}
	CLIArguments   = Message{"gli argomenti non sono giusti; uso: %s", "wrong arguments; usage: %s"}
	CLIUnknown     = Message{"«%s» non è un comando né un file", "“%s” is neither a command nor a file"}
	CLIUnknownFlag = Message{"opzione sconosciuta: %s", "unknown option: %s"}
	CLINoValue     = Message{"all'opzione --%s manca il valore", "option --%s needs a value"}
	CLIBadValue    = Message{"«%s» non è un valore valido per --%s", "“%s” is not a valid value for --%s"}
	CLIRequired    = Message{"serve l'opzione --%s", "option --%s is required"}
	CLIBasicHint   = Message{"con --basic il file si apre secondo le regole di base", "with --basic the file opens under the basic rules"}
	CLITotal       = Message{"Totale: %s", "Total: %s"}
	CLIAskSigns    = Message{"Scrivi i cinque segni (1, X o 2): ", "Type the five signs (1, X or 2): "}

	CLIColumnsHint         = Message{"indica le colonne con --column INTESTAZIONE=name e --column INTESTAZIONE=bottles, oppure conta una bottiglia per riga con --one-each", "say which columns they are with --column HEADING=name and --column HEADING=bottles, or count a bottle for each row with --one-each"}
	CLIGuessHint           = Message{"conferma o correggi con --column INTESTAZIONE=CAMPO", "confirm or correct it with --column HEADING=FIELD"}
	CLIBadColumn           = Message{"«%s» non va bene per --column: scrivi INTESTAZIONE=CAMPO, dove CAMPO è uno tra %s", "“%s” will not do for --column: write HEADING=FIELD, where FIELD is one of %s"}
	cannotPrint            = Message{"il risultato non si può stampare (%v)", "the result cannot be printed (%v)"}
	cannotPrintAfterSaving = Message{"%s è stato salvato, quindi non ripetere il comando; solo il risultato non si può stampare (%v)", "%s was saved, so do not repeat the call; only its result cannot be printed (%v)"}

	HelpColumn       = Message{"dice che cosa c'è in una colonna, come `INTESTAZIONE=CAMPO`; si può ripetere", "says what a column is, as `HEADING=FIELD`; repeatable"}
	HelpSheet        = Message{"legge solo il foglio `NOME`", "read only the sheet `NAME`"}
	HelpOneEach      = Message{"conta una bottiglia per ogni riga", "count one bottle for each row"}
	HelpNote         = Message{"registra `TEXT` con il movimento", "record `TEXT` with the movement"}
	HelpHistory      = Message{"stampa i movimenti, con le loro note", "print the movements, with their notes"}
	HelpSearch       = Message{"solo i vini che hanno tutte le parole di `TEXT`", "only the wines that have every word of `TEXT`"}
	HelpLowStock     = Message{"solo i vini in esaurimento", "only the wines that are low in stock"}
	HelpReady        = Message{"solo i vini da bere ora: pronti, o oltre il termine", "only the wines to drink now: ready, or past their best"}
	HelpLine         = Message{"sceglie il vino alla riga `N` del file", "picks the wine on line `N` of the file"}
	HelpHelp         = Message{"mostra l'aiuto", "show the help"}
	HelpVersion      = Message{"mostra la versione", "show the version"}
	HelpLang         = Message{"lingua dei messaggi: `it|en`", "language of the output: `it|en`"}
	HelpSeed         = Message{"rende ripetibili le scelte casuali con il seme `N`", "makes random choices repeatable with seed `N`"}
	HelpHex          = Message{"Controlla, mostra, risolve e gioca tavolieri di Hex", "Check, show, solve and play Hex boards"}
	HelpHexCheck     = Message{"Dice se il giocatore ha vinto, e con quale sequenza", "Say whether the player has won, and by which sequence"}
	HelpHexVerify    = Message{"Dice se una sequenza è vincente, o dov'è il primo errore", "Say whether a sequence wins, or where its first fault is"}
	HelpHexShow      = Message{"Stampa il tavoliere come nel testo d'esame", "Print the board in the exam's layout"}
	HelpHexSolve     = Message{"Dimostra chi vince se muove quel giocatore", "Prove who wins with that player to move"}
	HelpHexGTP       = Message{"Il motore, sullo standard input e output, per HexGui", "The engine, on standard input and output, for HexGui"}
	HelpSolveSeconds = Message{"rinuncia dopo `S` secondi", "give up after `S` seconds"}
	HelpMoveSeconds  = Message{"pensa al più `S` secondi a mossa", "think at most `S` seconds for a move"}
	HelpThreads      = Message{"usa `N` thread (0: tutti i core)", "use `N` threads (0: all cores)"}
	HelpMemoryCap    = Message{"usa al più `MB` di memoria per la ricerca", "use at most `MB` of memory for the search"}
	HelpGenerate     = Message{"Scrive esercizi numerati con le soluzioni", "Write numbered exercises with their answers"}
	HelpCount        = Message{"scrive `N` esercizi", "write `N` exercises"}
	HelpOutDir       = Message{"scrive nella cartella `DIR`", "write into the folder `DIR`"}
	HelpOut          = Message{"salva in `FILE`", "save to `FILE`"}
	HelpTris         = Message{"Giudica, gioca e insegna posizioni di Tris", "Judge, play and teach Tris positions"}
	HelpTrisJudge    = Message{"Dice come sta la partita; BOARD è come XO./.X./..O", "Say how the game stands; BOARD is like XO./.X./..O"}
	HelpTrisMove     = Message{"Stampa la mossa della macchina", "Print the machine's move"}
	HelpTrisTeach    = Message{"Registra una mossa come se fosse di una persona", "Record a move as a human's"}
	HelpTrisPlayer   = Message{"chi muove: `tactic|learner|perfect`", "who moves: `tactic|learner|perfect`"}
	HelpMemory       = Message{"usa `FILE` come memoria", "use `FILE` as the memory"}
	HelpClassic      = Message{"regola classica: griglia piena è pareggio", "classic rule: a full board is a draw"}
	HelpSea          = Message{"Mostra, colpisce e genera griglie di battaglia navale", "Show, fire at and generate battleship boards"}
	HelpSeaShow      = Message{"Stampa la griglia", "Print the board"}
	HelpSeaShoot     = Message{"Spara alle celle (C5 oppure riga,colonna) e stampa le risposte", "Fire at the cells (C5, or row,column) and print the answers"}
	HelpSeaPlay      = Message{"Il menu dell'esercizio: carica, mostra, spara, salva", "The exercise's menu: load, show, fire, save"}
	HelpSeaAutoplay  = Message{"Il computer affonda ogni flotta e stampa i suoi colpi", "The computer sinks each fleet and prints its shots"}
	HelpBasic        = Message{"regole di base: le navi possono toccarsi e non affondano", "basic rules: ships may touch and are never reported sunk"}
	HelpLevel        = Message{"livello: `easy|medium|expert`", "level: `easy|medium|expert`"}
	HelpCellar       = Message{"Elenca, aggiorna e converte una cantina", "List, update and convert a cellar"}
	HelpCellarList   = Message{"Stampa i vini", "Print the wines"}
	HelpCellarAdd    = Message{"Registra una consegna, stampa la nuova tabella e salva", "Take a delivery, print the new table and save"}
	HelpCellarTake   = Message{"Preleva bottiglie, stampa la nuova tabella e salva", "Take bottles out, print the new table and save"}
	HelpCellarExport = Message{"Converte nel formato di OUT: .csv, .tsv, .txt, .xlsx o .pdf", "Convert to the format of OUT: .csv, .tsv, .txt, .xlsx or .pdf"}
	HelpJSON         = Message{"stampa in JSON", "print as JSON"}
	HelpHexSize      = Message{"il lato `N` del tavoliere, per un elenco di mosse", "the size `N` of the board, for a list of moves"}
	HelpMaxWines     = Message{"la cantina tiene al più `N` vini", "the cellar holds at most `N` wines"}
	HelpChoose       = Message{"sceglie tra vini omonimi: %s `TESTO`", "chooses among wines of one name: %s `TEXT`"}
	HelpSchedina     = Message{"Conta i segni di una schedina", "Count the signs of a pools slip"}
	HelpSchedinaSum  = Message{"Stampa i cinque segni e i tre conteggi; senza segni li chiede", "Print the five signs and the three counts; with no signs, ask for them"}

	MenuChoices   = Message{"\n1) Carica una griglia\n2) Mostra la griglia\n3) Spara\n4) Salva la griglia\n0) Esci\nScelta: ", "\n1) Load a board\n2) Show the board\n3) Fire\n4) Save the board\n0) Quit\nChoice: "}
	MenuBadChoice = Message{"scegli un numero da 0 a 4", "choose a number from 0 to 4"}
	MenuNoBoard   = Message{"prima carica una griglia", "load a board first"}
	MenuAskFile   = Message{"Nome del file: ", "File name: "}
	MenuAskCell   = Message{"Coordinate (C5 oppure riga,colonna): ", "Coordinates (C5, or row,column): "}
	MenuAskLeave  = Message{"Ci sono colpi non salvati. Continuare comunque? (s/n) ", "There are unsaved shots. Go on anyway? (y/n) "}
	MenuLoaded    = Message{"Griglia caricata.", "Board loaded."}
	MenuSaved     = Message{"Griglia salvata.", "Board saved."}
	FleetSunk     = Message{"Tutta la flotta è affondata!", "The whole fleet is sunk!"}
)
