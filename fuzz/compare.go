package fuzz

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// A comparison walks through one transcript.
type comparison struct {
	*Referee
	trial   *Trial
	replies []Reply
	strict  bool
	before  string // the game so far
	// followed says that the trial is a copy, which has the implementation's own results.
	followed bool
}

// Compare returns the first departure of a transcript from a trial, or nil.
// Unless strict is set, it forgives a show whose meaning is clear but whose
// grammar is not right.
func (r *Referee) Compare(ctx context.Context, t *Trial, transcript *Transcript, strict bool) (*Finding, error) {
	c := comparison{Referee: r, trial: t, replies: transcript.Replies, strict: strict}
	f, err := c.walk(ctx)
	if f != nil {
		f.Output = transcript.Output
	}
	return f, err
}

func (c *comparison) walk(ctx context.Context) (*Finding, error) {
	for i := 0; i < c.trial.Scored; i++ {
		frame := &c.trial.Frames[i]
		reply, shown := c.take(frame)
		if reply.Fault == nil && shown.Fault == nil && frame.Refusal == "" && shown.Text == frame.Shown && (reply.Text == frame.Reply || frame.Shown != "") {
			c.advance(frame.Shown)
			continue
		}
		if reply.Fault == nil && shown.Fault == nil && frame.Refusal == "" && c.sameBoard(shown.Text, frame.Shown) {
			c.advance(frame.Shown)
			continue
		}
		f, other := c.examine(i, reply, shown)
		if f != nil {
			if right, err := c.allows(ctx, f); !right || err != nil {
				return f, err
			}
			other = f.Actual
		}
		if other != nil {
			if err := c.follow(ctx, i, other); err != nil {
				return nil, err
			}
		}
		c.advance(c.trial.Frames[i].Shown)
	}
	return c.pastOpenPoint(), nil
}

// sameBoard is the quick test for a reply that only splits its runs otherwise than the reference.
func (c *comparison) sameBoard(got, want string) bool {
	if want == "" {
		return false
	}
	config, departures, err := c.Spec.Format.Scan(strings.Trim(got, "\r\n"))
	var buf [256]byte
	return err == nil && len(departures) == 0 && string(c.Spec.Format.Append(buf[:0], config)) == want
}

func (c *comparison) advance(shown string) {
	if shown != "" {
		c.before = shown
	}
}

// take returns the replies to a frame's request and to the show after it.
func (c *comparison) take(f *Frame) (reply, shown Reply) {
	next := func() Reply {
		if len(c.replies) == 0 {
			return Reply{Fault: &Fault{Kind: Crash, Message: "the program had already ended"}}
		}
		r := c.replies[0]
		c.replies = c.replies[1:]
		return r
	}
	reply = next()
	if f.Shown != "" {
		shown = next()
	}
	return reply, shown
}

func (c *comparison) scan(text string) *engine.Config { return scanShown(c.Spec.Format, text) }

// finding starts the finding that frame i is wrong.
func (c *comparison) finding(i int) *Finding {
	frame := &c.trial.Frames[i]
	f := &Finding{Case: c.trial.caseUpTo(i + 1), Frames: c.trial.Frames[:i+1], Rules: frame.Outcome.Rules,
		Before: c.scan(c.before), Expected: c.scan(frame.Shown), Want: frame.Shown}
	if frame.Shown == "" {
		f.Want = frame.Reply
	}
	return f
}

