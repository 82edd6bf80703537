package i18n

import (
	"tavoliere/internal/engine/hex/course"
	"tavoliere/internal/engine/hex/explain"
)

// Links, lines and reviews in Hex.
var (
	HexLinks        = Message{"Collegamenti", "Links"}
	HexLinksKey     = Message{"Le linee sono collegamenti sicuri; i puntini, le celle di cui hanno bisogno.", "The lines are safe links, and the dots the cells that they need."}
	HexNoLinks      = Message{"Per ora non si vede nessun collegamento sicuro.", "No safe link can be seen yet."}
	HexLinkedAcross = Message{"Il giocatore %s è collegato da lato a lato: gli bastano le celle con i suoi puntini.", "%s is linked from side to side, and needs only the cells with its dots."}
	HexMustAnswer   = Message{"Il giocatore %s deve rispondere nella zona dorata: ogni altra mossa perde.", "%s must answer in the golden zone: every other move loses."}
	HexLineKey      = Message{"I numeri sono il seguito previsto: scorrilo con le frecce sotto il tavoliere.", "The numbers are the expected line: step through it with the arrows under the board."}

	HexProvedFor   = Message{"È dimostrato che vince il giocatore %s", "It is proved that %s wins"}
	HexTheSwap     = Message{"lo scambio", "the swap"}
	HexOutsideZone = Message{"%v era fuori dalla zona dorata, dove bisognava rispondere: lì fuori ogni mossa perde.", "%v was outside the golden zone, where the threat had to be answered: every move out there loses."}
	HexMistake     = Message{"%s: le probabilità di vittoria scendono: prima %s, ora %s\nMeglio %s", "%s drops the chance of winning from %s to %s\nBetter was %s"}
	HexWorthASwap  = Message{"%s è un'apertura forte: all'avversario conviene scambiare", "%s is a strong opening: the opponent does well to swap"}
	HexReviewKey   = Message{"Fai clic sul grafico per andare a una mossa: i «?» sono gli errori più gravi.", "Click the chart to go to a move: each “?” is one of the worst mistakes."}

	hexCompletes   = Message{"completa la catena", "completes the chain"}
	hexSavesBridge = Message{"salva il ponte tra %v e %v", "saves the bridge between %v and %v"}
	hexConnects    = Message{"collega i due lati in modo sicuro", "links both sides safely"}
	hexOnlyDefence = Message{"è l'unica mossa che può parare la minaccia", "is the only move that may stop the threat"}
	hexJoinsEdge   = Message{"si collega in modo sicuro con %s", "links safely with %s"}
	hexMakesBridge = Message{"fa un ponte con %v", "makes a bridge with %v"}
	hexInZone      = Message{"è nella zona in cui bisogna rispondere", "is in the zone where the threat must be answered"}
	hexMoveThat    = Message{"%v, che %s", "%v, which %s"}
	hexSides       = [...]Message{
		explain.Top: {"il bordo in alto", "the top edge"}, explain.Bottom: {"il bordo in basso", "the bottom edge"},
		explain.Left: {"il bordo sinistro", "the left edge"}, explain.Right: {"il bordo destro", "the right edge"},
	}
)

// HexReasoned adds what a move does, if that is known, to words that end with its name.
func (l Language) HexReasoned(move string, reason explain.Reason) string {
	var does string
	switch reason.Purpose {
	case explain.Unexplained:
		return move
	case explain.Completes:
		does = l.T(hexCompletes)
	case explain.SavesBridge:
		if reason.Side == explain.NoSide {
			does = l.T(hexSavesBridge, reason.Stones[0], reason.Stones[1])
		} else {
			does = l.T(hexSavesBridge, reason.Stones[0], l.T(hexSides[reason.Side]))
		}
	case explain.Connects:
		does = l.T(hexConnects)
	case explain.OnlyDefence:
		does = l.T(hexOnlyDefence)
	case explain.JoinsEdge:
		does = l.T(hexJoinsEdge, l.T(hexSides[reason.Side]))
	case explain.MakesBridge:
		does = l.T(hexMakesBridge, reason.Stones[0])
	case explain.InZone:
		does = l.T(hexInZone)
	}
	return l.T(hexMoveThat, move, does)
}

