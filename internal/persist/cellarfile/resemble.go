package cellarfile

import (
	"slices"

	"tavoliere/internal/persist/shape"
)

// Resembles reports whether a file is a cellar whatever else it holds: it is a
// workbook, or its very first cell begins a header of wines and bottles.
func Resembles(data []byte) bool {
	if isWorkbook(data) {
		return true
	}
	sample, err := shape.Sample(data)
	return err == nil && slices.ContainsFunc(separators, func(separator string) bool {
		first := splitRows(sample.Content, separator, 1)
		return headerRow(first) == 0 && namedColumns(first[0])[0].Role == Read
	})
}

// opensAsCellar is false of a list such as "XO 1", "OX 2", which is also a Hex board.
func opensAsCellar(data []byte) bool { return Resembles(data) || shape.Of(data) == shape.None }
