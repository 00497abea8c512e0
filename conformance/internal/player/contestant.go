package player

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Contestant is a submission that plays one game after another, in a confined
// process of its own. It is not safe for concurrent use.
type Contestant struct {
	// Class is the class that plays, if the submission is a library.
	Class string
	// Warnings concern the submission.
	Warnings []string

	submission *target.Submission
	arena      engine.Arena
	// output is the last that it printed in this game.
	output string
	// running says that its process has had a request, playing that it waits for a turn.
	running, playing bool
	// mustRestart says that it does not take the end of a game well, so that its process is ended instead.
	mustRestart bool
	// permanent is a fault that every game would begin with.
	permanent *fuzz.Fault
}

// ErrCannotPlay says that a submission does not build, or holds no player.
var ErrCannotPlay = errors.New("it cannot play")

// Enter returns a launched submission as a contestant, whose Close closes it.
func Enter(ctx context.Context, p *plan.Planner, s *target.Submission) (*Contestant, error) {
	if reason := s.Unrunnable(); reason != "" {
		return nil, fmt.Errorf("%w: %s", ErrCannotPlay, reason)
	}
	j, err := NewJudge(ctx, p, s)
	if err != nil {
		return nil, err
	}
	c := j.player
	if c.permanent != nil {
		return nil, fmt.Errorf("%w: %s", ErrCannotPlay, c.permanent.Message)
	}
	c.Warnings = s.Warnings
	c.Rest()
	return c, nil
}

// Move returns the next move, which may be none, given what came of the last.
// An empty seen begins a game. After a fault, or the end of ctx, that game cannot go on.
func (c *Contestant) Move(ctx context.Context, seen string) (string, *verdict.Fault, error) {
	move, fault, err := c.move(ctx, seen)
	return move, target.Describe(c.submission, fault), err
}

func (c *Contestant) move(ctx context.Context, seen string) (string, *fuzz.Fault, error) {
	var reply fuzz.Reply
	var err error
	if seen == "" {
		reply, err = c.begin(ctx, assignment.PlayRequest)
	} else {
		reply, err = c.ask(ctx, engine.Request{Name: assignment.TurnRequest, Args: []string{seen}}, false)
	}
	move, none := strings.TrimSpace(reply.Text), c.arena.Frame([]string{""}, false)
	switch {
	case err != nil || reply.Fault != nil:
	case move == "" && c.isClass():
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: "play returned before the game had ended"}
	case move == "":
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: "it replied a bare ok before the game had ended; the move follows ok after a tab"}
	case move != none && !slices.Contains(c.arena.Moves(), move):
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: fmt.Sprintf("it replied %.40q, which is none of %s", move, strings.Join(c.arena.Moves(), ", "))}
	}
	c.playing = err == nil && reply.Fault == nil
	if !c.playing || move == none {
		move = ""
	}
	return move, reply.Fault, err
}

func (c *Contestant) isClass() bool {
	_, ok := c.submission.Target.(classPlayers)
	return ok
}

// begin sends the first request of a game.
func (c *Contestant) begin(ctx context.Context, name string) (fuzz.Reply, error) {
	c.output = ""
	if c.permanent != nil {
		return fuzz.Reply{Fault: c.permanent}, nil
	}
	r, used := engine.Request{Name: name}, c.running
	if c.isClass() {
		r.Args = []string{c.Class}
	}
	reply, err := c.ask(ctx, r, true)
	if err == nil && used && reply.Fault.Fatal() {
		c.mustRestart = true // it may serve only one game
		reply, err = c.ask(ctx, r, true)
	}
	if f := reply.Fault; name == assignment.PlayRequest && f != nil && (f.Kind == fuzz.Timeout || f.Kind == fuzz.Unflushed) {
		c.permanent = f
	}
	return reply, err
}

func (c *Contestant) ask(ctx context.Context, r engine.Request, first bool) (fuzz.Reply, error) {
	t, err := c.submission.Ask(ctx, r, first)
	c.running = err == nil && t.Fatal() == nil
	if err != nil {
		return fuzz.Reply{}, err
	}
	const kept = 600
	c.output += t.Output
	c.output = c.output[max(0, len(c.output)-kept):]
	return t.Replies[0], nil
}

// end tells the player how its game ended. It returns a fault unless the player then stops.
func (c *Contestant) end(ctx context.Context, seen string) (*fuzz.Fault, error) {
	r := engine.Request{Name: assignment.TurnRequest, Args: []string{seen}}
	goesOn := "it replied with another move; after " + seen + " the reply is a bare ok"
	if c.isClass() {
		r.Name, goesOn = assignment.EndRequest, "play does not return: it calls move again and again, though each call gives "+seen
	}
	reply, err := c.ask(ctx, r, false)
	if reply.Fault == nil && strings.TrimSpace(reply.Text) != "" {
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: goesOn}
	}
	c.playing = false
	if !c.isClass() && reply.Fault != nil {
		c.mustRestart = true
		c.Rest()
	}
	return reply.Fault, err
}

// Leave takes the player out of its game, and sees that nothing of that game
// runs on. Seen is what it last saw. How it takes the end costs it nothing here.
func (c *Contestant) Leave(ctx context.Context, seen string) (err error) {
	switch {
	case !c.running:
	case c.isClass():
		var reply fuzz.Reply
		reply, err = c.ask(ctx, c.submission.Target.(classPlayers).Dismiss(), false)
		if c.submission.Value(reply).Text != "true" {
			c.Rest()
		}
	case c.playing && !c.mustRestart && seen == engine.Win:
		_, err = c.end(ctx, seen)
	case c.playing && !c.mustRestart:
		_, err = c.end(ctx, engine.GameOver)
	default:
		c.Rest()
	}
	return err
}

// Rest ends the process. The next game starts another.
func (c *Contestant) Rest() {
	c.submission.Stop()
	c.running, c.playing = false, false
}

// Close ends the process, and removes its files.
func (c *Contestant) Close() { c.submission.Close() }
