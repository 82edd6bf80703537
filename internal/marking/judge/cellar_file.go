package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/worksheet"
)

// Wine is a name and its bottles.
type Wine = worksheet.Entry

// wineLayout is how a program's file is written.
type wineLayout struct {
	// title is a first line that is no wine, and counted a line with the number of wines.
	title   string
	counted bool
	// between parts a name from its bottles, and end ends the last wine.
	between, end string
	bottlesFirst bool
	// phrases is set if a name may have spaces.
	phrases bool
}

func (l wineLayout) write(wines []Wine) string {
	var lines []string
	if l.title != "" {
		lines = append(lines, l.title)
	}
	if l.counted {
		lines = append(lines, strconv.Itoa(len(wines)))
	}
	for _, wine := range wines {
		parts := []string{wine.Name, strconv.Itoa(int(wine.Bottles))}
		if l.bottlesFirst {
			slices.Reverse(parts)
		}
		lines = append(lines, strings.Join(parts, l.between))
	}
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + l.end
}

var (
	nameThenBottles = regexp.MustCompile(`^(\pL[^\n;,:|\t#=]*?)(\n|[ \t]*[;,:|#=-][ \t]*|[ \t]+)\d+[ \t]*(\n|$)`)
	bottlesThenName = regexp.MustCompile(`^\d+(\n|[ \t]*[;,:|#=-][ \t]*|[ \t]+)(\pL[^\n;,:|\t#=]*?)[ \t]*(\n|$)`)
)

// layoutOf finds the layout in which a whole sample is written.
func layoutOf(sample string) (wineLayout, bool) {
	sample = strings.ReplaceAll(sample, "\r", "")
	body := strings.TrimSpace(sample)
	first, rest, _ := strings.Cut(body, "\n")
	count, err := strconv.Atoi(strings.TrimSpace(first))
	for _, layout := range []wineLayout{{counted: true}, {counted: true, bottlesFirst: true}, {}, {bottlesFirst: true}, {title: first}} {
		entries := body
		if layout.counted || layout.title != "" {
			entries = rest
		}
		if strings.HasSuffix(sample, "\n") {
			layout.end = "\n"
		}
		if found := layout.learn(entries); found > 0 && (!layout.counted || err == nil && found == count) {
			return layout, true
		}
	}
	return wineLayout{}, false
}

// learn counts a text's entries, and notes their form. It returns 0 unless the text is all entries.
func (l *wineLayout) learn(text string) (entries int) {
	form, name, between := nameThenBottles, 1, 2
	if l.bottlesFirst {
		form, name, between = bottlesThenName, 2, 1
	}
	for ; text != ""; entries++ {
		match := form.FindStringSubmatch(text)
		if match == nil {
			return 0
		}
		l.between, l.phrases = match[between], l.phrases || strings.Contains(match[name], " ")
		text = text[len(match[0]):]
	}
	return entries
}

// commonLayouts is tried on a program that came with no sample.
func commonLayouts() (layouts []wineLayout) {
	for _, end := range []string{"\n", ""} {
		for _, bottlesFirst := range []bool{false, true} {
			for _, between := range []string{" ", "\n", ";", ",", ":"} {
				layouts = append(layouts, wineLayout{between: between, end: end, bottlesFirst: bottlesFirst}, wineLayout{between: between, end: end, bottlesFirst: bottlesFirst, counted: true})
			}
		}
	}
	return layouts
}

// wineNames is all that the cases use. One that starts like another comes before it.
var wineNames = []string{"Barbaresco", "Barbera", "Barolo", "Aglianico", "ChiantiDoc", "Chianti", "Soave", "Sangiovese", "Nero di Troia", "Nero di Avola"}

var wineToken = regexp.MustCompile(`(?i)` + strings.ReplaceAll(strings.Join(wineNames, "|"), " ", "[ _]") + `|-?\d+`)

// tokensOf is our wines' names and all the numbers in a text, whatever else it has.
func tokensOf(text string) []string {
	return wineToken.FindAllString(strings.ToLower(strings.ReplaceAll(text, "_", " ")), -1)
}

// readWines reads a saved file in any regular layout. stated is the count that heads it, or else the true one.
func readWines(content string) (wines []Wine, stated int, regular bool) {
	tokens := tokensOf(content)
	stated = len(tokens) / 2
	if len(tokens)%2 == 1 {
		var err error
		if stated, err = strconv.Atoi(tokens[0]); err != nil {
			return nil, 0, false
		}
		tokens = tokens[1:]
	}
	for pair := range slices.Chunk(tokens, 2) {
		if isName(pair[1]) {
			slices.Reverse(pair)
		}
		bottles, err := strconv.Atoi(pair[1])
		at := slices.IndexFunc(wineNames, func(name string) bool { return strings.EqualFold(name, pair[0]) })
		if err != nil || at < 0 {
			return nil, 0, false
		}
		wines = append(wines, Wine{Name: wineNames[at], Bottles: cellar.Count(bottles)})
	}
	return wines, stated, true
}

func isName(token string) bool { return token[0] > '9' }

// shows reports whether some output has a wine with its bottles, beside its name or on the next line.
func shows(output string, wine Wine) bool {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		tokens := tokensOf(line)
		if i+1 < len(lines) && !slices.ContainsFunc(tokensOf(lines[i+1]), isName) {
			tokens = append(tokens, tokensOf(lines[i+1])...)
		}
		if slices.Contains(tokens, strings.ToLower(wine.Name)) && (slices.Contains(tokens, strconv.Itoa(int(wine.Bottles))) || slices.Contains(tokens, "-"+strconv.Itoa(int(wine.Bottles)))) {
			return true
		}
	}
	return false
}

// Listed writes some wines on a line.
func Listed(wines []Wine) string {
	return strings.ReplaceAll(wineLayout{between: " "}.write(wines), "\n", ", ")
}
