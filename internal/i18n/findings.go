package i18n

import (
	"cmp"

	"tavoliere/internal/marking/verdict"
)

var outcomes = map[verdict.Outcome]Message{
	verdict.Correct: {"Corretto", "Correct"}, verdict.Wrong: {"Sbagliato", "Wrong"}, verdict.DoesNotCompile: {"Non compila", "Does not compile"},
	verdict.ByHand: {"Da vedere", "Check by hand"}, verdict.NoCompiler: {"Manca il compilatore", "No compiler"},
}

// Outcome words what became of a hand-in.
func (l Language) Outcome(outcome verdict.Outcome) string { return l.T(outcomes[outcome]) }

// Finding words something found in a hand-in; verdict.Nothing is empty.
func (l Language) Finding(finding verdict.Finding) string {
	return l.T(cmp.Or(findings[finding], projectFindings[finding]))
}

var findings = map[verdict.Finding]Message{
	verdict.WrongAnswer:    {"Risposta sbagliata", "Wrong answer"},
	verdict.BadChain:       {"La sequenza non è una catena vincente", "The sequence is no winning chain"},
	verdict.WrongSave:      {"Il file salvato è sbagliato", "The saved file is wrong"},
	verdict.WrongList:      {"La lista mostrata non è quella nuova", "The list shown is not the new one"},
	verdict.WrongOrder:     {"I vini sono giusti ma in un altro ordine: uno nuovo va in fondo", "The wines are right but in another order: a new one goes to the end"},
	verdict.CannotReload:   {"Non rilegge il file che ha salvato", "It cannot read back the file that it saved"},
	verdict.TakesIllegal:   {"Non rifiuta una cella fuori dalla griglia", "It does not refuse a cell off the board"},
	verdict.RefusesLegal:   {"Rifiuta una cella valida", "It refuses a legal cell"},
	verdict.Crashes:        {"Si interrompe con un errore", "It crashes"},
	verdict.Hangs:          {"Non termina", "It never ends"},
	verdict.WritesForEver:  {"Non termina: scrive all'infinito", "It never ends: it writes for ever"},
	verdict.FillsTheMemory: {"Esaurisce la memoria", "It runs out of memory"},
	verdict.NoChain:        {"Non dice con quali celle si vince", "It does not say by which cells the player wins"},
	verdict.NeverLoads:     {"Non carica mai un file", "It never loads a file"},
	verdict.WrongLoad:      {"Non carica la lista com'è nel file", "It does not load the list as the file has it"},
	verdict.ShowsNothing:   {"Non mostra nulla", "It shows nothing"},
	verdict.WrongDisplay:   {"Ciò che mostra è incompleto o sbagliato", "What it shows is incomplete or wrong"},
	verdict.WrongDelivery:  {"Dopo la consegna la lista è sbagliata", "The list is wrong after the delivery"},
	verdict.NeverSaves:     {"Non salva", "It does not save"},
	verdict.TakesBadData:   {"Non controlla ciò che legge: accetta un numero negativo di bottiglie", "It does not check what it reads: it takes a negative number of bottles"},
	verdict.NotFiveSigns:   {"Non legge cinque segni", "It does not read five signs"},
	verdict.SignsNotShown:  {"Non mostra i cinque segni", "It does not print the five signs"},
	verdict.CountMissing:   {"Manca uno dei tre conteggi", "One of the three counts is missing"},

	verdict.NoSource:         {"Non c'è un sorgente da compilare", "There is no source to compile"},
	verdict.SeveralPrograms:  {"C'è più di un programma", "There is more than one program"},
	verdict.Unreadable:       {"La consegna non si legge", "The hand-in cannot be read"},
	verdict.OtherExercise:    {"Sembra di un altro esercizio", "It seems to be of another exercise"},
	verdict.HasWindow:        {"Ha una finestra: va provato a mano", "It has a window, and must be tried by hand"},
	verdict.NeedsOtherSystem: {"Gli serve qualcosa che questo PC non ha", "It needs something that this PC lacks"},
	verdict.CompilerMissing:  {"Su questo PC manca il compilatore", "This PC lacks the compiler"},
	verdict.CompilerBroken:   {"Su questo PC il compilatore non funziona", "The compiler does not work on this PC"},
	verdict.ValidatesInPart:  {"Controlla solo una parte dei dati: decidi tu se basta", "It checks only some of the data: you decide whether that is enough"},
	verdict.ChainUnordered:   {"Le celle sono quelle di una catena, ma non in ordine", "The cells are those of a chain, but not in order"},
	verdict.StrayValues:      {"Dà i valori giusti, ma in mezzo ad altri", "It gives the right values, but among others"},
	verdict.OtherWords:       {"Risponde con altre parole", "It answers in other words"},
	verdict.OtherForm:        {"Dà la risposta in un'altra forma o in un altro ordine", "It gives the answer in another form or order"},
	verdict.DoesNotRepeat:    {"Ha sbagliato una volta, ma non la seconda: forse usa una variabile non inizializzata", "It failed once, but not the second time: it may use a variable that was never set"},
	verdict.CompilerFailed:   {"Il compilatore non è arrivato in fondo", "The compiler did not finish"},
	verdict.CannotRun:        {"Non è stato possibile eseguirlo", "It could not be run"},
	verdict.CannotDrive:      {"Non è chiaro come si usa", "It is not clear how to use it"},
	verdict.CannotRead:       {"Non è chiaro che cosa risponde", "It is not clear what it answers"},
	verdict.NothingSaved:     {"Non è stato trovato un file salvato", "No saved file was found"},
	verdict.TooSlow:          {"È rimasto fermo troppo a lungo", "It stood still for too long"},

	verdict.EightNeighbours:  {"Considera vicine otto celle invece di sei", "It takes eight cells for neighbours, not six"},
	verdict.FourNeighbours:   {"Considera vicine solo quattro celle", "It takes only four cells for neighbours"},
	verdict.WrongDiagonal:    {"Usa la diagonale sbagliata", "It uses the wrong diagonal"},
	verdict.MissesNeighbour:  {"Dimentica una delle sei celle vicine", "It forgets one of the six neighbours"},
	verdict.SidesExchanged:   {"Scambia i lati dei due giocatori", "It exchanges the two players' sides"},
	verdict.NeverStepsBack:   {"La ricerca non torna mai indietro", "Its search never steps back"},
	verdict.FirstStartOnly:   {"Parte solo dalla prima pedina del lato", "It starts only from the first stone on the side"},
	verdict.StopsShort:       {"Si ferma una cella prima dell'altro lato", "It stops one cell short of the far side"},
	verdict.NeverWins:        {"Risponde sempre che non ha vinto", "It always says that there is no win"},
	verdict.SunkTooEarly:     {"Affonda troppo presto: guarda solo le celle adiacenti", "It sinks too early: it looks only at the adjacent cells"},
	verdict.SunkAlongOneAxis: {"Affonda troppo presto: guarda lungo una sola direzione", "It sinks too early: it looks along one axis only"},
	verdict.SunkAtOnce:       {"Affonda una nave al primo colpo", "It sinks a ship at the first hit"},
	verdict.NeverSunk:        {"Non affonda mai una nave", "It never sinks a ship"},
	verdict.HitsAgain:        {"Un colpo ripetuto conta come nuovo", "A repeated shot counts as a new one"},
	verdict.RowsForColumns:   {"Scambia la riga e la colonna che chiede", "It exchanges the row and the column that it asks for"},
	verdict.OffByOne:         {"Le coordinate sono spostate di uno rispetto a come le chiede", "Its coordinates are one away from those that it asks for"},
	verdict.CountReplaced:    {"Sostituisce il numero di bottiglie invece di sommarlo", "It replaces the count instead of adding to it"},
	verdict.AlwaysAppends:    {"Aggiunge una riga anche per un vino già presente", "It adds a row even for a wine that it has"},
	verdict.NeverAppends:     {"Non aggiunge i vini nuovi", "It does not add new wines"},
	verdict.CountsExchanged:  {"Scambia due conteggi", "It exchanges two counts"},
	verdict.SkipsASign:       {"Salta uno dei cinque segni", "It skips one of the five signs"},

	verdict.Warnings:       {"Il compilatore dà degli avvisi", "The compiler gives warnings"},
	verdict.OwnWording:     {"Le sue risposte non usano le parole esatte dell'esercizio, il che è ammesso", "Its answers are not in the exercise's exact words, which is allowed"},
	verdict.OneLetterCase:  {"Legge le pedine solo minuscole o solo maiuscole, il che è ammesso", "It reads the stones in one letter case only, which is allowed"},
	verdict.OtherLanguage:  {"Non è nel linguaggio indicato dal testo dell'esercizio", "It is not in the language that the exercise names"},
	verdict.NoNameLine:     {"La prima riga non è «//Cognome Nome matricola»", "The first line is not “//Surname Name number”"},
	verdict.NotEsercizio:   {"La classe non si chiama Esercizio", "The class is not called Esercizio"},
	verdict.SeveralSources: {"I sorgenti sono più di uno", "There is more than one source file"},
}
