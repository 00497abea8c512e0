package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// source is a random source that costs nothing to seed.
type source struct{ rand.PCG }

func (d *source) Intn(n int) int { return int(d.Uint64() % uint64(n)) }

// engineReference answers by a built-in game's rules.
type engineReference struct{ *Referee }

func (r engineReference) options() engine.Options {
	return engine.Options{Reading: r.Reading, Pinned: r.Pinned, Rand: &source{*rand.NewPCG(1, 30)}}
}

func (r engineReference) answer(_ context.Context, trials []*Trial) error {
	for _, t := range trials {
		s := engine.NewSession(r.Game, r.Spec.Format, r.options())
		for i := range t.Frames {
			if f := &t.Frames[i]; i == 0 && t.Case.Config != nil {
				f.Outcome, f.Shown = s.Load(t.Case.Config), f.Request.Args[0]
			} else {
				r.step(s, f)
			}
			if r.opens(t, i) {
				t.Scored, t.watch = i, cmp.Or(watcherWatch(s.State(), t.Frames[:i+1]), r.newWatch(false))
			}
			if i == t.Scored && t.watch == nil {
				break
			}
		}
	}
	return nil
}

func (r engineReference) step(s *engine.Session, f *Frame) {
	a, err := s.Do(f.Request)
	if err != nil {
		f.Refusal = err.Error()
	}
	f.Reply, f.Outcome = a.Text, a.Outcome
	if s.State() != nil && r.changes(f.Request.Name) {
		f.Shown = r.Spec.Format.Print(s.State().Config())
	}
}

func (r engineReference) judge(before *engine.Config, f *Frame, got engine.Answer) (bool, *engine.Breach) {
	var breach *engine.Breach
	request := f.Request
	if j, ok := r.Game.(engine.Judge); ok && request.Name == "move" && before != nil && got.Config != nil {
		breach = j.Judge(before, request.Input(), got.Config, r.options())
	} else if q := r.Spec.Query(request.Name); q != nil && q.Judge != nil {
		breach = q.Judge(before, request.Args, got, r.options())
	} else {
		return false, nil
	}
	return breach == nil, breach
}

// programReference answers by an instructor's program.
type programReference struct{ *Referee }

func (r programReference) answer(ctx context.Context, trials []*Trial) error {
	runs := make([]Run, len(trials))
	for i, t := range trials {
		runs[i].Fresh = t.Case.Config == nil && len(t.Frames) > 0 && t.Frames[0].Request.Name == "move"
		for _, f := range t.Frames {
			runs[i].Requests = append(runs[i].Requests, f.Request, engine.Request{Name: "touched"})
			if r.changes(f.Request.Name) {
				runs[i].Requests = append(runs[i].Requests, engine.Request{Name: "show"})
			}
		}
	}
	transcripts, err := r.Reference.Run(ctx, runs)
	if err != nil {
		return err
	}
	for i := range transcripts {
		if err := r.read(trials[i], &transcripts[i]); err != nil {
			return fmt.Errorf("the assignment's reference is at fault: %w\nafter: %s", err, describe(trials[i]))
		}
	}
	return nil
}

func describe(t *Trial) string {
	var requests []string
	for _, f := range t.Frames {
		requests = append(requests, f.Request.String())
	}
	return fmt.Sprintf("%.600s", strings.Join(requests, "; "))
}

func (f *Fault) describe() string {
	return strings.Join(append([]string{f.Message}, f.Where[:min(len(f.Where), 1)]...), " at ")
}

// read fills in a trial's frames. A mistake of the reference past an open point only ends the trial.
func (r programReference) read(t *Trial, transcript *Transcript) error {
	if fault := transcript.Fatal(); fault != nil {
		return errors.New(strings.TrimSpace(fault.describe() + "\n" + transcript.Output))
	}
	n, err := r.readFrames(t, transcript.Replies)
	if err != nil && n <= t.Scored {
		return err
	}
	t.Frames = t.Frames[:n]
	return nil
}

