package i18n

import "tavoliere/internal/engine/hex"

// The words of the Hex tab.
var (
	HexModeCheck = Message{"Verifica", "Check"}
	HexModePlay  = Message{"Gioca", "Play"}
	HexModeStudy = Message{"Analizza", "Study"}

	HexWhoWon       = Message{"Ha vinto questo giocatore?", "Has this player won?"}
	HexSequence     = Message{"La risposta di uno studente", "A student's answer"}
	HexSequenceHint = Message{"Incolla qui ciò che stampa il suo programma, o solo le celle: A5, B4, C3…", "Paste here what their program prints, or just the cells: A5, B4, C3…"}
	HexRightAnswer  = Message{"risposta giusta: %s", "right answer: %s"}
	HexWrongDenial  = Message{"risposta sbagliata: il giocatore %v ha vinto", "wrong answer: %v has won"}
	HexClickPlaces  = Message{"Pedina da inserire", "Stone to place"}
	HexErase        = Message{"Gomma", "Erase"}
	HexBoard        = Message{"Tavoliere", "Board"}
	HexNewBoard     = Message{"Nuovo tavoliere…", "New board…"}
	HexNewTitle     = Message{"Nuovo tavoliere", "New board"}
	HexSize         = Message{"Dimensione", "Size"}
	HexExamRemark   = Message{"È il tavoliere dell'esame. Nel testo originale la riga 2 ha una «o» di troppo, che non conta.", "This is the exam's board. In the original, row 2 has one “o” too many, which does not count."}
	HexGameFile     = Message{"partita", "game"}
	HexStatus       = Message{"Tavoliere %d×%d · pedine X: %d, pedine O: %d · X unisce le colonne estreme, O le righe", "Board %d×%d · stones of X: %d, of O: %d · X joins the outer columns, O the rows"}

	HexWhyStart   = Message{"In coda vanno le pedine del giocatore %v sul suo primo lato: %s", "The stones of %v on its first side go into the queue: %s"}
	HexWhyNoStart = Message{"Il giocatore %v non ha pedine sul suo primo lato: la coda è vuota", "%v has no stone on its first side, so the queue is empty"}
	HexWhyQueues  = Message{"Dalla coda esce %v.\nPedine vicine da mettere in coda: %s", "%v leaves the queue.\nTouching stones to put in it: %s"}
	HexWhyDeadEnd = Message{"Dalla coda esce %v.\nNessuna pedina vicina da mettere in coda", "%v leaves the queue.\nNo touching stone to put in it"}
	HexWhyArrives = Message{"Dalla coda esce %v, che è sull'altro lato!", "%v leaves the queue, and is on the far side!"}
	HexWhyBack    = Message{"Si torna indietro: il padre di %v è %v", "Trace the way back: the parent of %v is %v"}
	HexWhyMissing = Message{"Il giocatore %v non ha vinto: %s.\n%s: %s", "%v has not won: %s.\n%s: %s"}
	HexWhyCutOff  = Message{"Il giocatore %v non ha vinto: %s.\nNon può più vincere: il giocatore %v ha chiuso ogni strada", "%v has not won: %s.\nIt no longer can: %v has closed every way"}
	HexReached    = Plural{Message{"raggiunge %s cella", "it reaches %s cell"}, Message{"raggiunge %s celle", "it reaches %s cells"}}
	HexMissing    = Plural{Message{"Manca almeno %s pedina", "It needs at least %s stone"}, Message{"Mancano almeno %s pedine", "It needs at least %s stones"}}

	HexCopy        = Message{"Copia il tavoliere come testo", "Copy the Board as Text"}
	HexCopied      = Message{"Copiato.", "Copied."}
	HexPaste       = Message{"Incolla un tavoliere o una partita", "Paste a Board or a Game"}
	HexCannotPaste = Message{"Gli appunti non contengono un tavoliere valido", "The clipboard holds no valid board"}
	HexExportText  = Message{"Esporta la posizione come testo…", "Export the Position as Text…"}

	HexLevels = [...]Message{
		{"Per bambini", "For children"}, {"Principiante", "Beginner"}, {"Medio", "Medium"}, {"Forte", "Strong"}, {"Piena forza", "Full strength"},
	}
	HexActions = [...]Message{
		hex.Place: {"gioca", "plays"}, hex.SwapSides: {"scambia i colori", "swaps sides"}, hex.SwapPieces: {"scambia", "swaps"},
		hex.Pass: {"passa", "passes"}, hex.Resign: {"abbandona", "resigns"}, hex.Forfeit: {"perde a tavolino", "forfeits"},
		hex.Timeout: {"perde per il tempo", "loses on time"},
	}
	HexOutside        = Message{"Motore GTP esterno", "Outside GTP engine"}
	HexEngineMenu     = Message{"Motore GTP…", "GTP Engine…"}
	HexEngineText     = Message{"Il comando che avvia il motore. Un percorso con spazi va tra virgolette.", "The command that starts the engine. A path with spaces goes in quotes."}
	HexEngineFailed   = Message{"Il motore non ha mosso; la partita resta com'è", "The engine did not move; the game is as it was"}
	HexRetry          = Message{"Chiedi di nuovo la mossa", "Ask for the move again"}
	HexLetItMove      = Message{"Fai muovere il computer", "Let the computer move"}
	HexWaitingStatus  = Message{"Il computer muove solo se glielo chiedi. Per muovere tu, scegli «%v» in «Tu giochi», tra le opzioni.", "The computer moves only if you ask it to. To move yourself, pick %v under “You play”, in the settings."}
	HexRecordFull     = Message{"La partita non può crescere ancora", "The record cannot grow any further"}
	HexReadComment    = Message{"Leggi tutto il commento…", "Read the whole comment…"}
	HexYouPlay        = Message{"Tu giochi", "You play"}
	HexSwapRule       = Message{"Regola dello scambio", "Swap rule"}
	HexSwap           = Message{"Scambia: prendi questa mossa", "Swap: take this move over"}
	HexHint           = Message{"Consiglio", "Hint"}
	HexResign         = Message{"Abbandona…", "Resign…"}
	HexResignVerb     = Message{"Abbandona", "Resign"}
	HexResignQuestion = Message{"Il giocatore %v vuole davvero abbandonare?", "Does %v really want to resign?"}
	HexNumbers        = Message{"Numeri", "Numbers"}
	HexTurn           = Message{"Tocca al giocatore %v", "%v to play"}
	HexPlayerDoes     = Message{"Il giocatore %v %s.", "%v %s."}
	HexThinking       = Message{"%s (%s) sta pensando…", "%s (%s) is thinking…"}
	HexPlayStatus     = Message{"Comincia il giocatore %s, che unisce i lati con le lettere; il giocatore %s unisce quelli con i numeri. Ctrl+Z ritira la mossa.", "%s starts and joins the lettered sides; %s joins the numbered ones. Ctrl+Z takes a move back."}

	HexToolMove    = Message{"Mossa", "Move"}
	HexPassTurn    = Message{"Turno", "Turn"}
	HexComment     = Message{"Commento", "Comment"}
	HexStart       = Message{"Inizio", "Start"}
	HexSetup       = Message{"Posizione preparata", "Set-up"}
	HexVariation   = Message{"Variante %d: %s", "Variation %d: %s"}
	HexVariationOf = Message{"%d/%d", "%d/%d"}
	HexStudyStatus = Message{"La rotella e le frecce destra e sinistra scorrono le mosse. Una mossa diversa apre una variante.", "The wheel, Left and Right step through the moves. A different move starts a variation."}
	HexHeat        = Message{"Mappa di calore", "Heat map"}
	HexHeatStatus  = Message{"I numeri sono le probabilità di vittoria del giocatore %s con le mosse migliori, stimate su %s varianti.", "The figures are the chances that %s wins with the best moves, estimated from %s lines tried."}
	HexSolve       = Message{"Risolvi", "Solve"}
	HexReview      = Message{"Revisione", "Review"}
	HexStop        = Message{"Ferma", "Stop"}
	HexLooking     = Message{"Cerco la mossa migliore…", "Looking for the best move…"}
	HexSolving     = Message{"Cerco una dimostrazione…", "Looking for a proof…"}
	HexHintIs      = Message{"Consiglio: %v\n%s", "Hint: %v\n%s"}
	HexChance      = Message{"Probabilità stimata per il giocatore %v: %s", "Estimated chance for %v: %s"}
	HexPositions   = Plural{Message{"%s posizione esaminata", "%s position examined"}, Message{"%s posizioni esaminate", "%s positions examined"}}
	HexReviewing   = Message{"Revisione: posizione %d di %d", "Review: position %d of %d"}
	HexChartTitle  = Message{"Probabilità di vittoria del giocatore X, mossa per mossa", "The chances of X, move by move"}
)

