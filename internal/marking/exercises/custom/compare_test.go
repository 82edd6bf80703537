package custom

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// defined makes an exercise from "input → answer" pairs, with bars between them.
func defined(pairs string) (d Definition) {
	for pair := range strings.SplitSeq(pairs, "|") {
		input, output, _ := strings.Cut(pair, " → ")
		d.Cases = append(d.Cases, Case{Name: fmt.Sprint(len(d.Cases) + 1), Input: input + "\n", Output: output + "\n"})
	}
	return d
}

// judged is the verdict on a program that gives some answers. What comes before a » in one is its prompt.
func judged(t rapid.TB, d Definition, answers string, rulings ...verdict.Answer) verdict.Verdict {
	exercise, err := New(d, rulings)
	if err != nil {
		t.Fatal(err)
	}
	var record trial.Record
	for i, answer := range strings.Split(answers, "|") {
		prompt, rest, hasPrompt := strings.Cut(answer, "»")
		if !hasPrompt {
			prompt, rest = "", answer
		}
		record.Add(answering, i, converse.Transcript{Ending: converse.Exited, Turns: []converse.Turn{{Output: prompt, Asks: converse.Value, Replied: true}, {Output: rest, Moves: 1}}})
	}
	return exercise.Judge(record, nil)
}

const (
	largest  = "1 2 3 → Il massimo è 3|8 6 2 → Il massimo è 8|-5 7 4 → Il massimo è 7"
	mean     = "1 2 → 1.50|4 8 → 6.00|1 9 0 → 3.33"
	divides  = "6 3 → yes|7 2 → no|9 9 → yes|5 4 → no"
	upTo     = "1 → 1|3 → 1\n2\n3|2 → 1\n2"
	extreme  = "4 9 1 → min: 1, max: 9|5 2 3 → min: 2, max: 5|7 7 8 → min: 7, max: 8"
	grades   = "90 → Student has an A grade|75 → Student has an B grade|10 → Student has failed the course|95 → Student has an A grade"
	shouted  = "ciao → CIAO|Buon giorno → BUON GIORNO|ok, via! → OK, VIA!"
	symbols  = "abc → Sum is K|x → Sum is #|no → Sum is 7|yes → Sum is -"
	looped   = "2\n6\n8 → Quanti? Voto 1: Voto 2: Media: 7|3\n4\n4\n7 → Quanti? Voto 1: Voto 2: Voto 3: Media: 5|1\n9 → Quanti? Voto 1: Media: 9"
	coloured = "2 → \x1b[32mparit\u00e0\x1b[0m 0|3 → \x1b[31mparita\u0300\x1b[0m 1"
	steps    = "1 → *|2 →  *\n**|3 →   *\n **\n***"
)

func TestWordingIsNotJudgedAndValuesAre(t *testing.T) {
	for _, c := range []struct {
		cases, answers string
		want           verdict.Outcome
	}{
		{largest, "3|8|7", verdict.Correct},
		{largest, "Dammi 3 numeri (da 1 a 9): »Max = 3.|Dammi 3 numeri (da 1 a 9): »Max = 8.|Dammi 3 numeri (da 1 a 9): »Max = 7.", verdict.Correct},
		{largest, "Tra 1, 2 e 3 vince 3|Tra 8, 6 e 2 vince 8|Tra -5, 7 e 4 vince 7", verdict.Correct},
		{largest, "Tra 1, 2 e 3 vince 3|Tra 8, 6 e 2 vince 6|Tra -5, 7 e 4 vince 7", verdict.Wrong},
		{largest, "3|8|-7", verdict.Wrong},
		{largest, "3|8\n6|7", verdict.Wrong},
		{largest, "||", verdict.Wrong},
		{largest, "3 6|8 16|7 6", verdict.ByHand},
		{largest, "tre|otto|sette", verdict.ByHand},
		{mean, "1,5|6|3,3333", verdict.Correct},
		{mean, "1|6|3", verdict.Wrong},
		{mean, "1.5|6.0|3.3", verdict.ByHand},
		{divides, "Yes.|No.|Yes.|No.", verdict.Correct},
		{divides, "yes|yes|yes|no", verdict.Wrong},
		{divides, "no|yes|no|yes", verdict.Wrong},
		{divides, "no|no|no|no", verdict.Wrong},
		{divides, "sì|no|sì|no", verdict.ByHand},
		{divides, "sì|sì|sì|no", verdict.Wrong},
		{divides, "1|0|1|0", verdict.ByHand},
		{upTo, "1|1, 2, 3|1, 2", verdict.Correct},
		{upTo, "|2 3|2", verdict.Wrong},
		{upTo, "1 2|1 2 3 4|1 2 3", verdict.Wrong},
		{upTo, "1|123|12", verdict.ByHand},
		{extreme, "1 9|2 5|7 8", verdict.Correct},
		{extreme, "massimo 9 minimo 1|massimo 5 minimo 2|massimo 8 minimo 7", verdict.ByHand},
		{grades, "Student has an A grade|Student has a B grade|Student failed|Student has an A grade", verdict.Correct},
		{grades, "Student has an B grade|Student has an B grade|Student has failed the course|Student has an A grade", verdict.Wrong},
		{shouted, "Testo? »Ecco: CIAO|Testo? »Ecco: BUON GIORNO|Testo? »Ecco: OK, VIA!", verdict.Correct},
		{shouted, "CIAO|bUON GIORNO|OK, VIA!", verdict.Wrong},
		{shouted, "CIAO|BUON GIORNO|OK VIA", verdict.Wrong},
		{symbols, "K|#|7|-", verdict.Correct},
		{symbols, "Sum is K|Sum is @|Sum is 7|Sum is -", verdict.Wrong},
		{looped, "7|5|9", verdict.Correct},
		{looped, "n? voto? voto? 7|n? voto? voto? voto? 5|n? voto? 9", verdict.Correct},
		{looped, "7|6|9", verdict.Wrong},
		{coloured, "0|1", verdict.Correct},
		{steps, "* | * \n** |  * \n ** \n*** ", verdict.Correct},
		{steps, "*|*\n**|*\n**\n***", verdict.ByHand},
		{steps, "*| *\n*|  *\n *\n*", verdict.Wrong},
	} {
		if v := judged(t, defined(c.cases), c.answers); v.Outcome != c.want {
			t.Errorf("%q for %q is %s (%s), not %s", c.answers, c.cases, v.Outcome, v.Reason, c.want)
		}
	}
}

