package verdict

import "tavoliere/internal/marking/converse"

// Meaning is what a program's words may come to. Its values are stored.
type Meaning string

// The meanings: of the answer to a shot, of a verdict on a Hex board, of an answer in other words, and of a prompt.
const (
	Water      Meaning = "water"
	Hit        Meaning = "hit"
	Sunk       Meaning = "sunk"
	AlreadyHit Meaning = "already-hit"

	Won    Meaning = "won"
	NotWon Meaning = "not-won"

	Right    Meaning = "right"
	NotRight Meaning = "not-right"

	WantsMove  Meaning = "wants-move"
	WantsFile  Meaning = "wants-file"
	WantsEnter Meaning = "wants-enter"
)

// Topic is the kind of a question. Its values are stored.
type Topic string

// WhichItem asks which item of a menu does an action, WhatItMeans what some output says, and WhatToType what a prompt wants.
const (
	WhichItem   Topic = "which-item"
	WhatItMeans Topic = "what-it-means"
	WhatToType  Topic = "what-to-type"
	// IsItRight asks whether an answer will do. It is asked once, and holds for the whole class.
	IsItRight Topic = "is-it-right"
)

// Question is one plain thing to ask the teacher.
type Question struct {
	Topic Topic `json:"topic"`
	// About is what the answer is filed under: an action, a phrase or a prompt.
	About string `json:"about"`
	// Quote is the program's own words, to show.
	Quote string `json:"quote,omitempty"`
	// Expected is the right answer, for IsItRight.
	Expected string `json:"expected,omitempty"`
	// The teacher picks one of the Items, which are the program's words, or of the Meanings, which are ours.
	// WhatToType also takes any line.
	Items    []string  `json:"items,omitempty"`
	Meanings []Meaning `json:"meanings,omitempty"`
}

// Action is the one that a WhichItem question is about.
func (q Question) Action() converse.Action { return converse.Action(q.About) }

// Answer is what the teacher said to a question: a Meaning, or else a Text, which is an item or a line to type.
type Answer struct {
	Topic   Topic   `json:"topic"`
	About   string  `json:"about"`
	Meaning Meaning `json:"meaning,omitempty"`
	Text    string  `json:"text,omitempty"`
}

// Help is all that the teacher has told of how to use one program.
type Help struct {
	// Of two answers to one question the later holds.
	Answers []Answer `json:"answers,omitempty"`
	// Recipe is from version 1 of the marks, when lines were written out.
	Recipe *converse.Recipe `json:"recipe,omitempty"`
}
