package i18n

// The words of the schedina tab.
var (
	SlipBanner       = Message{"SCHEDINA", "SCHEDINA"}
	SlipFile         = Message{"giornata", "matchday"}
	SlipMatches      = Message{"Partite", "Matches"}
	SlipResults      = Message{"Risultati", "Results"}
	SlipPrediction   = Message{"Pronostico", "Prediction"}
	SlipPredict      = Message{"Confronta con un pronostico", "Check a prediction"}
	SlipHome         = Message{"In casa", "Home"}
	SlipAway         = Message{"In trasferta", "Away"}
	SlipNew          = Message{"Nuova schedina", "New slip"}
	SlipTypeHint     = Message{"Cinque segni, come 1X211", "Five signs, such as 1X211"}
	SlipHowTo        = Message{"Fai clic sui segni, oppure scrivi 1, X e 2 con la tastiera.", "Click the signs, or type 1, X and 2 at the keyboard."}
	SlipNoPrediction = Message{"Segna almeno un pronostico per partita; due sono una doppia.", "Mark at least one sign for each match; two make a double."}
	SlipScores       = Message{"%s\nCon 5 punti: %d · con 4: %d · con 3: %d", "%s\nScoring 5: %d · 4: %d · 3: %d"}
	SlipMissing      = Plural{Message{"Manca %s risultato", "%s result to go"}, Message{"Mancano %s risultati", "%s results to go"}}
	SlipColumns      = Plural{Message{"%s colonna", "%s column"}, Message{"%s colonne", "%s columns"}}
	SlipPoints       = Plural{Message{"%s punto", "%s point"}, Message{"%s punti", "%s points"}}
)
