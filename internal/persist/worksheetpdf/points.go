package worksheetpdf

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tavoliere/internal/engine/exercise"
)

// Points is what a question is worth, in hundredths, so that quarters add up exactly.
type Points int

// MostPoints is the most that a question may be worth.
const MostPoints = 100

const onePoint Points = 100

// UsualPoints has an entry for each of an exercise's questions. They add up to ten, as Italian marks do.
func UsualPoints(id exercise.ID) []Points {
	switch id {
	case exercise.Hex, exercise.Battleship:
		return []Points{6 * onePoint, 4 * onePoint}
	case exercise.Tris:
		return []Points{3 * onePoint, 3 * onePoint, 4 * onePoint}
	}
	return []Points{10 * onePoint}
}

// PointsError reports points that are not one number for each question.
type PointsError struct{ Questions int }

func (e PointsError) Error() string {
	return fmt.Sprintf("%d questions need their points", e.Questions)
}

// ParsePoints reads a number for each question, such as 3, 2.5 or 2,5. If all are blank, the sheets show no points.
func ParsePoints(id exercise.ID, texts []string) (points []Points, err error) {
	if strings.TrimSpace(strings.Join(texts, "")) == "" {
		return nil, nil
	}
	wrong := PointsError{len(UsualPoints(id))}
	if len(texts) != wrong.Questions {
		return nil, wrong
	}
	for _, text := range texts {
		value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
		hundredths := math.Round(value * float64(onePoint))
		if err != nil || value < 0 || value > MostPoints || hundredths/float64(onePoint) != value {
			return nil, wrong
		}
		points = append(points, Points(hundredths))
	}
	return points, nil
}

// Written is the points with a language's decimal mark.
func (p Points) Written(mark string) string {
	return strings.Replace(strconv.FormatFloat(float64(p)/float64(onePoint), 'f', -1, 64), ".", mark, 1)
}
