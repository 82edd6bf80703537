package likeness

import (
	"hash/fnv"
	"iter"
	"maps"
	"slices"
)

// hash stands for a token, a run of them, or a phrase.
type hash uint64

func hashOf(text string) hash {
	digest := fnv.New64a()
	_, _ = digest.Write([]byte(text)) // it cannot fail
	return hash(digest.Sum64())
}

// then is the hash of this followed by another. It leaves room for a program's number: see posting.
func (h hash) then(next hash) hash {
	const oddAndWellMixed = 0x9e3779b97f4a7c15
	h = (h ^ next) * oddAndWellMixed
	return (h ^ h>>29) * oddAndWellMixed >> numberBits
}

// ingredients is a program's symbols one by one: its calls, constants and keywords. They outlast any rearranging.
func (p program) ingredients() []hash { return p.features(1) }

// runs is a program's runs of symbols. Short ones outlast a statement's being moved; long ones are rarely met by chance.
func (p program) runs() []hash { return p.features(3, 6, passage) }

func (p program) phrases() []hash { return slices.Collect(maps.Keys(p.wording)) }

// features is each run of each of some lengths. A run that comes again is
// a new feature each time, so that two programs share the lesser count.
func (p program) features(runLengths ...int) (features []hash) {
	for _, s := range p.stretches {
		for _, length := range runLengths {
			for start := 0; start+length <= len(s.symbols); start++ {
				features = append(features, runHash(s.symbols[start:start+length]))
			}
		}
	}
	slices.Sort(features)
	var previous, repeats hash
	for i, run := range features {
		repeats++
		if run != previous {
			repeats = 0
		}
		previous, features[i] = run, run.then(repeats)
	}
	return features
}

// runHash tells "a = a + b" from "a = b + c", but not from "x = x + y".
func runHash(run []symbol) (h hash) {
	for i, one := range run {
		switch {
		case one.isLibrarys:
			h = h.then(one.name)
		case one.name != 0:
			first := slices.IndexFunc(run[:i], func(earlier symbol) bool { return earlier.name == one.name })
			h = h.then(one.shape).then(hash(first))
		default:
			h = h.then(one.shape)
		}
	}
	return h
}

// passage is the fewest symbols that make a match to be shown, or that are known for the teacher's: about a line.
const passage = 12

// passages gives the shape of each run of that length, with where it starts.
func (s stretch) passages() iter.Seq2[int, hash] {
	return func(yield func(int, hash) bool) {
		for start := 0; start+passage <= len(s.symbols); start++ {
			var h hash
			for _, one := range s.symbols[start : start+passage] {
				h = h.then(one.shape)
			}
			if !yield(start, h) {
				return
			}
		}
	}
}

// passages is the shapes that a program has, each once.
func (p program) passages() (shapes []hash) {
	for _, s := range p.stretches {
		for _, shape := range s.passages() {
			shapes = append(shapes, shape)
		}
	}
	slices.Sort(shapes)
	return slices.Compact(shapes)
}

// handout is the code that the teacher gave.
type handout struct {
	passages map[hash]bool
	wording  map[hash]phrase
}

func handoutOf(given program) handout {
	h := handout{passages: map[hash]bool{}, wording: given.wording}
	for _, s := range given.stretches {
		for _, shape := range s.passages() {
			h.passages[shape] = true
		}
		h.passages[runHash(s.symbols)] = true // a declaration may be shorter than a passage
	}
	return h
}

// takeFrom leaves of a program only what its student added.
func (h handout) takeFrom(p *program) {
	for key := range h.wording {
		delete(p.wording, key)
	}
	var left []stretch
	for _, s := range p.stretches {
		from := 0
		if h.passages[runHash(s.symbols)] {
			continue
		}
		for start, shape := range s.passages() {
			if h.passages[shape] {
				if start > from {
					left = append(left, stretch{s.file, s.symbols[from:start]})
				}
				from = start + passage
			}
		}
		if from < len(s.symbols) {
			left = append(left, stretch{s.file, s.symbols[from:]})
		}
	}
	p.stretches = left
}
