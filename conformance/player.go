package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// The requests of a player, which are also the ways to reach a Java one. Only
// Java has end, the turn after which the game is over.
const playRequest, turnRequest, endRequest = "play", "turn", "end"

// Arena returns the game if submissions to the assignment are its players, and else nil.
func (a *Assignment) Arena() engine.Arena {
	if arena, ok := a.game.(engine.Arena); ok && a.library.Families[playRequest] != nil {
		return arena
	}
	return nil
}

// orBestPlayer adds the requests of a player, if the assignment has them, to a referee's.
func (a *Assignment) orBestPlayer(seed int64, referee func(engine.Request) (string, error)) func(engine.Request) (string, error) {
	arena := a.Arena()
	if arena == nil {
		return referee
	}
	names := arena.Players()
	return a.playerAnswers(names[len(names)-1], seed, referee)
}

// playerAnswers answers as a built-in player does, and leaves other requests to the referee.
func (a *Assignment) playerAnswers(name string, seed int64, referee func(engine.Request) (string, error)) func(engine.Request) (string, error) {
	arena, dice := a.Arena(), rand.New(rand.NewSource(seed))
	var p engine.Player
	return func(r engine.Request) (string, error) {
		switch states := []string{engine.Go, engine.Collision, engine.Win, engine.GameOver}; {
		case r.Name == playRequest:
			p = arena.Player(name, dice)
			return p.Move(""), nil
		case r.Name != turnRequest:
			return referee(r)
		case p == nil:
			return "", errors.New("no game has begun: send play first")
		case !slices.Contains(states, r.Input()):
			return "", fmt.Errorf("turn takes one of %s", strings.Join(states, ", "))
		}
		return p.Move(r.Input()), nil
	}
}

// A Contestant is a submission that plays one game after another, in a confined
// process of its own. It is not safe for concurrent use.
type Contestant struct {
	// Class is the Java class that plays.
	Class string
	// Warnings concern the submission.
	Warnings []string

	exam  *exam
	arena engine.Arena
	// output is the last that it printed in this game.
	output string
	// running says that its process has had a request, playing that it waits for a turn.
	running, playing bool
	// rude says that it does not take the end of a game well, so that its process is ended instead.
	rude bool
	// hopeless is a fault that every game would begin with.
	hopeless *fuzz.Fault
}

// ErrCannotPlay says that a submission does not build, or holds no player.
var ErrCannotPlay = errors.New("it cannot play")

// Enter builds the player in a private folder. The contestant must be closed.
func (e *Examiner) Enter(ctx context.Context, dir string) (*Contestant, error) {
	if e.assignment.Arena() == nil {
		return nil, fmt.Errorf("%s does not grade players", e.assignment.Name)
	}
	s, err := e.launch(ctx, dir)
	if err != nil {
		if s != nil {
			s.close()
		}
		return nil, err
	}
	var c *Contestant
	if reason := cmp.Or(s.refused, s.notBuilt); reason != "" {
		err = fmt.Errorf("%w: %s", ErrCannotPlay, reason)
	} else if c, err = e.newExam(ctx, s).choosePlayer(); err == nil && c.hopeless != nil {
		err = fmt.Errorf("%w: %s", ErrCannotPlay, c.hopeless.Message)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	c.Warnings = s.warnings
	c.Rest()
	return c, nil
}

// Move returns the next move, which may be none, given what came of the last.
// An empty seen begins a game. After a fault, or the end of ctx, that game cannot go on.
func (c *Contestant) Move(ctx context.Context, seen string) (string, *Fault, error) {
	move, fault, err := c.move(ctx, seen)
	return move, c.exam.describe(fault), err
}

func (c *Contestant) move(ctx context.Context, seen string) (string, *fuzz.Fault, error) {
	var reply fuzz.Reply
	var err error
	if seen == "" {
		reply, err = c.begin(ctx, playRequest)
	} else {
		reply, err = c.ask(ctx, engine.Request{Name: turnRequest, Args: []string{seen}}, false)
	}
	move, none := strings.TrimSpace(reply.Text), c.arena.Frame([]string{""}, false)
	switch {
	case err != nil || reply.Fault != nil:
	case move == "" && c.isJava():
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: "play returned before the game had ended"}
	case move == "":
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: "it replied a bare ok before the game had ended; the move follows ok after a tab"}
	case move != none && !slices.Contains(c.arena.Moves(), move):
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: fmt.Sprintf("it replied %.40q, which is none of %s", move, strings.Join(c.arena.Moves(), ", "))}
	}
	if c.playing = err == nil && reply.Fault == nil; !c.playing || move == none {
		move = ""
	}
	return move, reply.Fault, err
}

