package grade

import "slices"

// Band is the grades from one value up to the next band's.
type Band struct {
	From   Value
	Count  int
	Passes bool
}

// Spread is how a class's grades lie.
type Spread struct {
	Bands          []Band
	Count, Passing int
	Mean, Median   Value
}

// Spread sorts grades into bands of a tenth of the scale. The top grade has one to itself.
func (r Rubric) Spread(grades []Value) Spread {
	const tenths = 10
	bottom, top := r.Scale.Range(r.Total())
	spread, counts := Spread{Count: len(grades)}, [tenths + 1]int{}
	var sum Value
	for _, grade := range grades {
		counts[grade*tenths/top]++
		sum += grade
		if r.Scale.Passes(grade, r.Total()) {
			spread.Passing++
		}
	}
	for tenth := bottom * tenths / top; tenth <= tenths; tenth++ {
		spread.Bands = append(spread.Bands, Band{From: nearest(top*tenth, tenths), Count: counts[tenth], Passes: tenth >= passingTenths})
	}
	if count := len(grades); count > 0 {
		sorted := slices.Sorted(slices.Values(grades))
		spread.Mean, spread.Median = nearest(sum, Value(count)), nearest(sorted[(count-1)/2]+sorted[count/2], 2)
	}
	return spread
}