// The course, and the puzzles that follow it.
var (
	HexCourse         = Message{"Corso", "Course"}
	HexCourseProgress = Message{"Esercizi del corso svolti: %d su %d", "Exercises of the course done: %d of %d"}
	HexExerciseOf     = Message{"Esercizio %d di %d", "Exercise %d of %d"}
	HexTaskWin        = Message{"Tocca a te (%s): unisci %s e vinci", "Your turn (%s): join %s, and win"}
	HexRowsOfO        = Message{"i lati con le lettere", "the lettered sides"}
	HexColumnsOfX     = Message{"i lati con i numeri", "the numbered sides"}
	HexTaskHold       = Message{"Intrusione %d di %d: il computer entra in %v.\nTocca a te (%s): salva il collegamento", "Intrusion %d of %d: the computer steps in at %v.\nYour turn (%s): save the link"}
	HexTaskChoose     = Message{"Il computer apre in %v.\nTocca a te (%s): scambi o rispondi?", "The computer opens at %v.\nYour turn (%s): swap, or reply?"}
	HexRoundHeld      = Message{"Il collegamento ha retto! Premi Prossimo: il computer proverà un'altra cella", "The link has held! Press Next, and the computer tries another cell"}
	HexLessonDone     = Message{"Risolto! Hai finito la lezione", "Solved! You have finished the lesson"}
	HexCourseDone     = Message{"Hai finito il corso!\nOra prova i problemi, o una partita", "You have finished the course!\nNow try the puzzles, or a game"}
	HexSeeWhy         = Message{"Continua per vedere perché, o ritira la mossa", "Play on to see why, or take the move back"}
	HexSlipPunished   = Message{"Il computer ha vinto: l'errore era %s", "The computer has won: the mistake was %s"}
	HexSwapRefuted    = Message{"Lo scambio non va: l'avversario risponde %v e vince", "The swap fails: the opponent replies %v, and wins"}
	HexTakeBack       = Message{"Ritira", "Take back"}
	HexTryLevel       = Message{"Prova il livello %d", "Try level %d"}
	HexWins           = Plural{Message{"%s vittoria", "%s win"}, Message{"%s vittorie", "%s wins"}}
	HexHintIsJust     = Message{"Consiglio: %s", "Hint: %s"}
)

// HexThemes names the puzzles' themes.
var HexThemes = map[explain.Theme]Message{
	explain.Ladder: {"Scala", "Ladder"}, explain.Fork: {"Forchetta", "Fork"}, explain.Template: {"Bordo", "Edge"},
	explain.Bridge: {"Ponte", "Bridge"}, explain.Block: {"Blocco", "Block"},
}

// HexLessons has each lesson's title, and its two sentences.
var HexLessons = [...]struct{ Title, Text Message }{
	course.Goal: {Message{"Lo scopo", "The goal"}, Message{
		"Vince chi unisce i due lati del proprio colore con una catena di pedine. Ogni cella ne tocca sei, e a turno se ne occupa una libera.",
		"You win by joining the two sides of your colour with a chain of stones. Each cell touches six, and the players take turns to fill a free one.",
	}},
	course.Bridges: {Message{"I ponti", "Bridges"}, Message{
		"Due pedine che toccano le stesse due celle libere formano un ponte. È sicuro come una catena: se l'avversario ne occupa una, tu occupi l'altra.",
		"Two stones that touch the same two free cells make a bridge. It is as safe as a chain: if the opponent takes one cell, you take the other.",
	}},
	course.Blocking: {Message{"Bloccare da lontano", "Blocking from afar"}, Message{
		"Qui, se blocchi a contatto, l'avversario ti gira intorno. Mettiti più avanti sulla sua strada, e avrai il tempo di chiuderla.",
		"Here, if you block by touching, the opponent walks around you. Stand further along their way, and you will have time to close it.",
	}},
	course.Templates: {Message{"Gli schemi di bordo", "Edge templates"}, Message{
		"Una pedina in seconda riga arriva di sicuro al bordo se ha due celle libere davanti. Dalla terza le basta un trapezio di otto: se l'avversario entra da una parte, passa dall'altra.",
		"A stone on the second row is sure to reach the edge if the two cells before it are free. From the third, a trapezium of eight will do: if the opponent steps in on one side, go by the other.",
	}},
	course.Ladders: {Message{"Scale e uscite", "Ladders and escapes"}, Message{
		"In una scala uno spinge lungo il bordo e l'altro lo blocca a ogni passo. Chi spinge passa solo se più avanti lo aspetta una sua pedina: l'uscita.",
		"In a ladder one player pushes along the edge, and the other blocks at every step. The pusher gets through only if a stone of theirs waits ahead: the escape.",
	}},
	course.Forks: {Message{"Le forchette", "Forks"}, Message{
		"Una forchetta è una pedina che minaccia di collegarsi in due modi diversi. L'avversario può fermarne uno solo, e tu usi l'altro.",
		"A fork is a stone that threatens to connect in two different ways. The opponent can stop only one, and you use the other.",
	}},
	course.Swap: {Message{"Lo scambio", "The swap"}, Message{
		"Chi comincia è in vantaggio, perciò il secondo può prendersi la prima pedina, riflessa, invece di rispondere. Scambia un'apertura al centro, e lasciane una nell'angolo acuto.",
		"Whoever starts has the advantage, so the second player may take the first stone, mirrored, instead of replying. Swap an opening in the centre, and leave one in the acute corner.",
	}},
}
