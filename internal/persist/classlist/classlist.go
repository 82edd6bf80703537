// Package classlist reads a class's pupils from a register's export, as text or as a
// workbook, or from names that were typed or pasted. It keeps their names and nothing else.
package classlist

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/text"
)

// LongestName is more than any person's: a longer line is not of a class list.
const LongestName = 100

// Extensions is what a file dialog offers first.
var Extensions = []string{".csv", ".xlsx", ".txt", ".tsv"}

// Pupil is one of a class.
type Pupil struct {
	// Display is the whole name, as it is shown and printed. It is never empty.
	Display string `json:"display"`
	// Surname and Name are both set if headings told them apart, and else both empty.
	Surname string `json:"surname,omitempty"`
	Name    string `json:"name,omitempty"`
}

// pupilNamed puts the surname first, as a register does.
func pupilNamed(surname, name string) Pupil {
	if surname == "" || name == "" {
		return Pupil{Display: surname + name}
	}
	return Pupil{Display: joined(surname, name), Surname: surname, Name: name}
}

// joined leaves no space inside a Chinese name.
func joined(first, second string) string {
	before, _ := utf8.DecodeLastRuneInString(first)
	after, _ := utf8.DecodeRuneInString(second)
	if unicode.Is(unicode.Han, before) && unicode.Is(unicode.Han, after) {
		return first + second
	}
	return strings.TrimSpace(first + " " + second)
}

// List is a class, in the order of its register. Two pupils may have the same name.
type List struct {
	// Title is what stood over the names, such as "Classe 4B", if anything did.
	Title  string  `json:"title,omitempty"`
	Pupils []Pupil `json:"pupils"`
}

// Names is each pupil's whole name.
func (l List) Names() (names []string) {
	for _, pupil := range l.Pupils {
		names = append(names, pupil.Display)
	}
	return names
}

var classInTitle = regexp.MustCompile(`(?i)\bclasse?\b[\s:]*(.+?)(?:\s+[-–(]|\s+a\.\s?s\.|\s+anno\b|$)`)

// Class is the class's own name within the title, such as "4B". It is empty if the title names none.
func (l List) Class() string {
	if found := classInTitle.FindStringSubmatch(l.Title); found != nil && strings.ContainsFunc(found[1], marksAClass) {
		return found[1]
	}
	if classCode.MatchString(l.Title) {
		return l.Title
	}
	return ""
}

// marksAClass tells "4B" and "quarta B" from the "list" of "Class list".
func marksAClass(r rune) bool { return unicode.IsDigit(r) || unicode.IsUpper(r) }

// Text is the list as someone would type it, which Parse reads back.
func (l List) Text() string {
	var lines []string
	if l.Title != "" {
		lines = append(lines, l.Title)
	}
	if slices.ContainsFunc(l.Pupils, func(p Pupil) bool { return p.Surname != "" }) {
		lines = append(lines, "Cognome, Nome")
	} else if l.Title != "" && !namesAClass(l.Title) {
		lines = append(lines, "Cognome e nome")
	}
	for _, pupil := range l.Pupils {
		if pupil.Surname == "" {
			lines = append(lines, pupil.Display)
		} else {
			lines = append(lines, pupil.Surname+", "+pupil.Name)
		}
	}
	return strings.Join(lines, "\n")
}

// Open reads the file at a path.
func Open(ctx context.Context, path string) (List, problem.List, error) {
	data, err := safefile.Read(ctx, path, safefile.BoardLimit)
	if err != nil {
		return List{}, problem.List{}, problem.In(path, err)
	}
	list, warnings, err := Parse(ctx, data)
	return list, warnings, problem.In(path, err)
}

// Parse reads a file's content, or pasted text. Its warnings name each line that
// was left out, and each guess. With no error there is at least one pupil.
func Parse(ctx context.Context, data []byte) (List, problem.List, error) {
	if isWorkbook(data) {
		return readWorkbook(ctx, data)
	}
	decoded, err := text.Decode(data)
	if err != nil {
		return List{}, problem.List{}, err
	}
	if strings.HasPrefix(strings.TrimSpace(decoded.Content), "<") {
		// Some registers export a web page, and call it .xls.
		return List{}, problem.List{}, problem.OtherSpreadsheet
	}
	list, warnings, err := readRows(splitText(decoded.Content))
	warnings.Append(decoded.Warnings)
	return list, warnings, err
}
