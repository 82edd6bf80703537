package marking

import (
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/exercises/cellarmark"
	"tavoliere/internal/marking/exercises/hexmark"
	"tavoliere/internal/marking/exercises/seamark"
	"tavoliere/internal/marking/exercises/slipmark"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/words"
)

// Exercise is one that can be marked.
type Exercise = trial.Exercise

// Exercises lists the built-in ones.
var Exercises = []Exercise{
	hexmark.Exercise{}, slipmark.Exercise{}, cellarmark.Exercise{}, seamark.Exercise{Rules: battleship.Full}, seamark.Exercise{Rules: battleship.Basic},
	project.Exercise{},
}

// ExerciseNamed is a built-in exercise, by its stored name.
func ExerciseNamed(name string) (Exercise, bool) {
	for _, exercise := range Exercises {
		if exercise.Name() == name {
			return exercise, true
		}
	}
	return nil, false
}

// ExerciseOf is the one for a tab. Only battleship has rules.
func ExerciseOf(id exercise.ID, rules battleship.Rules) Exercise {
	if id == exercise.Battleship {
		return seamark.Exercise{Rules: rules}
	}
	named, _ := ExerciseNamed(id.String())
	return named
}

// signsOf counts the different words of an exercise that a text has.
func signsOf(exercise Exercise, text words.Words) (count int) {
	for _, sign := range exercise.Traits().Signs {
		if (words.List{sign}).In(text) {
			count++
		}
	}
	return count
}

func wordsOf(files handin.Files, names ...string) (text words.Words) {
	for _, name := range names {
		text = append(text, words.Of(language.Text(files[name]))...)
	}
	return text
}

// likeliest is the built-in exercise of which a text has plainly more words than of any other.
func likeliest(text words.Words) (best Exercise, found bool) {
	const least = 3
	most, second := 0, 0
	for _, exercise := range Exercises {
		switch count := signsOf(exercise, text); {
		case best != nil && isFormOf(exercise, best):
		case count > most:
			best, most, second = exercise, count, most
		default:
			second = max(second, count)
		}
	}
	return best, most >= least && most >= 2*second
}

// isFormOf reports whether two exercises have the same words, as battleship's two forms do.
func isFormOf(a, b Exercise) bool {
	return slices.EqualFunc(a.Traits().Signs, b.Traits().Signs, slices.Equal)
}

// Recognise is the exercise that most of a class's sources are about, if their words tell.
func Recognise(class []handin.HandIn) (best Exercise, found bool) {
	votes, voters := map[string]int{}, 0
	for _, work := range class {
		exercise, tells := likeliest(wordsOf(work.Files, work.Sources()...))
		if project.IsOne(work) {
			exercise, tells = project.Exercise{}, true
		}
		if tells {
			votes[exercise.Name()]++
			voters++
			if best == nil || votes[exercise.Name()] > votes[best.Name()] {
				best = exercise
			}
		}
	}
	return best, best != nil && 2*votes[best.Name()] > voters
}

// programsFor lists a hand-in's programs, without those that are plainly about another exercise.
func programsFor(exercise Exercise, work handin.HandIn) []string {
	mains := work.Programs()
	if len(mains) == 0 && work.Main() != "" {
		mains = []string{work.Main()}
	}
	alone := len(mains) == 1
	return slices.DeleteFunc(mains, func(main string) bool {
		text := wordsOf(work.Files, main)
		if alone {
			text = wordsOf(work.Files, work.Sources()...)
		}
		other, tells := likeliest(text)
		return tells && len(exercise.Traits().Signs) > 0 && !isFormOf(other, exercise)
	})
}
