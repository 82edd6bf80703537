package problem

import "strconv"

// Code is a kind of problem. Each comment lists the values that go with it.
type Code uint8

// The codes.
const (
	IsFolder     Code = iota
	NotRegular        // a device, a pipe or a socket
	TooLarge          // limit in MB
	Binary            // not text
	ReadOnly          // the file is protected
	Busy              // another program holds the lock
	InUse             // another program has the file open
	Changed           // on disk, since it was opened
	Corrupt           // one of our own formats
	NewerVersion      // version found, newest known
	MixedEncoding
	NoBoard
	TextIgnored  // text
	BadSymbol    // symbol
	BadSquare    // text, column letter
	RowLength    // found, wanted
	RowCount     // found, wanted
	RowLabel     // found, wanted
	StraySymbol  // symbol
	DeclaredSize // declared, found
	CornerTouch  // two cells
	NoShots
	NoWines
	NoCount // text
	NoName
	TakenAsTitle  // text
	TakenAsHeader // text
	LikeVintage   // name, count
	LikeThousands // name, count
	LikeDecimals  // text, count
	LikeWineCount // name, count
	LikeTitle     // text
	LikeSeveral   // name
	WineCount     // declared, found
	UnevenLists   // names, counts
	TotalDiffers  // declared, sum
	Subtotal      // text
	TooManyCells  // found, wanted
	WhichColumns
	NoCounts
	NoSuchColumn   // name, the names there are
	NoSuchSheet    // name, the names there are
	GuessedName    // column
	GuessedCount   // column
	GuessedVintage // column
	DoubtfulCounts
	LikePrice // text
	OneBottleEach
	BlankCount // name
	HeadingRow // text
	NamelessRow
	NoSuchLine     // name, line
	SeveralRows    // name, lines
	ColumnsLeftOut // headings
	RowsAdded      // name, first line, this line
	DetailKept     // text, header
	ScanHistory
	ImportOnly
	BadHeading
	PartOverWhole
	BadWorkbook
	OtherSpreadsheet
	HiddenSheet  // name
	SheetNotRead // name
	FormulasComputed
	FormulaFailed // cell
	NotStock
	Unprintable // characters
	Pending
	Consumed
	RowsImported // kept, all
	EncodingChanged
	LayoutChanged
	ColumnsAdded
	CannotStore
	HistoryNotSaved
	HistoryKeptAtHome
	Drift        // wine, difference
	CasesCounted // cases, bottles in each, bottles
	Gone
	UnknownExtension // extension, known ones
	BadMemoryName
	MemoryExists // name
	CutOff
	SGFSyntax   // text
	SGFValue    // property, value
	SGFOccupied // cell
	OtherGame   // name
	NotSquare   // columns, rows
	TooDeep     // limit
	TooLong     // limit
	FurtherGames
	UnknownCharset // name
	SidesExchanged // player, opponent
	OtherSize      // columns, rows
	NeedsRecord
	SetExists
	NoHandIns
	TooManyHandIns // megabytes, files
	BadArchive
	Encrypted
	HugeArchive
	NestedArchives // limit
	IsLink
	WhoseFile     // name
	NotAMove      // number, text
	MisplacedMove // number, text
	RepeatedMove  // number, text
	MoveOutside   // number, text, size, size
	SizeGuessed   // size, size
	NeedsSetup
	NotAReport // extensions
	ZipEscapes // name
	KeyOverSheets
	NoNames
	LongName // the limit
	IsNavalGame
	RemarkNames     // student, word
	TitleNotPupil   // text
	TakenAsPupil    // text
	GuessedPupil    // name, what was left out
	NoPupil         // text
	LostLetters     // name
	OneClassRead    // the sheet read, another
	UnprintableName // name, sheet
	HalfName        // name
	CodeCount
)

func (c Code) Error() string { return "problem " + strconv.Itoa(int(c)) }

// With attaches the values that the code's sentence quotes.
func (c Code) With(values ...any) Cause { return Cause{c, values} }
