package seamark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// valuesOf is a cell in every notation: {col} counts from 1, {col0} from 0, {colA} from A and {cola} from a.
func valuesOf(cell grid.Cell) converse.Values {
	values := converse.Values{}
	for name, index := range map[string]int{"col": cell.Col, "row": cell.Row} {
		values["{"+name+"}"], values["{"+name+"0}"] = strconv.Itoa(index+1), strconv.Itoa(index)
		values["{"+name+"A}"], values["{"+name+"a}"] = string(rune('A'+index)), string(rune('a'+index))
	}
	return values
}

// shape is how a cell looks when typed. A program that takes one cell of a shape takes any.
type shape struct {
	// letter is "A" or "a" if one coordinate is a letter.
	letter, between string
	letterLast      bool
}

// notation is a way to type a cell.
type notation struct {
	shape
	fromZero, rowFirst bool
}

func (n notation) form() converse.Form {
	axes, kinds := [2]string{"col", "row"}, [2]string{}
	if n.rowFirst {
		axes = [2]string{"row", "col"}
	}
	if n.fromZero {
		kinds = [2]string{"0", "0"}
	}
	if n.letterLast {
		kinds[1] = n.letter
	} else if n.letter != "" {
		kinds[0] = n.letter
	}
	return strings.Split("{"+axes[0]+kinds[0]+"}"+n.between+"{"+axes[1]+kinds[1]+"}", "\n")
}

func notations() (all []notation) {
	for _, look := range []shape{{}, {letter: "A"}, {letter: "A", letterLast: true}, {letter: "a"}} {
		for _, look.between = range []string{"\n", "", " ", ",", "-", ";"} {
			for _, fromZero := range []bool{false, true} {
				letterLeads := look.letter != "" && !look.letterLast
				all = append(all, notation{look, fromZero, !letterLeads}, notation{look, fromZero, letterLeads})
			}
		}
	}
	return all
}

func notationOf(form converse.Form) (notation, bool) {
	for _, n := range notations() {
		if slices.Equal(n.form(), form) {
			return n, true
		}
	}
	return notation{}, false
}

var (
	numberRange = regexp.MustCompile(`\b([01])\s*(?:-|\.\.+|a|e|to|and|/)\s*([78])\b`)
	// example is a cell in a prompt: B5, 3,5 or 3 5.
	example = regexp.MustCompile(`\b(?:([A-Ha-h])([ ,;-]?)\d|\d([ ,;])\d)\b`)
	axes    = words.Table[string]{{Meaning: "row", Phrases: words.ListOf("riga, righe, row")}, {Meaning: "col", Phrases: words.ListOf("colonna, colonne, column, col")}}
	letters = words.ListOf("lettera, letter, a h, a a h, a ad h, a e h")
)

// declared is what a program's own prompts say of how a cell is typed.
type declared struct {
	fromOne, fromZero, rowFirst, columnFirst, letters bool
	// between is that of its example, if hasExample.
	between    string
	hasExample bool
}

func declaredBy(prompts []string) (d declared) {
	text := strings.Join(prompts, "\n")
	for _, bounds := range numberRange.FindAllStringSubmatch(text, -1) {
		d.fromOne, d.fromZero = d.fromOne || bounds[1]+bounds[2] == "18", d.fromZero || bounds[1]+bounds[2] == "07"
	}
	d.fromOne, d.fromZero = d.fromOne && !d.fromZero, d.fromZero && !d.fromOne
	said := words.Of(text)
	if first, _ := axes.First(said); axes[0].Phrases.In(said) && axes[1].Phrases.In(said) {
		d.rowFirst, d.columnFirst = first == "row", first == "col"
	}
	d.letters = letters.In(said)
	if cell := example.FindStringSubmatch(numberRange.ReplaceAllString(text, "")); cell != nil {
		d.letters, d.between, d.hasExample = d.letters || cell[1] != "", cell[2]+cell[3], true
	}
	return d
}

// against is the mistake of a program that needs a notation, and asks for another.
func (d declared) against(n notation) verdict.Finding {
	switch {
	case d.fromOne && n.fromZero, d.fromZero && !n.fromZero:
		return verdict.OffByOne
	case d.rowFirst && !n.rowFirst, d.columnFirst && n.rowFirst:
		return verdict.RowsForColumns
	}
	return verdict.Nothing
}

// applied is a notation as the prompts would have it.
func (d declared) applied(n notation) notation {
	n.fromZero = d.fromZero || n.fromZero && !d.fromOne
	n.rowFirst = d.rowFirst || n.rowFirst && !d.columnFirst
	return n
}

// likeliestFirst orders the notations by how well they agree with the prompts.
func (d declared) likeliestFirst() []notation {
	cost := func(n notation) (cost int) {
		for _, clashes := range []bool{d.letters != (n.letter != ""), d.hasExample && d.between != n.between} {
			if clashes {
				cost += 2
			}
		}
		if d.against(n) != verdict.Nothing {
			cost++
		}
		return cost
	}
	all := notations()
	slices.SortStableFunc(all, func(a, b notation) int { return cost(a) - cost(b) })
	return all
}
