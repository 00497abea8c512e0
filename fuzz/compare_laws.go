package fuzz

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// editionSteps is the number of steps, from the first that differs from an instructor's reference, in which
// a built-in game's laws are scored. Further on the game may come to a changed rule that the trial does not show.
const editionSteps = 3

// pastOpenPoint looks at the frames from the open point on. There, only a breach of a law is
// wrong, and a step that does not end. Play that goes as the reference's does has kept the laws.
func (c *comparison) pastOpenPoint() *Finding {
	t := c.trial
	var tracer *tracer
	parted := len(t.Frames) // the first frame that differs from the reference's
	for i := t.Scored; i < len(t.Frames); i++ {
		frame := &t.Frames[i]
		reply, shown := c.take(frame)
		if i < parted && reply.Fault == nil && shown.Fault == nil && shown.Text == frame.Shown {
			c.advance(frame.Shown)
			continue
		}
		if frame.Request.Name == "load" && i > t.Scored {
			if f, _ := c.examine(i, reply, shown); f != nil {
				return f
			}
		}
		f := c.openFinding(i, reply, shown)
		if i < parted && (f.Actual == nil || f.Expected == nil || !f.Actual.Equal(f.Expected)) {
			parted = i
		}
		var o engine.Observation
		// What stands in for a field that cannot be seen is the reference's value, which is no evidence here.
		if t.watch != nil && shown.Unseen == 0 && parted <= i {
			if tracer == nil {
				tracer = c.replay(i)
			}
			o = tracer.see(frame, f.Actual)
		}
		if o.Breach != nil && c.counts(o, i, parted) {
			f.breach(o.Breach, i == parted)
			return f
		}
		if f.Fault.Fatal() && f.Fault.Kind != Exit || f.Fault != nil && i == t.Scored && !o.Done && !c.mayThrow(frame) {
			_, open := c.Spec.Touched(t.Frames[t.Scored].Outcome)
			f.Want, f.Expected = "any result", nil
			f.Differences = []string{"the rules leave the result open here (" + strings.Join(open, ", ") + "), but there must be one"}
			return f
		}
		if f.Actual == nil || o.Breach != nil || shown.Unseen != 0 {
			return nil
		}
		c.before = strings.Trim(f.Got, "\r\n")
	}
	return nil
}

// openFinding starts the finding that frame i is wrong, with the implementation's result if it has one.
func (c *comparison) openFinding(i int, reply, shown Reply) *Finding {
	f := c.finding(i)
	f.Fault = reply.Fault
	if f.Fault == nil && c.trial.Frames[i].Shown != "" {
		c.read(f, shown)
	}
	if f.Actual != nil {
		f.InShow, f.Differences = false, nil // the grammar is scored on the steps that are compared exactly
	}
	return f
}

// replay returns a tracer that has seen the first n frames, on which the implementation agrees with the reference.
func (c *comparison) replay(n int) *tracer {
	tracer := c.trial.watch.tracer(c.Spec)
	for i := range n {
		f := &c.trial.Frames[i]
		tracer.see(f, c.scan(f.Shown))
	}
	return tracer
}

// counts reports whether a breach at frame i costs a mark. An edition may have
// changed a rule of the built-in game, so there it must be one that the reference keeps.
func (c *comparison) counts(o engine.Observation, i, parted int) bool {
	w := c.trial.watch
	if !w.edition || slices.ContainsFunc(c.Spec.Invariants, func(law engine.Invariant) bool { return law.Rule == o.Breach.Rule }) {
		return true
	}
	return i < parted+editionSteps && (o.Rules|o.Breach.Suspects|1<<o.Breach.Rule)&^w.kept == 0
}

// breach charges a law. The reference's result is shown only if it came from the same configuration.
func (f *Finding) breach(b *engine.Breach, sameStart bool) {
	f.Rules = 1<<b.Rule | b.Suspects
	f.Differences = append(f.Differences, b.Message)
	if sameStart && f.Actual != nil {
		f.Fields = WrongFields(f.Expected, f.Actual)
		f.Differences = append(f.Differences, oneOfSeveral)
	} else {
		f.Want, f.Expected = "any result that keeps the rule", nil
	}
}
