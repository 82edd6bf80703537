package i18n

import (
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/worksheetpdf"
)

// SheetLabels is the words of a worksheet.
func (l Language) SheetLabels() worksheetpdf.Labels {
	say := func(m Message) string { return [...]string{m.it, m.en}[l] }
	return worksheetpdf.Labels{
		Sheet:       say(Message{"Scheda", "Sheet"}),
		Key:         say(Message{"Soluzioni", "Key"}),
		Set:         say(PracticeSeed),
		Name:        say(Message{"Nome", "Name"}),
		Class:       say(Message{"Classe", "Class"}),
		Date:        say(Message{"Data", "Date"}),
		Answer:      say(Message{"Risposta:", "Answer:"}),
		Score:       say(Message{"Punti", "Points"}),
		Points:      say(Message{"(%s punti)", "(%s points)"}),
		OnePoint:    say(Message{"(1 punto)", "(1 point)"}),
		DecimalMark: say(Message{",", "."}),
		HexWon: say(Message{
			"Il giocatore X deve unire la prima colonna all'ultima, il giocatore O la prima riga all'ultima. Chi ha vinto? Scrivi in ordine le celle della sua catena.",
			"Player X must join the first column to the last, and player O the first row to the last. Who has won? Write the cells of the chain, in order.",
		}),
		HexPuzzle: say(Message{
			"Tocca al giocatore %v. Una sola mossa gli dà la vittoria, comunque risponda l'avversario: qual è?",
			"Player %v is to move. Just one move wins, however the opponent replies: which is it?",
		}),
		TrisPairs: say(Message{
			"Nessuno ha fatto tris, quindi vince chi ha più coppie. Una coppia sono due simboli uguali che si toccano, anche in diagonale, e ogni cella conta in una sola coppia. Chi vince, e con quale punteggio?",
			"Nobody has three in a row, so whoever has more pairs wins. A pair is two like symbols that touch, diagonals included, and a cell counts in one pair only. Who wins, and by what score?",
		}),
		TrisTactic: say(Message{
			"La tattica fissa vince in una mossa se può; altrimenti blocca l'avversario; altrimenti gioca a caso. Dove gioca?",
			"The fixed tactic wins in one move if it can; otherwise it blocks the opponent; otherwise it plays at random. Where does it play?",
		}),
		TrisTurn: say(Message{"Tocca al giocatore %s:", "%s to play:"}),
		TrisLesson: say(Message{
			"Il giocatore X muove in %v: codifica la lezione. La situazione è un numero in base 3, letto per righe da A1 (0 vuota, 1 di chi muove, 2 dell'avversario). Le celle sono numerate per righe da 0 a 8, e il codice è situazione × 9 + cella.",
			"X plays %v: encode the lesson. The situation is a number in base 3, read by rows from A1 (0 empty, 1 the mover's, 2 the opponent's). Cells are numbered by rows from 0 to 8, and the code is situation × 9 + cell.",
		}),
		TrisDigits:    say(Message{"Situazione in base 3:", "Situation in base 3:"}),
		TrisSituation: say(Message{"In base 10:", "In base 10:"}),
		TrisCode:      say(Message{"Codice:", "Code:"}),
		TrisBytes:     say(Message{"Tre byte, in esadecimale:", "Three bytes, in hexadecimal:"}),
		SeaShots: say(Message{
			"Nella matrice 0 è acqua, 1 una nave e 2 una nave già colpita. Spara i colpi in ordine e scrivi ogni risposta: Acqua, Colpito, Affondata oppure «Errore: colpo già sparato». L'acqua resta 0, e risponde sempre Acqua.",
			"In the matrix 0 is water, 1 a ship and 2 a ship already hit. Fire the shots in order and write each answer: Miss, Hit, Sunk or “Error: shot already fired”. Water stays 0, and always answers Miss.",
		}),
		SeaBasicShots: say(Message{
			"Nella matrice 0 è acqua, 1 una nave e 2 una nave già colpita. Spara i colpi in ordine e scrivi ogni risposta: Acqua, Colpito oppure «Errore: colpo già sparato». L'acqua resta 0, e risponde sempre Acqua.",
			"In the matrix 0 is water, 1 a ship and 2 a ship already hit. Fire the shots in order and write each answer: Miss, Hit or “Error: shot already fired”. Water stays 0, and always answers Miss.",
		}),
		SeaMatrix: say(Message{"Scrivi la matrice dopo tutti i colpi.", "Write the matrix after all the shots."}),
		CellarTask: say(Message{
			"La consegna di un vino che è già in elenco si somma alle sue bottiglie; un vino nuovo va in fondo. Scrivi l'elenco dopo tutte le consegne, prese in ordine.",
			"A delivery of a wine that is on the list adds to its bottles; a new wine goes to the end. Write the list after all the deliveries, taken in order.",
		}),
		CellarBefore:     say(Message{"La cantina", "The cellar"}),
		CellarDeliveries: say(Message{"Le consegne", "The deliveries"}),
		CellarAfter:      say(Message{"La cantina dopo le consegne", "The cellar after the deliveries"}),
		Wine:             l.Field(cellar.Name),
		Bottles:          l.Field(cellar.Bottles),
		SlipTask: say(Message{
			"Il segno 1 è una vittoria in casa, il 2 una vittoria in trasferta e la X un pareggio. Scrivi i tre conteggi di ogni schedina.",
			"The sign 1 is a home win, 2 an away win and X a draw. Write the three counts of each slip.",
		}),
		SlipSigns: say(Message{"Segni", "Signs"}),
	}
}

