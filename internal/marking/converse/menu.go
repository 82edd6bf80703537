package converse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/marking/words"
)

// Item is an entry of a menu.
type Item struct {
	Key   string `json:"key"`
	Label string `json:"label"`
}

const itemDash = " — "

func (i Item) String() string { return i.Key + itemDash + i.Label }

// ParseItem undoes String.
func ParseItem(text string) Item {
	key, label, _ := strings.Cut(text, itemDash)
	return Item{key, label}
}

// is goes by the key and the first word, since the rest of a label may change while a program runs.
func (i Item) is(other Item) bool {
	mine, theirs := words.Of(i.Label), words.Of(other.Label)
	return i.Key == other.Key && slices.Equal(mine[:min(len(mine), 1)], theirs[:min(len(theirs), 1)])
}

// ActionOf is what an item's words say that it does, or Start if they do not say.
func (t Topic) ActionOf(item Item) Action {
	label := words.Of(item.Label)
	if action, found := decisivePhrases.First(label); found {
		return action
	}
	if t.Always.In(label) {
		return Move
	}
	if action, found := append(words.Table[Action]{{Meaning: Move, Phrases: t.Verbs}}, verbs...).First(label); found {
		return action
	}
	if t.Hints.In(label) {
		return Move
	}
	action, _ := hints.First(label)
	return action
}

var tokenPattern = regexp.MustCompile(`[\pL\x{FFFD}]+|\d+`)

// token is a word or a number, with the punctuation on each side of it.
type token struct {
	text, before, after string
	start, end          int
}

func tokensOf(line string) (tokens []token) {
	places := tokenPattern.FindAllStringIndex(line, -1)
	for i, place := range places {
		from, to := 0, len(line)
		if i > 0 {
			from = places[i-1][1]
		}
		if i+1 < len(places) {
			to = places[i+1][0]
		}
		tokens = append(tokens, token{line[place[0]:place[1]], line[from:place[0]], line[place[1]:to], place[0], place[1]})
	}
	return tokens
}

func (t token) isNumber() bool { return unicode.IsDigit(rune(t.text[0])) }

func (t token) is(choices ...string) bool { return slices.Contains(choices, strings.ToLower(t.text)) }

// isKey reports whether a token is something to press. A lone letter may also be a word, as "e" and "a" are.
func isKey(tokens []token, at int) bool {
	t := tokens[at]
	switch {
	case t.isNumber():
		return len(t.text) == 1
	case len(t.text) > 1:
		return false
	case at == 0, at+1 < len(tokens) && tokens[at+1].is("per", "to"):
		return true
	case strings.HasPrefix(t.after, "'") && !strings.HasSuffix(t.before, "'"):
		return false // as in "l'archivio"
	}
	return strings.ContainsAny(t.after, ")]>=:-.'\"") || strings.Contains(t.before, "  ") || t.text == strings.ToUpper(t.text) && strings.ContainsAny(t.before, ",|:")
}

