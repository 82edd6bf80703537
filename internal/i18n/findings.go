package i18n

import "tavoliere/internal/marking/judge"

var outcomes = map[judge.Outcome]Message{
	judge.Correct: {"Corretto", "Correct"}, judge.Wrong: {"Sbagliato", "Wrong"}, judge.DoesNotCompile: {"Non compila", "Does not compile"},
	judge.ByHand: {"Da vedere", "Check by hand"}, judge.NoCompiler: {"Manca il compilatore", "No compiler"},
}

// Outcome words what became of a hand-in.
func (l Language) Outcome(outcome judge.Outcome) string { return l.T(outcomes[outcome]) }

// Finding words something found in a hand-in; judge.Nothing is empty.
func (l Language) Finding(finding judge.Finding) string { return l.T(findings[finding]) }

var findings = [judge.FindingCount]Message{
	judge.WrongAnswer:  {"Risposta sbagliata", "Wrong answer"},
	judge.BadChain:     {"La sequenza non è una catena vincente", "The sequence is no winning chain"},
	judge.WrongSave:    {"Il file salvato è sbagliato", "The saved file is wrong"},
	judge.WrongList:    {"L'elenco mostrato non è quello nuovo", "The list shown is not the new one"},
	judge.WrongOrder:   {"I vini sono giusti ma in un altro ordine: uno nuovo va in fondo", "The wines are right but in another order: a new one goes to the end"},
	judge.NotJava:      {"Non è in Java: forse è di un altro esercizio", "It is not in Java: perhaps it is of another exercise"},
	judge.CannotReload: {"Non rilegge il file che ha salvato", "It cannot read back the file that it saved"},
	judge.TakesIllegal: {"Non rifiuta una cella fuori dalla griglia", "It does not refuse a cell off the board"},
	judge.RefusesLegal: {"Rifiuta una cella valida", "It refuses a legal cell"},
	judge.Crashes:      {"Si interrompe con un errore", "It crashes"},
	judge.Hangs:        {"Non termina", "It never ends"},

	judge.NoSource:        {"Non c'è un sorgente da compilare", "There is no source to compile"},
	judge.SeveralPrograms: {"C'è più di un programma", "There is more than one program"},
	judge.Unreadable:      {"La consegna non si legge", "The hand-in cannot be read"},
	judge.NeedsWindows:    {"Usa funzioni che ha solo Windows", "It uses functions that only Windows has"},
	judge.CompilerFailed:  {"Il compilatore non è arrivato in fondo", "The compiler did not finish"},
	judge.CannotRun:       {"Non è stato possibile eseguirlo", "It could not be run"},
	judge.CannotDrive:     {"Non è chiaro come si usa", "It is not clear how to use it"},
	judge.CannotRead:      {"Non è chiaro che cosa risponde", "It is not clear what it answers"},
	judge.NothingSaved:    {"Non è stato trovato un file salvato", "No saved file was found"},
	judge.TooSlow:         {"È rimasto fermo troppo a lungo", "It stood still for too long"},

	judge.EightNeighbours:  {"Considera vicine otto celle invece di sei", "It takes eight cells for neighbours, not six"},
	judge.FourNeighbours:   {"Considera vicine solo quattro celle", "It takes only four cells for neighbours"},
	judge.WrongDiagonal:    {"Usa la diagonale sbagliata", "It uses the wrong diagonal"},
	judge.MissesNeighbour:  {"Dimentica una delle sei celle vicine", "It forgets one of the six neighbours"},
	judge.SidesExchanged:   {"Scambia i lati dei due giocatori", "It exchanges the two players' sides"},
	judge.NeverStepsBack:   {"La ricerca non torna mai indietro", "Its search never steps back"},
	judge.FirstStartOnly:   {"Parte solo dalla prima pedina del lato", "It starts only from the first stone on the side"},
	judge.StopsShort:       {"Si ferma una cella prima dell'altro lato", "It stops one cell short of the far side"},
	judge.NeverWins:        {"Risponde sempre che non ha vinto", "It always says that there is no win"},
	judge.SunkTooEarly:     {"Affonda troppo presto: guarda solo le celle adiacenti", "It sinks too early: it looks only at the adjacent cells"},
	judge.SunkAlongOneAxis: {"Affonda troppo presto: guarda lungo una sola direzione", "It sinks too early: it looks along one axis only"},
	judge.SunkAtOnce:       {"Affonda una nave al primo colpo", "It sinks a ship at the first hit"},
	judge.NeverSunk:        {"Non affonda mai una nave", "It never sinks a ship"},
	judge.HitsAgain:        {"Un colpo ripetuto conta come nuovo", "A repeated shot counts as a new one"},
	judge.RowsForColumns:   {"Scambia la riga e la colonna che chiede", "It exchanges the row and the column that it asks for"},
	judge.OffByOne:         {"Le coordinate sono spostate di uno rispetto a come le chiede", "Its coordinates are one away from those that it asks for"},
	judge.CountReplaced:    {"Sostituisce il numero di bottiglie invece di sommarlo", "It replaces the count instead of adding to it"},
	judge.AlwaysAppends:    {"Aggiunge una riga anche per un vino già presente", "It adds a row even for a wine that it has"},
	judge.NeverAppends:     {"Non aggiunge i vini nuovi", "It does not add new wines"},
	judge.CountsExchanged:  {"Scambia due conteggi", "It exchanges two counts"},
	judge.SkipsASign:       {"Salta uno dei cinque segni", "It skips one of the five signs"},

	judge.Warnings:       {"Il compilatore dà degli avvisi", "The compiler gives warnings"},
	judge.OwnWording:     {"Le parole non sono quelle dell'esercizio", "Its wording is not the exercise's"},
	judge.NoNameLine:     {"La prima riga non è «//Cognome Nome matricola»", "The first line is not “//Surname Name number”"},
	judge.NotEsercizio:   {"La classe non si chiama Esercizio", "The class is not called Esercizio"},
	judge.SeveralSources: {"I sorgenti sono più di uno", "There is more than one source file"},
}
