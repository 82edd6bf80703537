// Package i18n holds every sentence, in Italian and English, for the window and
// the command line. A message is a Go value with both languages side by side,
// so an unknown key or a missing translation does not compile.
package i18n

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"tavoliere/internal/engine/cellar"
)

// Language is one of the two; the zero value is Italian.
type Language uint8

// The languages.
const (
	Italian Language = iota
	English
)

// ParseLanguage reads "it" or "en".
func ParseLanguage(code string) (Language, bool) {
	code = strings.ToLower(code)
	if code == English.Code() {
		return English, true
	}
	return Italian, code == Italian.Code()
}

// ForLocale is Italian for a system that is Italian or names no language.
func ForLocale(locale string) Language {
	code, _, _ := strings.Cut(strings.NewReplacer("_", "-", ".", "-", "@", "-").Replace(strings.ToLower(locale)), "-")
	if code == "" || code == "c" || code == "posix" || code == Italian.Code() {
		return Italian
	}
	return English
}

// Code is "it" or "en".
func (l Language) Code() string { return [...]string{"it", "en"}[l] }

// Message is a format string in each language.
type Message struct{ it, en string }

// Plural is a message about a count, which its first verb receives as text.
type Plural struct{ one, other Message }

// T words a message.
func (l Language) T(m Message, values ...any) string {
	return fmt.Sprintf([...]string{m.it, m.en}[l], values...)
}

// N words a count.
func (l Language) N(p Plural, count int) string {
	if count == 1 {
		return l.T(p.one, l.Number(count))
	}
	return l.T(p.other, l.Number(count))
}

var printers = [...]*message.Printer{message.NewPrinter(language.Italian), message.NewPrinter(language.English)}

// Number groups a whole number's thousands.
func (l Language) Number(n int) string { return printers[l].Sprint(number.Decimal(n)) }

// Decimal writes a number with some decimals.
func (l Language) Decimal(value float64, decimals int) string {
	return printers[l].Sprint(number.Decimal(value, number.Scale(decimals)))
}

// Percent writes a share from 0 to 1.
func (l Language) Percent(share float64, decimals int) string {
	return l.Decimal(100*share, decimals) + "%"
}

func (l Language) decimalMark() string { return [...]string{",", "."}[l] }

// Money writes an amount to the cent. A cellar's prices name no currency.
func (l Language) Money(amount cellar.Money) string {
	cents := amount.Cents()
	return fmt.Sprintf("%s%s%02d", l.Number(int(cents/100)), l.decimalMark(), cents%100)
}

// Time writes a moment in the user's time zone.
func (l Language) Time(t time.Time) string {
	return t.Local().Format([...]string{"02/01/2006 15:04", "2 Jan 2006 15:04"}[l])
}

// Date is Time without the hour.
func (l Language) Date(t time.Time) string {
	return t.Local().Format([...]string{"02/01/2006", "2 Jan 2006"}[l])
}

// ThePercent is a whole percentage within a sentence, where Italian gives it an article: il 36%, l'8%, lo 0%.
func (l Language) ThePercent(percent int) string {
	figure := l.Number(percent) + "%"
	switch {
	case l == English:
		return figure
	case percent == 0:
		return "lo " + figure
	case percent == 1, percent == 8, percent == 11, percent/10 == 8:
		return "l'" + figure
	}
	return "il " + figure
}