// examine looks closely at a frame whose replies are not letter for letter the
// reference's. It returns a finding; or the configuration to go on from, if
// that is right but not the reference's; or neither.
func (c *comparison) examine(i int, reply, shown Reply) (*Finding, *engine.Config) {
	frame, f := &c.trial.Frames[i], c.finding(i)
	switch {
	case frame.Refusal != "" && !reply.Fault.refusal():
		f.Want, f.Got, f.Fault, f.Expected = "error", strings.TrimSpace("ok "+reply.Text), reply.Fault, nil
		if reply.Fault != nil {
			f.Got = ""
		}
		f.Differences = []string{"the request is illegal: " + frame.Refusal}
		return f, nil
	case frame.Refusal == "" && reply.Fault != nil:
		f.Fault = reply.Fault
		return f, nil
	case frame.Shown != "":
		if !c.read(f, shown) {
			return f, nil
		}
		if f.Expected != nil && f.Actual.Equal(f.Expected) {
			return nil, nil
		}
		f.compareBoards(c.Spec.Format)
	case frame.Refusal != "" || c.sameReply(frame, reply.Text):
		return nil, nil
	default:
		f.Got = reply.Text
	}
	if frame.Refusal != "" {
		f.Differences = append([]string{"a refused request must change nothing"}, f.Differences...)
		return f, nil
	}
	right, breach := c.reference().judge(f.Before, frame, engine.Answer{Text: reply.Text, Config: f.Actual})
	if right {
		return nil, f.Actual
	}
	f.blame(breach)
	return f, nil
}

// sameReply compares replies. Empty fields at the end may be left out.
func (c *comparison) sameReply(frame *Frame, got string) bool {
	if frame.Request.Name == "show" {
		actual := c.scan(got)
		return actual != nil && actual.Equal(c.scan(frame.Reply))
	}
	return strings.TrimRight(got, "\t") == strings.TrimRight(frame.Reply, "\t")
}

// read decodes the reply to a show into f.Actual. If it cannot, it says why in f and returns false.
func (c *comparison) read(f *Finding, shown Reply) bool {
	f.Got, f.Fault = shown.Text, shown.Fault
	if shown.Fault == nil {
		f.Actual, f.Differences = Decode(c.Spec.Format, shown, f.Expected, c.strict)
	}
	f.InShow = f.Fault != nil || f.Differences != nil
	return !f.InShow
}

// Decode reads a reply that should be a configuration, and says in words why it
// is none. Line ends around it do not matter. Fields that it could not observe
// are taken from expected. Unless strict is set, a clear meaning is enough.
func Decode(format *engine.Format, reply Reply, expected *engine.Config, strict bool) (*engine.Config, []string) {
	c, departures, err := format.Scan(strings.Trim(reply.Text, "\r\n"))
	if err != nil && format.Lines != nil && expected != nil {
		return nil, append([]string{fmt.Sprintf("the result is no board: %v", err)}, engine.LineDifferences(format.Print(expected), reply.Text)...)
	} else if err != nil {
		return nil, []string{fmt.Sprintf("the reply is no configuration: %v", err)}
	}
	if expected != nil {
		for field := range reply.Unseen.All() {
			c.Values[field] = expected.Values[field]
		}
	}
	if strict && len(departures) > 0 {
		return c, []string{fmt.Sprintf("the reply departs from the grammar: %v", departures[0])}
	}
	return c, nil
}

// follow works out the trial again from the implementation's own result at frame i, up to the next game that is begun.
func (c *comparison) follow(ctx context.Context, i int, actual *engine.Config) error {
	if !c.followed {
		own := *c.trial
		own.Frames, own.watch = slices.Clone(own.Frames), nil
		c.trial, c.followed = &own, true
	}
	t := c.trial
	rest := Case{Config: actual}
	end := i + 1
	for ; end < len(t.Frames) && (end >= t.Scored || !c.begins(&t.Frames[end])); end++ {
		rest.Steps = append(rest.Steps, t.Frames[end].Request)
	}
	trials, err := c.Prepare(ctx, []Case{rest})
	if err != nil {
		return err
	}
	if end == len(t.Frames) || trials[0].Scored <= len(rest.Steps) {
		end, t.Scored = len(t.Frames), i+max(trials[0].Scored, 1)
	}
	t.Frames[i].Shown = trials[0].Frames[0].Shown
	t.Frames = slices.Replace(t.Frames, i+1, end, trials[0].Frames[1:]...)
	return nil
}

// begins reports whether a frame begins a game, whatever the game was.
func (c *comparison) begins(f *Frame) bool {
	q := c.Spec.Query(f.Request.Name)
	return f.Refusal == "" && (f.Request.Name == "load" || q != nil && q.Changes && !q.NeedsGame)
}
