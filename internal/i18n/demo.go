package i18n

// The captions of the presentation, in order.
var (
	DemoHex       = Message{"Hex: x deve unire i due lati arancioni. Ci è riuscito? Sì, con questa catena.", "Hex: x must join the two orange sides. Has it? Yes, by this chain."}
	DemoHexWhy    = Message{"La ricerca avanza a onde dal primo lato. La prima che arriva dà un percorso minimo.", "The search spreads in waves from the first side. The first to arrive gives a shortest chain."}
	DemoHexLost   = Message{"Togliamo la pedina in F4: la ricerca non arriva più in fondo, e sappiamo quante pedine mancano.", "Take the stone at F4 away: the search no longer gets across, and we know how many are missing."}
	DemoPairs     = Message{"Tris tra due persone: se la griglia si riempie, vince chi ha più coppie.", "Tris between two people: if the board fills, the one with more pairs wins."}
	DemoTactic    = Message{"La tattica fissa: vince se può, altrimenti blocca, altrimenti gioca a caso.", "The fixed tactic: it wins if it can, otherwise blocks, otherwise plays at random."}
	DemoTacticWhy = Message{"Come decide? Prova ogni cella per vincere, poi ogni cella per bloccare.", "How does it decide? It tries each cell to win, then each cell to block."}
	DemoTeach     = Message{"La macchina che impara non sa nulla. Noi apriamo al centro, e lei prende nota.", "The learning machine knows nothing. We open in the centre, and it takes note."}
	DemoCopy      = Message{"Nuova partita, e comincia lei: ritrova la nostra situazione e copia la nostra mossa.", "A new game, and it starts: it finds our situation and copies our move."}
	DemoLab       = Message{"Imitare funziona? Mille partite contro un maestro, in un istante.", "How far does imitation go? A thousand games against a teacher, in a moment."}
	DemoAnswers   = Message{"Battaglia navale: acqua, colpito, colpo già sparato, affondata.", "Battleship: miss, hit, shot already fired, sunk."}
	DemoScan      = Message{"Colpita o affondata? Si percorre la nave cercando una cella intatta.", "Hit or sunk? Walk along the ship, looking for an intact cell."}
	DemoHeat      = Message{"Dove sparare? Contiamo tutte le flotte possibili: ecco le probabilità esatte.", "Where to fire? Count every possible fleet: these are the exact chances."}
	DemoKnownWine = Message{"La cantina: arrivano 10 bottiglie di Chianti, che si sommano alle 2 presenti.", "The cellar: 10 bottles of Chianti arrive, and add to the 2 in stock."}
	DemoNewWine   = Message{"Poi 4 di Sangiovese: è un vino nuovo, e va in fondo all'elenco.", "Then 4 of Sangiovese: it is a new wine, so it goes to the end of the list."}
	DemoSlip      = Message{"La schedina: cinque segni, tre conteggi. E un pronostico da controllare.", "The schedina: five signs, three counts. And a prediction to check."}
)
