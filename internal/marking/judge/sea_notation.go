package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/persist/seamatrix"
)

// cellMove is a cell in every notation: {col} counts from 1, {col0} from 0, and {colA} from A.
func cellMove(cell grid.Cell) drive.Move {
	move := drive.Move{}
	for name, index := range map[string]int{"col": cell.Col, "row": cell.Row} {
		move["{"+name+"}"], move["{"+name+"0}"], move["{"+name+"A}"] = strconv.Itoa(index+1), strconv.Itoa(index), grid.Letter(index)
	}
	return move
}

// cellForm is a way to type a cell.
type cellForm struct {
	// first and second are "", "0" or "A", as in cellMove.
	first, second, between string
	rowFirst               bool
}

func (f cellForm) lines() []string {
	one, other := "col", "row"
	if f.rowFirst {
		one, other = other, one
	}
	return strings.Split("{"+one+f.first+"}"+f.between+"{"+other+f.second+"}", "\n")
}

func (f cellForm) fromZero() bool { return f.first == "0" || f.second == "0" }

func (f cellForm) hasLetter() bool { return f.first == "A" || f.second == "A" }

func cellForms() (forms []cellForm) {
	for _, between := range []string{"\n", "", " ", ","} {
		for _, kinds := range [][2]string{{"", ""}, {"A", ""}, {"0", "0"}, {"", "A"}, {"A", "0"}, {"0", "A"}} {
			form := cellForm{first: kinds[0], second: kinds[1], between: between}
			for _, rowFirst := range []bool{form.first != "A", form.first == "A"} {
				form.rowFirst = rowFirst
				forms = append(forms, form)
			}
		}
	}
	return forms
}

func cellFormLines() (all [][]string) {
	for _, form := range cellForms() {
		all = append(all, form.lines())
	}
	return all
}

var (
	fromOne    = regexp.MustCompile(`\b1\s*(-|\.\.|a|e|to)\s*8\b`)
	fromZero   = regexp.MustCompile(`\b0\s*(-|\.\.|a|e|to)\s*7\b`)
	rowWord    = regexp.MustCompile(`\b(riga|row)\b`)
	columnWord = regexp.MustCompile(`\b(colonna|column|col)\b`)
	letterHint = regexp.MustCompile(`\ba\s*-\s*h\b|\b[a-h]\d\b|letter`)
)

// declared is what a program's own prompts say of how a cell is typed.
type declared struct {
	fromOne, fromZero, rowFirst, columnFirst, letters bool
}

func declaredBy(prompts []string) declared {
	var asked []string
	for _, prompt := range prompts {
		lines := strings.Split(strings.TrimSpace(strings.ToLower(prompt)), "\n")
		asked = append(asked, lines[len(lines)-1])
	}
	words := strings.Join(asked, "\n")
	row, column := rowWord.FindStringIndex(words), columnWord.FindStringIndex(words)
	both := row != nil && column != nil
	one, zero := fromOne.MatchString(words), fromZero.MatchString(words)
	return declared{one && !zero, zero && !one, both && row[0] < column[0], both && column[0] < row[0], letterHint.MatchString(words)}
}

// against is the mistake of a program that needs a form, and asks for another.
func (d declared) against(form cellForm) Finding {
	switch {
	case d.fromOne && form.fromZero(), d.fromZero && !form.fromZero():
		return OffByOne
	case d.rowFirst && !form.rowFirst, d.columnFirst && form.rowFirst:
		return RowsForColumns
	}
	return Nothing
}

// applied is a form as the prompts would have it.
func (d declared) applied(form cellForm) cellForm {
	for _, kind := range []*string{&form.first, &form.second} {
		if *kind != "A" && d.fromOne {
			*kind = ""
		} else if *kind != "A" && d.fromZero {
			*kind = "0"
		}
	}
	form.rowFirst = d.rowFirst || form.rowFirst && !d.columnFirst
	return form
}

// likeliestFirst orders the forms by how well they agree with the prompts.
func (d declared) likeliestFirst() []cellForm {
	cost := func(form cellForm) (cost int) {
		if d.letters != form.hasLetter() {
			cost += 2
		}
		if d.against(form) != Nothing {
			cost++
		}
		return cost
	}
	forms := cellForms()
	slices.SortStableFunc(forms, func(a, b cellForm) int { return cost(a) - cost(b) })
	return forms
}

// seaLayout is how a program's matrix is written.
type seaLayout struct{ header, between string }

var commonSeas = []seaLayout{{between: " "}, {}, {between: ","}, {between: ";"}, {"8 8\n", " "}, {"8\n", " "}}

func (l seaLayout) write(board battleship.Board) string {
	return l.header + strings.ReplaceAll(seamatrix.Format(board), " ", l.between)
}

var matrixRow = regexp.MustCompile(`^\s*\d(\D{0,3}?)\d(\D{0,3}\d){6}\W*$`)

func seaLayoutOf(sample string) (layout seaLayout, is bool) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(sample, "\r", "")), "\n")
	if len(lines) < battleship.Size || len(lines) > battleship.Size+2 {
		return layout, false
	}
	for _, line := range lines[:len(lines)-battleship.Size] {
		layout.header += line + "\n"
	}
	match := matrixRow.FindStringSubmatch(lines[len(lines)-1])
	if match == nil {
		return layout, false
	}
	layout.between = match[1]
	return layout, true
}