// The worksheet command.
var (
	HelpWorksheet   = Message{"prepara una scheda diversa per ogni studente, e le soluzioni a parte", "make a different worksheet for each student, and a separate key"}
	HelpSheetCount  = Message{"quante schede, senza nome: `N`", "how many sheets, with no names: `N`"}
	HelpNames       = Message{"l'elenco della classe: un `FILE` .csv o .xlsx del registro, o con un nome per riga", "the class list: a register's .csv or .xlsx `FILE`, or one with a name on each line"}
	HelpSheets      = Message{"il `FILE` PDF delle schede", "the PDF `FILE` for the sheets"}
	HelpKey         = Message{"il `FILE` PDF delle soluzioni", "the PDF `FILE` for the key"}
	HelpLarge       = Message{"scrive le stesse schede anche a caratteri grandi, in un `FILE` PDF", "also write the same sheets in large print, to a PDF `FILE`"}
	HelpCompactKey  = Message{"scrive anche le sole risposte di tutta la classe, in un `FILE` PDF", "also write just the whole class's answers, to a PDF `FILE`"}
	HelpClass       = Message{"la `CLASSE` da stampare, al posto di quella dell'elenco", "the `CLASS` to print, in place of the list's"}
	HelpDay         = Message{"la `DATA` da stampare, così com'è scritta", "the `DATE` to print, as it is written"}
	HelpPoints      = Message{"i `PUNTI` di ogni domanda, come 7.5,2.5; \"\" per non stamparli", "each question's `POINTS`, such as 7.5,2.5; \"\" to print none"}
	HelpSetNumber   = Message{"ricrea la serie con il numero `N`; uno come E7 dà schede di pari difficoltà", "make the set of number `N` again; one such as E7 gives sheets of equal difficulty"}
	HelpKeysDir     = Message{"scrive le soluzioni in un'altra cartella, `DIR`", "write the keys to another folder, `DIR`"}
	CLICountOrNames = Message{"serve --count oppure --names, ma non entrambi", "give either --count or --names, but not both"}
	sheetPoints     = Message{"serve un punteggio da 0 a %d per ogni domanda, e le domande sono %d", "each question needs from 0 to %d points, and the number of questions is %d"}
	sheetCount      = Message{"le schede devono essere da 1 a %d", "there must be from 1 to %d sheets"}
)
