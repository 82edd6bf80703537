package cellar

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// NumberFault is why text is not the number that was wanted.
type NumberFault uint8

// The faults.
const (
	NotANumber NumberFault = iota
	Negative
	Fractional
	TooLarge
	// Ambiguous is "1.200" where the point may mark thousands or decimals.
	Ambiguous
)

// NumberError reports a field whose text has no usable value.
type NumberError struct {
	Field Field
	Text  string
	Fault NumberFault
}

func (e NumberError) Error() string { return fmt.Sprintf("bad number %q (fault %d)", e.Text, e.Fault) }

// Money is an exact amount in ten-thousandths, which is how exports give the
// price of a bottle from a case.
type Money int64

const (
	decimals = 4
	unit     = 10_000
	// maxPrice keeps the value of the largest stock within an int64.
	maxPrice = 1_000_000 * unit
)

// Cents rounds the amount.
func (m Money) Cents() int64 { return (int64(m) + unit/200) / (unit / 100) }

// String is the amount with a decimal point and no trailing zeros.
func (m Money) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%04d", m/unit, m%unit), "0"), ".")
}

// decimal is a number as people write it, split at its decimal mark.
type decimal struct {
	whole, fraction string
	// doubtful is the mark of a number like "1.200", taken here for thousands.
	doubtful rune
}

func splitDecimal(text string) (number decimal, ok bool) {
	if at := strings.LastIndexAny(text, ".,"); at >= 0 {
		mark, before, after := rune(text[at]), text[:at], text[at+1:]
		switch _, grouped := ungroup(text); {
		case grouped && allDigits(before):
			number.doubtful = mark
		case !grouped && !strings.ContainsRune(before, mark):
			text, number.fraction = before, after
			if before == "" && after != "" {
				text = "0"
			}
		}
	}
	number.whole, ok = ungroup(text)
	return number, ok && (number.fraction == "" || allDigits(number.fraction))
}

// ungroup removes thousands marks, which must be alike and three digits apart.
func ungroup(text string) (string, bool) {
	lead := leadingDigits(text)
	if lead == len(text) {
		return text, lead > 0
	}
	mark, width := utf8.DecodeRuneInString(text[lead:])
	if lead == 0 || lead > 3 || text[0] == '0' || !strings.ContainsRune(".,'’ \u00a0\u202f", mark) {
		return "", false
	}
	for group := range strings.SplitSeq(text[lead+width:], string(mark)) {
		if len(group) != 3 || !allDigits(group) {
			return "", false
		}
	}
	return strings.ReplaceAll(text, string(mark), ""), true
}

func leadingDigits(text string) (count int) {
	for count < len(text) && '0' <= text[count] && text[count] <= '9' {
		count++
	}
	return count
}

func allDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

// scaled is the number in ten-thousandths, rounded.
func (d decimal) scaled() (int64, bool) {
	const maxWholeDigits = 12
	whole := strings.TrimLeft(d.whole, "0")
	var value int64
	for _, digit := range []byte(whole) {
		value = 10*value + int64(digit-'0')
	}
	// One decimal more than is kept, to round by.
	for place := range decimals + 1 {
		value *= 10
		if place < len(d.fraction) {
			value += int64(d.fraction[place] - '0')
		}
	}
	return (value + 5) / 10, len(whole) <= maxWholeDigits
}

// ParseCount reads a stock such as "12", "1.200" or "12,0". decimalMark is the
// mark that the text's source uses for decimals, or 0 if that is not known.
func ParseCount(text string, decimalMark rune) (Count, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "+")
	unsigned := strings.TrimLeft(digits, "-−")
	number, ok := splitDecimal(unsigned)
	count, err := strconv.Atoi(number.whole)
	failure := NumberError{Field: Bottles, Text: text}
	switch {
	case !ok:
		failure.Fault = NotANumber
	case unsigned != digits:
		failure.Fault = Negative
	case strings.Trim(number.fraction, "0") != "":
		failure.Fault = Fractional
	case number.doubtful != 0 && number.doubtful == decimalMark:
		failure.Fault = Ambiguous
	case err != nil || Count(count) > MaxBottles:
		failure.Fault = TooLarge
	default:
		return Count(count), nil
	}
	return 0, failure
}