// itemsIn lists all in a line that looks like a key with a label.
func itemsIn(line string) (items []Item) {
	tokens := tokensOf(line)
	var keys []token
	for at, t := range tokens {
		if isKey(tokens, at) {
			keys = append(keys, t)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	// Labels come before their keys in "carica (1), mostra (2)", and in "per uscire premi 0".
	labelsLead := !words.Of(line[keys[len(keys)-1].end:]).IsProse() && words.Of(line[:keys[0].start]).IsProse()
	for i, key := range keys {
		from, to := key.end, len(line)
		if i+1 < len(keys) {
			to = keys[i+1].start
		}
		if labelsLead {
			from, to = 0, key.start
			if i > 0 {
				from = keys[i-1].end
			}
		}
		label := strings.TrimFunc(line[from:to], func(r rune) bool { return !unicode.IsLetter(r) })
		if !labelsLead && !key.isNumber() && isRestOfWord(key, label) {
			label = key.text + label
		}
		if words.Of(label).IsProse() {
			items = append(items, Item{key.text, label})
		}
	}
	return items
}

// isRestOfWord reports whether a key is its label's first letter, as in "[C]arica".
func isRestOfWord(key token, label string) bool {
	_, isVerb := verbs.At(words.Of(label), 0)
	return len(key.after) == 1 && key.after != " " && label != "" && unicode.IsLower(rune(label[0])) && isVerb == 0 && strings.ContainsAny(key.before, "([<")
}

// commandsIn lists the words of a menu that has no keys, such as "Comandi: carica, mostra, spara".
func commandsIn(line string) (items []Item) {
	const separators = ",|/"
	if at := strings.IndexAny(line, ":(["); at >= 0 && strings.ContainsAny(line[at:], separators) {
		line = line[at:]
	}
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if tokens := tokensOf(part); len(tokens) > 0 && words.Of(tokens[0].text).IsProse() {
			items = append(items, Item{tokens[0].text, tokens[0].text})
		}
	}
	return items
}

// Menu is the items that a program offers.
type Menu []Item

func (m Menu) sharesWith(other Menu) bool {
	return slices.ContainsFunc(m, func(item Item) bool { return slices.ContainsFunc(other, item.is) })
}

// listedIn is the last run of items in some output, and counts the lines that follow it.
func (t Topic) listedIn(output string, inLine func(string) []Item) (menu Menu, linesAfter int) {
	const linesRead, widestGap, longestLine = 40, 2, 400
	lines, gap := Lines(lastLines(output, linesRead)), 0
	for _, line := range slices.Backward(lines) {
		var items []Item
		if len(line) < longestLine && !t.Data.InText(line) {
			items = inLine(line)
		}
		// A prompt or a tally has keys of a kind too, as in "Scegli da 1 a 5 e premi invio".
		if len(menu) == 0 && !slices.ContainsFunc(items, func(item Item) bool { return t.ActionOf(item) != Start }) && menuWords.InText(line) {
			items = nil
		}
		switch {
		case len(items) > 0:
			menu, gap = append(items, menu...), 0
		case len(menu) == 0:
			linesAfter++
		case gap == widestGap:
			return menu, linesAfter
		default:
			gap++
		}
	}
	return menu, linesAfter
}

// actions counts the different things that a menu's words offer.
func (t Topic) actions(menu Menu) int {
	offered := map[Action]bool{Start: true}
	for _, item := range menu {
		offered[t.ActionOf(item)] = true
	}
	return len(offered) - 1
}

// MenuIn is the menu with which some output ends, if it does.
func (t Topic) MenuIn(output string) Menu {
	const mostLinesAfter = 4
	menu, after := t.listedIn(output, itemsIn)
	// An answer above the menu can look like an item, as "Tiro 2: colpito" does. The menu's own comes later.
	for i := len(menu) - 1; i >= 0; i-- {
		if slices.ContainsFunc(menu[i+1:], func(later Item) bool {
			return later.Key == menu[i].Key && (t.ActionOf(later) != Start || t.ActionOf(menu[i]) == Start)
		}) {
			menu = slices.Delete(menu, i, i+1)
		}
	}
	isLegend := slices.ContainsFunc(menu, func(item Item) bool { return strings.EqualFold(item.Key, "x") && t.ActionOf(item) != Quit })
	if after <= mostLinesAfter && !isLegend && (t.actions(menu) >= 2 || len(menu) >= 3 && (after == 0 || menuWords.InText(output) || t.actions(menu) == 1)) {
		return menu
	}
	// Words with no keys could be any sentence, so more of them have to be known.
	if menu, after = t.listedIn(output, commandsIn); t.actions(menu) >= 3 && after <= mostLinesAfter {
		return slices.DeleteFunc(menu, func(item Item) bool { return t.ActionOf(item) == Start })
	}
	return nil
}

// ItemsOffered lists the items of every menu from which a choice was made.
func (t Topic) ItemsOffered(transcript Transcript) (items Menu) {
	for _, turn := range transcript.Turns {
		if turn.Asks == Choice {
			for _, item := range t.MenuIn(turn.Output) {
				if !slices.ContainsFunc(items, item.is) {
					items = append(items, item)
				}
			}
		}
	}
	return items
}

// Meaning lists a menu's items whose words say an action. Start lists those whose words say nothing.
func (t Topic) Meaning(menu Menu, action Action) Menu {
	return slices.DeleteFunc(slices.Clone(menu), func(item Item) bool { return t.ActionOf(item) != action })
}
