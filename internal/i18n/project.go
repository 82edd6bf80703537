package i18n

import (
	"errors"
	"strings"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

var projectRequirements = map[verdict.Requirement]Message{
	project.OneArchive: {"Un solo archivio", "One archive"}, project.HasSources: {"I sorgenti", "The sources"},
	project.ProjectFiles: {"I file di progetto", "The project files"}, project.HasReport: {"La relazione", "The report"},
	project.Compiles: {"Compila", "Compiles"}, project.NoWarnings: {"Senza avvisi", "No warnings"},
}

var projectRows = map[grade.RowID]Message{
	project.RowWin: {"Tris in riga", "Three in a row"}, project.ColumnWin: {"Tris in colonna", "Three in a column"},
	project.DiagonalWin: {"Tris in diagonale", "Three on a diagonal"}, project.OtherDiagonal: {"L'altra diagonale", "The other diagonal"},
	project.PairsWin: {"Vittoria a coppie", "A win on pairs"}, project.TakenCell: {"Casella occupata", "A taken cell"},
	project.WinsBeforeBlock: {"Vince prima di bloccare", "Wins before blocking"}, project.BlocksALine: {"Blocca", "Blocks"},
	project.CopiesALesson: {"Imita dopo un riavvio", "Imitates after a restart"}, project.Readable: {"Codice leggibile", "Readable code"},
	project.ObjectDesign: {"Incapsulamento, ereditarietà", "Encapsulation, inheritance"}, project.EvenlyShared: {"Lavoro firmato e ben diviso", "Work signed, evenly shared"},
}

var projectFindings = map[verdict.Finding]Message{
	project.TryByHand:       {"Compila: ora va provato a mano", "It compiles: now try it by hand"},
	project.NotPacked:       {"Non è in un archivio, ma forse è già stato estratto", "It is in no archive, but may have been unpacked already"},
	project.NotOneArchive:   {"Sorgenti e relazione non sono in un solo archivio", "The sources and the report are not in one archive"},
	project.OtherArchive:    {"L'archivio non è uno .zip, un .rar o un .tar.gz", "The archive is no .zip, .rar or .tar.gz"},
	project.NoProjectFile:   {"Manca il file .csproj", "There is no .csproj file"},
	project.NoReport:        {"Manca la relazione", "There is no report"},
	project.MaybeReport:     {"C'è un documento, ma dal nome non si capisce se è la relazione", "There is a document, but its name does not tell if it is the report"},
	project.HasErrors:       {"Il compilatore dà errori", "The compiler gives errors"},
	project.StricterWarning: {"Sono avvisi che Visual Studio potrebbe non dare", "Visual Studio may not give these warnings"},
	project.NoWindowLibrary: {"A questo PC manca una libreria, come Windows Forms: non dipende dal gruppo", "This PC lacks a library, such as Windows Forms: it is not the group's fault"},
	project.CompilerTooOld:  {"Il compilatore di questo PC è troppo vecchio per dire se compila: non dipende dal gruppo", "This PC's compiler is too old to tell if it compiles: it is not the group's fault"},
}

var indicators = [project.IndicatorCount]Message{
	project.Whole: {"Progetto", "Project"}, project.OwnPart: {"Parte propria", "Own part"}, project.Talk: {"Esposizione", "Talk"},
	project.Answers: {"Risposte", "Answers"}, project.Bonus: {"Bonus", "Bonus"},
}

// Indicator names one.
func (l Language) Indicator(indicator project.Indicator) string { return l.T(indicators[indicator]) }

var (
	indicatorsTitle = Message{"I cinque indicatori · %s", "The five indicators · %s"}
	indicatorLine   = Message{"%s: %s (peso %d)", "%s: %s (weight %d)"}
	outOfTen        = Message{"%s su 10", "%s out of 10"}
	toBeDecided     = Message{"da decidere", "to be decided"}
)

// Mark words how a student stands on an indicator.
func (l Language) Mark(indicator project.Indicator, mark project.Mark) string {
	switch {
	case !mark.Known:
		return l.T(toBeDecided)
	case indicator != project.Bonus:
		return l.T(outOfTen, l.Points(mark.Value))
	case mark.Value > 0:
		return l.Standing(verdict.Met)
	}
	return l.Standing(verdict.NotMet)
}

// Indicators is a section of a member's feedback.
func (l Language) Indicators(class gradebook.Class, s gradebook.Student) (title, text string) {
	group := class.GroupOf(s)
	if group.ID == 0 || !class.Grading {
		return "", ""
	}
	var lines []string
	for indicator, mark := range class.Marks(s) {
		if which, weight := project.Indicator(indicator), class.Project.InForce()[indicator]; weight > 0 {
			lines = append(lines, l.T(indicatorLine, l.Indicator(which), l.Mark(which, mark), weight))
		}
	}
	return l.T(indicatorsTitle, group.Name), strings.Join(lines, "\n")
}

var (
	cardLine  = Message{"Vince %s.", "%s wins."}
	cardPairs = Message{"Nessun tris: vince %s, %d coppie a %d.", "No line: %s wins, by %d pairs to %d."}
	cardRight = map[grade.RowID]Message{
		project.TakenCell:       {"La casella non cambia, e tocca ancora al secondo.", "The cell stays as it is, and it is still the second player's turn."},
		project.WinsBeforeBlock: {"La macchina chiude il suo tris, e non blocca il tuo.", "The machine completes its line, and does not block yours."},
		project.BlocksALine:     {"La macchina occupa la terza casella.", "The machine takes the third cell."},
		project.CopiesALesson:   {"Quando comincia la macchina, apre lì anche lei, ogni volta.", "When the machine starts, it opens there too, every time."},
	}
	cardInOrder = Message{"Due giocatori: clicca le caselle nell'ordine dei numeri.", "Two players: click the cells in the order of their numbers."}
	cardSteps   = map[grade.RowID]Message{
		project.TakenCell: {"Due giocatori: clicca due volte la stessa casella.", "Two players: click the same cell twice."},
		project.WinsBeforeBlock: {
			"Contro la tattica fissa: fatti bloccare finché la macchina ne ha due in fila, poi mettine due in fila altrove. La sua prima mossa è a caso: questo è un esempio.",
			"Against the fixed tactic: make it block until it has two in a line, then make two in a line elsewhere. Its first move is random: this is an example.",
		},
		project.BlocksALine: {
			"Contro la tattica fissa: comincia tu, e mettine due in fila con la terza libera. La sua prima mossa è a caso: questo è un esempio.",
			"Against the fixed tactic: start, and make two in a line with the third free. Its first move is random: this is an example.",
		},
		project.CopiesALesson: {
			"Contro la macchina che imita, con il suo file vuoto: quando cominci tu, apri sempre in questa casella. Finisci la partita, chiudi il programma e riaprilo.",
			"Against the machine that imitates, with its file empty: whenever you start, open in this cell. Finish the game, close the program and open it again.",
		},
	}
)

// CardGame says what to do in a game of the card, and what must come of it.
func (l Language) CardGame(game project.Game) (steps, right string) {
	if steps, isOwn := cardSteps[game.ID]; isOwn {
		return l.T(steps), l.T(cardRight[game.ID])
	}
	winner, pairs := game.Verdict.Winner, game.Verdict.Pairs
	who := l.T(map[tris.Symbol]Message{tris.X: {"chi ha cominciato", "Whoever started"}, tris.O: {"chi ha mosso per secondo", "Whoever moved second"}}[winner])
	if game.Verdict.Outcome == tris.WonByPairs {
		return l.T(cardInOrder), l.T(cardPairs, who, len(pairs[winner]), len(pairs[winner.Opponent()]))
	}
	return l.T(cardInOrder), l.T(cardLine, who)
}

var (
	teamFaults = [...]Message{
		project.NotOnRoster:   {"Riga %d: «%s» non è nell'elenco della classe", "Line %d: “%s” is not on the roster"},
		project.SeveralPupils: {"Riga %d: «%s» può essere più di un allievo", "Line %d: “%s” may be more than one pupil"},
		project.Repeated:      {"Riga %d: «%s» c'è già più sopra", "Line %d: “%s” is already above"},
		project.NoMembers:     {"Riga %d: «%s» non ha membri", "Line %d: “%s” has no members"},
	}
	projectFaults = map[error]Message{
		project.ErrNoSuchGroup: {"Nessun gruppo ha questo numero", "No group has that number"},
		project.ErrOwnGroup:    {"Non si vota per il proprio gruppo", "Nobody votes for their own group"},
		project.ErrSameGroup:   {"I due voti vanno a gruppi diversi", "The two votes go to different groups"},
		project.ErrThirdVote:   {"Ognuno ha soltanto due voti", "Each has only two votes"},
		project.ErrWeights:     {"I pesi sono numeri interi da 0 a 1000, e oltre al bonus ne serve almeno uno", "Weights are whole numbers from 0 to 1000, and one is needed besides the bonus"},
	}
)

// ProjectFault words what is wrong with some groups, a ballot or the weights. It is nil for nil.
func ProjectFault(err error) error {
	if line, is := errors.AsType[project.TeamError](err); is {
		return Say(teamFaults[line.Fault], line.Line, line.Text)
	}
	if message, known := projectFaults[err]; known {
		return Say(message)
	}
	return err
}

var (
	ballotTitle = Message{"Scheda di voto", "Ballot"}
	ballotRule  = Message{"Segna i due progetti che preferisci.", "Tick the two projects that you like best."}
)

// BallotWords is what is printed on every ballot.
func (l Language) BallotWords() (title, rule string) { return l.T(ballotTitle), l.T(ballotRule) }
