package grade_test

import (
	"errors"
	"math/big"
	"reflect"
	"slices"
	"testing"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/verdict"
)

type levels = map[grade.RowID]grade.Level

var three = []verdict.Requirement{"load", "show", "save"}

func TestGradesAsTeachersWriteThem(t *testing.T) {
	ten := grade.Usual(grade.OutOfTen)
	for text, want := range map[string]grade.Value{
		"6": 600, " 6,5 ": 650, "6.5": 650, "6,25": 625, "6,05": 605, "6½": 650, "6 ½": 650, "6 1/2": 650, "6 e mezzo": 650,
		"6+": 625, "6 +": 625, "7-": 675, "7−": 675, "10-": 975, "1": 100, "10": 1000, "10 e lode": 1000, "08": 800,
	} {
		if got, err := ten.Parse(text, 0); got != want || err != nil {
			t.Errorf("%q is %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "sei", "6,555", "6,5+", "6/7", "9/10", "61/2", "-6", "6++", "6,", "½", "1e1", "=6"} {
		if _, err := ten.Parse(text, 0); !errors.As(err, &grade.NumberError{}) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	for _, text := range []string{"0", "1-", "10+", "65", "30L"} {
		if _, err := ten.Parse(text, 0); !errors.As(err, &grade.RangeError{}) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if got, err := grade.Usual(grade.OutOfThirty).Parse("30L", 0); got != 3000 || err != nil {
		t.Error(got, err)
	}
}

func TestEveryValueReadsBack(t *testing.T) {
	for value := range 31 * grade.One {
		for _, mark := range []string{",", "."} {
			if got, err := grade.ParseValue(value.Format(mark)); got != value || err != nil {
				t.Fatalf("%d is written %q, and read as %d, %v", value, value.Format(mark), got, err)
			}
		}
	}
}

// The oracle tries every grade of the scale, and measures its distance in exact fractions.
func TestAProposalIsTheNearestStep(t *testing.T) {
	for _, kind := range grade.Kinds {
		for _, step := range []grade.Value{10, 25, 50, 100} {
			for _, total := range []grade.Value{300, 700, 800, 1250} {
				scale := grade.Scale{Kind: kind, Floor: 200, Step: step}
				_, top := scale.Range(total)
				for earned := grade.Value(0); earned < total; earned += 25 {
					exact := big.NewRat(int64(earned*top), int64(total))
					distance := func(v grade.Value) *big.Rat {
						return new(big.Rat).Abs(new(big.Rat).Sub(exact, big.NewRat(int64(v), 1)))
					}
					var want grade.Value
					for v := step; v < top+step; v += step {
						if distance(v).Cmp(distance(want)) <= 0 {
							want = v
						}
					}
					if got := scale.Propose(earned, total); got != min(max(want, 200), top) {
						t.Fatalf("%+v: %d of %d gives %d, want %d", scale, earned, total, got, want)
					}
				}
				if got := scale.Propose(total, total); got != top {
					t.Fatalf("%+v: all of %d gives %d", scale, total, got)
				}
			}
		}
	}
}

func TestWhatIsNotKnownIsNeverFailed(t *testing.T) {
	standings, rubric := []verdict.Standing{verdict.Met, verdict.NotMet, verdict.NotKnown}, grade.Plain(three)
	for n := range 27 {
		drawn := []verdict.Standing{standings[n%3], standings[n/3%3], standings[n/9]}
		found := levels{}
		for i, standing := range drawn {
			found[grade.RowID(three[i])] = grade.LevelOf(standing)
		}
		if score := rubric.Score(found, nil, grade.Typed{}); score.Decided == slices.Contains(drawn, verdict.NotKnown) {
			t.Errorf("%q gives %+v", drawn, score)
		}
	}
}

func TestTheTeacherDecides(t *testing.T) {
	rubric, found := grade.Suggested("hex", three), levels{"load": grade.Full, "show": grade.None, grade.Comments: grade.Full}
	if score := rubric.Score(found, nil, grade.Typed{}); score.Waiting != 3 || score.Earned != 200 || score.Total != 800 {
		t.Errorf("%+v", score)
	}
	given := levels{"show": grade.Partly, "save": grade.Full, grade.Modularity: grade.None, grade.Comments: grade.Partly}
	if score := rubric.Score(found, given, grade.Typed{}); !score.Decided || score.Earned != 550 || score.Grade != 700 {
		t.Errorf("%+v", score)
	}

	typed := grade.Typed{Text: "6+", Kind: grade.OutOfTen}
	rubric.Rows[0].Points = 900
	if score := rubric.Score(found, given, typed); score.Grade != 625 || score.Proposal != 850 || score.Written != "6+" {
		t.Errorf("after a change of points: %+v", score)
	}
	rubric.Scale = grade.Usual(grade.OutOfThirty)
	if score := rubric.Score(found, given, typed); score.Decided || !errors.Is(score.Fault, grade.ErrOtherScale) {
		t.Errorf("after a change of scale: %+v", score)
	}
}

func TestARowWorthNothingKeepsNobodyWaiting(t *testing.T) {
	rubric := grade.Plain(three)
	rubric.Rows[2].Points = 0
	if score := rubric.Score(levels{"load": grade.Full, "show": grade.Full}, nil, grade.Typed{}); !score.Decided || score.Grade != 1000 {
		t.Errorf("%+v", score)
	}
}

func TestTickingGoesRoundAndBackToTheMarker(t *testing.T) {
	for found, want := range map[grade.Level][]grade.Level{
		grade.Open: {grade.Full, grade.Partly, grade.None, grade.Open},
		grade.Full: {grade.Partly, grade.None, grade.Full},
		grade.None: {grade.Full, grade.Partly, grade.None},
	} {
		line := grade.Line{Found: found}
		var seen []grade.Level
		for range want {
			line.Given = line.Ticked()
			seen = append(seen, line.Level())
		}
		if !slices.Equal(seen, want) || line.Given != grade.Open {
			t.Errorf("from %q: %q, leaving %q", found, seen, line.Given)
		}
	}
}

func TestARubricIsReusedForOtherRequirements(t *testing.T) {
	rubric := grade.Rubric{Scale: grade.Usual(grade.OutOfThirty), Rows: []grade.Row{
		{ID: "save", Points: 300}, {ID: "sunk", Points: 200}, {ID: "own", Title: "Stile", Points: 50, Judged: true},
	}}
	want := []grade.Row{{ID: "load", Points: 100}, {ID: "show", Points: 100}, rubric.Rows[0], rubric.Rows[2]}
	if got := rubric.Fitted(three); !reflect.DeepEqual(got.Rows, want) || got.Scale != rubric.Scale {
		t.Errorf("%+v", got)
	}
	rubric.Rows = []grade.Row{{ID: "save"}, {ID: "sunk", Points: 200}}
	if err := rubric.Fitted(three[2:]).Check(); err != nil {
		t.Error(err)
	}
}

func TestFaultyRubrics(t *testing.T) {
	for name, spoil := range map[string]func(*grade.Rubric){
		"no points":   func(r *grade.Rubric) { r.Rows = []grade.Row{{ID: "a"}} },
		"negative":    func(r *grade.Rubric) { r.Rows[0].Points = -1 },
		"repeated":    func(r *grade.Rubric) { r.Rows[1].ID = "load" },
		"no step":     func(r *grade.Rubric) { r.Scale.Step = 0 },
		"high floor":  func(r *grade.Rubric) { r.Scale.Floor = 1100 },
		"other scale": func(r *grade.Rubric) { r.Scale.Kind = "letters" },
	} {
		rubric := grade.Plain(three)
		spoil(&rubric)
		if rubric.Check() == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

func TestSpread(t *testing.T) {
	spread := grade.Plain(three).Spread([]grade.Value{1000, 575, 600, 675, 300, 100})
	var counts []int
	for _, band := range spread.Bands {
		counts = append(counts, band.Count)
	}
	if !slices.Equal(counts, []int{1, 0, 1, 0, 1, 2, 0, 0, 0, 1}) || spread.Passing != 3 || spread.Mean != 542 || spread.Median != 588 {
		t.Errorf("%+v", spread)
	}
}
