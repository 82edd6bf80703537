package i18n

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/moodle"
	"tavoliere/internal/persist/practiceset"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/worksheetpdf"
)

var (
	atLine       = Message{"riga %d: %s", "line %d: %s"}
	atColumn     = Message{"riga %d, colonna %d: %s", "line %d, column %d: %s"}
	atRow        = Message{"riga %d: %s", "row %d: %s"}
	atRowAndLine = Message{"riga %d (nel file è la %d): %s", "row %d (line %d of the file): %s"}
	atSheet      = Message{"foglio «%s»: %s", "sheet “%s”: %s"}
	atSheetLine  = Message{"foglio «%s», riga %d: %s", "sheet “%s”, line %d: %s"}
	unreadable   = Message{"non è stato scritto nulla, perché il file non si sarebbe più aperto", "nothing was written, because the file would not have opened again"}
	moreProblems = Plural{Message{"… e ancora %s problema", "… and %s more problem"}, Message{"… e altri %s problemi", "… and %s more problems"}}
	notAPlayer   = Message{"il giocatore deve essere x oppure o", "the player must be x or o"}
	occupied     = Message{"la cella è già occupata", "the cell is occupied already"}
	gameOver     = Message{"la partita è già finita", "the game is over already"}
	diskFull     = Message{"il disco è pieno: il file precedente è intatto", "the disk is full: the previous file is intact"}
	denied       = Message{"permesso negato: il file o la cartella sono protetti", "permission denied: the file or folder is protected"}
	notFound     = Message{"il file o la cartella non esiste", "no such file or folder"}
	systemError  = Message{"errore di sistema (%v)", "system error (%v)"}
)

var sentinels = []struct {
	err     error
	message Message
}{
	{moodle.ErrNotAWorksheet, notAWorksheet},
	{moodle.ErrNobodyFound, nobodyInSheet},
	{hex.ErrNotAPlayer, notAPlayer},
	{hex.ErrOccupied, occupied},
	{custom.ErrTooFewCases, tooFewCases},
	{custom.ErrSameAnswers, sameAnswers},
	{custom.ErrTolerance, negativeTolerance},
	{marking.ErrNotATolerance, notATolerance},
	{marking.ErrNotOneProgram, notOneProgram},
	{gradebook.ErrOtherExercise, caseOfOtherExercise},
	{gradebook.ErrCaseIsThere, caseIsThere},
	{tris.ErrNotASymbol, notAPlayer},
	{tris.ErrOccupied, occupied},
	{tris.ErrFinished, gameOver},
	{tris.ErrNotABoard, Message{"la griglia è fatta di nove tra X, O e «.», come XO./.X./..O", "a board is nine of X, O and “.”, such as XO./.X./..O"}},
	{tris.ErrUneven, Message{"griglia impossibile: un giocatore ha almeno due mosse in più", "impossible board: one player has two or more extra moves"}},
	{tris.ErrPlayedOn, Message{"griglia impossibile: si è giocato ancora dopo un tris", "impossible board: play went on after three in a row"}},
	{tris.ErrOutOfTurn, Message{"su questa griglia tocca all'altro giocatore", "on this board it is the other player's turn"}},
	{battleship.ErrNotAFleet, Message{"la flotta è un elenco di lunghezze da 1 a 4, come 4, 3, 2, 2, 1, 1", "a fleet is a list of lengths from 1 to 4, such as 4, 3, 2, 2, 1, 1"}},
	{battleship.ErrNoRoom, Message{"questa flotta non entra nella griglia senza che le navi si tocchino", "this fleet does not fit on the board without ships touching"}},
	{battleship.ErrFleetsDiffer, Message{"le due flotte sono diverse", "the two fleets differ"}},
	{battleship.ErrAlreadyFired, Message{"lì hai già sparato: tocca ancora a te", "you have fired there already: it is still your turn"}},
	{battleship.ErrKnownWater, Message{"accanto a una nave affondata c'è solo acqua: tocca ancora a te", "there is only water beside a sunk ship: it is still your turn"}},
	{battleship.ErrGameOver, gameOver},
	{gunner.ErrNotALevel, Message{"il livello deve essere easy, medium oppure expert", "the level must be easy, medium or expert"}},
	{cellar.ErrNoName, problems[problem.NoName]},
	{cellar.ErrControl, Message{"il testo contiene caratteri di controllo", "the text contains control characters"}},
	{cellar.ErrNoBottles, Message{"serve almeno una bottiglia", "at least one bottle is needed"}},
	{tris.ErrMachinesTurn, Message{"tocca alla macchina", "it is the machine's turn"}},
	{cellar.ErrDate, Message{"scrivi giorno, mese e anno di una data non futura, come 4/3/2026", "write the day, month and year of a date that is not in the future, such as 4/3/2026"}},
	{cellar.ErrTwin, Message{"c'è già una riga identica: registra lì la consegna", "an identical row exists: add the delivery there"}},
	{computer.ErrNoCommand, Message{"non è indicato il comando del motore: vedi Strumenti, Motore GTP", "no engine command is set: see Tools, GTP Engine"}},
	{computer.ErrCannotStart, Message{"il programma non parte: controlla il comando", "the program does not start: check the command"}},
	{computer.ErrDied, Message{"il motore si è chiuso", "the engine has exited"}},
	{computer.ErrSilent, Message{"il motore non risponde ed è stato fermato", "the engine does not answer, and was stopped"}},
	{context.Canceled, Message{"operazione annullata", "cancelled"}},
	{fs.ErrNotExist, notFound},
	{syscall.ENOTDIR, notFound},
	{fs.ErrPermission, denied},
	{syscall.EROFS, denied},
}

