package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Headings, in lower case and with only their letters and digits.
var (
	surnameHeadings = strings.Fields("cognome cognomi surname lastname familyname")
	nameHeadings    = strings.Fields("nome nomi name names firstname givenname forename")
	wholeHeadings   = strings.Fields("cognomenome nomecognome nominativo nominativi nomecompleto fullname surnamename namesurname")
	classHeadings   = strings.Fields("classe class")
	// pupilWords head a column of whole names by themselves, and add nothing to another heading: "Cognome alunno".
	pupilWords = strings.Fields("alunno alunna alunni alunne allievo allieva allievi studente studentessa studenti student students pupil pupils")
	// linkWords are those of "Cognome e nome", "Nome dell'alunno/a" and "Student's name".
	linkWords = strings.Fields("e and del dell dello della of a s")
	// otherHeadingWords are what else a line of headings says, when only spaces part its columns.
	otherHeadingWords = strings.Fields("n nr no num numero data di nascita luogo sesso codice fiscale email classe date birth")
	// remarkWords start a line that is about the list.
	remarkWords = strings.Fields("totale totali total elenco stampato printed generato generated esportato exported pagina firma istituto liceo docente")
)

var (
	rowNumber = regexp.MustCompile(`^(?:\d{1,3}(?:[.)] ?| - | )|[-•*] )(\pL)`)
	// classCode is such as 4B, 4ª B or 3AINF.
	classCode  = regexp.MustCompile(`^[1-5](?:[ªa°^] ?[A-Z]{1,4}|[A-Z]{1,4}| [A-Z])$`)
	classTitle = regexp.MustCompile(`(?i)\bclasse?\b`)
	date       = regexp.MustCompile(`^\d{1,4}[-/. ](?:\d{1,2}|\pL{3,9})[-/. ]\d{2,4}`)
	taxCode    = regexp.MustCompile(`(?i)^[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]$`)
)

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func without(words []string, unwanted ...[]string) []string {
	all := slices.Concat(unwanted...)
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(all, word) })
}

// columns says where a table keeps what; absent marks what it lacks.
type columns struct{ surname, name, whole, class int }

const absent = -1

func (c columns) found() bool { return max(c.surname, c.name, c.whole) != absent }

// columnsOf reads a row as headings. Of two alike the first counts: the second is a parent's.
func columnsOf(r row) columns {
	c := columns{absent, absent, absent, absent}
	for i, cell := range slices.Backward(r.cells) {
		words := without(wordsOf(cell), linkWords)
		switch key := strings.Join(without(words, pupilWords), ""); {
		case slices.Contains(surnameHeadings, key):
			c.surname = i
		case slices.Contains(nameHeadings, key):
			c.name = i
		case slices.Contains(wholeHeadings, key), key == "" && len(words) > 0:
			c.whole = i
		case slices.Contains(classHeadings, key):
			c.class = i
		}
	}
	return c
}

// isHeading tells "Alunno" and "N. Cognome Nome" from "Alunno 1", "Alunno A" and "1;Primo;Allievo".
func isHeading(r row) bool {
	filled := r.filled()
	if len(filled) == 0 {
		return false
	}
	if len(filled) > 1 {
		c := columnsOf(r)
		return c.surname != absent && c.name != absent || c.found() && !slices.ContainsFunc(filled, isValue) && !isOnlyAPupil(r, c)
	}
	words := wordsOf(filled[0])
	if len(words) == 2 && slices.Contains(pupilWords, words[0]) && len(words[1]) == 1 && !strings.Contains(filled[0], "/") {
		return false
	}
	rest := without(words, linkWords, otherHeadingWords)
	return len(rest) > 0 && len(without(rest, surnameHeadings, nameHeadings, wholeHeadings, pupilWords)) == 0 ||
		len(rest) > 1 && columnsOf(r).found()
}

// isOnlyAPupil reports a row such as "Primo;Allievo", where a word for a pupil is somebody's name.
func isOnlyAPupil(r row, c columns) bool {
	if c.surname != absent || c.name != absent || len(without(wordsOf(r.cell(c.whole)), pupilWords, linkWords)) > 0 {
		return false
	}
	others := without(wordsOf(r.text()), pupilWords, linkWords)
	return len(r.filled()) == 2 && len(without(others, otherHeadingWords)) == len(others)
}

// isValue reports a number or a date, which no heading starts with.
func isValue(cell string) bool { return unicode.IsDigit(rune(cell[0])) }

// isDetail reports what a register says about a pupil, and is no part of a name.
func isDetail(cell string) bool {
	isLetter := func(r rune) bool { return unicode.IsLetter(r) || r == '?' }
	return !strings.ContainsFunc(cell, isLetter) || cell == "M" || cell == "F" || classCode.MatchString(cell) || isPersonal(cell)
}

// isPersonal reports a date, a tax code or an e-mail address.
func isPersonal(text string) bool {
	return date.MatchString(text) || taxCode.MatchString(text) || strings.Contains(text, "@") && !strings.Contains(text, " ")
}

// nameIn is a cell without the row's number before the name, or the details after it.
func nameIn(cell string) string {
	words := strings.Fields(rowNumber.ReplaceAllString(cell, "$1"))
	if end := slices.IndexFunc(words, isPersonal); end >= 0 {
		words = words[:end]
	}
	return strings.Join(words, " ")
}

func namesAClass(text string) bool {
	return classTitle.MatchString(text) || classCode.MatchString(text)
}

// isRemark reports a line such as "Totale alunni: 25" or "Anno scolastico 2025/26".
func isRemark(text string) bool {
	words := wordsOf(text)
	return len(words) > 0 && slices.Contains(remarkWords, words[0]) || slices.Contains(words, "scolastico") ||
		strings.HasPrefix(text, "#") || strings.Contains(text, ": ") || namesAClass(text)
}
