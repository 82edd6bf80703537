package project

import (
	"fmt"
	"slices"
	"strings"

	"tavoliere/internal/marking/names"
)

// GroupID stands for a group for as long as it is in a class. None is 0.
type GroupID int

// Group is what belongs to all its members.
type Group struct {
	ID   GroupID `json:"id"`
	Name string  `json:"name"`
	// Talk is a mark out of ten, as it was typed.
	Talk string `json:"talk,omitempty"`
}

// Member is one student's part in the project.
type Member struct {
	Group       GroupID `json:"group,omitempty"`
	Coordinates bool    `json:"coordinates,omitempty"`
	// Signs is the initials that the teacher has said are theirs.
	Signs []string `json:"signs,omitempty"`
	// OwnPart and Answers are marks out of ten, as they were typed.
	OwnPart string `json:"own_part,omitempty"`
	Answers string `json:"answers,omitempty"`
	// Notes is for the teacher alone.
	Notes string    `json:"notes,omitempty"`
	Votes []GroupID `json:"votes,omitempty"`
}

// Book is a class's part in it. It is never changed in place.
type Book struct {
	// Groups is in the order of their numbers, on ballots and in the talks.
	Groups []Group `json:"groups,omitempty"`
	// Weights is nil until the teacher changes the usual ones.
	Weights *Weights `json:"weights,omitempty"`
	// Settled is the teacher's word on a tie.
	Settled Settlement `json:"settled,omitzero"`
}

// Index is a group's place, or -1.
func (b Book) Index(id GroupID) int {
	return slices.IndexFunc(b.Groups, func(g Group) bool { return g.ID == id })
}

// Group is the one with an ID, or the zero value.
func (b Book) Group(id GroupID) Group {
	if at := b.Index(id); at >= 0 {
		return b.Groups[at]
	}
	return Group{}
}

// WithTalk is the book with a mark for a group's talk.
func (b Book) WithTalk(id GroupID, mark string) Book {
	if at := b.Index(id); at >= 0 {
		b.Groups = slices.Clone(b.Groups)
		b.Groups[at].Talk = mark
	}
	return b
}

// The sizes of group that the assignment asks for. Others are allowed.
const (
	FewestMembers = 4
	MostMembers   = 5
)

// Team is a group as it is typed: a name, which may be empty, and places in the roster, the coordinator's first.
type Team struct {
	Name   string
	Pupils []int
}

// Divide shares a roster, in its order, among as many groups of four or five as it can make.
func Divide(pupils int) []Team {
	teams := make([]Team, max(pupils/FewestMembers, (pupils+MostMembers-1)/MostMembers))
	for pupil := range pupils {
		team := &teams[pupil*len(teams)/pupils]
		team.Pupils = append(team.Pupils, pupil)
	}
	return teams
}

// TeamsText writes teams as ParseTeams reads them.
func TeamsText(teams []Team, roster []string) string {
	var paragraphs []string
	for _, team := range teams {
		var lines []string
		if team.Name != "" {
			lines = append(lines, team.Name+":")
		}
		for _, pupil := range team.Pupils {
			lines = append(lines, roster[pupil])
		}
		paragraphs = append(paragraphs, strings.Join(lines, "\n"))
	}
	return strings.Join(paragraphs, "\n\n")
}

// TeamFault is what is wrong with a line of the groups.
type TeamFault uint8

// The faults.
const (
	NotOnRoster TeamFault = iota
	SeveralPupils
	Repeated
	NoMembers
)

// TeamError names the line, from 1.
type TeamError struct {
	Line  int
	Text  string
	Fault TeamFault
}

func (e TeamError) Error() string {
	return fmt.Sprintf("line %d: %q: fault %d", e.Line, e.Text, e.Fault)
}

// ParseTeams reads a pupil on each line. An empty line ends a group, and one that ends in a colon names the next.
// A part of a name is enough, if only one pupil has it.
func ParseTeams(text string, roster []string) (teams []Team, err error) {
	var taken []int
	var empty error
	isOpen := false
	for index, line := range strings.Split(text, "\n") {
		line = strings.Trim(line, " \t\r\u00a0\ufeff")
		name, isHeading := strings.CutSuffix(line, ":")
		switch name = strings.TrimSpace(name); {
		case line == "":
			isOpen = empty != nil
		case isHeading && empty != nil:
			return nil, empty
		case isHeading && name != "" && slices.ContainsFunc(teams, func(t Team) bool { return strings.EqualFold(t.Name, name) }):
			return nil, TeamError{index + 1, name, Repeated}
		case isHeading:
			teams, isOpen, empty = append(teams, Team{Name: name}), true, TeamError{index + 1, name, NoMembers}
		default:
			pupil, fault := pupilNamed(line, roster, taken)
			if pupil < 0 {
				return nil, TeamError{index + 1, line, fault}
			}
			if !isOpen {
				teams = append(teams, Team{})
			}
			team := &teams[len(teams)-1]
			team.Pupils, taken, isOpen, empty = append(team.Pupils, pupil), append(taken, pupil), true, nil
		}
	}
	return teams, empty
}

// pupilNamed is a place in the roster, or -1 and why. Namesakes are taken in their order.
func pupilNamed(line string, roster []string, taken []int) (int, TeamFault) {
	typed := names.Of(line)
	var same, partly []int
	for at, pupil := range roster {
		if name := names.Of(pupil); pupil == line || typed.Same(name) {
			same = append(same, at)
		} else if HasAll(name, typed) {
			partly = append(partly, at)
		}
	}
	switch {
	case len(same) == 0 && len(partly) == 0:
		return -1, NotOnRoster
	case len(same) == 0 && len(partly) > 1:
		return -1, SeveralPupils
	case len(same) == 0:
		same = partly
	}
	if at := slices.IndexFunc(same, func(pupil int) bool { return !slices.Contains(taken, pupil) }); at >= 0 {
		return same[at], 0
	}
	return -1, Repeated
}

// HasAll reports whether a name has every word of another, which has some.
func HasAll(name, words names.Name) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(name, word) })
}