// Games in and out, their look, clocks and puzzles.
var (
	HexCopyLink    = Message{"Copia la partita come link", "Copy the Game as a Link"}
	HexCopyList    = Message{"Copia l'elenco delle mosse", "Copy the List of Moves"}
	HexCannotCopy  = Message{"Impossibile copiare", "Cannot copy"}
	HexDetails     = Message{"Dati della partita…", "Details of the Game…"}
	HexBlackPlayer = Message{"Giocatore O (Nero)", "Player O (Black)"}
	HexWhitePlayer = Message{"Giocatore X (Bianco)", "Player X (White)"}
	HexEvent       = Message{"Evento", "Event"}
	HexDate        = Message{"Data", "Date"}
	HexResult      = Message{"Risultato", "Result"}
	HexGames       = Message{"Le partite del file", "The file's games"}
	HexGameOf      = Message{"Partita %d di %d…", "Game %d of %d…"}

	HexStyle           = Message{"Aspetto del tavoliere…", "Look of the Board…"}
	HexStyleText       = Message{"Vale per giocare, analizzare e risolvere. La verifica resta come all'esame.", "This is for playing, studying and puzzles. The check stays as in the exam."}
	HexStonesExam      = Message{"x e o dell'esame", "The exam's x and o"}
	HexStonesColoured  = Message{"Pedine colorate", "Coloured stones"}
	HexStonesPlain     = Message{"Bianche e nere", "Black and white"}
	HexDiamond         = Message{"A diamante", "As a diamond"}
	HexBlack           = Message{"Nero", "Black"}
	HexWhite           = Message{"Bianco", "White"}
	HexWorse           = Message{"peggio", "worse"}
	HexBetter          = Message{"meglio", "better"}
	HexToolMark        = Message{"Segna", "Mark"}
	HexLabelText       = Message{"Il testo da scrivere in %v; vuoto per toglierlo.", "The text to write on %v; empty to remove it."}
	HexNothingToReview = Message{"Non ci sono mosse da rivedere: apri o gioca una partita", "There are no moves to review: open or play a game"}
	HexAllLose         = Message{"È dimostrato che ogni mossa perde.", "Every move is proved to lose."}

	HexComputer  = Message{"Il computer", "The computer"}
	HexOurEngine = Message{"Tavoliere, livello %d", "Tavoliere, level %d"}
	HexRivalWon  = Message{"%s ha vinto", "%s has won"}

	HexModePuzzles    = Message{"Problemi", "Puzzles"}
	HexPlayAndWin     = Message{"Gioca e vinci", "Play and win"}
	HexPuzzleNumber   = Message{"Problema %d", "Puzzle %d"}
	HexTryAgain       = Message{"Riprova", "Try again"}
	HexNextPuzzle     = Message{"Prossimo", "Next"}
	HexPuzzleTask     = Message{"Tocca al giocatore %s: una sola mossa vince", "%s to play: just one move wins"}
	HexPuzzleGoOn     = Message{"Bene! Il computer resiste in %v: continua fino in fondo", "Good! The computer resists at %v: go on to the end"}
	HexPuzzleSolved   = Message{"Risolto!", "Solved!"}
	HexPuzzleRefuted  = Message{"%v non va: l'avversario risponde %v e vince", "%v fails: the opponent replies %v, and wins"}
	HexPuzzleProgress = Message{"Problemi risolti: %d su %d", "Puzzles solved: %d of %d"}
)

// HexShapes names the marks, from hex.Circle on.
var HexShapes = [...]Message{{"Cerchio", "Circle"}, {"Triangolo", "Triangle"}, {"Quadrato", "Square"}, {"Croce", "Cross"}, {"Etichetta", "Label"}}
