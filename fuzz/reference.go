package fuzz

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/trenta/trenta/engine"
)

// dice is a source of chance that costs nothing to seed.
type dice struct{ rand.PCG }

func (d *dice) Intn(n int) int { return int(d.Uint64() % uint64(n)) }

// engineReference answers by a built-in game's rules.
type engineReference struct{ *Referee }

func (r engineReference) options() engine.Options {
	return engine.Options{Reading: r.Reading, Pinned: r.Pinned, Rand: &dice{*rand.NewPCG(1, 30)}}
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
				r.watchOn(s, t)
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

// watchOn adds the steps that the game wants to see after its open point.
func (r engineReference) watchOn(s *engine.Session, t *Trial) {
	open := t.Frames[t.Scored].Request
	watcher, ok := s.State().(engine.Watcher)
	if !ok || open.Name != "move" {
		return
	}
	if t.watch = watcher.Watch(); t.watch == nil {
		return
	}
	for range t.watch.Steps {
		f := Frame{Request: open}
		r.step(s, &f)
		t.Frames = append(t.Frames, f)
	}
}

func (r engineReference) judge(before *engine.Config, request engine.Request, got engine.Answer) (bool, *engine.Breach) {
	var breach *engine.Breach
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

func (r programReference) read(t *Trial, transcript *Transcript) (err error) {
	if fault := transcript.Fatal(); fault != nil {
		return fmt.Errorf("%s", fault.describe())
	}
	replies, loaded := transcript.Replies, false
	builtIn := shadow{engineReference: engineReference(r)}
	if r.Game != nil {
		builtIn.session = engine.NewSession(r.Game, r.Spec.Format, builtIn.options())
	}
	for i := range t.Frames {
		f, reply, touched := &t.Frames[i], replies[0], replies[1]
		replies = replies[2:]
		switch {
		case reply.Fault == nil:
			f.Reply = reply.Text
			loaded = loaded || f.Request.Name != "move" && r.changes(f.Request.Name)
			if touched.Fault == nil {
				if f.Outcome, err = r.Spec.Outcome(touched.Text); err != nil {
					return err
				}
			}
		case reply.Fault.Kind == Missing:
			return fmt.Errorf("%s", reply.Fault.describe())
		default:
			f.Refusal = "refused: " + reply.Fault.describe()
		}
		if r.changes(f.Request.Name) {
			shown := replies[0]
			if replies = replies[1:]; loaded {
				if err := r.shown(f, shown); err != nil {
					return err
				}
			}
		}
		if touched.Fault != nil && r.Game != nil {
			f.Outcome = builtIn.follow(f)
		}
		if r.opens(t, i) {
			break
		}
	}
	return nil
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

// A shadow plays the built-in game beside a reference that changes some of its
// rules and does not answer touched, so that the open points stay open.
type shadow struct {
	engineReference
	session *engine.Session
}

// follow returns what the built-in game makes of a frame, and goes on from the reference's board if it differs.
func (s *shadow) follow(f *Frame) engine.Outcome {
	own := Frame{Request: f.Request}
	s.step(s.session, &own)
	if f.Shown != "" && own.Shown != f.Shown {
		if c, err := s.Spec.Format.Parse(f.Shown); err == nil {
			s.session.Load(c)
		}
	}
	return own.Outcome
}

func (programReference) judge(*engine.Config, engine.Request, engine.Answer) (bool, *engine.Breach) {
	return false, nil
}
