package i18n

// The pseudocode of Show why. Package gui/why lights its lines by their numbers,
// so both languages have the same lines in the same order.
var (
	CodeHex = Message{`coda ← pedine sul primo lato
finché la coda non è vuota:
  se tocca l'altro lato:
    risali fino all'inizio
    ha vinto
  coda ← vicine non visitate
non ha vinto`, `queue ← stones on first side
while the queue is not empty:
  if it touches the far side:
    trace back to the start
    has won
  queue ← unvisited neighbours
has not won`}
	CodeTactic = Message{`per ogni cella libera:
  se lì vinco io: giocala
per ogni cella libera:
  se lì vinci tu: giocala
gioca una cella a caso`, `for each free cell:
  if I win there: play it
for each free cell:
  if you win there: play it
play a cell at random`}
	CodeShot = Message{`se m[cella] = 0: Acqua
se m[cella] = 2: Errore
m[cella] ← 2
per ognuna delle 4 direzioni:
  avanza finché trovi dei 2
  se trovi un 1: Colpito
Affondata`, `if m[cell] = 0: Miss
if m[cell] = 2: Error
m[cell] ← 2
for each of the 4 directions:
  go on while you find a 2
  if you find a 1: Hit
Sunk`}
	CodeBasicShot = Message{`se m[cella] = 0: Acqua
se m[cella] = 2: Errore
m[cella] ← 2; Colpito`, `if m[cell] = 0: Miss
if m[cell] = 2: Error
m[cell] ← 2; Hit`}
	CodeDelivery = Message{`per i da 1 a n:
  se vini[i] ha quel nome:
    somma le bottiglie
    fine
n ← n + 1; vini[n] ← consegna`, `for i from 1 to n:
  if wines[i] has that name:
    add the bottles
    stop
n ← n + 1; wines[n] ← delivery`}
	CodeTally = Message{`casa, fuori, pari ← 0
per ogni segno:
  se è 1: casa ← casa + 1
  se è 2: fuori ← fuori + 1
  se è X: pari ← pari + 1
scrivi casa, fuori, pari`, `home, away, draws ← 0
for each sign:
  if 1: home ← home + 1
  if 2: away ← away + 1
  if X: draws ← draws + 1
print home, away, draws`}
)

// The variables beside the pseudocode, and what is said of them.
var (
	VarQueue    = Message{"coda", "queue"}
	VarVisited  = Message{"visitate", "visited"}
	VarChain    = Message{"percorso", "chain"}
	VarCell     = Message{"cella", "cell"}
	VarSymbol   = Message{"simbolo", "symbol"}
	VarTrial    = Message{"prova", "trial"}
	VarWins     = Message{"vince?", "wins?"}
	VarDelivery = Message{"consegna", "delivery"}
	VarWine     = Message{"vini[i]", "wines[i]"}
	VarSign     = Message{"segno", "sign"}
	VarHome     = Message{"casa", "home"}
	VarAway     = Message{"fuori", "away"}
	VarDraws    = Message{"pari", "draws"}

	CellarWhyCompare  = Message{"«%s» è «%s»?", "Is “%s” the same as “%s”?"}
	CellarWhyOtherRow = Message{"Sì, ma hai scelto un'altra riga.", "Yes, but you chose another row."}
	SlipWhyStart      = Message{"Tre contatori, tutti a zero", "Three counters, all at zero"}
	SlipWhySign       = Message{"Il segno numero %d è %v: «%s» passa a %d", "Sign number %d is %v: “%s” goes up to %d"}

	AskFirst     = Message{"Prima chiedi alla classe", "Ask the class first"}
	RevealAnswer = Message{"Mostra la risposta", "Show the answer"}
	HexQuestion  = Message{"Il giocatore %v ha vinto? Con quali celle?", "Has %v won? By which cells?"}
	HexOtherWon  = Message{"Ha vinto il giocatore %v", "%v has won"}
	SeaQuestion  = Message{"Colpo in %v: qual è la risposta?", "A shot at %v: what is the answer?"}
)
