package i18n

import (
	"fmt"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
)

// A game of Hex: its settings, its clocks, and moving through it.
var (
	HexTermsOf      = Message{"Opzioni: %s", "Settings: %s"}
	HexOtherTime    = Message{"Un altro tempo…", "Another time…"}
	HexMinutesEach  = Message{"Minuti a testa", "Minutes each"}
	HexMinutesHint  = Message{"15, oppure 2:30", "15, or 2:30"}
	HexIncrement    = Message{"Secondi in più a mossa", "Seconds added a move"}
	HexBadMinutes   = Message{"scrivi i minuti, come 15 o 2:30: da un secondo a mille ore", "type the minutes, such as 15 or 2:30: from a second to a thousand hours"}
	HexBadIncrement = Message{"scrivi i secondi in più, come 5, o lascia vuoto", "type the seconds to add, such as 5, or nothing"}
	HexPause        = Message{"Pausa", "Pause"}
	HexResume       = Message{"Riprendi", "Resume"}
	HexPaused       = Message{"Partita in pausa", "The game is paused"}
	HexPausedStatus = Message{"Gli orologi sono fermi: ripartono con «Riprendi» o con una mossa.", "The clocks stand still until Resume, or a move."}
	HexLookingBack  = Message{"Stai rivedendo la mossa %d di %d", "Looking back at move %d of %d"}
	HexBackToGame   = Message{"Torna alla partita", "Back to the game"}
	HexPlayFromHere = Message{"Gioca da qui", "Play from here"}
	HexWalkStatus   = Message{"La rotella e le frecce destra e sinistra scorrono le mosse.", "The wheel, Left and Right step through the moves."}
	HexNoResult     = Message{"Non indicato", "Not given"}
	HexAsInTheFile  = Message{"Come nel file", "As in the file"}
	HexUndecided    = Message{"nessun vincitore", "no winner"}

	hexNoClocks    = Message{"Senza orologio", "No clocks"}
	hexMinutes     = Message{"%d min", "%d min"}
	hexEach        = Message{"%s a testa", "%s each"}
	hexIncremented = Message{"%s + %s s a mossa", "%s + %s s a move"}
	hexEndings     = [...]Message{
		hex.ByChain: {"ha vinto il giocatore %s", "%s won"}, hex.ByResignation: {"ha vinto il giocatore %s per abbandono", "%s won by resignation"},
		hex.ByForfeit: {"ha vinto il giocatore %s a tavolino", "%s won by forfeit"}, hex.OnTime: {"ha vinto il giocatore %s per il tempo", "%s won on time"},
	}
)

// HexEnding says how a game was won, by a player with that name.
func (l Language) HexEnding(reason hex.Reason, winner string) string {
	return l.T(hexEndings[reason], winner)
}

// HexTimeControl names a game's clocks.
func (l Language) HexTimeControl(control match.TimeControl) string {
	allowance := ClockFace(control.Allowance)
	if control.Allowance%time.Minute == 0 {
		allowance = l.T(hexMinutes, int(control.Allowance/time.Minute))
	}
	switch {
	case control.Allowance == 0:
		return l.T(hexNoClocks)
	case control.Increment == 0:
		return l.T(hexEach, allowance)
	case control.Increment%time.Second == 0:
		return l.T(hexIncremented, allowance, l.Number(int(control.Increment/time.Second)))
	}
	return l.T(hexIncremented, allowance, l.Decimal(control.Increment.Seconds(), 1))
}

// ClockFace writes a time that is left. It rounds up, so that only a fallen flag shows 0:00.
func ClockFace(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