// Said is an error that is a message already.
type Said struct {
	message Message
	values  []any
}

// Say makes an error of a message.
func Say(m Message, values ...any) error { return Said{m, values} }

func (s Said) Error() string { return English.T(s.message, s.values...) }

// Error words an error: a line for each problem, naming its file and its place.
func (l Language) Error(err error) string { return strings.Join(l.Lines(err), "\n") }

// Lines is Error, a problem at a time.
func (l Language) Lines(err error) []string {
	var lines []string
	switch e := err.(type) { //nolint:errorlint // each wrapper adds its own words, outermost first
	case problem.FileError:
		for _, line := range l.Lines(e.Err) {
			lines = append(lines, e.Path+": "+line)
		}
	case problem.List:
		for _, p := range e.Problems {
			lines = append(lines, l.Error(p))
		}
		if e.More > 0 {
			lines = append(lines, l.N(moreProblems, e.More))
		}
	case problem.Unreadable:
		lines = append([]string{l.T(unreadable)}, l.Lines(e.Cause)...)
	case problem.InRow:
		lines = []string{l.T(atRow, e.Row, l.Error(e.Cause))}
		if e.Row != e.Line {
			lines = []string{l.T(atRowAndLine, e.Row, e.Line, l.Error(e.Cause))}
		}
	case problem.Problem:
		switch cause := l.Error(e.Cause); {
		case e.Sheet != "" && e.Line > 0:
			lines = []string{l.T(atSheetLine, e.Sheet, e.Line, cause)}
		case e.Sheet != "":
			lines = []string{l.T(atSheet, e.Sheet, cause)}
		case e.Column > 0:
			lines = []string{l.T(atColumn, e.Line, e.Column, cause)}
		case e.Line > 0:
			lines = []string{l.T(atLine, e.Line, cause)}
		default:
			lines = []string{cause}
		}
	default:
		lines = strings.Split(l.cause(err), "\n")
	}
	return lines
}

var (
	notACell    = Message{"«%s» non è una cella: serve una lettera seguita da un numero, come B2", "“%s” is not a cell: use a letter and a number, such as B2"}
	outside     = Message{"«%s» è fuori dalla griglia, che va da A1 a %v", "“%s” is outside the board, which runs from A1 to %v"}
	badSize     = Message{"il lato è %d, ma deve essere tra %d e %d", "the size is %d, but must be from %d to %d"}
	bentShip    = Message{"le celle %s non sono in linea: una nave è dritta e non ne tocca altre", "cells %s are not in a line: a ship is straight and touches no other"}
	longShip    = Message{"le celle %s formano una nave più lunga di %d", "cells %s make a ship longer than %d"}
	shipsTouch  = Message{"due navi si toccano in %v e %v", "two ships touch at %v and %v"}
	badSign     = Message{"il segno numero %d è «%c»: sono ammessi solo 1, X e 2", "sign number %d is “%c”: only 1, X and 2 are allowed"}
	signCount   = Message{"servono esattamente %d segni, non %d", "exactly %d signs are needed, not %d"}
	badReply    = Message{"a «%s» il motore ha risposto «%s», che non è ammesso", "to “%s” the engine replied “%s”, which is not allowed"}
	wrongKind   = Message{"sembra un file di «%s», non di «%s»", "this looks like a “%s” file, not a “%s” one"}
	cellarFull  = Message{"la cantina è piena (%d vini): accetta solo consegne di vini già presenti", "the cellar is full (%d wines): it only takes deliveries of wines it has"}
	unknownWine = Message{"«%s» non è in cantina", "“%s” is not in the cellar"}
	whichWine   = Message{"più vini hanno questo nome; scegli con --producer, --vintage o --size («-» se manca), o con --line:", "several wines have this name; choose with --producer, --vintage or --size (“-” for none), or with --line:"}
	tooFew      = Message{"di «%s» ci sono %d bottiglie: non se ne possono prelevare %d", "“%s” has %d bottles: %d cannot be taken"}
	onlyOne     = Message{"di «%s» c'è una sola bottiglia: non se ne possono prelevare %d", "“%s” has 1 bottle: %d cannot be taken"}
	tooMany     = Message{"«%s» ha %d bottiglie: con altre %d supererebbe il massimo di 1.000.000", "“%s” has %d bottles: %d more would pass the limit of 1,000,000"}
)

