// Package shotfile reads a list of battleship shots, such as a practice set's: a cell a line, or several.
package shotfile

import (
	"path/filepath"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Extension is the usual one.
const Extension = ".shots"

// Parse reads every shot, or none.
func Parse(data []byte) ([]grid.Cell, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	var shots []grid.Cell
	var faults problem.List
	for line := range decoded.Lines() {
		cells, err := battleship.ParseTargets(line.Text)
		if err != nil {
			faults.Add(line.Number, err)
		}
		shots = append(shots, cells...)
	}
	switch {
	case !faults.Empty():
		return nil, faults
	case len(shots) == 0:
		return nil, problem.NoShots
	}
	return shots, nil
}

// IsNamed reports whether a path is that of such a file. Only the name can tell,
// since "5 3" might as well be the start of a matrix.
func IsNamed(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }
