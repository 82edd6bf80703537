package cellar

import "strings"

// Kind is a type of wine that has a name in both languages.
type Kind struct{ Italian, English string }

var kinds = func() map[string]*Kind {
	bySpelling := map[string]*Kind{}
	for kind, others := range map[*Kind]string{
		{"Rosso", "Red"}:           "rossi, vino rosso, red wine",
		{"Bianco", "White"}:        "bianchi, vino bianco, white wine",
		{"Rosato", "Rosé"}:         "rosati, vino rosato, rose wine",
		{"Spumante", "Sparkling"}:  "spumanti, vino spumante, sparkling wine",
		{"Dolce", "Dessert"}:       "dolci, vino dolce, dessert wine",
		{"Liquoroso", "Fortified"}: "liquorosi, vino liquoroso, fortified wine",
		{"Macerato", "Orange"}:     "macerati, orange wine",
		// CellarTracker gives the colour as well.
		{"Bianco spumante", "White, sparkling"}:  "white - sparkling",
		{"Rosato spumante", "Rosé, sparkling"}:   "rose - sparkling",
		{"Rosso spumante", "Red, sparkling"}:     "red - sparkling",
		{"Bianco dolce", "White, sweet"}:         "white - sweet/dessert",
		{"Rosso dolce", "Red, sweet"}:            "red - sweet/dessert",
		{"Bianco abboccato", "White, off-dry"}:   "white - off-dry",
		{"Bianco liquoroso", "White, fortified"}: "white - fortified",
		{"Rosso liquoroso", "Red, fortified"}:    "red - fortified",
	} {
		for _, spelling := range append(strings.Split(others, ", "), kind.Italian, kind.English) {
			bySpelling[Fold(spelling)] = kind
		}
	}
	return bySpelling
}()

// Kind is the wine's type, if it is a known one. The file keeps its own spelling.
func (w *Wine) Kind() (Kind, bool) {
	if w.Details[Type] == "" {
		return Kind{}, false
	}
	if kind := kinds[Fold(w.Details[Type])]; kind != nil {
		return *kind, true
	}
	return Kind{}, false
}
