package cellar

import (
	"slices"
	"strings"
)

// Marks lists what tells a row from others of the same wine, such as "Bianco" or
// "Garage", beyond what its Label says.
func (c Cellar) Marks(index int) (marks []string) {
	wine := c.rows[index]
	identity := wine.identity()
	var alike []*row
	for _, r := range c.rows {
		if r.key == wine.key && r.identity() == identity {
			alike = append(alike, r)
		}
	}
	for _, field := range wine.optional() {
		text := wine.Text(field)
		if text == "" || field.column().Scope == Identity {
			continue
		}
		var others []string
		for _, r := range alike {
			if r.Text(field) != text {
				others = append(others, r.Text(field))
			}
		}
		if len(others) > 0 {
			marks = append(marks, Apart(text, others))
		}
	}
	return marks
}

// Apart shortens a long text so that it keeps the place where it differs from the likest of some others.
func Apart(text string, others []string) string {
	const longest, head = 26, 8
	letters, shared := []rune(strings.Join(strings.Fields(text), " ")), 0
	for _, other := range others {
		theirs := []rune(strings.Join(strings.Fields(other), " "))
		same := 0
		for same < min(len(letters), len(theirs)) && letters[same] == theirs[same] {
			same++
		}
		if !slices.Equal(letters, theirs) {
			shared = max(shared, same)
		}
	}
	if len(letters) > longest && shared > longest-head {
		from := min(shared, len(letters)-1)
		for from > shared-head && letters[from-1] != ' ' {
			from--
		}
		letters = slices.Concat(letters[:head], []rune("…"), letters[from:])
	}
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}
