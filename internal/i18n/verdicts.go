package i18n

import (
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
)

// The Italian of this file is exact: teachers compare it with students' output.

var exercises = [...]Message{
	exercise.Hex:        {"Hex", "Hex"},
	exercise.Tris:       {"Tris", "Tris"},
	exercise.Battleship: {"Battaglia navale", "Battleship"},
	exercise.Cellar:     {"Cantina", "Cellar"},
	exercise.Schedina:   {"Schedina", "Schedina"},
}

// Exercise names one of the five.
func (l Language) Exercise(e exercise.ID) string { return l.T(exercises[e]) }

var (
	hexWon          = Message{"%v ha vinto con la sequenza %s", "%v won with the sequence %s"}
	hexNotWon       = Message{"%v non ha vinto", "%v has not won"}
	sequenceValid   = Message{"sequenza valida", "valid sequence"}
	sequenceInvalid = Message{"sequenza non valida: %s", "invalid sequence: %s"}
	faultOther      = Message{"la risposta parla di %v, non di %v", "the answer is about %v, not %v"}
	faultNoCells    = Message{"non contiene celle", "it has no cells"}
	faultOffBoard   = Message{"%v è fuori dalla scacchiera", "%v is outside the board"}
	faultNotOwned   = Message{"%v non è di %v", "%v does not belong to %v"}
	faultRepeated   = Message{"%v compare due volte", "%v appears twice"}
	faultStart      = Message{"%v, la prima cella, non è su un lato di %v", "%v, the first cell, is not on a side of %v"}
	faultGap        = Message{"%v non tocca %v", "%v does not touch %v"}
	faultEnd        = Message{"%v, l'ultima cella, non è sul lato opposto", "%v, the last cell, is not on the opposite side"}
)

// HexVerdict is the exam's answer.
func (l Language) HexVerdict(v hex.Verdict) string {
	if v.Won() {
		return l.T(hexWon, v.Player, grid.Join(v.Chain))
	}
	return l.T(hexNotWon, v.Player)
}

// HexFault judges a player's sequence; a nil fault is a valid one.
func (l Language) HexFault(p hex.Player, fault *hex.Fault) string {
	if fault == nil {
		return l.T(sequenceValid)
	}
	return l.T(sequenceInvalid, [...]string{
		hex.OtherPlayer:   l.T(faultOther, p.Opponent(), p),
		hex.NoCells:       l.T(faultNoCells),
		hex.OffBoard:      l.T(faultOffBoard, fault.Cell),
		hex.NotOwned:      l.T(faultNotOwned, fault.Cell, p),
		hex.Repeated:      l.T(faultRepeated, fault.Cell),
		hex.StartsOffSide: l.T(faultStart, fault.Cell, p),
		hex.Gap:           l.T(faultGap, fault.Previous, fault.Cell),
		hex.EndsOffSide:   l.T(faultEnd, fault.Cell),
	}[fault.Kind])
}

var (
	solvedFor   = Message{"%v vince", "%v wins"}
	solvedBy    = Message{"%v vince giocando %v", "%v wins by playing %v"}
	solvedNoone = Message{"non risolto", "not solved"}
)

// HexSolution says what the solver proved.
func (l Language) HexSolution(s solver.Solution) string {
	switch {
	case s.Winner == hex.Nobody:
		return l.T(solvedNoone)
	case len(s.Moves) > 0:
		return l.T(solvedBy, s.Winner, s.Moves[0])
	}
	return l.T(solvedFor, s.Winner)
}

var (
	trisLine       = Message{"%v ha vinto con il tris %v, %v, %v", "%v won with the line %v, %v, %v"}
	trisPairs      = Message{"%v ha vinto per coppie, %d a %d", "%v won on pairs, %d to %d"}
	trisEvenPairs  = Message{"pareggio, %d a %d", "draw, %d to %d"}
	trisDraw       = Message{"pareggio", "draw"}
	trisInProgress = Message{"partita in corso", "game in progress"}
)

// TrisVerdict says how a game stands.
func (l Language) TrisVerdict(v tris.Verdict) string {
	switch {
	case v.Outcome == tris.WonByLine:
		return l.T(trisLine, v.Winner, v.Line[0], v.Line[1], v.Line[2])
	case v.Outcome == tris.WonByPairs:
		return l.T(trisPairs, v.Winner, len(v.Pairs[v.Winner]), len(v.Pairs[v.Winner.Opponent()]))
	case v.Outcome == tris.InProgress:
		return l.T(trisInProgress)
	case v.Pairs == nil:
		return l.T(trisDraw)
	}
	return l.T(trisEvenPairs, len(v.Pairs[tris.X]), len(v.Pairs[tris.O]))
}

var answers = [...]Message{
	battleship.Miss:       {"Acqua", "Miss"},
	battleship.Hit:        {"Colpito", "Hit"},
	battleship.Sunk:       {"Affondata", "Sunk"},
	battleship.AlreadyHit: {"Errore: colpo già sparato", "Error: shot already fired"},
}

// Answer is the reply to a shot.
func (l Language) Answer(a battleship.Answer) string { return l.T(answers[a]) }

var signCounts = [...]Message{
	schedina.Home: {"Vittorie in casa", "Home wins"},
	schedina.Away: {"Vittorie in trasferta", "Away wins"},
	schedina.Draw: {"Pareggi", "Draws"},
}

// CountedSigns is the order in which the exercise gives its three counts.
var CountedSigns = [...]schedina.Sign{schedina.Home, schedina.Away, schedina.Draw}

// SignCount labels the count of a sign.
func (l Language) SignCount(sign schedina.Sign) string { return l.T(signCounts[sign]) }

// SignCounts is the three counts on one line.
func (l Language) SignCounts(column schedina.Column) string {
	var counts []string
	for _, sign := range CountedSigns {
		counts = append(counts, l.SignCount(sign)+": "+l.Number(column.Count(sign)))
	}
	return strings.Join(counts, " · ")
}

var (
	forExample = Message{"es. %s", "e.g. %s"}
	// WineCount is a number of wines.
	WineCount = Plural{Message{"%s vino", "%s wine"}, Message{"%s vini", "%s wines"}}
	// BottleCount is a number of bottles.
	BottleCount = Plural{Message{"%s bottiglia", "%s bottle"}, Message{"%s bottiglie", "%s bottles"}}
	stockValue  = Message{"valore %s", "value %s"}
)
