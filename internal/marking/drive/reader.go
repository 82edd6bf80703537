package drive

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// reader works out each reply from the program's prompt. What it does not understand it does not guess at.
type reader struct {
	Plan
	menu       menu
	menuPrompt string
	// errands is what is left to choose from the menu; moves wait for their turn in it.
	errands []action
	last    action

	// pending is the rest of the move under way, and begun counts those started.
	pending []string
	begun   int
	// firstPrompt asks for a move's first line, and previous for the line just typed.
	firstPrompt, previous string
	heard                 string
	// idle counts the replies since anything was achieved.
	idle int
	lost bool
}

func newReader(plan Plan) *reader {
	errands := []action{load, show, act, show, save, quit}
	if plan.Topic == Battleship {
		errands = []action{load, act, save, quit}
	}
	return &reader{Plan: plan, errands: errands}
}

func (r *reader) report(run *Run) { run.Lost, run.Choices = r.lost, r.menu.choices }

var (
	pausePrompt = regexp.MustCompile(`\b(prem|press|batt|hit)\w*\b.*\b(invio|enter|tasto|key|return)\b|\b(invio|enter)\W*(per |to )(contin|torn|usci|proseg|chiud|termin|exit|go)|^\W*invio\W*$`)
	typeFirst   = regexp.MustCompile(`\b(e|poi|and|then) (prem|press|batt|hit)`)
	filePrompt  = regexp.MustCompile(`\bfile|\bpercorso|\bpath\b|\barchivio|salv\w+ (con|come|in|su)|dove salv|con (che|quale) nome|\.txt`)
	bareName    = regexp.MustCompile(`(senza|without)\W.{0,6}(txt|estensione|extension)`)
	savePrompt  = regexp.MustCompile(`salv|output|uscita|destinaz|scriv\w+ (su|in)|save|nuovo file|aggiornat`)
	// yesOrNo finds what to type for each: "(s/n)", "[Y/N]", "1=si, 0=no", "si (1) no (2)".
	yesOrNo = []*regexp.Regexp{
		regexp.MustCompile(`(?i)\b([sy\d])\W{0,4}(?:per |for )?(?:s[iì\x{FFFD}]|yes)(?:\W|$).*?\b([n\d])\W{0,4}(?:per |for )?no\b`),
		regexp.MustCompile(`(?i)\b(s[iì]?|y|yes)\s*(?:[/\\|,-]| o | or )\s*(no?)\b`),
		regexp.MustCompile(`[(\[]\s*(1)\s*/\s*(0)\s*[)\]]`),
	}
	anotherMove  = regexp.MustCompile(`altr[aoei]|ancora|continu|di nuovo|ripet|riprov|rigioc|again|another|more`)
	agreement    = regexp.MustCompile(`salv|save|sovrascr|overwrite|conferm|confirm|sicur|sure|corrett|aggiung|inserir[el]|\badd\b|caric|load|visualizz|veder|mostr`)
	leaving      = regexp.MustCompile(`usci|termin|quit|exit`)
	wayOut       = regexp.MustCompile(`(?i)(-?[\pL\d*#.]+)['"»\])]?\s*(?:=\s*(?:fine|esci|stop|menu)\b|(?:come \pL+ )?(?:per|to)\s+(?:usc|torn|termin|fin|smett|chiud|conclud|ferm|il menu|quit|exit|stop|end))`)
	detailPrompt = regexp.MustCompile(`squadra|\bteam\b|\bnome\b|come ti chiami|your name`)
	howMany      = regexp.MustCompile(`quant[ei] (consegne|colpi|tiri|schedine|partite|vini (vuoi|sono stati|da )\w*)|numero d\w+ (consegne|colpi|tiri|schedine|partite)`)
	signPrompt   = regexp.MustCompile(`segn|risultat|esito|pronostic|\bx\b`)
	// Refusal is a program's word that it will not take what was typed.
	Refusal = regexp.MustCompile(`(?i)non\s+(\S+\s+)?(valid|corrett|ammess|esist|consentit)|invalid|fuori|errat[aeoi]|sbagliat|out of|riprova|dev\w+ essere|compres[aeio] tra`)
	digits  = regexp.MustCompile(`\d+`)
)

// promptOf is the last line of some output, without the numbers that change from turn to turn.
func promptOf(output string) string {
	lines := linesOf(strings.TrimSpace(output))
	if len(lines) == 0 {
		return ""
	}
	return strings.TrimSpace(lines[len(lines)-1])
}

func shapeOf(prompt string) string { return digits.ReplaceAllString(strings.ToLower(prompt), "#") }

func (r *reader) movesLeft() bool { return r.begun < len(r.Moves) }

