package i18n

// The words of the battleship tab.
var (
	You      = Message{"Tu", "You"}
	Computer = Message{"Computer", "Computer"}
	Opponent = Message{"Avversario", "Opponent"}

	ResumeLastGame = Message{"Torna alla partita precedente", "Back to the Previous Game"}

	SeaModeExercise   = Message{"Esercizio", "Exercise"}
	SeaModeGame       = Message{"Partita", "Game"}
	SeaBoardFile      = Message{"flotta", "fleet"}
	SeaGameFile       = Message{"partita", "game"}
	SeaFullRules      = Message{"Complete", "Full"}
	SeaBasicRules     = Message{"Di base", "Basic"}
	SeaNeedsBasic     = Message{"Le navi non rispettano le regole complete", "The ships break the full rules"}
	SeaOpenBasic      = Message{"Apri con le regole di base", "Open under the basic rules"}
	SeaShowShips      = Message{"Mostra le navi", "Show the ships"}
	SeaHeatMap        = Message{"Mappa di calore", "Heat map"}
	SeaShots          = Message{"Colpi", "Shots"}
	SeaTargetHint     = Message{"C5 oppure 5,3", "C5, or 5,3"}
	SeaTargetsHint    = Message{"C5, anche più d'uno", "C5, or several"}
	SeaSalvo          = Message{"%d colpi sparati: le risposte sono nell'elenco", "%d shots fired: the answers are in the list"}
	SeaOpenShots      = Message{"Spara i colpi di un file…", "Fire the Shots of a File…"}
	SeaShotsNeedBoard = Message{"i colpi si sparano nell'esercizio: prima apri una griglia", "shots are fired in the exercise: open a board first"}
	SeaFire           = Message{"Spara", "Fire"}
	SeaShot           = Message{"%v: %s", "%v: %s"}
	SeaPrompt         = Message{"Scegli una cella e spara", "Pick a cell and fire"}
	SeaShipsLeft      = Message{"Navi a galla: %d su %d", "Ships afloat: %d of %d"}
	SeaCellsLeft      = Message{"Celle ancora intatte: %d", "Cells still intact: %d"}
	SeaLayouts        = Plural{Message{"Resta %s disposizione possibile", "%s layout is still possible"}, Message{"Restano %s disposizioni possibili", "%s layouts are still possible"}}

	SeaWhyStart    = Message{"In %v c'è una nave. Le resta una cella intatta?", "There is a ship at %v. Has it an intact cell left?"}
	SeaFoundWater  = Message{"acqua, la nave non continua da questa parte", "water, so the ship does not go on this way"}
	SeaFoundStruck = Message{"già colpita, si guarda oltre", "hit already, so look further"}
	SeaFoundIntact = Message{"intatta", "intact"}
	SeaWhySunk     = Message{"Nessuna cella intatta in nessuna direzione: %s", "No intact cell in any direction: %s"}
	SeaWhyAfloat   = Message{"La nave è ancora a galla: %s", "The ship is still afloat: %s"}

	SeaFleet     = Message{"Flotta: le lunghezze delle navi", "Fleet: the lengths of the ships"}
	SeaRandom    = Message{"A caso", "At random"}
	SeaRotate    = Message{"Ruota", "Rotate"}
	SeaSaveBoard = Message{"Esporta come griglia 0/1/2…", "Export as a 0/1/2 Board…"}
	SeaEasy      = Message{"Computer, facile", "Computer, easy"}
	SeaMedium    = Message{"Computer, medio", "Computer, medium"}
	SeaExpert    = Message{"Computer, esperto", "Computer, expert"}
	SeaPerson    = Message{"Un'altra persona", "Another person"}
	SeaStart     = Message{"Inizia la partita", "Start the game"}
	SeaNextFleet = Message{"Nascondi e passa", "Hide and pass on"}
	SeaPlace     = Message{"Disponi la tua flotta", "Place your fleet"}
	SeaPlaceFor  = Message{"%s, disponi la flotta senza farla vedere", "%s, place your fleet out of sight"}
	SeaPlaceHint = Message{"Trascina le navi; il clic destro le ruota. Da tastiera: Invio prende e posa, le frecce spostano, R ruota.", "Drag the ships; a right click rotates. By keyboard: Enter picks up and puts down, the arrows move, R rotates."}

	SeaHint    = Message{"Suggerisci dove sparare", "Hint where to fire"}
	SeaReasons = Message{"Spiega i colpi del computer", "Explain the computer's shots"}
	SeaReason  = Message{"Secondo il computer, probabilità di %v: %s; la più alta, in %v: %s.", "For the computer %v was worth %s; the likeliest cell, %v, was worth %s."}
)

// A game, and its end.
var (
	SeaTheirs     = Message{"Flotta avversaria", "Their fleet"}
	SeaOurs       = Message{"La tua flotta", "Your fleet"}
	SeaFiresHere  = Message{"%s spara qui", "%s fires here"}
	SeaBattleHint = Message{"I puntini sono acqua certa, accanto alle navi affondate.", "The small dots are certain water, beside sunk ships."}
	SeaHandOver   = Message{"%s: l'altro giocatore non deve guardare", "%s: the other should look away"}
	SeaReady      = Message{"Mostra la mia griglia", "Show my board"}
	SeaHitAgain   = Message{"Chi colpisce spara ancora", "A hit fires again"}

	SeaNoBoardToExport = Message{"ora le flotte sono nascoste: si esporta la griglia dell'esercizio, o la flotta che stai disponendo", "the fleets are hidden now: you can export the exercise's board, or the fleet that you are placing"}
	SeaGamesWon        = Message{"Partite vinte\n%s: %d · %s: %d", "Games won\n%s: %d · %s: %d"}

	SeaLost      = Message{"Hai perso", "You lost"}
	SeaHelped    = Message{"(con aiuti)", "(with help)"}
	SeaScore     = Message{"%s: colpi %d, a segno %s", "%s: shots %d, hits %s"}
	SeaShotCount = Message{"%d colpi", "%d shots"}
	SeaBestGames = Message{"Record", "Best games"}
	SeaNoWins    = Message{"Nessuna vittoria", "No wins yet"}
	SeaOutOf     = Message{"%s (max %s)", "%s (best %s)"}
	SeaBestText  = Message{"Le vittorie più rapide contro il computer, con la flotta standard, senza suggerimenti né colpi annullati.", "The quickest wins against the computer, with the usual fleet and with no hint or shot taken back."}

	SeaReview      = Message{"Rivedi i colpi", "Review the shots"}
	SeaReviewOther = Message{"Rivedi l'altro", "Review the other"}
	SeaReviewClose = Message{"Chiudi la revisione", "Close the review"}
	SeaSkill       = Message{"abilità %s", "skill %s"}
	SeaLucky       = Message{"fortuna: %s centri più del previsto", "luck: %s hits more than expected"}
	SeaUnlucky     = Message{"sfortuna: %s centri meno del previsto", "bad luck: %s hits fewer than expected"}
	SeaShotAgainst = Message{"Probabilità di %v: %s; della cella migliore, %v: %s", "%v was worth %s; the best cell, %v, %s"}
	SeaShotBest    = Message{"%v era la scelta migliore: %s", "%v was the best choice: %s"}
	SeaReviewText  = Message{"Abilità: 0%% se si spara alla cieca, 100%% se sempre nella cella più probabile. Fortuna: i colpi a segno rispetto a quelli attesi.", "Skill: 0%% is firing blind, and 100%% always at the likeliest cell. Luck: the hits, against those to be expected."}
)
