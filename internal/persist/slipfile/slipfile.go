// Package slipfile stores a schedina.
package slipfile

import (
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/versioned"
)

// Extension ends the name of a slip's file.
const Extension = ".schedina"

type match struct {
	Home       string `json:"home"`
	Away       string `json:"away"`
	Result     string `json:"result"`
	Prediction string `json:"prediction"`
}

// Format names and versions the file.
var Format = versioned.Format[[]match]{Name: "tavoliere/schedina", Version: 1}

// Encode writes a slip.
func Encode(slip schedina.Slip) ([]byte, error) {
	var matches []match
	for i, fixture := range slip.Fixtures {
		matches = append(matches, match{fixture.Home, fixture.Away, slip.Results[i].String(), slip.Prediction[i].String()})
	}
	return Format.Encode(matches)
}

// Decode reads a slip.
func Decode(data []byte) (schedina.Slip, error) {
	var slip schedina.Slip
	matches, err := Format.Decode(data)
	if err != nil {
		return slip, err
	}
	if len(matches) != schedina.Matches {
		return slip, problem.Corrupt
	}
	for i, m := range matches {
		slip.Fixtures[i] = schedina.Fixture{Home: m.Home, Away: m.Away}
		for _, typed := range m.Result {
			slip.Results[i] = schedina.SignOf(typed)
			if slip.Results[i] == schedina.Blank || len(m.Result) > 1 {
				return schedina.Slip{}, problem.Corrupt
			}
		}
		for _, typed := range m.Prediction {
			sign := schedina.SignOf(typed)
			if sign == schedina.Blank || slip.Prediction[i].Has(sign) {
				return schedina.Slip{}, problem.Corrupt
			}
			slip.Prediction[i] = slip.Prediction[i].Toggle(sign)
		}
	}
	return slip, nil
}
