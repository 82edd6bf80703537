package i18n

// The help pages, in Markdown.
var (
	RulesHex = Message{`Il giocatore **X** (arancione) unisce la prima colonna all'ultima, il giocatore **O** (blu) la prima riga all'ultima, con una catena di pedine che si toccano. Un angolo appartiene a entrambi i lati.

* B2 tocca B1, C1, A2, C2, A3 e B3; non tocca A1 né C3.
* La sequenza mostrata è un percorso minimo. Qualunque altra catena vincente è valida: incollala per verificarla.
* Le pedine non si contano: ogni tavoliere da 2×2 a 19×19 è valido.

In partita comincia il giocatore **O**. Con la regola dello scambio, dopo la prima mossa l'altro giocatore può prendersela: la pedina viene specchiata e cambia colore. A Hex non si pareggia mai.`,
		`**X** (orange) joins the first column to the last, and **O** (blue) the first row to the last, with a chain of touching stones. A corner belongs to both its sides.

* B2 touches B1, C1, A2, C2, A3 and B3; it touches neither A1 nor C3.
* The sequence shown is a shortest chain. Any other winning chain is valid: paste it to have it verified.
* Stones are not counted: any board from 2×2 to 19×19 is valid.

In a game **O** starts. With the swap rule, after the first move the other player may take it over: the stone is mirrored and changes colour. Hex is never drawn.`}

	RulesTris = Message{`A turno si mette il proprio simbolo in una cella libera. Tre in riga, colonna o diagonale vincono.

Se la griglia si riempie, vince chi ha più **coppie**: due celle vicine con lo stesso simbolo, anche in diagonale. Una cella vale per una sola coppia. A parità è pareggio.

1. **Due persone.**
2. **Tattica fissa:** vince se può, altrimenti blocca, altrimenti gioca a caso.
3. **Macchina che impara:** ogni tua mossa viene registrata. Se la macchina trova una situazione identica a una tua, ripete la mossa che avevi fatto in quella situazione; altrimenti gioca a caso. Chi comincia è estratto a sorte.

Oltre all'esercizio ci sono un avversario perfetto, l'allenatore e la regola classica, senza coppie.`,
		`Players take turns to put their symbol in a free cell. Three in a row, column or diagonal wins.

If the board fills, the player with more **pairs** wins: two touching cells with the same symbol, diagonals included. A cell counts in one pair only. Equal scores are a draw.

1. **Two people.**
2. **Fixed tactic:** it wins if it can, otherwise blocks, otherwise plays at random.
3. **Learning machine:** each of your moves is recorded. If the machine meets a situation identical to one of yours, it repeats the move that you made there; otherwise it plays at random. Who starts is drawn by lot.

Beyond the exercise there are a perfect opponent, the coach, and the classic rule, with no pairs.`}

	RulesSea = Message{`La griglia è 8×8. Le navi sono lunghe da 1 a 4 celle, orizzontali o verticali, e non si toccano. Nel file 0 è acqua, 1 nave, 2 nave già colpita.

* **Acqua**: nessuna nave, ogni volta.
* **Colpito**: la nave è ancora a galla.
* **Affondata**: era la sua ultima cella.
* **Errore: colpo già sparato**: quella cella della nave era già colpita.

Con le **regole di base** le navi possono toccarsi e la risposta non è mai Affondata.

In **partita** si spara un colpo a turno, e vince chi affonda tutta la flotta avversaria. La mappa di calore dà la probabilità esatta di ogni cella, contando tutte le disposizioni ancora possibili.`,
		`The board is 8×8. Ships are 1 to 4 cells long, horizontal or vertical, and do not touch. In the file 0 is water, 1 a ship and 2 a ship already hit.

* **Miss**: no ship, every time.
* **Hit**: the ship is still afloat.
* **Sunk**: that was its last cell.
* **Error: shot already fired**: that cell of the ship was hit before.

Under the **basic rules** ships may touch, and the answer is never Sunk.

In a **game** each side fires one shot in turn, and the first to sink the other's fleet wins. The heat map gives each cell's exact probability, by counting all the layouts that are still possible.`}

	RulesCellar = Message{`La cantina è una lista di vini, ognuno con un nome e un numero di bottiglie, da 0 a 1.000.000.

* La **consegna** di un vino presente si somma alle sue bottiglie; un vino nuovo va in fondo alla lista.
* Maiuscole e spazi non contano, e resta la prima grafia.
* Produttore, annata e formato, se ci sono, distinguono i vini con lo stesso nome.
* La lista tiene al massimo N vini. Una cantina piena rifiuta i vini nuovi e accetta ancora quelli presenti.

Si aprono elenchi di testo e CSV, che vengono salvati nella loro forma. I file .xlsx, di CellarTracker e di Vivino si importano, e non vengono mai modificati.`,
		`A cellar is a list of wines, each with a name and a number of bottles, from 0 to 1,000,000.

* A **delivery** of a known wine adds to its bottles; a new wine goes to the end of the list.
* Case and spacing do not matter, and the first spelling is kept.
* Producer, vintage and size, where given, tell wines of one name apart.
* The list holds N wines at most. A full cellar refuses new wines and still takes known ones.

Text lists and CSV open, and are saved in the form they came in. Files from Excel (.xlsx), CellarTracker and Vivino are imported, and never changed.`}

	RulesSlip = Message{`Cinque partite, cinque segni: **1** vince la squadra di casa, **X** pareggio, **2** vince la squadra in trasferta. Si contano le vittorie in casa, quelle in trasferta e i pareggi.

Il **pronostico** può avere più segni per partita: due sono una doppia, tre una tripla. Ogni modo di sceglierne uno per partita è una colonna, e una colonna fa tanti punti quanti sono i segni indovinati.`,
		`Five matches, five signs: **1** a home win, **X** a draw, **2** an away win. The home wins, away wins and draws are counted.

A **prediction** may have several signs for a match: two make a double and three a triple. Each way to pick one for every match is a column, and a column scores a point for each sign that is right.`}

	KeysText = Message{`* **Ctrl+1…6** cambia scheda; **Tab** passa da un comando all'altro; **Alt** apre i menu.
* Su ogni griglia le **frecce** spostano il cursore e **Invio** o **Spazio** giocano.
* **Hex:** x e o mettono una pedina, Canc la toglie; in Gioca e Analizza sinistra, destra, Inizio e Fine scorrono le mosse, su e giù richiamano il cursore, Esc lo ripone.
* **Tris:** i tasti da 1 a 9 giocano le celle in ordine di lettura.
* **Battaglia navale:** Invio prende e posa una nave, R la ruota.
* **Cantina:** Invio modifica il vino scelto, Canc lo elimina, Ctrl+F cerca.
* **Schedina:** 1, X e 2 segnano, Canc cancella.
* Nelle finestre di dialogo **Invio** conferma ed **Esc** chiude.
* **Ctrl+PagSu** e **Ctrl+PagGiù** aprono il file precedente e il successivo della cartella.
* **F1** regole, **F5** presentazione, **F11** schermo intero.`,
		`* **Ctrl+1…6** changes tab; **Tab** moves between controls; **Alt** opens the menus.
* On every board the **arrows** move the cursor, and **Enter** or **Space** plays.
* **Hex:** x and o place a stone, Delete removes it; in Play and Study, Left, Right, Home and End step through the moves, Up and Down bring the cursor out, and Esc puts it away.
* **Tris:** keys 1 to 9 play the cells in reading order.
* **Battleship:** Enter picks a ship up and puts it down, R rotates it.
* **Cellar:** Enter edits the chosen wine, Delete removes it, Ctrl+F searches.
* **Schedina:** 1, X and 2 mark a sign, Delete clears it.
* In a dialog **Enter** confirms and **Esc** closes.
* **Ctrl+PgUp** and **Ctrl+PgDn** open the folder's previous and next file.
* **F1** rules, **F5** presentation, **F11** full screen.`}
)
