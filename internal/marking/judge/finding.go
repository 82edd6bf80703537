package judge

// Finding is something to say of a hand-in: how a case failed, why it needs a
// person, the mistake behind its answers, or a note apart.
type Finding uint8

// The findings.
const (
	Nothing Finding = iota

	WrongAnswer
	BadChain
	WrongSave
	WrongList
	WrongOrder
	CannotReload
	TakesIllegal
	RefusesLegal
	Crashes
	Hangs

	NoSource
	SeveralPrograms
	NotJava
	Unreadable
	NeedsWindows
	CompilerFailed
	CannotRun
	CannotDrive
	CannotRead
	NothingSaved
	TooSlow

	EightNeighbours
	FourNeighbours
	WrongDiagonal
	MissesNeighbour
	SidesExchanged
	NeverStepsBack
	FirstStartOnly
	StopsShort
	NeverWins
	SunkTooEarly
	SunkAlongOneAxis
	SunkAtOnce
	NeverSunk
	HitsAgain
	RowsForColumns
	OffByOne
	CountReplaced
	AlwaysAppends
	NeverAppends
	CountsExchanged
	SkipsASign

	Warnings
	OwnWording
	NoNameLine
	NotEsercizio
	SeveralSources
	FindingCount
)
