package verdict

// Finding is something to say of a hand-in. Its values are stored.
type Finding string

// Nothing is no finding.
const Nothing Finding = ""

// Why a requirement is not met.
const (
	WrongAnswer    Finding = "wrong-answer"
	BadChain       Finding = "bad-chain"
	NoChain        Finding = "no-chain"
	NeverLoads     Finding = "never-loads"
	WrongLoad      Finding = "wrong-load"
	ShowsNothing   Finding = "shows-nothing"
	WrongDisplay   Finding = "wrong-display"
	WrongList      Finding = "wrong-list"
	WrongOrder     Finding = "wrong-order"
	WrongDelivery  Finding = "wrong-delivery"
	NeverSaves     Finding = "never-saves"
	WrongSave      Finding = "wrong-save"
	CannotReload   Finding = "cannot-reload"
	TakesIllegal   Finding = "takes-illegal"
	RefusesLegal   Finding = "refuses-legal"
	TakesBadData   Finding = "takes-bad-data"
	NotFiveSigns   Finding = "not-five-signs"
	SignsNotShown  Finding = "signs-not-shown"
	CountMissing   Finding = "count-missing"
	Crashes        Finding = "crashes"
	Hangs          Finding = "hangs"
	WritesForEver  Finding = "writes-for-ever"
	FillsTheMemory Finding = "fills-the-memory"
)

// Why a person has to look.
const (
	NoSource         Finding = "no-source"
	SeveralPrograms  Finding = "several-programs"
	OtherExercise    Finding = "other-exercise"
	Unreadable       Finding = "unreadable"
	HasWindow        Finding = "has-window"
	NeedsOtherSystem Finding = "needs-other-system"
	CompilerMissing  Finding = "compiler-missing"
	CompilerBroken   Finding = "compiler-broken"
	CompilerFailed   Finding = "compiler-failed"
	CannotRun        Finding = "cannot-run"
	CannotDrive      Finding = "cannot-drive"
	CannotRead       Finding = "cannot-read"
	NothingSaved     Finding = "nothing-saved"
	ValidatesInPart  Finding = "validates-in-part"
	ChainUnordered   Finding = "chain-unordered"
	StrayValues      Finding = "stray-values"
	OtherWords       Finding = "other-words"
	OtherForm        Finding = "other-form"
	DoesNotRepeat    Finding = "does-not-repeat"
	TooSlow          Finding = "too-slow"
)

// Faulty rules that may lie behind a program's answers.
const (
	EightNeighbours  Finding = "eight-neighbours"
	FourNeighbours   Finding = "four-neighbours"
	WrongDiagonal    Finding = "wrong-diagonal"
	MissesNeighbour  Finding = "misses-neighbour"
	SidesExchanged   Finding = "sides-exchanged"
	NeverStepsBack   Finding = "never-steps-back"
	FirstStartOnly   Finding = "first-start-only"
	StopsShort       Finding = "stops-short"
	NeverWins        Finding = "never-wins"
	SunkTooEarly     Finding = "sunk-too-early"
	SunkAlongOneAxis Finding = "sunk-along-one-axis"
	SunkAtOnce       Finding = "sunk-at-once"
	NeverSunk        Finding = "never-sunk"
	HitsAgain        Finding = "hits-again"
	RowsForColumns   Finding = "rows-for-columns"
	OffByOne         Finding = "off-by-one"
	CountReplaced    Finding = "count-replaced"
	AlwaysAppends    Finding = "always-appends"
	NeverAppends     Finding = "never-appends"
	CountsExchanged  Finding = "counts-exchanged"
	SkipsASign       Finding = "skips-a-sign"
)

// Notes apart, which change no outcome.
const (
	Warnings       Finding = "warnings"
	OwnWording     Finding = "own-wording"
	OneLetterCase  Finding = "one-letter-case"
	OtherLanguage  Finding = "other-language"
	NoNameLine     Finding = "no-name-line"
	NotEsercizio   Finding = "not-esercizio"
	SeveralSources Finding = "several-sources"
)
