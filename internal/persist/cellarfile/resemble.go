package cellarfile

import (
	"regexp"
	"strings"

	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/text"
)

var wineWords = strings.Fields(`vino vini bottiglie bottiglia cantina wine wines bottles cellar
	rosso bianco rosato rose spumante brut passito riserva doc docg igt red white chateau champagne
	aglianico amarone barbaresco barbera bardolino barolo bonarda brunello cabernet cannonau chardonnay chianti dolcetto
	falanghina fiano franciacorta frascati gewurztraminer greco lambrusco malbec marsala merlot montepulciano moscato nebbiolo
	negroamaro pinot primitivo prosecco riesling rioja sagrantino sangiovese sauvignon soave syrah taurasi trebbiano
	valpolicella verdicchio vermentino vernaccia`)

// SpeaksOfWine reports whether a text has a word that a list of wines would.
func SpeaksOfWine(sample text.Text) bool { return sheet.HasWordOf(sample.Content, wineWords) }

var word = regexp.MustCompile(`\pL{2}`)

// LacksNames reports whether most lines of a text have only figures and single letters.
func LacksNames(sample text.Text) bool {
	lines, named := 0, 0
	for line := range sample.Lines() {
		lines++
		if word.MatchString(line.Text) {
			named++
		}
	}
	// A list on alternate lines has a name on only half of them, or fewer after its count of wines.
	return lines > 1 && named*4 < lines
}
