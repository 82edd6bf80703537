package drive

import (
	"regexp"
	"strings"
)

// Topic is the exercise that a program is about, which decides the words for a move.
type Topic uint8

// The topics.
const (
	Slip Topic = iota
	Cellar
	Battleship
)

// action is something that a menu offers.
type action uint8

const (
	unknown action = iota
	load
	show
	act
	save
	quit
)

var (
	actionWords = map[action]*regexp.Regexp{
		load: regexp.MustCompile(`\b(ri)?(caric|legg|lettura|apri|apert|import|load|read|open)`),
		show: regexp.MustCompile(`\b(mostr|visual|stamp|ved[ei]|elenc|lista|guard|disegn|situazione|inventario|giacenz|show|print|display|view|list)`),
		save: regexp.MustCompile(`\b(salv|scriv|memorizz|esport|save|write|store)`),
		quit: regexp.MustCompile(`\b(esci|usci|fine|termin|chiud|abbandon|quit|exit|end\b|stop)`),
	}
	moveWords = map[Topic]*regexp.Regexp{
		Slip:       regexp.MustCompile(`\b(inser|compil|nuova|gioca|segni|enter|new)`),
		Cellar:     regexp.MustCompile(`\b(consegn|aggiung|aggiorna|inser|rifornim|fornitur|arriv|registr|ricev|nuov[oa]|carico|ordin[ei]\b|acquist|deliver|add\b|receive)`),
		Battleship: regexp.MustCompile(`\b(spar|fuoco|colp[io]|attacc|tir[oa]|lanci|bomb|gioca|mossa|silur|inserisci|fire|shoot|shot|attack)`),
	}
	// Loading bottles is a delivery, and leaving without saving is no save.
	loadsBottles = regexp.MustCompile(`\bcaric\w*\s.*(bottigl|consegna|merce)|^\W*carico\W*$`)
	fromFile     = regexp.MustCompile(`\b(da|dal|from) (un |a )?file`)
	withoutSave  = regexp.MustCompile(`senza|without`)
	// keyMark is a key at the start of a line or within one: "1)", "[c]", "2 -", "premi 3 per".
	keyMark   = regexp.MustCompile(`(?:^|[\s|,;*#(])[\[(<'"]?([0-9]|[A-Za-z])(?:[\])>'"]|\s*[.:=)]|\s*-+>?|\s+per\b|\s+to\b)|(?:^[^\pL\d]*|[:,;|]\s*|\s{2,})([0-9]|[A-Za-z])\s`)
	plainWord = regexp.MustCompile(`\pL{3,}`)
)

// option is an entry of a menu, on a line of some output.
type option struct {
	key, label string
	line       int
}

func (o option) action(topic Topic) action {
	label := strings.ToLower(o.label)
	switch {
	case topic == Cellar && loadsBottles.MatchString(label), topic == Battleship && strings.Contains(label, "fuoco"):
		return act
	case fromFile.MatchString(label):
		return load
	case withoutSave.MatchString(label) && actionWords[quit].MatchString(label):
		return quit
	case actionWords[save].MatchString(label) && actionWords[quit].MatchString(label):
		return save
	}
	// The verb comes first: "Mostra i colpi" shows, and "Salva la nuova lista" saves.
	meant, earliest := unknown, len(label)
	for candidate := load; candidate <= quit; candidate++ {
		words := actionWords[candidate]
		if candidate == act {
			words = moveWords[topic]
		}
		if at := words.FindStringIndex(label); at != nil && at[0] < earliest {
			meant, earliest = candidate, at[0]
		}
	}
	return meant
}

func linesOf(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r == '\n' })
}

// optionsIn lists all that looks like a key with a label.
func optionsIn(output string) (options []option) {
	for number, line := range linesOf(output) {
		marks := keyMark.FindAllStringSubmatchIndex(line, -1)
		for i, mark := range marks {
			end := len(line)
			if i+1 < len(marks) {
				end = marks[i+1][0]
			}
			key := line[max(mark[2], mark[4]):max(mark[3], mark[5])]
			label := line[mark[1]:end]
			if label != "" && label[0] >= 'a' && label[0] <= 'z' && key[0] > '9' && !plainAction(label) {
				label = key + label // as in [C]arica
			}
			if plainWord.MatchString(label) && !strings.ContainsAny(strings.TrimSpace(label)[:1], "|,;") { // that would be a tally, and the next
				options = append(options, option{key, label, number})
			}
		}
	}
	return options
}

func plainAction(label string) bool {
	first := plainWord.FindString(label)
	return option{label: first}.action(Cellar) != unknown || option{label: first}.action(Battleship) != unknown
}

// commandsIn lists the words of a menu that has no keys, such as "Comandi: carica, mostra, spara".
func commandsIn(output string) (options []option) {
	for number, line := range linesOf(output) {
		if _, after, found := strings.Cut(line, ":"); found && strings.ContainsAny(after, ",|/") {
			line = after
		} else if _, after, found := strings.Cut(line, "("); found && strings.ContainsAny(after, ",|/") {
			line = after
		}
		for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(",|/", r) }) {
			if word := plainWord.FindString(part); word != "" {
				options = append(options, option{word, word, number})
			}
		}
	}
	return options
}

// menu is the key for each action.
type menu struct {
	keys map[action]string
	// choices counts the entries that seem to make a move.
	choices int
	// after counts the lines of output that follow it.
	after int
}

// menuIn finds a menu that offers a move and something else. An answer can look like
// an entry too, as "Tiro 2: colpito" does, so a key that is known already is preferred.
func menuIn(output string, topic Topic, known menu) (menu, bool) {
	for least, options := range [][]option{optionsIn(output), commandsIn(output)} {
		found, moves := menu{keys: map[action]string{}}, map[string]bool{}
		for _, o := range options {
			meant := o.action(topic)
			if meant == unknown {
				continue
			}
			found.after = len(linesOf(output)) - 1 - o.line
			if _, taken := found.keys[meant]; !taken || known.keys[meant] == o.key {
				found.keys[meant] = o.key
			}
			if meant == act {
				moves[o.key] = true
			}
		}
		if found.choices = len(moves); known.keys != nil && found.keys[act] == known.keys[act] {
			found.choices = known.choices
		}
		// Words with no keys could be any sentence, so more of them are needed.
		if found.choices > 0 && len(found.keys) >= 2+2*least {
			return found, true
		}
	}
	return menu{}, false
}