// Check says why text is not a valid detail, if so. Empty text always is.
func (f Field) Check(text string) error {
	if text == "" || !f.Numeric() {
		return nil
	}
	_, err := f.parse(text)
	return err
}

func (f Field) parse(text string) (int64, error) {
	var value int64
	var ok bool
	switch f.column().Content {
	case Volume:
		value, ok = parseSize(text)
	case Amount:
		return parseAmount(f, text)
	case Quantity:
		count, err := ParseCount(text, 0)
		value, ok = int64(count), err == nil
	default:
		if f == Vintage {
			value, ok = parseYear(text)
			break
		}
		years, readable := readWindow(f, text)
		value, ok = years.end(f), readable
	}
	if !ok {
		return 0, NumberError{f, text, NotANumber}
	}
	return value, nil
}

// parseYear takes the year of a date, and gives 0 for the usual ways to write "no vintage".
func parseYear(text string) (int64, bool) {
	if len(text) == len("2016") && allDigits(text) {
		year, _ := strconv.Atoi(text)
		return int64(year), isYear(int64(year))
	}
	switch strings.ToLower(text) {
	case "nv", "n.v.", "sa", "s.a.", "-":
		return 0, true
	}
	if len(text) == len(time.DateOnly) {
		if date, err := time.Parse(time.DateOnly, text); err == nil {
			text = strconv.Itoa(date.Year())
		}
	}
	year, err := ParseCount(text, 0)
	return int64(year), err == nil && isYear(int64(year))
}

func isYear(number int64) bool { return number >= 1700 && number <= 2200 }

var (
	millilitresPer = map[string]int64{"ml": 1, "cl": 10, "dl": 100, "l": 1000, "lt": 1000, "litri": 1000, "litro": 1000, "litres": 1000, "liters": 1000}
	namedSizes     = map[string]int64{"mezza": 375, "half": 375, "standard": 750, "magnum": 1500, "jeroboam": 3000}
)

// parseSize gives millilitres. With no unit, the number's size tells which is meant.
func parseSize(text string) (int64, bool) {
	text = strings.ToLower(text)
	if size, named := namedSizes[text]; named {
		return size, true
	}
	digits := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	number, ok := splitDecimal(digits)
	value, fits := number.scaled()
	measure := strings.Trim(text[len(digits):], " .\u00a0")
	factor := millilitresPer[measure]
	switch {
	case number.doubtful != 0 && factor == 1000:
		factor = 1 // "1,500 l" is a magnum, not a vat
	case measure != "":
	case value < 19*unit: // the largest bottle holds 18 litres
		factor = 1000
	case value < 100*unit:
		factor = 10
	default:
		factor = 1
	}
	const maxSize = 100_000 * unit
	millilitres := (value*factor + unit/2) / unit
	return millilitres, ok && fits && value <= maxSize && millilitres > 0
}

func parseAmount(field Field, text string) (int64, error) {
	digits := strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsLetter(r) || unicode.Is(unicode.Sc, r)
	})
	number, ok := splitDecimal(digits)
	value, fits := number.scaled()
	switch {
	case !ok:
		return 0, NumberError{field, text, NotANumber}
	case number.doubtful != 0:
		return 0, NumberError{field, text, Ambiguous}
	case !fits || value > maxPrice:
		return 0, NumberError{field, text, TooLarge}
	}
	return value, nil
}

// Value is the number that a text stands for in this field, if it has one.
func (f Field) Value(text string) (int64, bool) {
	if !f.Numeric() || text == "" {
		return 0, false
	}
	value, err := f.parse(text)
	noYear := value == 0 && f.column().Content == Year
	return value, err == nil && !noYear
}
