package grade

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Kind is what grades are out of. Its values are stored.
type Kind string

// The kinds. Points is the rubric's own.
const (
	OutOfTen    Kind = "ten"
	OutOfThirty Kind = "thirty"
	Points      Kind = "points"
)

// Kinds lists them.
var Kinds = []Kind{OutOfTen, OutOfThirty, Points}

// Scale turns points into a grade.
type Scale struct {
	Kind Kind `json:"kind"`
	// Floor is the lowest grade that is proposed, and Step what a proposal is rounded to.
	Floor Value `json:"floor"`
	Step  Value `json:"step"`
}

// Usual is the scale of a kind that a teacher starts from.
func Usual(kind Kind) Scale {
	switch kind {
	case OutOfTen:
		return Scale{Kind: kind, Floor: 3 * One, Step: Half}
	case OutOfThirty:
		return Scale{Kind: kind, Step: One}
	}
	return Scale{Kind: Points, Step: Quarter}
}

// Range is the lowest and the highest grade, with a rubric of some points.
func (s Scale) Range(total Value) (bottom, top Value) {
	switch s.Kind {
	case OutOfTen:
		return One, 10 * One
	case OutOfThirty:
		return 0, 30 * One
	}
	return 0, total
}

// passingTenths is the share of the top grade that is enough: 6 out of 10, or 18 out of 30.
const passingTenths = 6

// Passes reports whether a grade is enough.
func (s Scale) Passes(grade, total Value) bool {
	_, top := s.Range(total)
	return 10*grade >= passingTenths*top
}

// Propose is the same share of the top grade as of the points, rounded, and no lower than the floor.
func (s Scale) Propose(earned, total Value) Value { return s.ProposeShare(earned, total, total) }

// ProposeShare is Propose for a share that is not counted in the rubric's points.
func (s Scale) ProposeShare(earned, total, points Value) Value {
	bottom, top := s.Range(points)
	if earned == total {
		return top // even if the step does not divide it
	}
	rounded := nearest(earned*top, total*s.Step) * s.Step
	return min(max(rounded, s.Floor, bottom), top)
}

// RangeError reports a value that a scale does not have.
type RangeError struct {
	Text        string
	Bottom, Top Value
}

func (e RangeError) Error() string {
	return fmt.Sprintf("%q is not from %v to %v", e.Text, e.Bottom.Float(), e.Top.Float())
}

// ErrStep reports a rounding step that is nothing, or more than the whole scale.
var ErrStep = errors.New("the rounding step is out of range")

var withHonours = regexp.MustCompile(`(?i)^\s*(10|30)\s*(l|lode|e\s+lode)\s*$`)

// Parse reads a grade as teachers write them: 6,5 or 6½, 6+ for 6.25, and 7- for 6.75.
func (s Scale) Parse(text string, total Value) (Value, error) {
	bottom, top := s.Range(total)
	value, err := parseGrade(withHonours.ReplaceAllString(text, "$1"))
	if err != nil {
		return 0, NumberError{strings.TrimSpace(text)}
	}
	if value < bottom || value > top {
		return 0, RangeError{strings.TrimSpace(text), bottom, top}
	}
	return value, nil
}

func (s Scale) check(total Value) error {
	bottom, top := s.Range(total)
	switch {
	case !slices.Contains(Kinds, s.Kind), s.Step <= 0, s.Step > top:
		return ErrStep
	case s.Floor < bottom || s.Floor > top:
		return RangeError{s.Floor.Format("."), bottom, top}
	}
	return nil
}
