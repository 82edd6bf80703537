package trial

import "tavoliere/internal/marking/verdict"

// OwnCase is one that a teacher has added to a built-in exercise. Our engine gives its answer.
// Each exercise reads its own field, and passes over a case that it does not take.
type OwnCase struct {
	// Hex is asked about both players.
	Hex *verdict.HexPicture `json:"hex,omitempty"`
	// Sea is fired at where its Shots say, or else at its ships.
	Sea *verdict.SeaPicture `json:"sea,omitempty"`
	// Slip is five signs.
	Slip     string       `json:"slip,omitempty"`
	Delivery *OwnDelivery `json:"delivery,omitempty"`
}

// OwnDelivery is a list, and a wine that comes.
type OwnDelivery struct {
	Before []verdict.Wine `json:"before"`
	Coming verdict.Wine   `json:"coming"`
}

// Extensible is an exercise to which cases can be added.
type Extensible interface {
	Exercise
	// Takes reports whether a case is this exercise's, and asks nothing that it leaves open.
	Takes(OwnCase) bool
}