// readFrames returns the number of frames that it has filled in.
func (r programReference) readFrames(t *Trial, replies []Reply) (n int, err error) {
	loaded, builtIn := false, fallbackEngine{engineReference: engineReference(r)}
	for i := range t.Frames {
		f, reply, touched := &t.Frames[i], replies[0], replies[1]
		replies = replies[2:]
		moved := loaded && f.Request.Name == "move"
		switch {
		case reply.Fault == nil:
			f.Reply = reply.Text
			loaded = loaded || f.Request.Name != "move" && r.changes(f.Request.Name)
		case reply.Fault.Kind == Missing:
			return i, errors.New(reply.Fault.describe())
		default:
			f.Refusal = reply.Fault.describe()
		}
		if r.changes(f.Request.Name) {
			shown := replies[0]
			replies = replies[1:]
			if loaded {
				if err := r.shown(f, shown); err != nil {
					return i, err
				}
			}
		}
		switch {
		case touched.Fault == nil && (reply.Fault == nil || moved):
			f.Outcome, err = r.Spec.Outcome(touched.Text)
		case touched.Fault != nil && moved && (touched.Fault.Kind != Missing || r.addsOpenPoints()):
			err = fmt.Errorf("it must answer touched, or the open points would be scored, but %s", touched.Fault.describe())
		case touched.Fault != nil && r.Game != nil:
			f.Outcome = builtIn.follow(f)
		}
		if err != nil {
			return i, err
		}
		fair := i == 0 && t.Case.Config != nil || moved && (len(f.Request.Args) == 0 && r.Spec.Inputs == nil || slices.Contains(r.Spec.Inputs, f.Request.Input()))
		if fair && reply.Fault.Accident() && f.Outcome.Open == 0 {
			return i, errors.New(reply.Fault.describe())
		}
		if r.opens(t, i) {
			t.Scored, t.watch = i, r.newWatch(true)
		}
	}
	return len(t.Frames), nil
}

// addsOpenPoints reports whether some open point is known to the reference alone.
func (r programReference) addsOpenPoints() bool {
	if r.Game == nil {
		return len(r.Spec.OpenPoints) > 0
	}
	return len(r.Spec.OpenPoints) > len(r.Game.Spec().OpenPoints)
}

func (r programReference) shown(f *Frame, reply Reply) error {
	if reply.Fault != nil {
		return fmt.Errorf("show gives %s", reply.Fault.describe())
	}
	c, departures, err := r.Spec.Format.Scan(strings.Trim(reply.Text, "\r\n"))
	if err == nil && len(departures) > 0 {
		err = departures[0]
	}
	if err != nil {
		return fmt.Errorf("show gives %.200q, which is no configuration: %w", reply.Text, err)
	}
	f.Shown = r.Spec.Format.Print(c)
	return nil
}

// judge takes the built-in game's other right answers, wherever the reference's is one of them.
func (r programReference) judge(before *engine.Config, f *Frame, got engine.Answer) (bool, *engine.Breach) {
	if r.Game == nil {
		return false, nil
	}
	own := engine.Answer{Text: f.Reply}
	if f.Shown != "" {
		own.Config, _, _ = r.Spec.Format.Scan(f.Shown) // it was printed here
	}
	if unchanged, _ := engineReference(r).judge(before, f, own); !unchanged {
		return false, nil
	}
	return engineReference(r).judge(before, f, got)
}

// allows asks a reference that judges steps whether a finding's result is right too. If it is not, the finding says why.
func (r *Referee) allows(ctx context.Context, f *Finding) (bool, error) {
	format, frame := r.Spec.Format, f.Frames[len(f.Frames)-1]
	if !r.Judged || frame.Request.Name != "move" || frame.Refusal != "" || f.InShow || f.Before == nil || f.Actual == nil || format.Legal(f.Actual) != nil {
		return false, nil
	}
	request := engine.Request{Name: "judge", Args: []string{format.Print(f.Before), frame.Request.Input(), format.Print(f.Actual)}}
	transcripts, err := r.Reference.Run(ctx, []Run{{Requests: []engine.Request{request}}})
	if err != nil {
		return false, err
	}
	reply := transcripts[0].Replies[0]
	if reply.Fault != nil {
		return false, fmt.Errorf("the assignment's reference is at fault: %s\nafter: %.600q", reply.Fault.describe(), request)
	}
	if reply.Text == "true" {
		return true, nil
	}
	if reason := strings.TrimSpace(strings.TrimPrefix(reply.Text, "false")); reason != "" {
		f.Differences = []string{reason}
	}
	f.Differences = append(f.Differences, oneOfSeveral)
	return false, nil
}
