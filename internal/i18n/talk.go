package i18n

// The talks, with their first and last slides.
var (
	TalkTris         = Message{"Tris", "Tris"}
	TalkTrisText     = Message{"Tre modalità, uno spareggio e una macchina che impara", "Three modes, a tie-break and a machine that learns"}
	TalkHex          = Message{"Hex", "Hex"}
	TalkHexText      = Message{"Dalle sei celle vicine a una partita contro il computer", "From six neighbours to a game against the computer"}
	TalkData         = Message{"Strutture dati", "Data structures"}
	TalkDataText     = Message{"Battaglia navale, cantina e schedina", "Battleship, the cellar and the schedina"}
	TalkTour         = Message{"Cinque esercizi", "Five exercises"}
	TalkTourText     = Message{"Una domanda o due per ciascuno", "A question or two about each"}
	TalkSpeakers     = Message{"Chi presenta", "Who is speaking"}
	TalkSpeakersText = Message{"I nomi da scrivere sotto il titolo.", "The names to write under the title."}
	TalkEditSpeakers = Message{"Scrivi i nomi…", "Write the names…"}
	TalkNewGame      = Message{"Nuova partita", "New game"}
	TalkThanks       = Message{"Grazie. Ci sono domande?", "Thank you. Any questions?"}
	TopicClosing     = Message{"Per concludere", "To sum up"}
	RecapTris        = Message{"Un'interfaccia, cinque giocatori: la partita non sa chi sta muovendo.\nUna lezione sta in tre byte.\nImitare basta per migliorare, se il maestro è bravo.", "One interface, five players: the game does not know who is moving.\nA lesson fits in three bytes.\nImitation is enough to improve, given a good teacher."}
	RecapHex         = Message{"Un tavoliere è un grafo: ogni cella ha fino a sei vicine.\nLa ricerca in ampiezza trova un percorso minimo.\nA Hex non si pareggia mai.", "A board is a graph: each cell has up to six neighbours.\nA breadth-first search finds a shortest chain.\nHex never ends in a draw."}
	RecapData        = Message{"Una matrice dice in un solo accesso che cosa c'è in una cella.\nIn una lista prima si cerca, poi si aggiunge, se c'è posto.\nPer contare basta un solo passaggio.", "A matrix tells in one look what a cell holds.\nIn a list, search first, then add if there is room.\nOne pass is enough to count."}
	RecapTour        = Message{"Hex: una ricerca in un grafo.\nTris: un'interfaccia e una memoria.\nBattaglia navale: una matrice.\nCantina: una lista che tiene fino a N vini.\nSchedina: tre contatori.", "Hex: a search through a graph.\nTris: an interface and a memory.\nBattleship: a matrix.\nThe cellar: a list of up to N wines.\nThe schedina: three counters."}
)

// The slides about Hex.
var (
	TopicNeighbours  = Message{"Le celle vicine", "A cell's neighbours"}
	AskNeighbours    = Message{"Quali celle toccano %v?", "Which cells touch %v?"}
	TalkNeighbours   = Message{"%v ne tocca %d: %s", "%v touches %d: %s"}
	HintNeighbours   = Message{"Fai clic su un'altra cella per vedere le sue vicine.", "Click another cell to see its neighbours."}
	TopicWhoWon      = Message{"Chi ha vinto", "Who has won"}
	AskWhoWon        = Message{"Il giocatore X deve unire i due lati arancioni. Ci è riuscito?", "X must join the two orange sides. Has it?"}
	TopicSearch      = Message{"La ricerca in ampiezza", "Breadth-first search"}
	AskSearch        = Message{"Un programma vede una cella alla volta. Come trova la catena?", "A program sees one cell at a time. How does it find the chain?"}
	TopicBroken      = Message{"Una pedina in meno", "One stone fewer"}
	AskBroken        = Message{"Se togliamo la pedina in %v, il giocatore X vince ancora?", "If we take the stone at %v away, has X still won?"}
	TalkBroken       = Message{"No. Senza %v la ricerca si ferma dopo %d celle:\n«%s»", "No. Without %v the search stops after %d cells:\n“%s”"}
	TopicNoDraws     = Message{"Il pareggio", "Draws"}
	AskNoDraws       = Message{"Riempiamo il tavoliere a caso. Può finire in pareggio?", "Fill the board at random. Can it end in a draw?"}
	TalkNoDraws      = Message{"Mai: per sbarrare la strada all'altro serve una catena.\nQui ha vinto il giocatore %s.", "Never: only a chain can bar the other's way.\nHere %s has won."}
	TalkFillAgain    = Message{"Riempi di nuovo", "Fill it again"}
	TopicPuzzle      = Message{"La mossa vincente", "The winning move"}
	AskPuzzle        = Message{"Tocca al giocatore %s, e una sola mossa vince. Quale?", "%s is to move, and just one move wins. Which?"}
	TalkGuessWins    = Message{"Sì, %v vince!", "Yes, %v wins!"}
	TalkGuessLoses   = Message{"Dopo %v può vincere l'avversario. Un'altra idea?", "After %v the opponent can win. Another idea?"}
	TalkPuzzle       = Message{"La mossa vincente è %v: dopo ogni altra può vincere l'avversario.", "%v is the winning move: after any other, the opponent can win."}
	TopicPlayHex     = Message{"La classe contro il computer", "The class against the computer"}
	TalkClassMoves   = Message{"La classe è X e unisce i lati arancioni. Dove giochiamo?", "The class is X, and joins the orange sides. Where shall we play?"}
	TalkEngineThinks = Message{"Il computer sta pensando…", "The computer is thinking…"}
	TalkClassWins    = Message{"Ha vinto la classe!", "The class has won!"}
	TalkEngineWins   = Message{"Ha vinto il computer. Eppure chi comincia può sempre vincere.", "The computer has won. Yet whoever starts can always win."}
)

