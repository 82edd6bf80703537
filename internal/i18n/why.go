package i18n

// The pseudocode of Show why. Package gui/why lights its lines by their numbers,
// so both languages have the same lines in the same order. Its tests run each piece.
var (
	CodeHex = Message{`coda ← mie pedine sul primo lato
visitate ← le celle in coda
finché la coda non è vuota:
  c ← togli la prima dalla coda
  se c è sull'altro lato:
    risali da c, di padre in padre
    restituisci «ha vinto»
  per ogni vicina v di c:
    se v è mia e non è visitata:
      aggiungi v alle visitate
      padre[v] ← c
      metti v in fondo alla coda
restituisci «non ha vinto»`, `queue ← my first-side stones
visited ← the cells in the queue
while the queue is not empty:
  c ← take the queue's first
  if c is on the far side:
    follow the parents from c
    return “has won”
  for each neighbour v of c:
    if v is mine and not visited:
      add v to visited
      parent[v] ← c
      put v at the queue's end
return “has not won”`}
	CodeTactic = Message{`per ogni cella libera c:
  se giocando in c vinco io:
    restituisci c
per ogni cella libera c:
  se giocando in c vinci tu:
    restituisci c
c ← una cella libera a caso
restituisci c`, `for each free cell c:
  if I win by playing c:
    return c
for each free cell c:
  if you win by playing c:
    return c
c ← a free cell at random
return c`}
	CodeShot = Message{`se m[c] = 0: restituisci Acqua
se m[c] = 2: restituisci Errore
m[c] ← 2
per ognuna delle 4 direzioni:
  p ← la cella dopo c
  finché p è dentro e m[p] = 2:
    p ← la cella dopo p
  se p è dentro e m[p] = 1:
    restituisci Colpito
restituisci Affondata`, `if m[c] = 0: return Miss
if m[c] = 2: return Error
m[c] ← 2
for each of the 4 directions:
  p ← the cell after c
  while p is inside and m[p] = 2:
    p ← the cell after p
  if p is inside and m[p] = 1:
    return Hit
return Sunk`}
	CodeBasicShot = Message{`se m[c] = 0: restituisci Acqua
se m[c] = 2: restituisci Errore
m[c] ← 2
restituisci Colpito`, `if m[c] = 0: return Miss
if m[c] = 2: return Error
m[c] ← 2
return Hit`}
	CodeDelivery = Message{`per i da 1 a n:
  se vini[i] ha quel nome:
    somma le bottiglie a vini[i]
    restituisci «sommate»
se n ≥ N:
  restituisci «cantina piena»
n ← n + 1
vini[n] ← consegna
restituisci «vino nuovo»`, `for i from 1 to n:
  if wines[i] has that name:
    add the bottles to wines[i]
    return “added up”
if n ≥ N:
  return “cellar full”
n ← n + 1
wines[n] ← delivery
return “new wine”`}
	CodeTally = Message{`casa ← 0; fuori ← 0; pari ← 0
per ogni segno:
  se è 1: casa ← casa + 1
  se è 2: fuori ← fuori + 1
  se è X: pari ← pari + 1
scrivi casa, fuori, pari`, `home ← 0; away ← 0; draws ← 0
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
	VarSymbol   = Message{"simbolo", "symbol"}
	VarWins     = Message{"vince?", "wins?"}
	VarDelivery = Message{"consegna", "delivery"}
	VarWine     = Message{"vini[i]", "wines[i]"}
	VarSign     = Message{"segno", "sign"}
	VarHome     = Message{"casa", "home"}
	VarAway     = Message{"fuori", "away"}
	VarDraws    = Message{"pari", "draws"}

	CellarWhyCompare  = Message{"«%s» è «%s»?", "Is “%s” the same as “%s”?"}
	CellarWhyOtherRow = Message{"Sì, ma hai scelto un'altra riga.", "Yes, but you chose another row."}
	CellarWhyRoom     = Message{"Nessun nome è uguale. La cantina è piena?\nNo: n = %s è minore di N = %s", "No name matches. Is the cellar full?\nNo: n = %s is less than N = %s"}
	CellarWhyFull     = Message{"Nessun nome è uguale, e la cantina è piena: n = N = %s.\nLa lista resta com'è", "No name matches, and the cellar is full: n = N = %s.\nThe list stays as it is"}
	CellarWhyFree     = Message{"posto libero", "free place"}
	SlipWhyStart      = Message{"Tre contatori, tutti a zero", "Three counters, all at zero"}
	SlipWhySign       = Message{"Il segno numero %d è %v: «%s» passa a %d", "Sign number %d is %v: “%s” goes up to %d"}

	AskFirst     = Message{"Prima chiedi alla classe", "Ask the class first"}
	RevealAnswer = Message{"Mostra la risposta", "Show the answer"}
	HexQuestion  = Message{"Il giocatore %v ha vinto? Con quali celle?", "Has %v won? By which cells?"}
	HexOtherWon  = Message{"Ha vinto il giocatore %v", "%v has won"}
	SeaQuestion  = Message{"Colpo in %v: qual è la risposta?", "A shot at %v: what is the answer?"}
)
