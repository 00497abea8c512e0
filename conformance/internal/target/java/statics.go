package java

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// An isolation is how far one run is kept from the static state that earlier ones leave.
type isolation int

const (
	// restoreVarying leaves a static field alone, unless it has been seen to change from run to run.
	restoreVarying isolation = iota
	// restoreData restores all static data, but no logger, timer or pool.
	restoreData
	// freshClasses makes every run a fresh one.
	freshClasses
)

// statics is what is done about one submission's static fields.
type statics struct {
	isolation isolation
	// Of the fields that vary, some are restored, and some are kept because restoring them does harm.
	restored, kept []string
}

// setStatics tells the adapter of a new policy, with its next run.
func (c *classes) setStatics(s statics) {
	c.statics = s
	fields := s.restored
	if s.isolation == restoreData {
		fields = []string{"*"}
	}
	c.SetOpening(c.opening + string(wire.AppendLine(nil, "restore", fields...)))
}

// Isolate implements [target.Isolator].
func (c *classes) Isolate() bool {
	if c.statics.isolation == freshClasses {
		return false
	}
	c.setStatics(statics{isolation: c.statics.isolation + 1})
	c.Stop() // what has been restored so far may not fit the new policy
	return true
}

// Run implements [target.Target].
func (c *classes) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := c.runIsolated(ctx, ways, runs)
	if err != nil {
		return nil, err
	}
	// A full disk shows as an exception, or else as a wrong reply, which is asked for again in a fresh run.
	if !slices.ContainsFunc(runs, func(r fuzz.Run) bool { return r.Fresh }) && !slices.ContainsFunc(transcripts, hasFault) {
		return transcripts, nil
	}
	return transcripts, c.disk.check(c.Stop)
}

func (c *classes) runIsolated(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	switch c.statics.isolation {
	case restoreVarying:
		return c.runRestoringVarying(ctx, ways, runs)
	case freshClasses:
		runs = fresh(runs)
	}
	return c.Target.Run(ctx, ways, runs)
}

// runRestoringVarying sends runs again if they show that a static field varies, this time with that field restored
// before each, so that no caller takes a reply that an earlier run has spoilt.
func (c *classes) runRestoringVarying(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	first, varying, err := c.runAndWatch(ctx, ways, runs)
	if err != nil || len(varying) == 0 {
		return first, err
	}
	before := c.statics
	c.setStatics(statics{restored: slices.Concat(before.restored, varying), kept: before.kept})
	second, err := c.Target.Run(ctx, ways, runs)
	if err != nil {
		return nil, err
	}
	for i := range min(len(first), len(second)) {
		if sameReplies(first[i], second[i]) {
			continue
		}
		// A field may depend on another that is set once, as a cache does on a flag. New classes show which reply is true.
		alone, err := c.Target.Run(ctx, ways, fresh(runs[i:i+1]))
		if err != nil || !sameReplies(alone[0], first[i]) {
			return second, err
		}
		c.setStatics(statics{restored: before.restored, kept: slices.Concat(before.kept, varying)})
		return first, nil
	}
	return second, nil
}

// runAndWatch also returns the fields that have newly been seen to vary.
func (c *classes) runAndWatch(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, []string, error) {
	question := fuzz.Run{Requests: []engine.Request{adapted.Eval(expr.Apply("varying"))}}
	transcripts, err := c.Target.Run(ctx, ways, append(slices.Clip(runs), question))
	if err != nil || len(transcripts) <= len(runs) {
		return transcripts, nil, err
	}
	var varying []string
	if answer := transcripts[len(runs)].Replies[0]; answer.Fault == nil {
		varying = slices.DeleteFunc(strings.Fields(c.Value(answer).Text), func(field string) bool {
			return slices.Contains(c.statics.restored, field) || slices.Contains(c.statics.kept, field)
		})
	}
	return transcripts[:len(runs)], varying, nil
}

func fresh(runs []fuzz.Run) []fuzz.Run {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Fresh = true
	}
	return runs
}

func hasFault(t fuzz.Transcript) bool {
	return slices.ContainsFunc(t.Replies, func(r fuzz.Reply) bool { return r.Fault != nil })
}

func sameReplies(a, b fuzz.Transcript) bool { return reflect.DeepEqual(a.Replies, b.Replies) }