// The slides about Tris.
var (
	TopicModes       = Message{"Le tre modalità", "The three modes"}
	TalkModes        = Message{"All'inizio di ogni partita si sceglie una delle tre modalità", "Each game begins with the choice of one of three modes"}
	TopicPairs       = Message{"Lo spareggio a coppie", "The tie-break by pairs"}
	AskPairs         = Message{"La griglia è piena e nessuno ha fatto tris. Chi vince?", "The board is full, with no three in a row. Who wins?"}
	AskPairsAgain    = Message{"E su questa griglia?", "And on this board?"}
	TalkPairsWon     = Message{"Vince chi ha più coppie di simboli vicini: il giocatore %s, per %d a %d", "Whoever has more pairs of touching symbols wins: %s, by %d to %d"}
	TalkPairsEven    = Message{"Pareggio, %d coppie a testa: ogni cella conta in una sola coppia", "A draw, with %d pairs each: a cell counts in one pair only"}
	TopicTypes       = Message{"I tipi", "The types"}
	AskTypes         = Message{"Cinque giocatori diversi. Come fa Game a giocare con tutti?", "Five different players. How can Game play with them all?"}
	TalkTypes        = Message{"Conosce solo l'interfaccia Player, che ha un solo metodo: Move", "It knows only the interface Player, which has one method: Move"}
	TypeSeries       = Message{"sorteggio e punteggio", "the lot and the score"}
	TypeGame         = Message{"turni e mosse", "turns and moves"}
	TypeBoard        = Message{"nove celle e il verdetto", "nine cells and the verdict"}
	TypePlayer       = Message{"interfaccia: Move", "interface: Move"}
	TypeHuman        = Message{"la cella del clic", "the cell clicked"}
	TypeRandom       = Message{"una cella a caso", "any free cell"}
	TypeTactic       = Message{"vince, o blocca", "wins, or blocks"}
	TypeLearner      = Message{"imita", "imitates"}
	TypePerfect      = Message{"non sbaglia mai", "never errs"}
	TypeMemory       = Message{"le lezioni ricevute", "the lessons taken"}
	TypeHas          = Message{"contiene", "holds"}
	TypeAsks         = Message{"chiede la mossa a", "asks for a move"}
	TypeIs           = Message{"è un", "is a"}
	TypeEmbeds       = Message{"incorpora", "embeds"}
	TopicTactic      = Message{"La tattica fissa", "The fixed tactic"}
	AskTactic        = Message{"Tocca alla macchina, che ha il simbolo O. Dove gioca?", "The machine, which is O, is to move. Where does it play?"}
	TopicTeaching    = Message{"La macchina che impara", "The machine that learns"}
	AskTeaching      = Message{"Questa macchina non sa nulla.\nSe apriamo al centro, che cosa impara?", "This machine knows nothing.\nIf we open in the centre, what does it learn?"}
	TalkTaught       = Message{"Una lezione: «con la griglia vuota si gioca %v»", "One lesson: “on an empty board, play %v”"}
	AskCopying       = Message{"Nuova partita, e comincia la macchina. Dove gioca?", "A new game, and the machine starts. Where does it play?"}
	TalkCopied       = Message{"In %v: ritrova la nostra situazione e ripete la nostra mossa", "At %v: it finds our situation, and repeats our move"}
	TopicPlayLearner = Message{"Insegniamole noi", "Let's teach it"}
	TalkPlayLearner  = Message{"Siamo X, contro una macchina nuova. In memoria: %s", "We play X, against a new machine. In its memory: %s"}
	TopicPacking     = Message{"Una lezione in tre byte", "A lesson in three bytes"}
	AskPacking       = Message{"Quanti byte servono per ricordare una griglia e una mossa?", "How many bytes does it take to remember a board and a move?"}
	TalkPacking      = Message{"Ne bastano tre: i codici sono 177.147, troppi per due byte.", "Three are enough: there are 177,147 codes, too many for two."}
	HintPacking      = Message{"Fai clic su una cella libera per vederli cambiare.", "Click a free cell to see them change."}
	TopicLab         = Message{"Imitare funziona?", "Does imitation work?"}
	AskLab           = Message{"La macchina imita un maestro perfetto per %s partite. Poi quante volte lo batte?", "The machine imitates a perfect teacher for %s games. How often does it then beat that teacher?"}
	TalkLab          = Message{"All'inizio vince %s delle partite, alla fine %s.\nPiù della metà non si può: il maestro vince quando comincia.", "At first it wins %s of the games, and in the end %s.\nMore than half is impossible: the teacher wins when it starts."}
	TalkLabSymmetric = Message{"Se riconosce rotazioni e riflessioni impara molto prima, e vince %s", "If it knows rotations and reflections it learns much sooner, and wins %s"}
	TalkLabPlain     = Message{"Solo imitando", "By imitation alone"}
	TopicChoices     = Message{"Le scelte di progetto", "The design choices"}
	TalkChoices      = Message{"Regole, file e grafica sono separati.\nLe coppie valgono su ogni diagonale, e se ne conta il massimo possibile.\nLa macchina ricorda «mie» e «altrui», non X e O.\nConta l'ultima lezione: un errore si corregge rigiocando.\nIl caso è un parametro: con lo stesso seme la partita si ripete.", "Rules, files and graphics are kept apart.\nPairs count on every diagonal, and as many as possible are taken.\nThe machine remembers “mine” and “theirs”, not X and O.\nThe last lesson counts: playing again corrects a mistake.\nChance is a parameter: the same seed repeats the game."}
)

