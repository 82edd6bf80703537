package forms

import (
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/engine/cellar"
)

// EncodeHistory writes movements as CSV for a spreadsheet.
func EncodeHistory(movements []cellar.Movement, reason func(cellar.Movement) string) []byte {
	layout := NewLayout()
	var out strings.Builder
	layout.writeRow(&out, "UUID", "Data", "Vino", "Variazione", "Nota", "Causale")
	for _, m := range movements {
		text := guard{formulas: true}
		wine := text.put(cellar.Notes, m.Wine)
		layout.writeRow(&out, m.ID.String(), m.Time.Format(time.DateTime), wine, strconv.Itoa(int(m.Change)), text.put(cellar.Notes, m.Note), reason(m))
	}
	data, _ := layout.Style.Encode(out.String())
	return data
}
