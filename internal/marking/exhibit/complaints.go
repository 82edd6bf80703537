package exhibit

import (
	"path"
	"regexp"
	"strconv"
	"strings"
)

// Complaint is what a compiler said of a line.
type Complaint struct {
	Line      int
	Text      string
	IsWarning bool
}

var (
	// GCC and javac write a.c:3:7: error: text, and csc a.cs(3,7): error CS1002: text.
	placeAndText = regexp.MustCompile(`^(.+?\.\w+)(?::(\d+)(?:[:.]\d+(?:-\d+)?)?|\((\d+),\d+\)):\s*(.*)$`)
	// Python names the place first, as gfortran does, and gives its reason some lines below.
	pythonPlace = regexp.MustCompile(`^\s*File "(.+)", line (\d+)`)
	reason      = regexp.MustCompile(`(?i)^(?:\w*\s?error|(warning))\b`)
)

// Complaints finds a file's errors and warnings in a compiler's messages.
func Complaints(messages, file string) (complaints []Complaint) {
	line := 0
	for message := range strings.Lines(messages) {
		message = strings.TrimRight(message, "\r\n")
		if place := placeAndText.FindStringSubmatch(message); place != nil {
			line, message = lineIn(file, place[1], place[2]+place[3]), place[4]
		} else if place := pythonPlace.FindStringSubmatch(message); place != nil {
			line = lineIn(file, place[1], place[2])
		}
		if kind := reason.FindStringSubmatch(message); kind != nil && line > 0 {
			complaints, line = append(complaints, Complaint{line, message, kind[1] != ""}), 0
		}
	}
	return complaints
}

// lineIn is 0 for another file's line. The compiler saw a copy, so only the file's own name counts.
func lineIn(file, named, number string) int {
	line, err := strconv.Atoi(number)
	if err != nil || !strings.EqualFold(path.Base(strings.ReplaceAll(named, `\`, "/")), path.Base(file)) {
		return 0
	}
	return line
}
