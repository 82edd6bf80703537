package project

import (
	"errors"
	"slices"
	"strings"

	"tavoliere/internal/marking/grade"
)

// Indicator is one of the five things that a personal grade comes from.
type Indicator uint8

// The indicators. Whole is the rubric's share of its points.
const (
	Whole Indicator = iota
	OwnPart
	Talk
	Answers
	Bonus
	IndicatorCount
)

// Weights has each indicator's. The first four make the whole grade, and the bonus comes on top.
type Weights [IndicatorCount]int

// UsualWeights make the bonus half a point out of ten.
var UsualWeights = Weights{Whole: 40, OwnPart: 25, Talk: 15, Answers: 20, Bonus: 5}

// MostWeight is the largest that one may be.
const MostWeight = 1000

// ErrWeights reports weights that give no grade.
var ErrWeights = errors.New("a weight is out of range, or only the bonus has any")

// Check says whether the weights can give a grade.
func (w Weights) Check() error {
	if slices.Min(w[:]) < 0 || slices.Max(w[:]) > MostWeight || w.Total() == 0 {
		return ErrWeights
	}
	return nil
}

// Total leaves out the bonus.
func (w Weights) Total() int { return w[Whole] + w[OwnPart] + w[Talk] + w[Answers] }

// InForce is the class's weights.
func (b Book) InForce() Weights {
	if b.Weights == nil {
		return UsualWeights
	}
	return *b.Weights
}

const fullMark = 10 * grade.One

// Mark is how a student stands on an indicator, out of ten.
type Mark struct {
	Value grade.Value
	Known bool
	// Fault is why what was typed is no mark.
	Fault error
}

// ParseMark reads a mark as teachers write them. A student who did nothing may have 0.
func ParseMark(text string) Mark {
	if text = strings.TrimSpace(text); text == "" {
		return Mark{}
	}
	value, err := grade.Usual(grade.Points).Parse(text, fullMark)
	return Mark{Value: value, Known: err == nil, Fault: err}
}

// Marks has each indicator's.
type Marks [IndicatorCount]Mark

// Marks is a member's, given their group's score on the rubric.
func (b Book) Marks(member Member, rubric grade.Score, tally Tally) Marks {
	marks := Marks{OwnPart: ParseMark(member.OwnPart), Talk: ParseMark(b.Group(member.Group).Talk), Answers: ParseMark(member.Answers)}
	marks[Whole] = Mark{Value: rubric.Earned.Rescaled(rubric.Total, fullMark), Known: rubric.Waiting == 0}
	marks[Bonus].Known = !tally.IsTied() || !slices.Contains(tally.Leaders, member.Group)
	if slices.Contains(tally.Winners, member.Group) {
		marks[Bonus].Value = fullMark
	}
	return marks
}

// Personal turns a group's score on the rubric into a member's. A grade that was typed still comes first.
func (w Weights) Personal(score grade.Score, marks Marks, scale grade.Scale) grade.Score {
	var earned grade.Value
	if w[Whole] == 0 {
		score.Waiting = 0
	}
	for indicator, mark := range marks {
		earned += mark.Value * grade.Value(w[indicator])
		if !mark.Known && w[indicator] > 0 && Indicator(indicator) != Whole { // whose open rows are counted already
			score.Waiting++
		}
	}
	score.Proposal = 0
	if total := fullMark * grade.Value(w.Total()); score.Waiting == 0 {
		score.Proposal = scale.ProposeShare(min(earned, total), total, score.Total)
	}
	if score.Written == "" {
		score.Grade, score.Decided = score.Proposal, score.Waiting == 0
	}
	return score
}
