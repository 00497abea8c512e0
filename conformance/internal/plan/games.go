package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// WrittenGame returns the trial of a written game, after checking what is written against the reference.
func (p *Planner) WrittenGame(r *fuzz.Referee, c *suite.Case) (*fuzz.Trial, error) {
	if p.Recorded() {
		return p.recordedGame(c)
	}
	written, asked := WrittenCase(r.Spec.Format, c), p.playingOn(r)
	asked.Written = !c.Suite.Inherited
	trials, err := asked.Prepare(p.ctx, []fuzz.Case{written})
	if err != nil {
		return nil, c.Suite.Fault(c.Line, "%w", err)
	}
	t := trials[0]
	t.Run.Fresh = c.Fresh && p.SpeaksProtocol()
	if !c.Suite.Inherited {
		return t, p.validateGame(c, written)
	}
	// An inherited case gives way to a changed rule, unless it no longer tests what it was written for.
	for i, f := range t.Frames[:t.Scored] {
		if (f.Refusal != "") != c.Steps[i].Refused {
			return nil, nil
		}
	}
	return t, nil
}

// playingOn returns a copy of a referee that plays past the end of a game, since a written case may be about what happens there.
func (p *Planner) playingOn(r *fuzz.Referee) *fuzz.Referee {
	on := *r
	if p.Reference != nil {
		on.Reference = p.Reference
	}
	return &on
}

// WrittenCase returns the requests of a written game.
func WrittenCase(format *engine.Format, c *suite.Case) (written fuzz.Case) {
	for i, step := range c.Steps {
		if args := step.Request.Args; i == 0 && step.Request.Name == script.Load && len(args) == 1 {
			// As a configuration the board can be shrunk; but one that is split otherwise must be sent as it is.
			if config, err := format.Parse(args[0]); err == nil && format.Print(config) == args[0] {
				written.Config = config
				continue
			}
		}
		written.Steps = append(written.Steps, step.Request)
	}
	return written
}

// Author returns the referee under which a case's right answers were written down.
func (p *Planner) Author(c *suite.Case) *fuzz.Referee {
	r := p.playingOn(p.Referee(engine.Reading{}))
	r.Pinned = ^engine.Set(0)
	for name, value := range p.Assignment.Pins {
		r.Reading[name] = value
	}
	for _, condition := range c.When {
		name, value, _ := strings.Cut(condition, "=")
		r.Reading[name] = value
	}
	return r
}

func (p *Planner) validateGame(c *suite.Case, written fuzz.Case) error {
	r := p.Author(c)
	trials, err := r.Prepare(p.ctx, []fuzz.Case{written})
	if err != nil {
		return c.Suite.Fault(c.Line, "%w", err)
	}
	for i, step := range c.Steps {
		switch f := trials[0].Frames[i]; {
		case step.Refused && f.Refusal == "":
			return c.Suite.Fault(step.Line, "the reference takes %s, so it cannot be marked with !", step.Request)
		case !step.Refused && f.Refusal != "":
			return c.Suite.Fault(step.Line, "the reference refuses %s: %s", step.Request, f.Refusal)
		case step.Reply != nil && strings.TrimRight(*step.Reply, "\t") != strings.TrimRight(f.Reply, "\t"):
			return c.Suite.Fault(step.Line, "the reference replies %q to %s, not %q; fix the line, or run trenta record", f.Reply, step.Request, *step.Reply)
		case step.Shown == nil:
		case f.Shown == "":
			return c.Suite.Fault(step.Line, "expect follows a request that changes a loaded game, and %s does not", step.Request.Name)
		default:
			want, _, err := r.Spec.Format.Scan(*step.Shown)
			if err != nil {
				return c.Suite.Fault(step.Line, "what follows expect is no configuration: %w", err)
			}
			if got, _, _ := r.Spec.Format.Scan(f.Shown); !got.Equal(want) && !r.Judged {
				return c.Suite.Fault(step.Line, "the reference gives '%s', where %s; fix the line, or run trenta record", strings.ReplaceAll(f.Shown, "\n", `\n`), strings.Join(r.Spec.Format.Differences(want, got), "; "))
			}
		}
	}
	return nil
}

// recordedGame returns the trial of a game whose right answers are all written down.
func (p *Planner) recordedGame(c *suite.Case) (*fuzz.Trial, error) {
	var frames []fuzz.Frame
	shown, scored := "", len(c.Steps)
	for i, step := range c.Steps {
		outcome, err := p.Assignment.Spec.Outcome(step.Touched)
		if err != nil {
			return nil, c.Suite.Fault(step.Line, "%w", err)
		}
		f := fuzz.Frame{Request: step.Request, Reply: *cmp.Or(step.Reply, new("")), Shown: *cmp.Or(step.Shown, new("")), Outcome: outcome}
		switch name := step.Request.Name; {
		case step.Refused:
			f.Refusal = "the suite says so"
			if name == script.Load || name == script.Move {
				f.Shown = shown
			}
		case name == script.Load:
			f.Shown = cmp.Or(f.Shown, step.Request.Input())
		case step.Shown == nil && step.Reply == nil:
			return nil, c.Suite.Fault(step.Line, "there is no reference to say what %s gives: write it down with expect or ==, or name one under [reference]", step.Request)
		}
		if _, _, err := p.Assignment.Spec.Format.Scan(f.Shown); f.Shown != "" && err != nil {
			return nil, c.Suite.Fault(step.Line, "this is no configuration: %w", err)
		}
		frames, shown = append(frames, f), cmp.Or(f.Shown, shown)
		if outcome.Open&^p.Pinned != 0 {
			scored = min(scored, i)
		}
		if i == scored && !c.Watched {
			break
		}
	}
	t := fuzz.NewTrial(frames)
	t.Scored, t.Run.Fresh = scored, c.Fresh && p.SpeaksProtocol()
	if c.Edition {
		p.Referee(p.FirstReading()).Watch(t)
	} else if c.Watched && p.Assignment.Game != nil {
		return p.rewatch(t)
	}
	return t, nil
}

// rewatch gives a recorded game the built-in game's laws, which cannot be written down, if that game plays it alike.
func (p *Planner) rewatch(recorded *fuzz.Trial) (*fuzz.Trial, error) {
	trials, err := p.Referee(p.FirstReading()).Prepare(p.ctx, []fuzz.Case{recorded.Case})
	if err != nil {
		return nil, err
	}
	t, n := trials[0], len(recorded.Frames)
	if t.Watched() && t.Scored == recorded.Scored && len(t.Frames) >= n && slices.EqualFunc(t.Frames[:n], recorded.Frames, func(a, b fuzz.Frame) bool { return a.Shown == b.Shown }) {
		return t, nil
	}
	return recorded, nil
}
