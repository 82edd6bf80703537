package schedina

// Pick is the signs predicted for one match: a single, a double or a triple.
type Pick uint8

// Has reports whether the pick includes a sign.
func (p Pick) Has(sign Sign) bool { return p&(1<<sign) != 0 }

// Toggle adds a sign that is missing, or removes one that is there.
func (p Pick) Toggle(sign Sign) Pick { return p ^ 1<<sign }

func (p Pick) String() string {
	text := ""
	for _, sign := range Signs {
		if p.Has(sign) {
			text += sign.String()
		}
	}
	return text
}

// Prediction is a pick for each match.
type Prediction [Matches]Pick

// Columns lists every column that the prediction makes; none while a match has
// no pick.
func (p Prediction) Columns() []Column {
	columns := []Column{{}}
	for match, pick := range p {
		var longer []Column
		for _, column := range columns {
			for _, sign := range Signs {
				if pick.Has(sign) {
					column[match] = sign
					longer = append(longer, column)
				}
			}
		}
		columns = longer
	}
	return columns
}

// Scores counts the prediction's columns by how many signs they get right.
func (p Prediction) Scores(results Column) (columnsScoring [Matches + 1]int) {
	for _, column := range p.Columns() {
		columnsScoring[column.Score(results)]++
	}
	return columnsScoring
}

// Fixture is who plays a match.
type Fixture struct{ Home, Away string }

// Slip is everything written on a schedina.
type Slip struct {
	Fixtures   [Matches]Fixture
	Results    Column
	Prediction Prediction
}