func TestNoLabelHidesAWrongNumberOrSpoilsARightOne(t *testing.T) {
	forms := []string{"%d", "Risultato: %d", "%d è il risultato.", "Passo 1 di 2: »Ottengo %d\nFine del programma", "[%d]"}
	rapid.Check(t, func(r *rapid.T) {
		values := rapid.SliceOfNDistinct(rapid.IntRange(-99, 999), 3, 6, rapid.ID).Draw(r, "values")
		theirs, ours := rapid.SampledFrom(forms).Draw(r, "student"), strings.Replace(rapid.SampledFrom(forms).Draw(r, "teacher"), "»", "", 1)
		var pairs, answers []string
		for i, value := range values {
			pairs, answers = append(pairs, fmt.Sprintf("%d → "+ours, 5000+i, value)), append(answers, fmt.Sprintf(theirs, value))
		}
		d := defined(strings.Join(pairs, "|"))
		if v := judged(r, d, strings.Join(answers, "|")); v.Outcome != verdict.Correct {
			r.Fatalf("right answers are %s", v.Outcome)
		}
		at := rapid.IntRange(0, len(values)-1).Draw(r, "slip")
		answers[at] = fmt.Sprintf(theirs, values[at]+1)
		if v := judged(r, d, strings.Join(answers, "|")); v.Outcome != verdict.Wrong || v.Count(verdict.NotMet) != 1 {
			r.Fatalf("one wrong answer gives %+v", v.Checks)
		}
	})
}

func TestOneRulingHoldsForAllWhoAnswerAlike(t *testing.T) {
	question := judged(t, defined(divides), "sì|no|sì|no").Question
	for meaning, want := range map[verdict.Meaning]verdict.Outcome{verdict.Right: verdict.Correct, verdict.NotRight: verdict.Wrong} {
		ruling := verdict.Answer{Topic: question.Topic, About: question.About, Meaning: meaning}
		if v := judged(t, defined(divides), "Esito: Sì!|Esito: No!|Esito: Sì!|Esito: No!", ruling); v.Outcome != want {
			t.Errorf("after %s it is %s", meaning, v.Outcome)
		}
	}
}

func TestTheTeacherChoosesWhatCounts(t *testing.T) {
	d := defined(extreme)
	counting := func(d Definition) (texts []string) {
		for _, part := range slices.Concat(d.Parts()...) {
			if part.Counts {
				texts = append(texts, part.Text)
			}
		}
		return texts
	}
	const firstNumber = 2
	flipped := d.WithFlipped(0, PartID{Index: firstNumber})
	if all, some := counting(d), counting(flipped); fmt.Sprint(all, some) != "[1 9 2 5 7 8] [9 5 8]" {
		t.Error(all, some)
	}
	exact, loose := d, defined(mean)
	exact.Exact, loose.Tolerance = true, 0.5
	for name, v := range map[string]verdict.Verdict{
		"only the largest": judged(t, flipped, "9|5|8"), "any smallest": judged(t, flipped, "0 9|1 5|3 8"), "roughly": judged(t, loose, "1|6|3"),
		"exactly": judged(t, exact, "min: 1, max: 9 |min: 2, max: 5|min: 7, max: 8"),
	} {
		if v.Outcome != verdict.Correct {
			t.Errorf("%s is %s", name, v.Outcome)
		}
	}
	if v := judged(t, exact, "1 9|2 5|7 8"); v.Outcome != verdict.Wrong {
		t.Errorf("other words are %s", v.Outcome)
	}
}

func TestAnExerciseThatCannotTellIsRefused(t *testing.T) {
	for pairs, want := range map[string]error{
		"1 → 2": ErrTooFewCases, "1 → Totale 2|5 → Totale 2": ErrSameAnswers, "1 → 2|2 → ": CaseError{Case: "2", Defect: NoAnswer},
	} {
		if _, err := New(defined(pairs), nil); !errors.Is(err, want) {
			t.Errorf("%q: %v", pairs, err)
		}
	}
}
