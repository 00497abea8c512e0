package fuzz

import (
	"context"
	"slices"

	"github.com/trenta/trenta/engine"
)

// A watch is what a trial scores from its first open point on.
type watch struct {
	// monitor makes the game's monitor. It is nil if only the spec's invariants are checked.
	monitor func() engine.Monitor
	// edition says that the reference may have changed the rules that the monitor knows.
	edition bool
	// kept holds the rules that the reference was seen to keep in this trial.
	kept engine.Set
}

// A tracer checks the laws on the frames of one implementation: the monitor's, and the spec's invariants.
type tracer struct {
	spec    *engine.Spec
	monitor engine.Monitor
	last    *engine.Config
}

func (w *watch) tracer(spec *engine.Spec) *tracer {
	t := &tracer{spec: spec}
	if w.monitor != nil {
		t.monitor = w.monitor()
	}
	return t
}

// see takes the implementation's configuration after a frame's request, which is nil if it gave none.
func (t *tracer) see(f *Frame, after *engine.Config) (o engine.Observation) {
	if f.Shown == "" || f.Refusal != "" {
		return o
	}
	before := t.last
	t.last = after
	if f.Request.Name != "move" {
		if t.monitor != nil && after != nil {
			t.monitor.Load(after)
		}
		return o
	}
	if t.monitor != nil {
		o = t.monitor.Step(f.Request.Input(), after)
	}
	for _, law := range t.spec.Invariants {
		if o.Breach != nil || o.Done || before == nil || after == nil {
			break
		}
		o.Rules.Add(law.Rule)
		if message := law.Check(before, f.Request.Input(), after); message != "" {
			o.Breach = &engine.Breach{Rule: law.Rule, Message: message}
		}
	}
	return o
}

func scanShown(format *engine.Format, text string) *engine.Config {
	if text == "" {
		return nil
	}
	c, _, _ := format.Scan(text) // nil if a recorded value is no configuration
	return c
}

// newWatch returns a watch for the game's laws and the spec's, or nil if there are none.
func (r *Referee) newWatch(edition bool) *watch {
	if game, ok := r.Game.(engine.Monitored); ok {
		options := engineReference{r}.options()
		return &watch{monitor: func() engine.Monitor { return game.Monitor(options) }, edition: edition}
	}
	if len(r.Spec.Invariants) > 0 {
		return &watch{}
	}
	return nil
}

// Watch makes a trial of [NewTrial] score the laws from its first open point
// on. Its frames are taken to be those of an instructor's own reference.
func (r *Referee) Watch(t *Trial) {
	t.watch = r.newWatch(true)
	r.trim(t)
	t.plan()
}

// trim ends a trial where the laws have no more to say of the reference's play,
// or where that breaks one, as a changed rule may. From the open point on, each
// frame gets the rules that the laws put to the test. It returns the number of
// steps that are missing to see the consequences of the first open one.
func (r *Referee) trim(t *Trial) (missing int) {
	if t.Scored == len(t.Frames) || t.watch == nil {
		t.Frames, t.watch = t.Frames[:min(len(t.Frames), t.Scored+1)], nil
		return 0
	}
	tracer, end, wanted := t.watch.tracer(r.Spec), 0, 0
	for ; end < len(t.Frames) && (end < t.Scored || r.canWatch(t, end)); end++ {
		f := &t.Frames[end]
		o := tracer.see(f, scanShown(r.Spec.Format, f.Shown))
		if o.Breach != nil || o.Done {
			break
		}
		if end >= t.Scored {
			f.Outcome.Rules = o.Rules
		}
		t.watch.kept |= o.Rules | f.Outcome.Rules
		if end == t.Scored {
			wanted = end + 1 + o.Wait
		}
	}
	if end == len(t.Frames) {
		return max(wanted-end, 0)
	}
	if end <= t.Scored {
		t.watch = nil
	}
	t.Frames = t.Frames[:max(end, t.Scored+1)]
	return 0
}

// canWatch reports whether the laws cover a frame at or past the open point:
// a step, or the load of a plain game, at no open point that the monitor does not know.
func (r *Referee) canWatch(t *Trial, i int) bool {
	f := &t.Frames[i]
	open := f.Outcome.Open &^ r.Pinned
	if t.watch.monitor != nil && open>>len(r.Game.Spec().OpenPoints) != 0 {
		return false
	}
	return f.Refusal == "" && f.Shown != "" && (f.Request.Name == "move" || f.Request.Name == "load" && open == 0)
}

// lengthen answers again each trial that ends too soon after its open point, with that step repeated.
func (r *Referee) lengthen(ctx context.Context, trials []*Trial, missing []int) {
	var short, longer []*Trial
	for i, t := range trials {
		if missing[i] > 0 {
			more := slices.Repeat([]engine.Request{t.Frames[t.Scored].Request}, missing[i])
			short, longer = append(short, t), append(longer, r.newTrial(Case{t.Case.Config, slices.Concat(t.Case.Steps, more)}))
		}
	}
	// A reference may give up in steps that nobody asked for. The trials then stay as they are.
	if len(longer) == 0 || r.reference().answer(ctx, longer) != nil {
		return
	}
	for i, t := range longer {
		r.trim(t)
		*short[i] = *t
	}
}
