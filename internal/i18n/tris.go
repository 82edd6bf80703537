package i18n

// The words of the Tris tab.
var (
	NewGame      = Message{"Nuova partita", "New game"}
	PlayerNumber = Message{"Giocatore %d", "Player %d"}
	ImportShort  = Message{"Importa…", "Import…"}
	ExportShort  = Message{"Esporta…", "Export…"}

	TrisViewGame     = Message{"Partita", "Game"}
	TrisViewMemory   = Message{"Memoria", "Memory"}
	TrisViewLab      = Message{"Laboratorio", "Laboratory"}
	TrisViewHistory  = Message{"Storico", "History"}
	TrisModeHeading  = Message{"Modalità e giocatori", "Mode and players"}
	TrisMode1        = Message{"1 · Due persone", "1 · Two people"}
	TrisMode2        = Message{"2 · Tattica fissa", "2 · Fixed tactic"}
	TrisMode3        = Message{"3 · Macchina che impara", "3 · Learning machine"}
	TrisMode4        = Message{"Avversario perfetto", "Perfect opponent"}
	TrisTactic       = Message{"Tattica fissa", "Fixed tactic"}
	TrisLearner      = Message{"Macchina", "Machine"}
	TrisPerfect      = Message{"Gioco perfetto", "Perfect play"}
	TrisSymbol       = Message{"Il tuo simbolo", "Your symbol"}
	TrisStarts       = Message{"Comincia", "Starts"}
	TrisClassic      = Message{"Regola classica, senza coppie", "Classic rule, with no pairs"}
	TrisCoach        = Message{"Allenatore", "Coach"}
	TrisCoachWin     = Message{"vince", "wins"}
	TrisCoachDraw    = Message{"pareggia", "draws"}
	TrisCoachLoss    = Message{"perde", "loses"}
	TrisDraws        = Message{"Pareggi", "Draws"}
	TrisTurn         = Message{"Tocca a %s (%s)", "%s to play (%s)"}
	TrisMachineTurn  = Message{"Tocca alla macchina (%s)", "The machine to play (%s)"}
	TrisDrawn        = Message{"Per sorteggio comincia: %s", "Drawn by lot: %s starts"}
	TrisHowTo        = Message{"Fai clic su una cella, oppure usa le frecce e Invio o i tasti da 1 a 9.", "Click a cell, or use the arrows and Enter, or keys 1 to 9."}
	TrisMachineMoved = Message{"La macchina gioca %v %s.", "The machine plays %v %s."}
	TrisAtRandom     = Message{"a caso", "at random"}
	TrisToWin        = Message{"per vincere", "to win"}
	TrisToBlock      = Message{"per bloccarti", "to block you"}
	TrisImitating    = Message{"imitando te", "imitating you"}
	TrisBestPlay     = Message{"perché è tra le mosse migliori", "as one of the best moves"}
	TrisTryWin       = Message{"Se gioco in %v, vinco?", "If I play %v, do I win?"}
	TrisTryBlock     = Message{"Se tu giochi in %v, vinci?", "If you play %v, do you win?"}
	TrisTryYes       = Message{"Sì!", "Yes!"}
	TrisTryNo        = Message{"No.", "No."}

	TrisMind     = Message{"Nella mente della macchina", "In the machine's mind"}
	TrisMindIdle = Message{"Al suo turno cercherà questa situazione tra quelle in cui hai mosso tu.", "On its turn it will look for this situation among those where you moved."}
	TrisMindNone = Message{"Non ti ha mai visto in questa situazione, così gioca a caso.", "It has never seen you in this situation, so it plays at random."}
	TrisMindCopy = Message{"In questa situazione tu hai giocato %v (%s). Lei ti copia.", "In this situation you played %v (%s). It copies you."}
	TrisTimes    = Plural{Message{"%s volta", "%s time"}, Message{"%s volte", "%s times"}}
	TrisRecords  = Plural{Message{"%s lezione", "%s record"}, Message{"%s lezioni", "%s records"}}
	TrisGames    = Plural{Message{"%s partita", "%s game"}, Message{"%s partite", "%s games"}}

	TrisWhichMemory    = Message{"Memoria in uso", "Memory in use"}
	TrisDefaultMemory  = Message{"Memoria comune", "Shared memory"}
	TrisMemoryName     = Message{"Nome della memoria, per esempio quello di chi la istruisce:", "Name of the memory, such as that of its teacher:"}
	TrisNewMemory      = Message{"Nuova memoria…", "New Memory…"}
	TrisNewShort       = Message{"Nuova…", "New…"}
	TrisImport         = Message{"Importa una memoria…", "Import a Memory…"}
	TrisExport         = Message{"Esporta la memoria…", "Export the Memory…"}
	TrisForget         = Message{"Dimentica la memoria…", "Forget the Memory…"}
	TrisForgetShort    = Message{"Dimentica…", "Forget…"}
	TrisForgetVerb     = Message{"Dimentica", "Forget"}
	TrisForgetQuestion = Message{"La macchina dimenticherà tutto ciò che sa in «%s». Potrai ripristinarlo dalla vista Memoria.", "The machine will forget all that it knows in “%s”. You can restore it from the Memory view."}
	TrisRestore        = Message{"Ripristina una memoria…", "Restore a memory…"}
	TrisMemoryTrouble  = Message{"La memoria non si può usare", "The memory cannot be used"}
	TrisMemoryEmpty    = Message{"La memoria è vuota: gioca contro la macchina che impara.", "The memory is empty: play against the learning machine."}
	TrisMemoryFigures  = Message{"%s in %s byte\nSituazioni note: %s su %s (%s)", "%s in %s bytes\nSituations known: %s of %s (%s)"}
	TrisGalleryHint    = Message{"Chi muove è sempre disegnato come X. La cella dorata è la mossa insegnata.", "The mover is always drawn as X. The golden cell is the move taught."}
	TrisMistakesOnly   = Message{"Solo le lezioni sbagliate", "Only the bad lessons"}
	TrisThrowsWin      = Message{"butta la vittoria", "loses a win"}
	TrisThrowsDraw     = Message{"butta il pareggio", "loses a draw"}
	TrisPacking        = Message{"Una lezione in 3 byte", "A lesson in 3 bytes"}
	TrisPackBoard      = Message{"In base 3: 0 vuota, 1 mia, 2 altrui", "In base 3: 0 empty, 1 mine, 2 theirs"}
	TrisPackCell       = Message{"Per 9, più il numero della cella %v", "Times 9, plus the number of cell %v"}
	TrisPackBytes      = Message{"Nel file", "In the file"}
	TrisMatches        = Message{"Partite giocate", "Matches played"}
	TrisReplay         = Message{"Rivedi", "Replay"}
	TrisNoMatches      = Message{"Ancora nessuna partita finita.", "No finished match yet."}

	LabTeacher        = Message{"Maestro", "Teacher"}
	LabRandom         = Message{"Gioco a caso", "Random play"}
	LabTaught         = Message{"Partite insegnate", "Games taught"}
	LabSymmetric      = Message{"Riconosce rotazioni e riflessi", "Knows rotations and reflections"}
	LabSymmetricShort = Message{"Con le simmetrie", "With symmetries"}
	LabAgain          = Message{"Ripeti l'esperimento", "Run the experiment again"}
	LabText           = Message{"Una macchina nuova imita il maestro. Ogni punto del grafico è un esame di %d partite contro di lui, metà per parte come primo.", "A new machine imitates the teacher. Each point of the chart is an exam of %d games against that teacher, each side starting half."}
	LabSafe           = Message{"Il laboratorio non legge e non scrive le tue memorie.", "The laboratory neither reads nor writes your memories."}
	LabWins           = Message{"Vittorie", "Wins"}
	LabLosses         = Message{"Sconfitte", "Losses"}
	LabResults        = Message{"vince %s, pareggia %s, perde %s", "wins %s, draws %s, loses %s"}
	LabAfter          = Message{"Dopo %s: %s", "After %s: %s"}
	LabWithSymmetry   = Message{"Con le simmetrie: %s", "With symmetries: %s"}
)