func (c *Contestant) isJava() bool { return c.exam.subject.java != nil }

// begin sends the first request of a game.
func (c *Contestant) begin(ctx context.Context, name string) (fuzz.Reply, error) {
	if c.output = ""; c.hopeless != nil {
		return fuzz.Reply{Fault: c.hopeless}, nil
	}
	r, used := engine.Request{Name: name}, c.running
	if c.isJava() {
		r.Args = []string{c.Class}
	}
	reply, err := c.ask(ctx, r, true)
	if err == nil && used && reply.Fault.Fatal() {
		c.rude = true // it may serve only one game
		reply, err = c.ask(ctx, r, true)
	}
	if f := reply.Fault; name == playRequest && f != nil && (f.Kind == fuzz.Timeout || f.Kind == fuzz.Unflushed) {
		c.hopeless = f
	}
	return reply, err
}

func (c *Contestant) ask(ctx context.Context, r engine.Request, first bool) (fuzz.Reply, error) {
	if c.exam.subject.driver == nil { // a player in this process, which keeps its state from run to run
		transcripts, err := c.exam.subject.program.Run(ctx, []fuzz.Run{{Requests: []engine.Request{r}}})
		if err != nil {
			return fuzz.Reply{}, err
		}
		return transcripts[0].Replies[0], nil
	}
	t, err := c.exam.subject.driver.Ask(ctx, r, first)
	if c.running = err == nil && t.Fatal() == nil; err != nil {
		return fuzz.Reply{}, err
	}
	if f := t.Fatal(); f != nil && f.Kind == kitFault {
		return fuzz.Reply{}, kitError(f)
	}
	const kept = 600
	c.output += t.Output
	c.output = c.output[max(0, len(c.output)-kept):]
	return t.Replies[0], nil
}

// end tells the player how its game ended. It returns a fault unless the player then stops.
func (c *Contestant) end(ctx context.Context, seen string) (*fuzz.Fault, error) {
	r := engine.Request{Name: turnRequest, Args: []string{seen}}
	goesOn := "it replied with another move; after " + seen + " the reply is a bare ok"
	if c.isJava() {
		r.Name, goesOn = endRequest, "play does not return: it calls move again and again, though each call gives "+seen
	}
	reply, err := c.ask(ctx, r, false)
	if reply.Fault == nil && strings.TrimSpace(reply.Text) != "" {
		reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: goesOn}
	}
	c.playing = false
	if !c.isJava() && reply.Fault != nil {
		c.rude = true
		c.Rest()
	}
	return reply.Fault, err
}

// Leave takes the player out of its game, and sees that nothing of that game
// runs on. Seen is what it last saw. How it takes the end costs it nothing here.
func (c *Contestant) Leave(ctx context.Context, seen string) (err error) {
	switch {
	case !c.running:
	case c.isJava():
		var reply fuzz.Reply
		if reply, err = c.ask(ctx, engine.Request{Name: "eval", Args: expr.Apply("dismiss").Tokens(nil)}, false); script.ValueOf(reply, false).Text != "true" {
			c.Rest()
		}
	case c.playing && !c.rude && seen == engine.Win:
		_, err = c.end(ctx, seen)
	case c.playing && !c.rude:
		_, err = c.end(ctx, engine.GameOver)
	default:
		c.Rest()
	}
	return err
}

// Rest ends the process. The next game starts another.
func (c *Contestant) Rest() {
	if d := c.exam.subject.driver; d != nil {
		d.Close()
	}
	c.running, c.playing = false, false
}

// Close ends the process, and removes its files.
func (c *Contestant) Close() { c.exam.subject.close() }
