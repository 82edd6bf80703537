package cellar

import (
	"regexp"
	"strconv"
	"strings"
)

// window is the years in which to drink a wine. Either end is 0 if it is open.
type window struct {
	from, to int64
	// stated tells "subito", which has neither end, from no window at all.
	stated bool
}

// Maturity is where a year stands in a wine's window.
type Maturity uint8

// A wine with no window, or with no bottles, has NoMaturity.
const (
	NoMaturity Maturity = iota
	NotReady
	Ready
	Past
)

const (
	atOnce    = `subito|ora|adesso|pront[oa]|now|ready|immediately`
	fromWords = `a partire dal|non prima del|dal|da|dopo il|dopo|from|after|not before`
	toWords   = `entro il|entro|fino al|fino a|prima del|al|by|before|until|till|through|to|-|–|—|/`
)

var writtenWindow = regexp.MustCompile(`^(?:da bere |bere |drink )?(?:(` + fromWords + `) ?)?(\d{4}|` + atOnce + `)?(\+| in poi| onwards?)?` +
	`[, ]*(?:(` + toWords + `) ?(\d{4}|\d\d)?)?[.!]?$`)

// readWindow reads "2025-2030", "2025/30", "entro 2027", "dal 2026" or "subito". A bare year is the end that its column says.
func readWindow(column Field, text string) (window, bool) {
	if year, isYear := parseYear(text); isYear && column == DrinkFrom {
		return window{from: year, stated: year != 0}, true
	} else if isYear {
		return window{to: year, stated: year != 0}, true
	}
	parts := writtenWindow.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if parts == nil || parts[2]+parts[5] == "" {
		return window{}, false
	}
	opening, first, onwards, closing, last := parts[1], parts[2], parts[3], parts[4], parts[5]
	if len(last) == 2 && allDigits(first) {
		last = first[:2] + last
	}
	w := window{stated: true}
	w.from, _ = strconv.ParseInt(first, 10, 64) // "subito" leaves it open
	w.to, _ = strconv.ParseInt(last, 10, 64)
	if column == DrinkTo && opening+onwards+closing == "" {
		w.from, w.to = 0, w.from
	}
	isSound := (w.from == 0 || isYear(w.from)) && (last == "" || isYear(w.to) && w.from <= w.to)
	return w, isSound && (last != "" || len([]rune(closing)) <= 1)
}

// window joins a wine's two cells; each has the last word on its own end.
func (w *Wine) window() (joined window) {
	for _, column := range [...]Field{DrinkFrom, DrinkTo} {
		if w.Details[column] == "" {
			continue
		}
		part, readable := readWindow(column, w.Details[column])
		if readable && joined.from == 0 {
			joined.from = part.from
		}
		if readable && part.to != 0 {
			joined.to = part.to
		}
		joined.stated = joined.stated || readable && part.stated
	}
	return joined
}

func (w window) end(column Field) int64 {
	if column == DrinkFrom {
		return w.from
	}
	return w.to
}

// MaturityIn says whether a wine is ready in a year.
func (w *Wine) MaturityIn(year int) Maturity {
	switch window := w.window(); {
	case !window.stated || w.Bottles == 0:
		return NoMaturity
	case window.to != 0 && int64(year) > window.to:
		return Past
	case int64(year) < window.from:
		return NotReady
	}
	return Ready
}