// The slides about battleship, the cellar and the schedina.
var (
	TopicMatrix     = Message{"Il mare in una matrice", "The sea in a matrix"}
	AskMatrix       = Message{"Come si scrive questo mare in un file?", "How is this sea written in a file?"}
	TalkMatrix      = Message{"Con una matrice 8 × 8: 0 acqua, 1 nave, 2 nave già colpita", "As an 8 × 8 matrix: 0 water, 1 a ship, 2 a ship already hit"}
	TopicShots      = Message{"Le quattro risposte", "The four answers"}
	TopicScan       = Message{"Colpito o Affondata", "Hit or sunk"}
	AskScan         = Message{"Colpo in %v. Con la sola matrice, come si sa se la nave affonda?", "A shot at %v. From the matrix alone, how can we tell if the ship sinks?"}
	TopicOdds       = Message{"Dove sparare", "Where to fire"}
	AskOdds         = Message{"Ora le navi, lunghe %v, sono nascoste.\nDove conviene sparare?", "Now the ships, of lengths %v, are hidden.\nWhere is it best to fire?"}
	TalkOdds        = Message{"In %v: %s delle %s flotte possibili ha una nave proprio lì", "At %v: it has a ship in %s of the %s possible fleets"}
	TopicKnownWine  = Message{"Un vino già in cantina", "A wine in stock"}
	TopicNewWine    = Message{"Un vino nuovo", "A new wine"}
	TopicFullCellar = Message{"La cantina piena", "A full cellar"}
	AskDelivery     = Message{"La lista ha posto per N = %d vini.\nArrivano %d bottiglie di %s: che cosa succede?", "The list has room for N = %d wines.\n%d bottles of %s arrive: what happens?"}
	TopicCounters   = Message{"La schedina", "The schedina"}
	AskCounters     = Message{"Quante vittorie in casa, quante in trasferta e quanti pareggi?", "How many home wins, how many away wins and how many draws?"}
)