func (l Language) cause(err error) string {
	switch e := err.(type) { //nolint:errorlint // engines return these unwrapped
	case Said:
		return l.T(e.message, e.values...)
	case problem.Code:
		return l.T(problems[e])
	case problem.Cause:
		return l.T(problems[e.Code], e.Values...)
	case computer.ReplyError:
		return l.T(badReply, e.Command, problem.Excerpt(e.Reply))
	case recognise.WrongError:
		return l.T(wrongKind, l.Exercise(e.Is), l.Exercise(e.Wanted))
	case custom.CaseError:
		return l.caseError(e)
	case gradebook.UnfitError:
		return l.unfit(e.Case)
	case marking.SolutionError:
		return l.T(solutionUnbuilt, l.Outcome(e.Verdict.Outcome), l.Summary(e.Verdict))
	case grid.NameError:
		return l.T(notACell, problem.Excerpt(e.Text))
	case grid.OutsideError:
		return l.T(outside, e.Text, grid.Cell{Col: e.Size - 1, Row: e.Size - 1})
	case hex.SizeError:
		return l.T(badSize, e.Size, hex.MinSize, hex.MaxSize)
	case battleship.ShapeError:
		if e.Bent {
			return l.T(bentShip, grid.Join(e.Cells))
		}
		return l.T(longShip, grid.Join(e.Cells), battleship.MaxLength)
	case battleship.TouchError:
		return l.T(shipsTouch, e.A, e.B)
	case schedina.SignError:
		return l.T(badSign, e.Position, e.Found)
	case schedina.LengthError:
		return l.T(signCount, schedina.Matches, e.Found)
	case cellar.NumberError:
		return l.numberError(e)
	case cellar.FullError:
		return l.T(cellarFull, e.Capacity)
	case cellar.UnknownError:
		return l.T(unknownWine, e.Label)
	case cellar.AmbiguousError:
		lines := []string{l.T(whichWine)}
		for _, wine := range e.Candidates {
			lines = append(lines, wine.Label())
		}
		return strings.Join(lines, "\n  ")
	case practiceset.CountError:
		return l.T(NumberFromTo, l.T(PracticeCount), 1, practiceset.MaxCount)
	case worksheetpdf.PointsError:
		return l.T(sheetPoints, worksheetpdf.MostPoints, e.Questions)
	case worksheetpdf.CountError:
		return l.T(sheetCount, worksheetpdf.MaxPages)
	case cellar.StockError:
		if e.Change < 0 && e.Stock == 1 {
			return l.T(onlyOne, e.Label, -e.Change)
		}
		if e.Change < 0 {
			return l.T(tooFew, e.Label, e.Stock, -e.Change)
		}
		return l.T(tooMany, e.Label, e.Stock, e.Change)
	}
	return l.plainCause(err)
}

func (l Language) plainCause(err error) string {
	for _, known := range sentinels {
		if errors.Is(err, known.err) {
			return l.T(known.message)
		}
	}
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case !fromSystem:
		return l.T(systemError, err)
	case safefile.IsDiskFull(errno):
		return l.T(diskFull)
	}
	return l.T(systemError, errno)
}

var (
	numberFaults = [...]Message{
		cellar.NotANumber: {"«%s» non è un numero di bottiglie", "“%s” is not a number of bottles"},
		cellar.Negative:   {"«%s» è negativo", "“%s” is negative"},
		cellar.Fractional: {"«%s» non è un numero intero di bottiglie", "“%s” is not a whole number of bottles"},
		cellar.TooLarge:   {"«%s» supera il massimo di 1.000.000", "“%s” is above the limit of 1,000,000"},
		cellar.Ambiguous:  {"«%s» è ambiguo: migliaia o decimali? Scrivilo senza separatore delle migliaia e con al più due decimali", "“%s” is ambiguous: thousands or decimals? Write it with no thousands mark and at most two decimals"},
	}
	badDetail = Message{"%s: «%s» non è valido; per esempio %s", "%s: “%s” is not valid; for example %s"}
)

func (l Language) numberError(e cellar.NumberError) string {
	if e.Field != cellar.Bottles && e.Fault == cellar.NotANumber {
		return l.T(badDetail, l.Field(e.Field), problem.Excerpt(e.Text), l.exampleOf(e.Field))
	}
	return l.T(numberFaults[e.Fault], problem.Excerpt(e.Text))
}

// OutputFailure says why a command's result could not be printed, and which files it had saved by then.
func OutputFailure(cause error, saved []string) error {
	if errno, fromSystem := errors.AsType[syscall.Errno](cause); fromSystem {
		cause = errno
	}
	if len(saved) > 0 {
		return Say(cannotPrintAfterSaving, strings.Join(saved, ", "), cause)
	}
	return Say(cannotPrint, cause)
}