func (r *reader) answer(output string) (reply, bool) {
	const mostIdle = 14
	r.heard += output + "\n"
	r.idle++
	prompt := promptOf(output)
	words, shape, previous := strings.ToLower(prompt), shapeOf(prompt), r.previous
	r.previous = shape
	if r.Illegal && r.begun > 0 && (len(r.pending) == 0 || shape == previous && shape != "" || Refusal.MatchString(output)) {
		return reply{}, false
	}
	yes, no := answersTo(prompt)
	switch {
	case r.idle > mostIdle:
	case yes != "":
		return r.decide(strings.ToLower(lastLines(output, 2)), words, yes, no)
	case isPause(words):
		return reply{}, true
	case r.atMenu(output, shape):
		r.pending = nil
		return r.choose()
	case r.Topic == Slip && detailPrompt.MatchString(words) && !signPrompt.MatchString(words):
		return reply{line: "Torino"}, true
	case len(r.pending) > 0:
		return r.nextLine(), true
	case prompt == "" && r.begun > 0:
		return reply{}, true // a bare wait for a key
	case r.Topic != Slip && filePrompt.MatchString(words) && shape != r.firstPrompt:
		return r.fileName(words), true
	case howMany.MatchString(words) && r.movesLeft() && !signPrompt.MatchString(words):
		return reply{line: r.countFor(words)}, true
	case r.Topic == Battleship && r.begun == 0 && r.last != act && detailPrompt.MatchString(words):
		return reply{line: "Ada"}, true
	case r.movesLeft() && (shape == r.firstPrompt && r.begun > 0 || r.last == act || r.begun == 0 && r.menu.keys == nil):
		return r.begin(shape), true
	case shape == r.firstPrompt && !r.movesLeft():
		return r.leaveLoop()
	}
	r.lost = true
	return reply{}, false
}

// isPause is false of "choose and press Enter", and of "the file's name, or Enter".
func isPause(words string) bool {
	return pausePrompt.MatchString(words) && !typeFirst.MatchString(words) && !filePrompt.MatchString(words)
}

func lastLines(output string, count int) string {
	lines := linesOf(output)
	return strings.Join(lines[max(len(lines)-count, 0):], "\n")
}

func answersTo(prompt string) (yes, no string) {
	for _, form := range yesOrNo {
		if match := form.FindStringSubmatch(prompt); match != nil {
			return match[1], match[2]
		}
	}
	return "", ""
}

// decide answers a question by its own line, or else by the one before it.
func (r *reader) decide(context, question, yes, no string) (reply, bool) {
	for _, words := range []string{question, context} {
		agreed := r.movesLeft()
		switch {
		case len(r.pending) > 0, agreement.MatchString(words) && !anotherMove.MatchString(words) && (r.begun > 0 || !moveWords[r.Topic].MatchString(words)):
			agreed = true
		case leaving.MatchString(words):
			agreed = !agreed
		case anotherMove.MatchString(words), moveWords[r.Topic].MatchString(words):
			if agreed {
				r.last = act
			}
		default:
			continue
		}
		if agreed {
			return reply{line: yes}, true
		}
		return reply{line: no}, true
	}
	r.lost = true
	return reply{}, false
}

func (r *reader) atMenu(output, shape string) bool {
	const mostAfter = 4
	if found, is := menuIn(output, r.Topic, r.menu); is && found.after <= mostAfter && (found.after == 0 || !filePrompt.MatchString(shape)) {
		// Keys that change may be a second menu, or our misreading.
		if r.menu.keys != nil && found.keys[act] != r.menu.keys[act] {
			found.choices = 1 + max(found.choices, r.menu.choices)
		}
		r.menu, r.menuPrompt = found, shape
		return true
	}
	// A bare ">" may ask for anything; only what was chosen last tells.
	return r.menu.keys != nil && shape == r.menuPrompt && shape != "" && (plainWord.MatchString(shape) || len(r.pending) == 0 && r.last != act && !filePrompt.MatchString(strings.ToLower(lastLines(output, 2))))
}

func (r *reader) choose() (reply, bool) {
	for len(r.errands) > 0 {
		next := r.errands[0]
		if next != act || !r.movesLeft() {
			r.errands = r.errands[1:]
		}
		if key, offered := r.menu.keys[next]; offered && (next != act || r.movesLeft()) {
			r.last = next
			return reply{line: key}, true
		}
	}
	return reply{}, false
}

func (r *reader) begin(shape string) reply {
	if r.begun == 0 {
		r.firstPrompt = shape
	}
	r.pending, r.last, r.idle = r.Moves[r.begun].Fill(r.Recipe.Move), unknown, 0
	r.begun++
	return r.nextLine()
}

func (r *reader) nextLine() reply {
	line := r.pending[0]
	r.pending, r.idle = r.pending[1:], 0
	return reply{line: line, carries: true, completes: len(r.pending) == 0}
}

// SavedName is what a program that asks is told to save as.
const SavedName = "salvato.txt"

func (r *reader) fileName(words string) reply {
	name := r.Recipe.File
	if r.last == save || r.begun > 0 || r.last != load && savePrompt.MatchString(words) {
		name = SavedName
	}
	if bareName.MatchString(words) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return reply{line: name}
}

func (r *reader) countFor(words string) string {
	if strings.Contains(words, "partite") {
		return "5"
	}
	return strconv.Itoa(len(r.Moves) - r.begun)
}

// leaveLoop types what the program has said will end its run of moves.
func (r *reader) leaveLoop() (reply, bool) {
	ways := wayOut.FindAllStringSubmatch(r.heard, -1)
	if len(ways) == 0 {
		return reply{}, false
	}
	word := ways[len(ways)-1][1]
	if slices.Contains([]string{"invio", "vuoto", "vuota", "enter"}, strings.ToLower(word)) {
		word = ""
	}
	return reply{line: word}, true
}
