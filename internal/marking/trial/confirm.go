package trial

import (
	"context"
	"slices"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
)

// Mark tries a program and judges it. A failure counts only if it comes again, in a process
// of its own and with the luck that its author may have had.
func Mark(ctx context.Context, exercise Exercise, bench *Bench, wording Wording) (verdict.Verdict, Record, error) {
	record := exercise.Try(ctx, bench)
	if bench.Err != nil {
		return verdict.Verdict{}, record, bench.Err
	}
	first, repeated := exercise.Judge(record, wording), record
	repeated.Trials = slices.Clone(record.Trials)
	done := map[int]bool{}
	if first.Outcome == verdict.Wrong && bench.Zero != nil {
		if err := bench.Zero(ctx); err != nil {
			return verdict.Verdict{}, record, err
		}
	}
	for _, check := range first.Checks {
		if check.Standing != verdict.NotMet || done[check.Evidence.Trial] {
			continue
		}
		again, err := converse.Repeat(ctx, bench.Program, record.Trials[check.Evidence.Trial].Transcript)
		if err != nil {
			return verdict.Verdict{}, record, err
		}
		repeated.Trials[check.Evidence.Trial].Transcript, done[check.Evidence.Trial] = again, true
	}
	if len(done) == 0 {
		return first, record, nil
	}
	return confirmed(first, exercise.Judge(repeated, wording)), record, nil
}

// confirmed keeps the failures that the second verdict finds in the same trials.
func confirmed(first, second verdict.Verdict) verdict.Verdict {
	checks := slices.Clone(first.Checks)
	for i, check := range checks {
		again := second.Checks[i]
		if check.Standing == verdict.NotMet && (again.Standing != verdict.NotMet || again.Evidence.Trial != check.Evidence.Trial) {
			checks[i].Standing, checks[i].Reason = verdict.NotKnown, verdict.DoesNotRepeat
		}
	}
	v := verdict.Of(checks)
	v.Notes, v.Question = first.Notes, first.Question
	if v.Outcome == verdict.Wrong && second.Mistake == first.Mistake {
		v.Mistake = first.Mistake
	}
	return v
}
