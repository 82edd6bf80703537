package cellar

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Details holds the optional fields as their owner wrote them, so that saving
// never rewrites "0,75" or drops "magnum?". Wine's methods give their values.
type Details [DetailCount]string

// Wine is one row of a cellar.
type Wine struct {
	Name    string
	Bottles Count
	Details Details
	// Other holds the cells of columns that only the owner understands.
	Other []string
	// Uncounted is set while the file leaves the count blank, which stands for 0.
	Uncounted bool
	Origin    Origin
}

// Origin is where a row stood in the file that it was read from. A new row has none.
type Origin struct{ Sheet, Line int32 }

// Before reports whether this place comes earlier in the file; new rows come last.
func (o Origin) Before(other Origin) bool {
	return other == Origin{} || o.Sheet < other.Sheet || o.Sheet == other.Sheet && o.Line < other.Line
}

// Text is a field as written.
func (w *Wine) Text(field Field) string {
	switch index, isOwn := field.IsOwn(); {
	case isOwn && index < len(w.Other):
		return w.Other[index]
	case isOwn:
		return ""
	case field == Name:
		return w.Name
	case field == Bottles, field == ToBuy:
		count, _ := w.Number(field)
		return strconv.FormatInt(count, 10)
	}
	return w.Details[field]
}

// Set writes the name, a detail or a cell of the owner's.
func (w *Wine) Set(field Field, text string) {
	switch index, isOwn := field.IsOwn(); {
	case isOwn:
		cells := make([]string, max(len(w.Other), index+1)) // copies of a wine share the old ones
		copy(cells, w.Other)
		cells[index] = text
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		w.Other = cells
	case field == Name:
		w.Name = text
	default:
		w.Details[field] = text
	}
}

// optional lists the details, and the owner's columns as far as the wine has them.
func (w *Wine) optional() []Field {
	fields := make([]Field, 0, int(DetailCount)+len(w.Other))
	for field := range DetailCount {
		fields = append(fields, field)
	}
	for index := range w.Other {
		fields = append(fields, Own(index))
	}
	return fields
}

// Number is the value of a numeric field, if the wine has a readable one: a
// year, bottles, millilitres, or a price as Money.
func (w *Wine) Number(field Field) (int64, bool) {
	switch field {
	case Bottles:
		return int64(w.Bottles), true
	case ToBuy:
		minimum, _ := w.Number(MinStock)
		if int64(w.Bottles) > minimum {
			return 0, true
		}
		return max(minimum-int64(w.Bottles), 1), true
	case DrinkFrom, DrinkTo:
		year := w.window().end(field)
		return year, year != 0
	}
	return field.Value(w.Text(field))
}

// LowStock reports whether the bottles are down to the minimum, or to none.
func (w *Wine) LowStock() bool {
	minimum, _ := w.Number(MinStock)
	return int64(w.Bottles) <= minimum
}

func (w *Wine) hasMinimum() bool {
	minimum, _ := w.Number(MinStock)
	return minimum > 0
}

// Label names the wine in full: "Barolo (Cascina Prova, 2016)".
func (w *Wine) Label() string {
	var details []string
	for _, field := range Identifying {
		if text := w.Details[field]; text != "" && text != noDetail {
			details = append(details, w.Details[field])
		}
	}
	if len(details) == 0 {
		return w.Name
	}
	return w.Name + " (" + strings.Join(details, ", ") + ")"
}

// canonical is a detail in a form that is equal for equal meanings.
func (w *Wine) canonical(field Field) string {
	text := w.Text(field)
	if text == "" || text == noDetail {
		return ""
	}
	if field == Type {
		if kind, known := w.Kind(); known {
			text = kind.Italian
		}
	}
	if field.Numeric() && field != DrinkFrom && field != DrinkTo {
		if value, known := w.Number(field); known {
			return strconv.FormatInt(value, 10)
		}
		if field.Check(text) == nil {
			return ""
		}
	}
	return nameKey(text)
}

// fits reports whether the wine has each identifying detail that wanted names.
func (w *Wine) fits(wanted *Wine) bool {
	for _, field := range Identifying {
		if wanted.Details[field] != "" && wanted.canonical(field) != w.canonical(field) {
			return false
		}
	}
	return true
}

// RowKey is equal for rows that agree in everything but their count.
func (w *Wine) RowKey() string {
	key := nameKey(w.Name)
	if w.Details == (Details{}) && len(w.Other) == 0 {
		return key
	}
	whole := append(make([]byte, 0, 2*usualLength), key...)
	for field, text := range &w.Details {
		if text != "" && columns[field].Scope == Identity {
			text = w.canonical(Field(field))
		}
		whole = append(append(whole, 0), text...)
	}
	for _, text := range w.Other {
		whole = append(append(whole, 0), text...)
	}
	return string(bytes.TrimRight(whole, "\x00"))
}

// Equal reports whether two rows are written identically.
func (w *Wine) Equal(other *Wine) bool {
	return w.Name == other.Name && w.Bottles == other.Bottles && w.Details == other.Details &&
		slices.Equal(w.Other, other.Other)
}

// identity is equal for the rows of one wine, among those of one name.
func (w *Wine) identity() string {
	identity := ""
	for _, field := range Identifying {
		identity += w.canonical(field) + "\x00"
	}
	return identity
}

// validated trims and checks what a person typed. Text that stays as it was
// before is not checked: a file may hold anything.
func (w Wine) validated(before Wine) (Wine, error) {
	w.Name = TidyName(w.Name)
	switch {
	case nameKey(w.Name) == "":
		return w, ErrNoName
	case w.Name != before.Name && isGarbled(w.Name):
		return w, ErrControl
	case w.Bottles < 0:
		return w, NumberError{Bottles, w.Text(Bottles), Negative}
	case w.Bottles > MaxBottles:
		return w, NumberError{Bottles, w.Text(Bottles), TooLarge}
	}
	for _, field := range w.optional() {
		text := strings.TrimSpace(w.Text(field))
		if text == noDetail && field.column().Scope == Identity && text != before.Text(field) {
			text = ""
		}
		w.Set(field, text)
		if text == noDetail || text == before.Text(field) {
			continue
		}
		if isGarbled(text) {
			return w, ErrControl
		}
		if err := field.Check(text); err != nil {
			return w, err
		}
	}
	return w, nil
}

func isGarbled(text string) bool {
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' }
	return !utf8.ValidString(text) || strings.ContainsFunc(text, isControl)
}
