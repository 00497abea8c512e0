package fuzz

import "context"

// Confirm plays a run that failed again, so many times, each on a fresh program. It reports whether
// fails says so every time. A failure that is not confirmed is flaky, or needs what earlier runs left behind.
func Confirm(ctx context.Context, p Program, run Run, times int, fails func(*Transcript) (bool, error)) (bool, error) {
	run.Fresh = true
	for range times {
		transcripts, err := p.Run(ctx, []Run{run})
		if err != nil {
			return false, err
		}
		if again, err := fails(&transcripts[0]); !again || err != nil {
			return false, err
		}
	}
	return true, nil
}

// confirm returns the finding of a trial that fails like f every time on a fresh program, or else nil.
func (r *Referee) confirm(ctx context.Context, p Program, t *Trial, strict bool, f *Finding, times int) (again *Finding, err error) {
	steady, err := Confirm(ctx, p, t.Run, times, func(transcript *Transcript) (fails bool, err error) {
		again, err = r.Compare(ctx, t, transcript, strict)
		return again != nil && again.like(f), err
	})
	if !steady {
		return nil, err
	}
	return again, nil
}
