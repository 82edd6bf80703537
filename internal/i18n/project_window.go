package i18n

// The window's words for the Tris project.
var (
	GroupsButton  = Message{"Gruppi…", "Groups…"}
	GroupsTitle   = Message{"I gruppi", "The groups"}
	GroupsText    = Message{"Una riga vuota separa i gruppi, e il primo di ognuno è il coordinatore. Una riga che finisce con i due punti dà il nome al gruppo.", "An empty line parts the groups, and the first of each is its coordinator. A line that ends in a colon names a group."}
	GroupsHint    = Message{"Un allievo per riga", "A pupil on each line"}
	GroupsCount   = Message{"Gruppi: %d", "Groups: %d"}
	GroupsSize    = Message{"Non di quattro o cinque: %s", "Not of four or five: %s"}
	GroupsLeftOut = Message{"Senza gruppo: %s", "In no group: %s"}
	GroupsNone    = Message{"Per dare i voti personali, forma i gruppi dall'elenco della classe.", "For personal grades, make the groups from the roster."}
	GroupsNotIn   = Message{"Questa riga non fa parte di un gruppo.", "This row is in no group."}
	GroupNumbered = Message{"Gruppo %d", "Group %d"}
	GroupReport   = Message{"Relazione", "Report"}
	GroupWarnings = Message{"Avvisi: %d", "Warnings: %d"}
	GroupWarning  = Message{"%s, riga %d: %s (%s)", "%s, line %d: %s (%s)"}

	AuthorsPane     = Message{"Autori", "Authors"}
	AuthorsHint     = Message{"Spunti per le domande, non giudizi. Un clic apre il codice.", "Aids for your questions, not verdicts. A click opens the code."}
	AuthorsHeading  = Message{"Righe sotto ogni firma", "Lines under each signature"}
	AuthorsClasses  = Message{"Classi ed ereditarietà", "Classes and inheritance"}
	AuthorsUnsigned = Message{"Senza firma", "Unsigned"}
	AuthorsNoLines  = Message{"nessuna firma", "no signature"}
	AuthorsUnknown  = Message{"%s (di chi?)", "%s (whose?)"}
	AuthorsAssign   = Message{"Attribuisci %s…", "Assign %s…"}
	AuthorsNext     = Message{"Blocco successivo", "Next block"}

	CardPane     = Message{"Partite", "Games"}
	CardHint     = Message{"S giusto, N sbagliato", "Y right, N wrong"}
	CardMode     = Message{"%s · modalità %d", "%s · mode %d"}
	CardExpected = Message{"Risultato giusto", "The right result"}
	CardYes      = Message{"Giusto", "Right"}
	CardNo       = Message{"Sbagliato", "Not right"}

	OralPane      = Message{"Colloquio", "Talk day"}
	OralProject   = Message{"Proietta", "Projector"}
	OralWindow    = Message{"In un'altra finestra", "In another window"}
	OralWeight    = Message{"%s (%d)", "%s (%d)"}
	OralMarkHint  = Message{"da 0 a 10", "0 to 10"}
	OralNotes     = Message{"Appunti: non vanno sul proiettore, né all'allievo", "Notes: never projected, and never handed back"}
	OralShowNotes = Message{"Mostra gli appunti", "Show the notes"}
	OralSpeaking  = Message{"Esposizione", "Talk"}
	OralQuestions = Message{"Domande", "Questions"}
	OralStart     = Message{"Avvia", "Start"}
	OralPause     = Message{"Pausa", "Pause"}
	OralTimeUp    = Message{"Tempo scaduto", "Time is up"}
	OralLeader    = Message{"%s (coordina)", "%s (coordinator)"}
	WeightsButton = Message{"Pesi…", "Weights…"}
	WeightsTitle  = Message{"I pesi dei cinque indicatori", "The weights of the five indicators"}
	WeightsText   = Message{"I primi quattro fanno il voto, ognuno in proporzione al suo peso. Il bonus si aggiunge, fino al voto massimo.", "The first four make the grade, each in proportion to its weight. The bonus comes on top, up to the highest grade."}

	VoteButton   = Message{"Votazione…", "Vote…"}
	VoteTitle    = Message{"La votazione", "The vote"}
	VotePrint    = Message{"Schede da stampare…", "Ballots to print…"}
	VoteFile     = Message{"schede", "ballots"}
	VoteHint     = Message{"I numeri dei due gruppi, poi Invio", "The two groups' numbers, then Enter"}
	VoteBallots  = Message{"Schede: %d su %d", "Ballots: %d of %d"}
	VoteWinner   = Message{"Il bonus va a: %s", "The bonus goes to: %s"}
	VoteTied     = Message{"Parità: a chi va il bonus?", "A tie: who gets the bonus?"}
	VoteEveryone = Message{"A tutti i gruppi in parità", "To all the tied groups"}
)

// The window's words for hand-ins that are alike.
var (
	AlikePane         = Message{"Somiglianze", "Likeness"}
	AlikeCounted      = Message{"Somiglianze (%d)", "Likeness (%d)"}
	AlikeWorking      = Message{"Confronto in corso…", "Comparing…"}
	AlikeGivenButton  = Message{"Codice dato (%d)…", "Given code (%d)…"}
	AlikeGivenTitle   = Message{"Il codice dato dall'insegnante, che non conta", "Code that you handed out, which does not count"}
	AlikeEarlierLabel = Message{"Altro anno (%d)…", "Earlier year (%d)…"}
	AlikeEarlierTitle = Message{"Le consegne di un altro anno", "Another year's hand-ins"}
	AlikeNothingAdded = Message{"Ancora niente.", "Nothing yet."}
	AlikeAddFile      = Message{"Aggiungi un file…", "Add a file…"}
	AlikeAddFolder    = Message{"Aggiungi una cartella…", "Add a folder…"}
	AlikeRemove       = Message{"Togli tutto", "Remove all"}
	AlikePassage      = Message{"Passo %d di %d", "Passage %d of %d"}
	AlikeGroup        = Message{"%d consegne simili tra loro", "%d hand-ins that are alike"}
)
